#pragma once

#include <string>

#include "replay/map_counters.hpp"

// The title, and what the colours, lines, symbols and terrain mean.
namespace estafette::drawing {

// Its top left is the origin.
struct Legend {
    Size size;
    std::string svg;
};

// For a corner of a point-to-point map.
Legend legend_panel(const Pack& pack, const CounterSheet& counters);

// For the foot of a hex map, with the map's credit.
Legend legend_band(const Pack& pack, const CounterSheet& counters, double width);

}  // namespace estafette::drawing
