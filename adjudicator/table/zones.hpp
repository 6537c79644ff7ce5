#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "table/pack.hpp"

namespace estafette {

// Which sides have a zone of control in each hex. What a zone does is for the rules to say.
class Zones {
public:
    // The pack must outlive it.
    explicit Zones(const Pack& pack) : grid_(pack.grid), sides_(pack.places.size()) {}

    void clear() { std::ranges::fill(sides_, 0U); }

    // Adds the zone of a unit, in each direction for which `extends(direction)` holds.
    template <class Extends>
    void exert(Side side, Place from, const Extends& extends) {
        const std::array<Place, hex_directions>& around = grid_.neighbours(from);
        for (int direction = 0; direction < hex_directions; ++direction) {
            if (around[direction] && extends(direction)) sides_[around[direction].index] |= bit(side);
        }
    }

    [[nodiscard]] bool has(Side side, Place place) const { return (sides_.at(place.index) & bit(side)) != 0; }
    [[nodiscard]] bool has_enemy_of(Side side, Place place) const { return (sides_.at(place.index) & ~bit(side)) != 0; }

private:
    // There are no more sides in play than seats.
    static std::uint32_t bit(Side side) { return 1U << (static_cast<unsigned>(side.index) % 32U); }

    const HexGrid& grid_;
    std::vector<std::uint32_t> sides_;
};

}  // namespace estafette
