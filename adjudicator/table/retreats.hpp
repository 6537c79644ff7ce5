#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "table/hex.hpp"

namespace estafette {

// What the rules make of one step of a retreat.
struct RetreatStep {
    int penalty = 0;      // A game with several priorities gives each its own order of magnitude.
    bool may_end = true;  // Otherwise, as on a friend, the retreat goes on even when it is long enough.
    bool may_go_on = true;
};

struct Retreat {
    std::vector<Place> path;  // Without the hex that it leaves.
    int penalty = 0;
};

// None if the step is not allowed.
using RetreatJudge = std::function<std::optional<RetreatStep>(Place from, int direction, Place to)>;

// For each hex in which a retreat of `length` can end, the way there with the least penalty. Every step leads one hex
// farther from the start.
std::vector<Retreat> retreats_from(const HexGrid& grid, Place start, int length, const RetreatJudge& judge);

}  // namespace estafette
