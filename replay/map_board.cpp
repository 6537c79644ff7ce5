#include "replay/map_board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "replay/map_boxes.hpp"
#include "replay/map_hexes.hpp"
#include "replay/map_points.hpp"

namespace estafette::drawing {
namespace {

constexpr Size tabletop{1200, 720};
constexpr std::size_t most_set_ups_tried = 16;

Board::Kind kind_of_map(const Pack& pack) {
    if (!pack.grid.empty()) return Board::Kind::Hexes;
    const bool plotted = std::ranges::any_of(pack.places, [](const PlaceInfo& info) { return info.point.has_value(); });
    return plotted ? Board::Kind::Points : Board::Kind::Tabletop;
}

// A map that states no size is as large as its places need.
Size canvas_of(const Pack& pack) {
    if (pack.scenery.width > 0 && pack.scenery.height > 0) return {1.0 * pack.scenery.width, 1.0 * pack.scenery.height};
    Size size = tabletop;
    for (const PlaceInfo& place : pack.places) {
        if (place.point)
            size = {std::max(size.width, place.point->x + 160.0), std::max(size.height, place.point->y + 160.0)};
    }
    return size;
}

// The most counters that any scenario starts with in each place. Names and boxes leave room for them.
Stacks fullest_stacks(const Pack& pack, const CounterSheet& counters) {
    Stacks fullest;
    for (std::size_t i = 0; i < std::min(pack.scenarios.size(), most_set_ups_tried); ++i) {
        for (auto& [place, stack] : counters.stacks(view_of(Table(pack, pack.scenarios[i]), Seats::all_seeing()))) {
            if (stack.size() > fullest[place].size()) fullest[place] = std::move(stack);
        }
    }
    return fullest;
}

std::string neat_line(Size canvas) {
    const Rect edge{0, 0, canvas.width, canvas.height};
    return rectangle(edge.grown(-4), 0, fmt::format(R"(fill="none" stroke="{}" stroke-width="10")", paper)) +
           rectangle(edge.grown(-9), 0, fmt::format(R"(fill="none" stroke="{}" stroke-width="2.5")", dark_ink));
}

Board draw_board(const Pack& pack) {
    Board board{.kind = kind_of_map(pack)};
    board.counters = CounterSheet(pack, board.kind == Board::Kind::Hexes);
    board.canvas = board.sheet = board.kind == Board::Kind::Tabletop ? tabletop : canvas_of(pack);
    if (board.kind == Board::Kind::Tabletop) {
        board.print(tabletop_svg(pack, board.canvas) + neat_line(board.canvas));
        return board;
    }
    const Stacks fullest = fullest_stacks(pack, board.counters);
    set_boxes_on_map(pack, board);
    if (board.kind == Board::Kind::Hexes) {
        draw_hex_map(pack, board);
    } else {
        draw_point_map(pack, fullest, board);
    }
    board.print(neat_line(board.canvas));
    draw_tray(pack, fullest, board);
    for (const HoldingBox& box : board.boxes) board.add(Patch::Role::Furniture, box_svg(pack, box));
    return board;
}

}  // namespace

const Board& board_of(const Pack& pack) {
    return pack.drawing.get<Board>([&] { return draw_board(pack); });
}

std::string definition_id(const Pack& pack, std::string_view what) {
    std::uint32_t hash = 0;
    for (const char byte : pack.id) hash = hash * 31 + static_cast<unsigned char>(byte);
    return fmt::format("map-{:x}-{}", hash, what);
}

}  // namespace estafette::drawing
