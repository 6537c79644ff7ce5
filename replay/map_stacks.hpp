#pragma once

#include <string>
#include <vector>

#include "replay/map_counters.hpp"

// The ways of laying out a place's counters.
namespace estafette::drawing {

// Side by side, in rows no wider than `widest`. The stack must outlive it.
class Spread {
public:
    Spread(const Stack& stack, double widest);

    [[nodiscard]] Size size() const { return size_; }
    // Each row lies as near to `home` as the box allows.
    [[nodiscard]] std::vector<Rect> row_boxes(const Rect& box, Spot home) const;
    [[nodiscard]] std::string svg(const Rect& box, Spot home, double scale = 1) const;

private:
    struct Row {
        std::vector<const Counter*> counters;
        Size size;
    };
    std::vector<Row> rows_;
    Size size_;
};

// In rows, as large as will fit, up to `scale`.
std::string packed_svg(const Stack& stack, const Rect& box, double scale);

// Piled up in a hex, with a pile for each side.
std::string piled_svg(const Pack& pack, const Stack& stack, const PlaceInfo& hex);

// A line of the position: the group that a page finds a place's counters by.
std::string stack_group(const Pack& pack, Place place, std::string_view svg);

}  // namespace estafette::drawing
