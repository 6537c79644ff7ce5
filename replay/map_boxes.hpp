#pragma once

#include <string>

#include "replay/map_board.hpp"

// Holding boxes: on the map, in the tray beneath it, and on the table of a game that has no map.
namespace estafette::drawing {

// Adds the boxes that have a position to the board's list.
void set_boxes_on_map(const Pack& pack, Board& board);

// Lengthens the sheet for the other boxes, and for a hex map's legend.
void draw_tray(const Pack& pack, const Stacks& fullest, Board& board);

// Its frame and heading.
std::string box_svg(const Pack& pack, const HoldingBox& box);
std::string box_contents_svg(const View& view, const HoldingBox& box, const Stacks& stacks);

// A game with no map has a bare table, and on it a box for each place that holds anything.
std::string tabletop_svg(const Pack& pack, Size canvas);
std::string tabletop_position_svg(const View& view, Size canvas, const Stacks& stacks);

}  // namespace estafette::drawing
