#pragma once

#include "games/war_and_peace/force.hpp"
#include "games/war_and_peace/game.hpp"

namespace estafette::war_and_peace {

// A whole battle, assault or sortie, from its first round to the advance.
void fight(Game& game, Battle battle);

// The seat's force loses so many SP, of its own choosing.
void suffer(Game& game, Battle& battle, Seat seat, int amount);

// Its cavalry, without Cossacks.
Strength regular_horse(const Board& board, const Battle& battle, Seat seat);

// As `situation_in`, but not worked out if no standing order will read it.
Situation situation_for(const Game& game, const Battle& battle, Seat seat, const Form& occasion);

}  // namespace estafette::war_and_peace
