#pragma once

#include "games/napoleonic20/game.hpp"

// All that comes before the first turn: the secret set-up, the pre-game deployment, and placing dummies.
namespace estafette::napoleonic20 {

void begin_game(Game& game);
void continue_placing(Game& game);
void continue_deployment(Game& game);
void continue_screening(Game& game);

// Where a unit in a set-up box may go: "within 2 hexes of 0311 (Ashford)".
std::string set_up_limit(const Board& board, Piece unit);

}  // namespace estafette::napoleonic20
