#pragma once

#include "games/war_and_peace_events/campaign.hpp"

// The limits on Common cards in a battle or siege, which the players declare since the companion has no map.
namespace estafette::war_and_peace_events {

// The attacker or the defender, whichever this Power is or is allied to. None if it has no part in any battle.
Seat principal_for(const Europe& europe, Seat power);

// Why the Power may not play the card as things stand in the field, or nothing.
std::string bar_in_the_field(const Europe& europe, Seat power, Card card);

void begin_battle(Campaign& game, const Order& order);
void change_commander(Campaign& game, Seat power, int rating);
void end_battle(Campaign& game);

// Counts a card against the limit, if there is one. A leader rated 0 must roll for it, and false is a failure.
bool gets_to_play(Campaign& game, Seat power, Card card);

}  // namespace estafette::war_and_peace_events
