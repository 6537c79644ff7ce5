#pragma once

#include <gtest/gtest.h>

#include "record/computer_player.hpp"

namespace estafette {

// It takes its first thought, so that a test of hosting spends no time in the search.
inline ComputerPlayer hasty_computer() {
    return {[](const std::string& line) { ADD_FAILURE() << line; },
            [](const Match& match, Seat seat, std::uint64_t seed) { return match.computer_order(seat, seed, 0); }};
}

}  // namespace estafette
