#pragma once

#include "games/last_gamble/game.hpp"

// Free set-up. A seat's pieces wait face down in a box, and any that it has not placed by its "end" go to where the
// scenario has them.
namespace estafette::last_gamble {

// Lifts all that is set up freely.
void begin_set_up(Game& game);
void continue_set_up(Game& game);

Why why_not_set_up(const Board& board, Seat seat, const Order& order);
Choices set_up_orders_of(const Board& board, Seat seat, Piece piece);

}  // namespace estafette::last_gamble
