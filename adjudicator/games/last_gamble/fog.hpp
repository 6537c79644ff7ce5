#pragma once

#include "games/last_gamble/game.hpp"

// Hidden forces. Who is in sight of whom depends only on where pieces are, never on what they are.
namespace estafette::last_gamble {

bool is_in_sight(const Board& board, Place from, Place to);

// Shows both sides' pieces that are in sight of an enemy.
void reveal(Game& game);
// Shows the enemy's pieces within so many hexes of the side's, whatever lies between.
void reconnoitre(Game& game, Side side, int range);
// Turns face down, and shuffles, each of the side's stacks that has a face-up piece and is out of the enemy's sight.
void conceal(Game& game, Side side);
// Likewise the vedettes and roadblocks that are back in the pool.
void conceal_spares(Game& game, Seat seat);

// Reveals, and deals with what then stands beside an enemy unit with none of its own: vedettes give way, trains are
// taken and leaders run for it.
void settle_contacts(Game& game);

}  // namespace estafette::last_gamble
