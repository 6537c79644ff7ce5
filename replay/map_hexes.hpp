#pragma once

#include <string>

#include "replay/map_board.hpp"

// Maps of hexes.
namespace estafette::drawing {

void draw_hex_map(const Pack& pack, Board& board);

// The holders' flags, and then the stacks, of the hexes that are in sight.
std::string hex_stacks_svg(const View& view, const Stacks& stacks, const Rect& sight);

}  // namespace estafette::drawing
