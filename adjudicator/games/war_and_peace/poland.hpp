#pragma once

#include "games/war_and_peace/game.hpp"

// The special rules of the Polish war of 1792.
namespace estafette::war_and_peace {

int alliance_points(const Board& board, Seat seat);
void roll_for_alliance(Game& game, Seat seat);

void offer_mobilisation(const Board& board, Seat seat, Choices& choices);
void mobilise(Game& game, Piece leader);

}  // namespace estafette::war_and_peace
