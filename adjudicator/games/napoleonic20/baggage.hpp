#pragma once

#include "games/napoleonic20/game.hpp"

// The Baggage Park, which the first player can plunder.
namespace estafette::napoleonic20 {

inline bool is_plunderer(const Board& board, Seat seat) {
    return !board.edition.baggage.empty() && seat == board.edition.first;
}

// The morale that the plunderer would gain by entering the Park now, and that his enemy would lose.
int treasure_left(const Board& board);
int panic_due(const Board& board);

// One unit's move, advance or retreat. It spreads panic once, however many of the Park's hexes it passes through, but
// rolls for looting in each.
class Journey {
public:
    Journey(Game& game, Piece unit) : game_(game), unit_(unit) {}

    // Each puts the unit in the hex, with all that follows in the Park, and returns whether it is still there.
    bool enter(Place hex);
    bool retreat_into(Place hex);

private:
    void spread_panic();

    Game& game_;
    Piece unit_;
    bool spread_ = false;
};

}  // namespace estafette::napoleonic20
