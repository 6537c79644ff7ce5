#pragma once

#include "games/wellington/combat.hpp"

namespace estafette::wellington {

// One army storms the enemy fortress where it stands.
void besiege(Game& game, Piece leader);

// Adds what these dice of the besieger's do to the fortress.
void batter(Game& game, Combat& siege, const Faces& faces);

}  // namespace estafette::wellington
