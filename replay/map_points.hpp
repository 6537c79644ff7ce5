#pragma once

#include <string>
#include <vector>

#include "replay/map_board.hpp"

// Point-to-point maps.
namespace estafette::drawing {

void draw_point_map(const Pack& pack, const Stacks& fullest, Board& board);

// The places' symbols, in their holders' colours.
std::string sites_svg(const View& view, const Board& board);

// Each stack beside its place, off the names and off the other stacks, and a mark at each battle.
std::string site_stacks_svg(const View& view, const Board& board, const Stacks& stacks,
                            const std::vector<Place>& battles);

// From 0 at one end of a link to 1 at the other. Both its places must be on the map.
Spot along_link(const Pack& pack, const LinkInfo& link, double part);

}  // namespace estafette::drawing
