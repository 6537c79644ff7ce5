#pragma once

#include "games/war_and_peace/game.hpp"

// The special rules of La Marseillaise, and of Sambre et Meuse, which carries them on.
namespace estafette::war_and_peace {

// It takes the place of the French alliance phase.
void play_revolutionary_phase(Game& game);

// For the French leaders who were with a force that withdrew or was destroyed.
void test_loyalty(Game& game, const std::vector<Piece>& leaders);

}  // namespace estafette::war_and_peace
