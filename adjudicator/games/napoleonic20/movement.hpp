#pragma once

#include "games/napoleonic20/game.hpp"

namespace estafette::napoleonic20 {

// By day a unit in an enemy zone of control cannot.
bool may_set_out(const Board& board, Piece unit);

// One order of the acting seat's movement phase.
void continue_movement(Game& game);

}  // namespace estafette::napoleonic20
