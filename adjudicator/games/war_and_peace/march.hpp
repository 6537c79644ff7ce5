#pragma once

#include "games/war_and_peace/game.hpp"
#include "games/war_and_peace/reach.hpp"

namespace estafette::war_and_peace {

// Takes the column toward a hex in its reach, with any forced march and overrun. Returns whether it got there.
bool march(Game& game, Column& column, const Reach& reach, Place goal);

// Marks its troops as having moved, if they have.
void halt(Game& game, const Column& column);

}  // namespace estafette::war_and_peace
