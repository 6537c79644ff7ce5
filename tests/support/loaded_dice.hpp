#pragma once

#include <algorithm>
#include <deque>

#include "referee/desk.hpp"

namespace estafette {

// The luck of a scripted game. Faces that are not given are 1s, and a draw that is not given takes the highest.
class LoadedDice final : public Chance {
public:
    std::deque<std::vector<int>> rolls;
    std::deque<int> draws;

    void roll(Roll& roll, int count) override {
        if (!rolls.empty()) {
            roll.dice = rolls.front();
            rolls.pop_front();
        }
        roll.dice.resize(count, 1);
    }
    int draw(int /*m*/, const std::vector<int>& candidates) override {
        if (draws.empty()) return std::ranges::max(candidates);
        const int drawn = draws.front();
        draws.pop_front();
        return drawn;
    }
    bool decoy(long long /*test*/) override { return false; }
};

}  // namespace estafette
