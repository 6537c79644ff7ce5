#include "games/napoleonic20/cadres.hpp"

#include "games/napoleonic20/forms.hpp"

namespace estafette::napoleonic20 {
namespace {

constexpr int cadres_in_a_unit = 2;

Units cadres_among(const Board& board, Units units) {
    return units.that([&](Piece unit) { return board.is(Arm::Cadre, unit); });
}

Units units_at_leisure(const Board& board, Seat seat) {
    return board.on_map(seat).that([&](Piece unit) {
        return !board.marked(board.edition.done, unit) && !board.is_routed(unit) && !board.is_engaged(unit);
    });
}

// None if there is no other cadre beside it that could join it.
Piece fellow_cadre(const Board& board, Piece cadre) {
    const Units ready = cadres_among(board, units_at_leisure(board, board.seat_of(cadre)));
    for (const Crossing& side : board.edition[board.place_of(cadre)].sides) {
        if (!side.barred && ready.has(board.unit_at(side.to))) return board.unit_at(side.to);
    }
    return {};
}

bool can_split(const Board& board, Piece unit) {
    const Unit& info = board.edition[unit];
    return info.arm == Arm::Infantry && info.strength >= cadres_in_a_unit && !info.garrison && !board.is_militia(unit);
}

void put_as_moved(Game& game, Piece unit, Place hex) {
    game.put(unit, hex);
    game.referee.set(game.edition.done, unit, 1);
}

}  // namespace

void add_cadre_orders(const Board& board, Seat seat, Choices& choices) {
    if (!board.uses(board.edition.cadres)) return;
    const Units ready = units_at_leisure(board, seat);
    for (const Piece unit : board.in_box(seat, board.edition.broken_down)) {
        for (const Piece cadre : cadres_among(board, ready)) {
            if (fellow_cadre(board, cadre)) choices.emplace_back(form::reform, unit, board.place_of(cadre));
        }
    }
    if (cadres_among(board, board.in_box(seat, board.pack.pool)).size() < cadres_in_a_unit ||
        !board.can_spend(seat, board.numbers.cadre_cost))
        return;
    for (const Piece unit : ready.that([&](Piece each) { return can_split(board, each); })) {
        for (const Place hex : board.safe_steps(seat, board.place_of(unit))) {
            if (!board.edition[hex].baggage) choices.emplace_back(form::split, unit, hex);
        }
    }
}

void split_unit(Game& game, Piece unit, Place beside) {
    const Seat seat = game.seat_of(unit);
    const Place hex = game.place_of(unit);
    game.reveal(unit);
    game.take_off(unit, game.edition.broken_down);
    for (const Place each : {hex, beside})
        put_as_moved(game, cadres_among(game, game.in_box(seat, game.pack.pool)).front(), each);
    game.referee.tell("{} breaks down into cadres, in {} and {}.", unit, hex, beside);
    game.shift_morale(seat, -game.numbers.cadre_cost, "breaking down a unit");
}

void reform_unit(Game& game, Piece unit, Place hex) {
    const Piece first = game.unit_at(hex);
    for (const Piece cadre : {first, fellow_cadre(game, first)}) {
        game.reveal(cadre);
        game.take_off(cadre, game.pack.pool);
    }
    put_as_moved(game, unit, hex);
    game.referee.tell("Two cadres form {} again in {}.", unit, hex);
}

}  // namespace estafette::napoleonic20
