#include "games/napoleonic20/game.hpp"

#include <algorithm>

#include "referee/covers.hpp"

namespace estafette::napoleonic20 {
namespace {

std::string final_morale(const Board& board, Seat seat) {
    const Seat enemy = board.enemy_of(seat);
    return fmt::format("{} has morale {} and {} has {}.", board.pack[seat].name, board.morale(seat),
                       board.pack[enemy].name, board.morale(enemy));
}

[[noreturn]] void declare_victory(const Board& board, Seat winner, std::string_view degree) {
    const Side side = board.pack[winner].side;
    Referee::finish(
        {side,
         {},
         fmt::format("A {} victory for the {}: {}", degree, board.pack[side].name, final_morale(board, winner))});
}

[[noreturn]] void declare_draw(const Board& board) {
    Referee::finish({{}, {}, "A draw: " + final_morale(board, board.edition.first)});
}

}  // namespace

void Sum::add(int amount, std::string_view reason) {
    total_ += amount;
    if (explained_ && amount != 0) reasons_.push_back(fmt::format("{} {:+}", reason, amount));
}

void Sum::add_strength(int amount, std::string_view name, std::string_view remark) {
    total_ += amount;
    if (explained_) reasons_.push_back(fmt::format("{} {}{}", name, amount, remark));
}

void Game::go_to(Stage next, Seat seat) {
    referee.set(edition.acting, seat.index);
    go_to(next);
}

Order Game::ask(const Question& question) {
    const Order order = referee.ask(question);
    if (!face_down().empty()) survey();
    return order;
}

Order Game::ask(Question& question, const Order& usual) {
    if (referee.pace() == Pace::Brisk) question.usual = usual;
    return ask(question);
}

void Game::put(Piece unit, Place to) {
    referee.move(unit, to);
    survey(unit);
}

void Game::set_routed(Piece unit, bool routed) {
    referee.set(edition.routed, unit, routed ? 1 : 0);
    survey(unit);
}

void Game::reveal(Piece unit) {
    if (!face_down().has(unit)) return;
    referee.turn(unit, 0);
    survey(unit);
}

void Game::hide(Piece unit) {
    if (face_down().has(unit) || edition[unit].garrison) return;
    turn_down(referee, unit);
    survey(unit);
}

void Game::shuffle(Units units) {
    shuffle_face_down(referee, in_map_order(units));
    survey();
}

void Game::take_off(Piece unit, Place box) {
    for (const Marker marker : {edition.routed, edition.done, edition.battle, edition.reserves, edition.advance})
        referee.set(marker, unit, 0);
    put(unit, box);
}

void Game::remove(Piece unit) {
    reveal(unit);
    const bool lost = edition[unit].garrison || is_fickle(unit) || is_militia(unit);
    take_off(unit, lost ? edition.eliminated : edition.broken);
    if (lost) referee.tell("{} cannot be rallied, and is eliminated.", unit);
}

void Game::break_units(Units units) {
    for (const Piece unit : units) {
        referee.tell("{} breaks.", unit);
        remove(unit);
    }
    swing_morale(enemy_of(seat_of(units.front())), numbers.break_morale * units.size(),
                 units.size() == 1 ? "the broken unit" : "the broken units");
}

void Game::shift_morale(Seat seat, int amount, std::string_view reason) {
    const int before = morale(seat);
    const int after = std::clamp(before + amount, 0, std::max(before, numbers.most_morale));
    if (after == before) return;
    referee.set(edition[seat].morale, after);
    referee.tell("{} {} to {}, for {}.", edition[seat].morale, after > before ? "rises" : "falls", after, reason);
}

void Game::swing_morale(Seat winner, int amount, std::string_view reason) {
    shift_morale(enemy_of(winner), -amount, reason);
    shift_morale(winner, amount, reason);
    check_morale();
}

void Game::check_morale() const {
    if (morale(Seat(0)) > 0 && morale(Seat(1)) > 0) return;
    for (const Seat seat : pack.seats.ids()) {
        if (morale(enemy_of(seat)) > 0) continue;
        if (morale(seat) >= edition[seat].decisive_from) declare_victory(*this, seat, "decisive");
        if (morale(seat) >= edition[seat].marginal_from) declare_victory(*this, seat, "marginal");
    }
    declare_draw(*this);
}

void Game::finish_on_morale() const {
    for (const Seat seat : pack.seats.ids()) {
        const int needed = edition[seat].lead;
        if (needed > 0 && morale(seat) - morale(enemy_of(seat)) >= needed) declare_victory(*this, seat, "marginal");
    }
    declare_draw(*this);
}

}  // namespace estafette::napoleonic20
