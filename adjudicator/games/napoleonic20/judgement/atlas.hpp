#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "games/napoleonic20/edition.hpp"

namespace estafette::napoleonic20 {

// What the computer works out once for a pack: marching distances, and the chances of battle.
class Atlas {
public:
    // Distances are in thirds of a movement point, so that a road can be quicker than the fields.
    static constexpr int point = 3;
    static constexpr int far = 255;
    using Chances = std::array<double, 8>;  // By CombatResult.

    explicit Atlas(const Edition& edition);

    // Over an empty map. Both must be hexes.
    [[nodiscard]] int march(Place from, Place to) const { return marches_[from.index * places_ + to.index]; }
    // The hexes within a turn's march of the fastest unit, the nearest first.
    [[nodiscard]] const std::vector<Place>& around(Place hex) const { return around_[hex]; }
    // Roughly, the chance that a unit so far from a hex will come to hold it.
    [[nodiscard]] double nearness(int distance) const { return nearness_[distance]; }
    [[nodiscard]] const Chances& chances(int differential) const {
        return chances_[std::clamp(differential, -widest, widest) + widest];
    }

private:
    static constexpr int widest = 12;

    void measure_from(const Edition& edition, Place start, int range);

    int places_;
    std::vector<std::uint8_t> marches_;
    ById<Place, std::vector<Place>> around_;
    std::array<double, far + 1> nearness_{};
    std::array<Chances, 2 * widest + 1> chances_{};
};

}  // namespace estafette::napoleonic20
