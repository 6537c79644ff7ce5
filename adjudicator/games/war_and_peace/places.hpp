#pragma once

#include <string_view>
#include <vector>

#include "table/pack.hpp"
#include "table/text.hpp"

namespace estafette::war_and_peace {

// Some places, in the order in which they were named.
class PlaceSet {
public:
    PlaceSet() = default;
    // Reads a list such as "Geneva, france, major in italy, within 3 of Nantes, ports, but Toulon".
    // Throws a Refusal if an item names nothing.
    PlaceSet(const Pack& pack, std::string_view text);

    [[nodiscard]] bool has(Place place) const { return !list_.empty() && members_[place] != 0; }
    [[nodiscard]] bool empty() const { return list_.empty(); }
    [[nodiscard]] int size() const { return static_cast<int>(list_.size()); }
    [[nodiscard]] auto begin() const { return list_.begin(); }
    [[nodiscard]] auto end() const { return list_.end(); }

private:
    std::vector<Place> list_;
    ById<Place, char> members_;
};

// The parts of a table's cell, without the spaces round them. An empty cell has none.
Words parts_of_cell(std::string_view text, std::string_view between);

// Throws a Refusal unless the text is a whole number from 1 to 999.
int count_in(std::string_view text);

}  // namespace estafette::war_and_peace
