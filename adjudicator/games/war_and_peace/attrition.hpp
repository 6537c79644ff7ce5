#pragma once

#include "games/war_and_peace/game.hpp"

namespace estafette::war_and_peace {

// What the seat's force in a hex loses to a die, before that hex's own modifiers.
int attrition_loss(const Board& board, Seat seat, Place place, int die);

// One die for the whole side, read against each hex.
void suffer_attrition(Game& game, Seat seat);
// A die for one hex alone.
void suffer_raid(Game& game, Seat seat, Place place, int modifier);

}  // namespace estafette::war_and_peace
