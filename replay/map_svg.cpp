#include "replay/map_svg.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "replay/map_arrows.hpp"
#include "replay/map_board.hpp"
#include "replay/map_boxes.hpp"
#include "replay/map_hexes.hpp"
#include "replay/map_points.hpp"
#include "replay/map_stacks.hpp"

namespace estafette {
namespace drawing {
namespace {

constexpr Size smallest_sight{1200, 860};
constexpr double focus_margin = 220;
constexpr int light_radius = 66;

// The part of the sheet that the picture shows.
Rect sight_of(const Pack& pack, const Board& board, const std::vector<Place>& focus) {
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Place place : focus) {
        if (!place || !pack[place].point) continue;
        xs.push_back(pack[place].point->x);
        ys.push_back(pack[place].point->y);
    }
    if (xs.empty()) return {0, 0, board.sheet.width, board.sheet.height};
    const auto [left, right] = std::ranges::minmax(xs);
    const auto [top, bottom] = std::ranges::minmax(ys);
    const double width = std::max(smallest_sight.width, right - left + 2 * focus_margin);
    const double height = std::max(smallest_sight.height, bottom - top + 2 * focus_margin);
    // It is never a thin strip.
    const Size size{std::min(board.canvas.width, std::max(width, height)),
                    std::min(board.canvas.height, std::max(height, width / 2))};
    const Rect box = Rect::around({(left + right) / 2, (top + bottom) / 2}, size).kept_on(board.canvas);
    return {std::floor(box.left), std::floor(box.top), std::floor(box.width), std::floor(box.height)};
}

void add_patch(const Patch& patch, const MapOptions& options, const Rect& sight, std::string& svg) {
    if (options.underlay && patch.role != Patch::Role::Furniture) return;
    if (options.sketch && patch.role == Patch::Role::SmallPrint) return;
    if (patch.extent && !patch.extent->meets(sight)) return;
    if (patch.role != Patch::Role::Landmarks) {
        svg += patch.svg;
        return;
    }
    // They are too large for a small part of the map.
    const Size whole = patch.extent.value_or(sight).size();
    const bool shown = options.sketch && 2 * std::max(sight.width, sight.height) > std::max(whole.width, whole.height);
    svg += fmt::format(R"(<g data-layer="landmarks"{}>{}</g>)", shown ? "" : R"( display="none")", patch.svg);
}

// The names that an arrow or a battle would hide.
std::string covered_names_svg(const Board& board, const MapOptions& options) {
    std::set<Place> places(options.battles.begin(), options.battles.end());
    for (const MapArrow& arrow : options.arrows) places.insert({arrow.from, arrow.to});
    std::string svg;
    for (const Place place : places) {
        if (const auto name = board.names.find(place); name != board.names.end())
            svg += fmt::format("<g pointer-events=\"none\" {}>{}</g>\n", halo(), name->second);
    }
    return svg;
}

std::string underlay_svg(const MapUnderlay& underlay, Size canvas) {
    return rectangle({0, 0, canvas.width, canvas.height}, 0, fmt::format(R"(fill="{}")", paper)) +
           fmt::format(
               R"svg(<image href="{}" width="{}" height="{}" preserveAspectRatio="none" transform="matrix({})"/>)svg",
               xml_escaped(underlay.href), underlay.width, underlay.height, fmt::join(underlay.matrix, " "));
}

std::string link_tags_svg(const View& view) {
    const Pack& pack = *view.pack;
    std::string svg;
    for (const Link link : pack.links.ids()) {
        if (view.link_marks[link].empty() || !pack[pack[link].one].point || !pack[pack[link].other].point) continue;
        Stack tags;
        for (const View::Mark& mark : view.link_marks[link]) tags.push_back(tag_of(pack, mark));
        const Spread spread(tags, 0);
        const Spot middle = along_link(pack, pack[link], 0.5);
        svg += fmt::format("<g>{}</g>\n",
                           spread.svg(Rect::around(middle, spread.size()), middle, pack.grid.empty() ? 1 : 0.75));
    }
    return svg;
}

std::string lights_svg(const Pack& pack, const std::vector<Place>& places) {
    std::string svg;
    for (const Place place : places) {
        if (!pack[place].point) continue;
        svg += fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="#ffe14d" fill-opacity="0.4" stroke="#e09b00" )"
                           R"(stroke-width="4" pointer-events="none" data-lit="{}"/>)"
                           "\n",
                           pack[place].point->x, pack[place].point->y, light_radius, xml_escaped(pack[place].id));
    }
    return svg;
}

std::string position_svg(const View& view, const Board& board, const MapOptions& options, const Rect& sight) {
    const Pack& pack = *view.pack;
    const Stacks stacks = board.counters.stacks(view);
    if (board.kind == Board::Kind::Tabletop) return tabletop_position_svg(view, board.canvas, stacks);

    std::string svg = lights_svg(pack, options.lit) + trails_svg(pack, options);
    if (!options.underlay) svg += covered_names_svg(board, options);
    if (board.kind == Board::Kind::Hexes) {
        svg += hex_stacks_svg(view, stacks, sight);
        for (const Place place : options.battles) {
            if (pack.grid.has(place)) svg += swords_svg(spot_of(*pack[place].point) + Spot{44, -38});
        }
    } else {
        svg += sites_svg(view, board);
        svg += site_stacks_svg(view, board, stacks, options.battles);
    }
    for (const HoldingBox& box : board.boxes) {
        if (box.frame.meets(sight)) svg += box_contents_svg(view, box, stacks);
    }
    return std::move(svg) + link_tags_svg(view) + attacks_svg(pack, options);
}

}  // namespace
}  // namespace drawing

bool map_is_legible(const Pack& pack, const MapOptions& options, int pixels) {
    constexpr double fewest_pixels_to_a_unit = 0.3;
    const drawing::Rect sight = drawing::sight_of(pack, drawing::board_of(pack), options.focus);
    return pixels >= fewest_pixels_to_a_unit * std::max(sight.width, sight.height);
}

std::string map_position_svg(const View& view, const MapOptions& options) {
    const drawing::Board& board = drawing::board_of(*view.pack);
    const drawing::Rect sight = drawing::sight_of(*view.pack, board, options.focus);
    return "<g data-layer=\"position\">\n" + drawing::position_svg(view, board, options, sight) + "</g>";
}

std::string map_svg(const View& view, const MapOptions& options) {
    const drawing::Board& board = drawing::board_of(*view.pack);
    const drawing::Rect sight = drawing::sight_of(*view.pack, board, options.focus);
    // The inner element cuts off what runs over the edge, whatever the shape of the outer one on a page. Geometric
    // precision keeps text the same width at every zoom.
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{0:.0f} {1:.0f} {2:.0f} {3:.0f}" role="img" )"
        R"(aria-label="Map of {4}" {5} text-anchor="middle" text-rendering="geometricPrecision" stroke-linejoin="round">)"
        R"(<svg x="{0:.0f}" y="{1:.0f}" width="{2:.0f}" height="{3:.0f}" viewBox="{0:.0f} {1:.0f} {2:.0f} {3:.0f}">)"
        R"(<g data-layer="board">)",
        sight.left, sight.top, sight.width, sight.height, xml_escaped(view.pack->title), drawing::sans_font);
    const std::string position = map_position_svg(view, options);
    std::size_t longest = 2 * svg.size() + position.size();
    for (const drawing::Patch& patch : board.patches) longest += patch.svg.size();
    svg.reserve(longest);
    if (options.underlay) svg += drawing::underlay_svg(*options.underlay, board.canvas);
    for (const drawing::Patch& patch : board.patches) drawing::add_patch(patch, options, sight, svg);
    svg += "</g>";
    svg += position;
    svg += "</svg></svg>\n";
    return svg;
}

}  // namespace estafette
