#pragma once

#include <string>

#include "table/json.hpp"
#include "table/text.hpp"

namespace estafette {

// A ruling that a player has asked for. All of it is public.
struct Proposal {
    int number = 0;      // They are counted through the game.
    std::string player;  // As entry 0 names them.
    int back_to = 0;     // Unless it is 0, play first goes back to the start of the step in progress after this entry.
    Words changes;       // In canonical words.
    std::string why;
    Words warnings;  // What has been seen, that going back cannot make unseen.
    bool operator==(const Proposal&) const = default;
};

// "go back to entry 40; move Hill to Almaraz".
std::string text_of(const Proposal& proposal);
// The same as a sentence, with the proposer's reason and any warnings.
std::string account_of(const Proposal& proposal);

// "ruling", "player", "changes" and any "back_to", "why" and "warnings".
Json proposal_json(const Proposal& proposal);
Proposal read_proposal(const Json& json);

}  // namespace estafette
