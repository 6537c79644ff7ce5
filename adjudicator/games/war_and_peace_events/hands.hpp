#pragma once

#include "games/war_and_peace_events/campaign.hpp"

// Drawing, holding and playing cards.
namespace estafette::war_and_peace_events {

// The roll that opens the French Alliance Phase, and all that follows from it.
void roll_for_an_empire_card(Campaign& game);

// The Common cards and jokers that the Power may play now, as orders.
Choices plays_at_any_time(const Europe& europe, Seat power);
// Any order to play a card from the hand.
void play_card(Campaign& game, Seat power, const Order& order);

void roll_for_a_common_card(Campaign& game, Seat power, int rating);
void draw_common_card(Campaign& game, Seat power);

}  // namespace estafette::war_and_peace_events
