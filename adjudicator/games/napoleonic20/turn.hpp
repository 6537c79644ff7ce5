#pragma once

#include "games/napoleonic20/game.hpp"

namespace estafette::napoleonic20 {

// One order, battle or reaction, and then all that follows with nobody to ask.
void play_step(Game& game);

}  // namespace estafette::napoleonic20
