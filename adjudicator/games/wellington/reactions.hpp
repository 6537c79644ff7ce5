#pragma once

#include "games/wellington/game.hpp"

// What a side may do about an enemy who has just entered a duchy.
namespace estafette::wellington {

// Each of the side's armies next to the duchy may try once to join it. Returns whether any did.
bool offer_interceptions(Game& game, Side side, Place place);

// All that the side has in the duchy may try to slip away.
void offer_evasion(Game& game, Side side, Place place, Place attacker_from);

}  // namespace estafette::wellington
