#include <algorithm>

#include "games/choosing.hpp"
#include "games/war_and_peace/advice.hpp"
#include "games/war_and_peace/cards.hpp"

namespace estafette::war_and_peace {
namespace {

constexpr Form lose_first{"lose {troop} first", ""};
constexpr Form replace_first{"replace {troop} first", ""};
constexpr Form retreat_toward{"retreat toward {place}", "retreat/withdraw toward/towards {place}"};
constexpr Form reinforce_at{"reinforce {place}", "reinforce at/in/near {place}|reinforcements go? to/in/at {place}"};

std::optional<int> distance_between(const Board& board, Place one, Place other) {
    if (!board.edition[one].hex || !board.edition[other].hex) return std::nullopt;
    return board.edition.grid.distance(one, other);
}

}  // namespace

Phrasebook standing_phrases() {
    return {.moves = form::moves(),
            .policies = {&lose_first, &replace_first, &retreat_toward, &reinforce_at},
            .occasions = {&cue::battle, &cue::round, &cue::assault, &cue::siege, &cue::retreat, &cue::advance,
                          &cue::joining, &cue::losses, &cue::attrition, &cue::forced_march, &cue::alliance,
                          &cue::any_roll, &cue::card_play, &cue::reinforcements},
            .states = {&cue::attacking, &cue::attacked, &cue::besieged, &cue::favoured, &cue::unfavoured,
                       &cue::demoralised, &cue::enemy_demoralised},
            .ends = {&cue::end_of_battle, &cue::end_of_month}};
}

std::optional<Order> follow_policy(const Board& board, const Question& question, const Order& policy) {
    if (question.kind != Asking::Duty) return std::nullopt;
    return cheapest(question.choices, [&](const Order& choice) -> std::optional<int> {
        if (policy.is(lose_first) || policy.is(replace_first)) {
            const bool fits = choice.is(policy.is(lose_first) ? form::lose : form::place_troops) &&
                              choice.slots[1] == policy.slots[0];
            return fits ? std::optional(-choice.get<int>(0)) : std::nullopt;
        }
        const auto goal = policy.get<Place>(0);
        if (policy.is(retreat_toward))
            return choice.is(form::retreat) ? distance_between(board, choice.get<Place>(0), goal) : std::nullopt;
        if (choice.is(form::place_troops)) return distance_between(board, choice.get<Place>(2), goal);
        return choice.is(form::place_leader) ? distance_between(board, choice.get<Place>(1), goal) : std::nullopt;
    });
}

std::optional<Order> best_meant(const Board& board, const Choices& meant) {
    return cheapest(meant, [&](const Order& choice) -> std::optional<int> {
        if (choice.is(form::play_on_leader)) return -board.rating(choice.get<Piece>(1));
        if (choice.is(form::lose)) return -choice.get<int>(0);
        // The rules list the better way first.
        return choice.is(form::play_to_add) || choice.is(form::play_to_subtract) ? std::optional(0) : std::nullopt;
    });
}

std::string why_pointless(const Board& board, Seat seat, const Order& order) {
    if (order.is(lose_first) || order.is(replace_first))
        return board.edition[order.get<Troop>(0)].seat == seat ? "" : "Those troops are not yours.";
    if (order.is(retreat_toward) || order.is(reinforce_at))
        return board.edition[order.get<Place>(0)].hex ? "" : "That place is not on the map.";
    const CardRule* rule = is_card_play(order) ? rule_of(board.edition.pack, order.get<Card>(0)) : nullptr;
    if (rule == nullptr || std::ranges::any_of(rule->moments, [](When when) { return when >= When::ForcedMarch; }))
        return {};
    return board.name(order.get<Card>(0)) + " is played only as an order in your own turn.";
}

}  // namespace estafette::war_and_peace
