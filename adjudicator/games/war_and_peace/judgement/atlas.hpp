#pragma once

#include <cstdlib>

#include "games/war_and_peace/terms.hpp"

namespace estafette::war_and_peace {

// What the computer works out once for a scenario. Everything that it values is reckoned in SP.
class Atlas {
public:
    struct Objective {
        Place city;
        ById<Place, std::uint8_t> way;  // The MP to it from each hex.
    };
    static constexpr int no_way = 200;
    static constexpr double point = 3;  // What a victory point is worth.

    Atlas(const Edition& edition, const Terms& terms);

    std::vector<Place> cities;
    std::vector<Objective> objectives;
    // The difference between holding a city and the enemy's holding it.
    ById<Place, double> stakes;

    [[nodiscard]] int distance(Place from, Place to) const {
        const int q = hexes_[from].q - hexes_[to].q;
        const int r = hexes_[from].r - hexes_[to].r;
        return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2;
    }
    // The mean loss in a month.
    [[nodiscard]] double attrition(int sp, int modifier) const;

private:
    static constexpr int largest_force = 30;
    static constexpr int widest_modifier = 4;

    ById<Place, Hex> hexes_;
    std::vector<double> attrition_;
};

}  // namespace estafette::war_and_peace
