#pragma once

#include <optional>
#include <string>
#include <vector>

#include "record/transcript.hpp"
#include "replay/luck.hpp"
#include "table/text.hpp"

namespace estafette {

// Every open roll of a game, with all that is needed to check it.
struct DiceHistory {
    // The dice under one commitment. A game has one such key, unless it was rekeyed.
    struct Key {
        int seq = 0;
        std::string commitment;
        Words phrases;     // In the order of the players.
        std::string salt;  // Empty until every phrase is in.
    };
    struct Placed {
        Roll roll;
        int seq = 0;
        std::size_t key = 0;
        std::string link_before;
        int step = 0;
        std::optional<int> set_aside;  // The entry at which the game went back to before it.
    };
    std::vector<Key> keys;
    std::vector<Placed> rolls;
};

// The transcript must begin at entry 0.
DiceHistory dice_history(const Transcript& transcript);

struct RollerLuck {
    std::string who;
    Seats seats;  // None for the umpire.
    Luck luck;
};

// For each player and size of die, and last for the umpire. One who plays alone is taken seat by seat.
std::vector<RollerLuck> luck_in(const Pack& pack, const Founding& founding, const DiceHistory& history);

}  // namespace estafette
