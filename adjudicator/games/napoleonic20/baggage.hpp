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

// Each puts the unit in the hex, with all that follows if that is in the Park, and returns whether it is still there.
bool enter_hex(Game& game, Piece unit, Place hex);
bool retreat_into_hex(Game& game, Piece unit, Place hex);

}  // namespace estafette::napoleonic20
