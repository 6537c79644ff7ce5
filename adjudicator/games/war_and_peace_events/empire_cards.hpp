#pragma once

#include "games/war_and_peace_events/campaign.hpp"

namespace estafette::war_and_peace_events {

// Throws a Refusal if a card of the pack names an event, a marker or a Power that there is not.
void check_empire_cards(const Edition& edition);

// Asks what the card needs to know, rolls its dice, states its result and puts it where it goes.
void resolve_empire_card(Campaign& campaign, Seat player, Card card);

}  // namespace estafette::war_and_peace_events
