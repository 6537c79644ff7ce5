#pragma once

#include "games/napoleonic20/game.hpp"

namespace estafette::napoleonic20 {

// The next unit of the waiting seat's that might react, for all that the mover knows, or none.
Piece next_to_react(const Board& board);
// Asks about that unit, or ends the phase.
void continue_reaction(Game& game);

}  // namespace estafette::napoleonic20
