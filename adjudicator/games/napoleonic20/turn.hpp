#pragma once

#include "games/napoleonic20/game.hpp"

namespace estafette::napoleonic20 {

// One order, battle or reaction, and then all that follows with nobody to ask.
void play_step(Game& game);

// The morale that the acting seat would regain by a lull, if its turn ended now.
int lull_recovery(const Board& board, Seat seat);

}  // namespace estafette::napoleonic20
