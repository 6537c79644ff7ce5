#pragma once

#include <string>
#include <string_view>

#include "replay/map_geometry.hpp"

// How each style of terrain looks, on the map and in its legend.
namespace estafette::drawing {

// The attributes that paint an area of a style of hex. Empty if it is the colour of the land.
std::string ground_paint(std::string_view style);

// The trees, hills or houses of one hex, about the origin. Each `variant` is a little different.
std::string ground_art(std::string_view style, int variant);

// A river, stream, border, road or track along path data. All the edges of a map's lines are drawn before any of their
// middles, so that they run into each other.
std::string line_edge_svg(std::string_view style, std::string_view data);
std::string line_middle_svg(std::string_view style, std::string_view data);

// The path data of a bridge, ford, slope or ridge at the middle of a hexside. `across` is a unit, and points downhill.
std::string hexside_data(std::string_view style, Spot middle, Spot across);
std::string hexside_svg(std::string_view style, std::string_view data);

}  // namespace estafette::drawing
