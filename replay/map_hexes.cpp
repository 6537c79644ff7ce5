#include "replay/map_hexes.hpp"

#include <fmt/format.h>

#include <map>

#include "replay/map_courses.hpp"
#include "replay/map_ground.hpp"
#include "replay/map_hex_names.hpp"
#include "replay/map_stacks.hpp"

namespace estafette::drawing {
namespace {

// Hexes are written in square blocks, so that a picture or a browser can skip those that are out of sight.
constexpr int block_side = 800;
constexpr Size hex_extent{2.0 * HexGrid::radius, 2.0 * HexGrid::radius};

struct HexBlock {
    std::string lines, numbers;
};

Polyline hex_outline(const HexGrid& grid, Hex hex, int first, int last) {
    Polyline corners;
    for (int corner = first; corner <= last; ++corner) corners.push_back(spot_of(grid.corner(hex, corner)));
    return corners;
}

// It has a halo only over houses, roads and rivers, since thousands would be slow to paint. It is lowered to
// make way for a bridge, or for a long name in the row of pointed hexes above.
std::string number_svg(const Pack& pack, Place place) {
    const HexGrid& grid = pack.grid;
    const bool pointed = grid.layout().pointed;
    bool crossed = pack[pack[place].terrain].style == "city";
    bool lowered = false;
    for (int side = 0; side < (pointed ? 2 : 1); ++side) {
        const Link link = grid.links(place).at(side);
        if (!link) continue;
        for (const LinkInfo::Feature& feature : pack[link].features) {
            crossed = true;
            lowered = lowered || pack[feature.terrain].style == "bridge" || pack[feature.terrain].style == "ford";
        }
        const std::string& name_above = pack[grid.neighbours(place).at(side)].caption;
        lowered = lowered ||
                  (pointed && text_width(name_above, {21, true}) + text_width(pack[place].id, {15}) > HexGrid::across);
    }
    const Point centre = *pack[place].point;
    return fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", centre.x, centre.y - (lowered ? 20 : 37),
                       crossed || lowered ? fmt::format(R"( stroke="{}")", land_colour) : "",
                       xml_escaped(pack[place].id));
}

void add_to_block(const Pack& pack, Place place, HexBlock& block) {
    const HexGrid& grid = pack.grid;
    const Hex hex = grid.hex_of(place);
    // Its neighbours draw the other three sides.
    block.lines += straight_data(hex_outline(grid, hex, 0, 3));
    for (int side = 3; side < hex_directions; ++side) {
        if (!grid.neighbours(place).at(side)) block.lines += straight_data(hex_outline(grid, hex, side, side + 1));
    }
    block.numbers += number_svg(pack, place);
}

using HexBlocks = std::map<Point, HexBlock>;

Rect extent_of(Point block) {
    return Rect{1.0 * block.x * block_side, 1.0 * block.y * block_side, block_side, block_side}.grown(HexGrid::radius);
}

void add_blocks(const HexBlocks& blocks, std::string HexBlock::*part, Patch::Role role, std::string_view attributes,
                Board& board) {
    board.add(role, fmt::format("<g {}>\n", attributes));
    for (const auto& [corner, block] : blocks) board.add(role, block.*part + "\n", extent_of(corner));
    board.add(role, "</g>");
}

}  // namespace

void draw_hex_map(const Pack& pack, Board& board) {
    HexBlocks blocks;
    for (const Place place : pack.grid.places()) {
        const Point centre = *pack[place].point;
        add_to_block(pack, place, blocks[{centre.x / block_side, centre.y / block_side}]);
    }
    for (auto& [corner, block] : blocks) {
        block.lines = fmt::format(R"(<path d="{}"/>)", block.lines);
        const Rect extent = extent_of(corner);
        block.numbers = fmt::format(R"(<g data-extent="{} {}">{}</g>)", xy({extent.left, extent.top}),
                                    xy({extent.right(), extent.bottom()}), block.numbers);
    }
    board.print(ground_svg(pack, board.canvas, rivers_svg(pack)));
    add_blocks(blocks, &HexBlock::lines, Patch::Role::Print,
               R"(data-layer="grid" fill="none" stroke="#5a4a2e" stroke-opacity="0.3" stroke-width="1.3")", board);
    board.print(frontiers_svg(pack) + areas_svg(pack) + ways_svg(pack));
    add_blocks(blocks, &HexBlock::numbers, Patch::Role::SmallPrint,
               R"(data-layer="numbers" font-size="15" fill="#5c4e36" stroke-width="4" paint-order="stroke")", board);
    draw_hex_names(pack, board);
}

std::string hex_stacks_svg(const View& view, const Stacks& stacks, const Rect& sight) {
    const Pack& pack = *view.pack;
    const auto shows = [&](Place place) {
        const PlaceInfo& info = pack[place];
        return info.point && (info.symbol != "box" || pack.grid.has(place)) &&
               Rect::around(spot_of(*info.point), hex_extent).meets(sight);
    };
    std::string svg;
    for (const Place place : pack.grid.places()) {
        if (view.place_marks[place].empty()) continue;
        const Seat holder = holder_of(view, place);
        if (!holder || !shows(place)) continue;
        // A badge may have the corner.
        const double rise = pack[place].symbol.empty() && !pack[place].badge.empty() ? 1 : 0;
        svg += fmt::format("<g data-place=\"{}\" {}><title>{}</title>{}</g>\n", xml_escaped(pack[place].id),
                           transform_to(spot_of(*pack[place].point) + hex_symbol_offset + Spot{4, -22} * rise,
                                        pack[place].symbol.empty() ? 0.85 : hex_symbol_scale),
                           xml_escaped(pack[holder].name), place_symbol(pack, pack[place].symbol, holder, {}));
    }
    for (const auto& [place, stack] : stacks) {
        if (shows(place)) svg += stack_group(pack, place, piled_svg(pack, stack, pack[place]));
    }
    return svg;
}

}  // namespace estafette::drawing
