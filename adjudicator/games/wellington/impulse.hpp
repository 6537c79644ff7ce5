#pragma once

#include "games/wellington/game.hpp"

// Rounds and impulses. Each function is one step.
namespace estafette::wellington {

// Settles whose impulse is next, or that the turn is over.
void choose_impulse(Game& game);

// One order of the impulse.
void continue_impulse(Game& game);
// One order of a Power that a card lets move during its partner's impulse.
void continue_interlude(Game& game);

// Not a step: begins an impulse that is not scheduled. The heading has slots for the year, the round and the Power.
void begin_extra_impulse(Game& game, Seat power, std::string_view heading);

}  // namespace estafette::wellington
