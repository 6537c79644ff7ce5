#pragma once

#include <functional>
#include <string>
#include <vector>

#include "replay/map_ink.hpp"

// The land and water of a hex map, and the countries and areas on it.
namespace estafette::drawing {

using HexTest = std::function<bool(Hex)>;

// The outlines of the hexes that pass the test, from among those of the grid and its margin.
std::vector<std::vector<Point>> outlines_of(const HexGrid& grid, const HexTest& test);

// The style of a hex, or empty where the map has none. The margin goes on as the edge of the map is.
std::string_view style_at(const Pack& pack, Hex hex);

// `rivers` go over the land and under the lakes.
std::string ground_svg(const Pack& pack, Size canvas, std::string_view rivers);

std::string frontiers_svg(const Pack& pack);
std::string areas_svg(const Pack& pack);

}  // namespace estafette::drawing
