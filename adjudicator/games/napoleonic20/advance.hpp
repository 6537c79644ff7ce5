#pragma once

#include "games/napoleonic20/retreat.hpp"

namespace estafette::napoleonic20 {

bool may_advance(const Board& board, Piece unit);

// First those that were ordered with the attack, then any others that the winner is asked about.
void advance_after(Game& game, const Battle& battle, Units winners, const std::vector<Trail>& trails);

}  // namespace estafette::napoleonic20
