#pragma once

#include "games/wellington/game.hpp"

namespace estafette::wellington {

// Moves a column, adds so many duchies to its march, and returns how many its most travelled piece has now entered in
// this impulse.
int advance(Game& game, Formation& column, Place to, int duchies);

}  // namespace estafette::wellington
