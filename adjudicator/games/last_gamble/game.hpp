#pragma once

#include "games/last_gamble/board.hpp"
#include "referee/referee.hpp"

namespace estafette::last_gamble {

// The board, with the referee through which a step changes it.
class Game : public Board {
public:
    Game(const Edition& rules_edition, Referee& umpire) : Board(rules_edition, umpire.table()), referee(umpire) {}

    Referee& referee;

    // A fork deals the hidden pieces afresh at a question, so the board must be read again after each.
    Order ask(const Question& question);
    void go_to(Stage next, Seat seat);
    void move(Piece piece, Place to);
    void show(Piece piece);
    // Off the map, face up.
    void remove(Piece piece, Place box);
    // Turns the pieces face down so that only their owner can tell them apart, and puts them in their covers' order.
    void shuffle(std::vector<Piece>& pieces);
    // Facts about several pieces must come in this order, since the pack's would tell face-down pieces apart.
    void sort_by_cover(std::vector<Piece>& pieces) const;
    void spend(Piece piece, int halves);
    void take_control(Seat seat, Place place);
    void score(Side side, int points);
    // The seat is asked for its next move, even if it was resting.
    void wake(Seat seat) { referee.set(edition[seat].rests_until, 0); }

    int roll(Seat seat, std::string purpose) { return referee.roll(seat, 1, std::move(purpose)).sum(); }
    // Each of these is empty if nobody will read it.
    [[nodiscard]] std::string told(Place place) const { return referee.records() ? country.name_of(place) : ""; }
    [[nodiscard]] std::string told(const std::vector<Piece>& pieces) const;
};

}  // namespace estafette::last_gamble
