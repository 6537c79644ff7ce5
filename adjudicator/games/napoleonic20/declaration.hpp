#pragma once

#include "games/napoleonic20/game.hpp"

// The combat phase: all battles are declared, with their reserves and advances, and then fought in that order.
namespace estafette::napoleonic20 {

void begin_combat_phase(Game& game);
void continue_declaration(Game& game);
void fight_next_battle(Game& game);

// "Light Division must attack, and 1109 must be attacked."
std::string outstanding_text(const Board& board, Seat seat, Units outstanding);

}  // namespace estafette::napoleonic20
