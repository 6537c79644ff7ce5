#pragma once

#include "games/last_gamble/game.hpp"

// The sequence of play.
namespace estafette::last_gamble {

void run_stage(Game& game);

// The track "clock" has this value from the time that the side's command phase begins.
int clock_at(const Edition& edition, int turn, Side side);

}  // namespace estafette::last_gamble
