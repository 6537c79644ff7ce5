#include "games/last_gamble/policies.hpp"

#include <algorithm>

#include "games/choosing.hpp"
#include "games/last_gamble/forms.hpp"

namespace estafette::last_gamble {
namespace {

constexpr Form retreat_toward{"retreat toward {place}", "retreat towards {place}"};
constexpr Form lose_infantry{"lose infantry first", ""};
constexpr Form lose_cavalry{"lose cavalry first", ""};
constexpr Form lose_artillery{"lose artillery first", "lose guns first"};

}  // namespace

Phrasebook gamble_phrasebook() {
    return {.moves = form::moves(),
            .policies = {&retreat_toward, &lose_infantry, &lose_cavalry, &lose_artillery},
            .occasions = {&cue::turn, &cue::attack, &cue::retreat, &cue::loss, &cue::advance},
            .states = {&cue::attacking, &cue::attacked},
            .ends = {&cue::dusk, &cue::daybreak}};
}

// The choices come with the best first, which settles a tie.
std::optional<Order> follow_policy(const Edition& edition, const Question& question, const Order& policy) {
    const Choices& choices = question.choices;
    if (question.kind != Asking::Duty || choices.empty()) return std::nullopt;
    if (policy.is(retreat_toward)) {
        const auto goal = policy.get<Place>(0);
        if (!choices.front().is(form::retreat) || !edition.pack.grid.has(goal)) return std::nullopt;
        return cheapest(choices, [&](const Order& way) { return edition.country.distance(way.get<Place>(0), goal); });
    }
    const Kind not_foot = policy.is(lose_cavalry) ? Kind::Cavalry : Kind::Artillery;
    const Kind kind = policy.is(lose_infantry) ? Kind::Infantry : not_foot;
    const auto found = std::ranges::find_if(choices, [&](const Order& choice) {
        return choice.is(form::lose) && edition[choice.get<Piece>(0)].kind == kind;
    });
    return found == choices.end() ? std::nullopt : std::optional(*found);
}

}  // namespace estafette::last_gamble
