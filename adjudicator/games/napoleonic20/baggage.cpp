#include "games/napoleonic20/baggage.hpp"

#include "games/napoleonic20/fog.hpp"

namespace estafette::napoleonic20 {
namespace {

bool is_first_day(const Board& board) {
    return board.edition.game_turn(board.turn()).day <= 1;
}

void capture_treasure(Game& game, Seat seat) {
    const int treasure = treasure_left(game);
    game.referee.set(game.edition.treasure, 1);
    game.shift_morale(seat, treasure, "capturing the treasure");
}

void spread_panic(Game& game) {
    const int panic = panic_due(game);
    if (panic == 0) return;
    game.referee.set(game.edition.panicked, 1);
    game.shift_morale(game.enemy_of(game.edition.first), -panic, "panic in the Baggage Park");
    game.check_morale();
}

bool resists_looting(Game& game, Piece unit) {
    const PrintedTable& chart = *game.edition.looting;
    const Seat seat = game.seat_of(unit);
    const int die = game.roll(seat, game.referee.say("looting by {} in {}", unit, game.place_of(unit)));
    if (chart.at(chart.row_for(die), chart.column_named(game.pack[seat].id)).number == 0) {
        game.referee.tell("{} keeps its ranks.", unit);
        return true;
    }
    game.referee.tell("{} falls to looting, and leaves the map at no cost in morale.", unit);
    game.remove(unit);
    return false;
}

}  // namespace

int treasure_left(const Board& board) {
    if (board.track(board.edition.treasure) != 0) return 0;
    return is_first_day(board) ? board.numbers.treasure_first_day : board.numbers.treasure_later;
}

int panic_due(const Board& board) {
    const bool spent = board.numbers.panic_once != 0 && board.track(board.edition.panicked) != 0;
    return is_first_day(board) && !spent ? board.numbers.panic : 0;
}

bool enter_hex(Game& game, Piece unit, Place hex) {
    game.put(unit, hex);
    if (!game.edition[hex].baggage || !is_plunderer(game, game.seat_of(unit))) return true;
    if (!unmask(game, unit)) return false;
    game.referee.tell("{} enters the Baggage Park.", unit);
    capture_treasure(game, game.seat_of(unit));
    spread_panic(game);
    return resists_looting(game, unit);
}

bool retreat_into_hex(Game& game, Piece unit, Place hex) {
    game.put(unit, hex);
    if (!game.edition[hex].baggage) return true;
    if (!is_plunderer(game, game.seat_of(unit))) spread_panic(game);
    return resists_looting(game, unit);
}

}  // namespace estafette::napoleonic20
