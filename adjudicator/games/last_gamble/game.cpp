#include "games/last_gamble/game.hpp"

#include <algorithm>

#include "referee/covers.hpp"

namespace estafette::last_gamble {

Order Game::ask(const Question& question) {
    const Order order = referee.ask(question);
    for (const Piece piece : edition.pack.pieces.ids()) {
        if (at(piece) != table.place_of(piece)) relocate(piece, table.place_of(piece));
    }
    return order;
}

void Game::go_to(Stage next, Seat seat) {
    referee.set(edition.stage, static_cast<int>(next));
    referee.set(edition.acting, seat.index);
}

void Game::move(Piece piece, Place to) {
    referee.move(piece, to);
    relocate(piece, to);
}

void Game::show(Piece piece) {
    referee.turn(piece, 0);
    forget_zone(piece);
}

void Game::remove(Piece piece, Place box) {
    show(piece);
    move(piece, box);
}

void Game::shuffle(std::vector<Piece>& pieces) {
    shuffle_face_down(referee, pieces);
    for (const Piece piece : pieces) forget_zone(piece);
    sort_by_cover(pieces);
}

void Game::sort_by_cover(std::vector<Piece>& pieces) const {
    std::ranges::sort(pieces, {}, [&](Piece piece) { return std::pair(table.cover_of(piece), piece); });
}

void Game::spend(Piece piece, int halves) {
    const Stride done = stride(piece);
    referee.set(edition.stride, piece, stride_mark({done.origin, done.spent + halves}));
}

void Game::take_control(Seat seat, Place place) {
    if (!country[place].prize || (holder(place) && edition[holder(place)].side == edition[seat].side)) return;
    referee.set(edition.control, place, seat.index + 1);
    referee.tell("The {} army takes {}.", seat, told(place));
}

void Game::score(Side side, int points) {
    referee.add(edition[points < 0 ? Edition::enemy_of(side) : side].points, std::abs(points));
}

std::string Game::told(const std::vector<Piece>& pieces) const {
    Words names;
    for (std::size_t i = 0; referee.records() && i < pieces.size(); ++i) names.push_back(referee.say("{}", pieces[i]));
    return listed(names);
}

}  // namespace estafette::last_gamble
