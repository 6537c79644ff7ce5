#pragma once

#include "games/war_and_peace/game.hpp"

namespace estafette::war_and_peace {

// One step of whatever stage the game is at.
void play_step(Game& game);

}  // namespace estafette::war_and_peace
