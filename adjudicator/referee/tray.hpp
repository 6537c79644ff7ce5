#pragma once

#include <deque>

#include "referee/message.hpp"
#include "referee/standing.hpp"

namespace estafette {

// One player's lines and standing orders, and what has become of them.
struct Tray {
    Seats seats;
    std::deque<Line> lines;
    std::vector<StandingOrder> standing;
    bool attended = false;  // Whether standing orders, the default ones included, answer for the player.
    bool overdue = false;   // The time for the open question has run out.

    std::vector<std::string> done;     // The fresh lines that were run, in canonical words.
    std::vector<std::string> skipped;  // Those whose condition did not hold.
    std::vector<Returned> refused;     // The others.
    std::vector<Returned> handed_back;
    std::vector<Deed> deeds;
    bool passed = false;  // Whether the last line taken was a pass.

    // Gives up the first line for its own reason, and the others because they follow it.
    void refuse_from(std::size_t position, Returned refusal);
    // Gives up the lines that have waited from an earlier message.
    void hand_back(const std::string& reason);
    void give_way_to_fresh_lines();
    // The first line's condition has been tested. That settles the rest of its line, and any "otherwise" after it.
    void settle_condition(bool held);
    // Takes away the standing orders for which there is a reason, and keeps word of each.
    void switch_off(const std::function<std::string(const StandingOrder&)>& reason);
};

}  // namespace estafette
