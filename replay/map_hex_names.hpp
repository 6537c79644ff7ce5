#pragma once

#include "replay/map_board.hpp"

namespace estafette::drawing {

// A hex's symbol, or its holder's flag, is in its left corner, where counters do not hide it.
inline constexpr Spot hex_symbol_offset{-47, 0};
inline constexpr double hex_symbol_scale = 0.62;

// Captions, and the names of hexes, areas, countries and rivers.
void draw_hex_names(const Pack& pack, Board& board);

}  // namespace estafette::drawing
