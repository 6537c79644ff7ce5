#pragma once

#include "games/war_and_peace/force.hpp"
#include "games/war_and_peace/game.hpp"

namespace estafette::war_and_peace {

// The hexes to which the seat's force in a hex could withdraw.
std::vector<Place> ways_back(const Board& board, Seat seat, Place from);
// Whether it has a way that keeps it in any supply that it must have and crowds no ally, or a city to go into.
bool can_choose_to_withdraw(const Board& board, Seat seat, Place from);
// How good a way is: supply first, then friends and strong ground, and not too many enemies near.
int safety_of(const Board& board, Seat seat, Place from, Place to);

// Takes the seat's force out of the battle, under pursuit. With no way out it surrenders.
// Returns whether it has gone into its city.
bool withdraw(Game& game, Battle& battle, Seat seat, bool forced);

// Makes a force give up its hex without a battle.
void drive_out(Game& game, Seat seat, Place place);

}  // namespace estafette::war_and_peace
