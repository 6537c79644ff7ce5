#pragma once

#include "games/war_and_peace/game.hpp"

// The movement phase.
namespace estafette::war_and_peace {

bool may_move(const Board& board, Piece leader);
// The SP of a kind in a hex that may still move.
int unmoved(const Board& board, Troop troop, Place place);

// Adds every order of the phase but those that end it.
void offer_movement(const Board& board, Seat seat, Choices& choices);
// Carries out one of those. For one that selects a column, that is the column's whole move.
void give_movement_order(Game& game, const Order& order);

void begin_movement(Game& game);
void end_movement(Game& game);

}  // namespace estafette::war_and_peace
