#include "games/wellington/policies.hpp"

#include "games/choosing.hpp"
#include "games/lists.hpp"
#include "games/wellington/cues.hpp"
#include "games/wellington/distances.hpp"
#include "games/wellington/forms.hpp"

namespace estafette::wellington {
namespace {

constexpr Form lose_troops_first{"lose {troop} first", "lose {troop} sp/sps/soldiers/troops/infantry first"};
constexpr Form lose_soldiers_first{"lose soldiers first", "lose infantry/sp/sps/troops first"};
constexpr Form lose_flags_first{"lose flags first", "lose flag first"};
constexpr Form lose_there_first{"lose from {place} first", "remove from {place} first"};
constexpr Form retreat_toward{"retreat toward {place}", "retreat towards {place}"};
constexpr Form retreat_safely{"retreat the safest way", "retreat safely"};
constexpr Form evade_toward{"evade toward {place}", "evade towards {place}"};
constexpr Form reinforce{"reinforce {place}",
                         "reinforce at/in {place}|reinforcements go? to/in/at {place}|"
                         "send/put/place reinforcements to/in/at {place}"};

// A way out is better for costing no attrition, for being the easier roll, and for having friends at its end.
int safety_of(const Board& board, const Question& question, Place to) {
    const Side side = board.side_of(question.seat);
    const Road& road = *board.road(question.about.place, to);
    const bool tiring = board.is_river(question.seat, road) || board.is_hard_pass(side, question.about.place, road);
    const int ease = (board.controls(side, to) ? 1 : 0) + road.reaction;
    return (tiring ? 0 : 400) + 100 * ease + std::min(board.force_at(side, to).pieces(), 99);
}

std::optional<Order> way_out(const Board& board, const Question& question, const Choices& choices, const Form& form,
                             Place goal) {
    const ById<Place, int> distances =
        goal ? marches_from(board.edition, goal, board.edition.duchies.size()) : ById<Place, int>();
    return highest_scoring(choices, [&](const Order& choice) -> std::optional<int> {
        if (!choice.is(form)) return std::nullopt;
        const auto to = choice.get<Place>(0);
        return safety_of(board, question, to) - (goal ? 1000 * distances[to] : 0);
    });
}

std::optional<int> share_of(const Order& choice, Troop troop) {
    if (choice.is(form::lose)) return choice.get<int>(choice.get<Troop>(1) == troop ? 0 : 2);
    return choice.is(form::lose_soldier) && choice.get<Troop>(0) == troop ? std::optional(1) : std::nullopt;
}

// Between turns it builds all that it can there, and ends once it has.
std::optional<Order> reinforcement(const Board& board, const Question& question, Place place) {
    if (!includes(question.about.cues, &cue::reinforcements)) return std::nullopt;
    const std::optional<Order> most = highest_scoring(question.choices, [&](const Order& choice) {
        const bool brings = choice.is(form::build) || choice.is(form::place_soldiers);
        return brings && choice.get<Place>(1) == place ? std::optional(choice.get<int>(0)) : std::nullopt;
    });
    if (most || question.kind != Asking::Turn) return most;
    return board.track(board.edition.muster) == place.index + 1 ? std::optional(Order(form::end)) : std::nullopt;
}

}  // namespace

Phrasebook wellington_phrasebook() {
    std::vector<const Form*> moves = form::moves();
    moves.push_back(&form::play_for_cp);
    return {.moves = moves,
            .policies = {&lose_troops_first, &lose_soldiers_first, &lose_flags_first, &lose_there_first,
                         &retreat_toward, &retreat_safely, &evade_toward, &reinforce},
            .occasions = {&cue::march, &cue::interception, &cue::evasion, &cue::battle, &cue::siege, &cue::retreat,
                          &cue::losses, &cue::attrition, &cue::voyage, &cue::loot, &cue::capture, &cue::card_play,
                          &cue::preemption, &cue::reinforcements, &cue::impulse_end},
            .states = {&cue::attacking, &cue::attacked, &cue::besieging, &cue::besieged, &cue::losing, &cue::winning,
                       &cue::routed, &cue::enemy_routed},
            .ends = {&cue::end_of_combat, &cue::next_battle, &cue::next_siege, &cue::end_of_impulse, &cue::end_of_round,
                     &cue::end_of_turn}};
}

std::optional<Order> follow_policy(const Board& board, const Question& question, const Order& policy) {
    const Choices& choices = question.choices;
    if (policy.is(reinforce)) return reinforcement(board, question, policy.get<Place>(0));
    if (policy.is(retreat_toward)) return way_out(board, question, choices, form::retreat, policy.get<Place>(0));
    if (policy.is(retreat_safely)) return way_out(board, question, choices, form::retreat, {});
    if (policy.is(evade_toward)) return way_out(board, question, choices, form::evade, policy.get<Place>(0));
    return highest_scoring(choices, [&](const Order& choice) -> std::optional<int> {
        if (policy.is(lose_troops_first)) {
            const bool own =
                board.side_of(board.edition.pack[policy.get<Troop>(0)].seat) == board.side_of(question.seat);
            return own ? share_of(choice, policy.get<Troop>(0)) : std::nullopt;
        }
        if (policy.is(lose_there_first) && choice.is(form::remove) && choice.get<Place>(2) == policy.get<Place>(0))
            return choice.get<int>(0);
        const bool fits = policy.is(lose_flags_first) ? choice.is(form::lose_flag)
                                                      : policy.is(lose_soldiers_first) && choice.is(form::lose_soldier);
        return fits ? std::optional(0) : std::nullopt;
    });
}

std::optional<Order> best_of(const Board& board, const Question& question, const Choices& meant) {
    const Form* form = meant.front().form;
    if (!std::ranges::all_of(meant, [&](const Order& choice) { return choice.form == form; })) return std::nullopt;
    if (form == &form::evade) return way_out(board, question, meant, form::evade, {});
    if (form != &form::intercept && form != &form::play_on_leader) return std::nullopt;
    const int slot = form == &form::intercept ? 0 : 1;
    // A card goes on the best of the leaders in action, and never on one of those who are not.
    return highest_scoring(meant, [&](const Order& choice) -> std::optional<int> {
        const auto leader = choice.get<Piece>(slot);
        if (slot == 1 && !includes(question.about.pieces, leader)) return std::nullopt;
        return board.battle_rating(leader);
    });
}

std::string why_pointless(const Board& board, const Events& events, Seat power, const Order& order) {
    if (order.is(reinforce)) {
        const auto place = order.get<Place>(0);
        if (board.edition[place].home != power)
            return fmt::format("{} is not a Home duchy of yours.", board.name(place));
        return board.controls(board.side_of(power), place) ? "" : fmt::format("The enemy holds {}.", board.name(place));
    }
    if (!includes(form::plays(), order.form)) return {};
    const auto card = order.get<Card>(0);
    const bool responds =
        std::ranges::any_of(events.of(card).moments, [](When when) { return when != When::OwnImpulse; });
    return responds ? ""
                    : fmt::format(
                          "{} is played only as an order in your own impulse. There, put any condition first: \"if "
                          "...: play ...\".",
                          board.name(card));
}

}  // namespace estafette::wellington
