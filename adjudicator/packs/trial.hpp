#pragma once

#include <cstdint>

#include "packs/findings.hpp"
#include "referee/box.hpp"

namespace estafette::packs {

// A game that outlasts its share of either bound is stopped, which is no fault.
struct TrialSize {
    int games = 3;           // Of each scenario: with its usual optional rules, then all at strict pace, then none.
    int decisions = 50'000;  // In one game.
    double seconds = 10;     // Of processor time, for all the games together.
    std::uint64_t seed = 1;
};

// Plays each scenario between random players, and returns a sentence on each. A game that breaks down is a fault.
Words try_out(const Box& box, const Words& scenarios, const TrialSize& size, Findings& findings);

}  // namespace estafette::packs
