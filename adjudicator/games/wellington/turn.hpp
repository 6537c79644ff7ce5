#pragma once

#include "games/wellington/game.hpp"

// What comes before and after a year's rounds. Each function is one step.
namespace estafette::wellington {

void set_up(Game& game);
void offer_mulligans(Game& game);
void end_turn(Game& game);
// The deal and the reinforcement rolls.
void begin_turn(Game& game);
// One order of a Power's reinforcement and redeployment.
void continue_reinforcing(Game& game);

}  // namespace estafette::wellington
