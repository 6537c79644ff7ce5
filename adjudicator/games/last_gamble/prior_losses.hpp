#pragma once

#include "games/last_gamble/game.hpp"

// What the armies at Ixelles have lost on the 18th and in the night. These losses score nothing, and never return.
namespace estafette::last_gamble {

// In any other scenario it goes straight on to the opening.
void begin_prior_losses(Game& game);
void continue_prior_losses(Game& game);

Why why_not_lose(const Board& board, Seat seat, const Order& order);

}  // namespace estafette::last_gamble
