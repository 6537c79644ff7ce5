#pragma once

#include <vector>

#include "games/napoleonic20/battle.hpp"

namespace estafette::napoleonic20 {

// The hexes that a loser has left, beginning with its own.
using Trail = std::vector<Place>;

// A withdrawal or a rout, with its hazards and its price in morale.
Trail fall_back(Game& game, const Battle& battle, Piece unit, bool routs);

}  // namespace estafette::napoleonic20
