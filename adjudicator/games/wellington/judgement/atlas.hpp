#pragma once

#include <cstdint>

#include "games/wellington/edition.hpp"
#include "games/wellington/judgement/odds.hpp"

namespace estafette::wellington {

// What the computer works out once for a pack.
class Atlas {
public:
    static constexpr int far = 20;

    explicit Atlas(const Edition& edition);

    Odds odds;
    std::vector<Place> objectives;  // The keys, and the Home duchies of France.
    ById<Place, int> objective_at;  // Its position among those, or -1.

    int spanish_key_points;
    int home_bonus;
    int conquest_target;
    std::vector<int> conquest_keys;
    int capital_resources;
    int resource_cap;

    // In marches, and at most `far`.
    [[nodiscard]] int distance(Place one, Place other) const { return distances_[one][other]; }
    [[nodiscard]] int distance_home(Seat power, Place place) const { return homeward_[power][place]; }
    // What is left of a pull after so many marches.
    [[nodiscard]] double fading(int marches) const { return fadings_[marches]; }
    // The share of its might that an army in the place brings to bear on each objective.
    [[nodiscard]] const std::vector<double>& bearing(Place place) const { return bearings_[place]; }

private:
    ById<Place, ById<Place, std::uint8_t>> distances_;
    ById<Seat, ById<Place, int>> homeward_;
    std::array<double, far + 1> fadings_{1.0};
    ById<Place, std::vector<double>> bearings_;
};

}  // namespace estafette::wellington
