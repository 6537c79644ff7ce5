#pragma once

#include "games/wellington/combat.hpp"

// Getting away from the enemy, before a battle or after it.
namespace estafette::wellington {

// All that the side has in the duchy may try to slip away.
void offer_evasion(Game& game, Side side, Place place, Place attacker_from);

// The attacker goes back the way he came, and the defender any other way. With no way, they go to the Regroup Box.
// Returns false if a card has made the loser stay and fight again.
bool retreat(Game& game, Combat& battle, const Combatant& loser);

}  // namespace estafette::wellington
