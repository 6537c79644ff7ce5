#pragma once

#include "host/change.hpp"

// Deadlines: whose clock runs, when it stands still, and what comes of its running out.
namespace estafette {

// A player's time starts afresh with each new question. One who plays alone has no clock.
void reset_clocks(store::Writing& writing, const std::vector<store::Member>& members, const Match& before,
                  const Match& after, std::int64_t now);

void show_deadline(const store::Reading& reading, Outlook& outlook);

// Begins, lengthens or ends a vacation. Throws a Refusal if the player has too few days left.
void stay_away_until(Change& change, int player, std::int64_t until);

// Such as "Sunday 3 January 2027, 18:00 UTC", from a time as entries have it. Anything else is left as it is.
std::string time_in_words(const std::string& at);

}  // namespace estafette
