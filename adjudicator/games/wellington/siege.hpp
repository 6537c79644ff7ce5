#pragma once

#include "games/wellington/combat.hpp"

namespace estafette::wellington {

// One army storms the enemy fortress where it stands.
void besiege(Game& game, Piece leader);

// Adds what these dice of the besieger's do to the fortress.
void batter(Game& game, Combat& siege, const Faces& faces);

// The fortress is the besieger's, with whatever loot he finds.
void sack(Game& game, Combat& siege, int spare_rounds);

// The siege that his army would lay where it stands, before any card or die.
Combat siege_by(const Board& board, Piece leader);

}  // namespace estafette::wellington
