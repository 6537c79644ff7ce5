#pragma once

#include "games/war_and_peace_events/campaign.hpp"

namespace estafette::war_and_peace_events {

// Turns the month, reminds the players of what lasts, and rolls for an Empire card.
void begin_next_month(Campaign& game);

// For a campaign that is already under way. It ends no effect, and rolls nothing.
void set_date(Campaign& game, int month, int year);

}  // namespace estafette::war_and_peace_events
