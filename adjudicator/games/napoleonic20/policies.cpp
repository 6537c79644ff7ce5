#include "games/napoleonic20/policies.hpp"

#include <algorithm>

#include "games/choosing.hpp"
#include "games/napoleonic20/battle.hpp"
#include "games/napoleonic20/forms.hpp"

namespace estafette::napoleonic20 {
namespace {

// Higher is better. It goes by nothing that the seat cannot see.
int merit_of(const Board& board, const Order& order) {
    if (order.is(form::charge)) {
        const auto unit = order.get<Piece>(1);
        const Piece target = board.unit_at(order.get<Place>(0));
        if (board.face_down().has(target)) return -Units::most;
        return -defence_of(board, {board.seat_of(unit), Units(unit), Units(target), true}).total();
    }
    if (order.is(form::advance)) return board.edition[order.get<Piece>(0)].strength;
    if (!order.is(form::disengage)) return 0;
    const Ground& ground = board.edition[order.get<Place>(1)];
    return ground.baggage ? -1 : ground.defence;
}

}  // namespace

Phrasebook series_phrasebook() {
    return {.moves = {&form::end, &form::move, &form::move_via, &form::force_march, &form::call, &form::split,
                      &form::reform, &form::begin_combat, &form::place, &form::land, &form::improve, &form::reinforce,
                      &form::attack, &form::attack_as_required, &form::pursue, &form::rally, &form::rally_hard,
                      &form::leave, &form::screen},
            .policies = {&cue::retreat_toward, &cue::disengage_toward},
            .occasions = {&cue::reaction, &cue::battle, &cue::retreat, &cue::advance, &cue::exchange},
            .states = {&cue::attacking, &cue::attacked, &cue::routed, &cue::confident},
            .ends = {&cue::end_of_turn, &cue::nightfall}};
}

std::optional<Order> follow_policy(const Board& board, const Question& question, const Order& policy) {
    const auto goal = policy.get<Place>(0);
    if (!board.edition[goal].is_hex) return std::nullopt;
    return cheapest(question.choices, [&](const Order& way) -> std::optional<int> {
        if (!way.is(policy.is(cue::retreat_toward) ? form::retreat : form::disengage)) return std::nullopt;
        return board.pack.grid.distance(way.get<Place>(1), goal);
    });
}

Order best_of(const Board& board, const Choices& meant) {
    return std::ranges::max(meant, {}, [&](const Order& order) { return merit_of(board, order); });
}

}  // namespace estafette::napoleonic20
