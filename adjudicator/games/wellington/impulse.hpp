#pragma once

#include "games/wellington/game.hpp"

// Rounds and impulses. Each function is one step.
namespace estafette::wellington {

// Settles whose impulse is next, or that the turn is over.
void choose_impulse(Game& game);

// One order of the impulse.
void continue_impulse(Game& game);

}  // namespace estafette::wellington
