#pragma once

#include "games/last_gamble/orders.hpp"

namespace estafette::last_gamble {

// "16 June, 2 PM, rain".
std::string time_and_weather(const Board& board);

// What the seat alone is told as it is asked to move: who cannot, who is marching where, and what is to come.
std::string briefing(const Mover& mover);

// Whether the seat's turn can go by without asking it: it is resting or all its pieces are under orders, and by day no
// enemy is near.
bool is_quiet(const Board& board, Seat seat);

}  // namespace estafette::last_gamble
