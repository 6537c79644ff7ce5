#pragma once

#include "games/war_and_peace/game.hpp"

// Drawing and holding Common cards. Each major Power has its own hand and limit, and its player may play from any.
namespace estafette::war_and_peace {

// The limits of the seat's Powers that are at war, added up.
int hand_limit(const Board& board, Seat seat);
bool has_cards(const Board& board, Seat seat);

// To whichever of the seat's Powers has most room.
void deal_card(Game& game, Seat seat);
void roll_for_a_card(Game& game, Seat seat);

}  // namespace estafette::war_and_peace
