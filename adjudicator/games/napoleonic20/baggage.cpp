#include "games/napoleonic20/baggage.hpp"

#include <utility>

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

void Journey::spread_panic() {
    const int panic = panic_due(game_);
    if (panic == 0 || std::exchange(spread_, true)) return;
    game_.referee.set(game_.edition.panicked, 1);
    game_.shift_morale(game_.enemy_of(game_.edition.first), -panic, "panic in the Baggage Park");
    game_.check_morale();
}

bool Journey::enter(Place hex) {
    game_.put(unit_, hex);
    if (!game_.edition[hex].baggage || !is_plunderer(game_, game_.seat_of(unit_))) return true;
    if (!unmask(game_, unit_)) return false;
    game_.referee.tell("{} enters the Baggage Park.", unit_);
    capture_treasure(game_, game_.seat_of(unit_));
    spread_panic();
    return resists_looting(game_, unit_);
}

bool Journey::retreat_into(Place hex) {
    game_.put(unit_, hex);
    if (!game_.edition[hex].baggage) return true;
    if (!is_plunderer(game_, game_.seat_of(unit_))) spread_panic();
    return resists_looting(game_, unit_);
}

}  // namespace estafette::napoleonic20
