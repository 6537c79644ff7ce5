#pragma once

#include "games/napoleonic20/game.hpp"

// The optional rule by which an infantry unit breaks down into two cadres, and two cadres form it again.
namespace estafette::napoleonic20 {

void add_cadre_orders(const Board& board, Seat seat, Choices& choices);
void split_unit(Game& game, Piece unit, Place beside);
void reform_unit(Game& game, Piece unit, Place hex);

}  // namespace estafette::napoleonic20
