#include "replay/map_ground.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "replay/map_board.hpp"
#include "replay/map_scenery.hpp"
#include "replay/map_terrain.hpp"

namespace estafette::drawing {
namespace {

// Enough hexes to fill the canvas's margin.
constexpr int margin_hexes = 2;

std::vector<Hex> hexes_and_margin(const HexGrid& grid) {
    std::vector<Hex> hexes;
    for (int column = -margin_hexes; column < grid.layout().columns + margin_hexes; ++column) {
        for (int row = -margin_hexes; row < grid.layout().rows + margin_hexes; ++row)
            hexes.push_back(grid.hex_at(column, row));
    }
    return hexes;
}

Hex nearest_on_grid(const HexGrid& grid, Hex hex) {
    return grid.hex_at(std::clamp(grid.column_of(hex), 0, grid.layout().columns - 1),
                       std::clamp(grid.row_of(hex), 0, grid.layout().rows - 1));
}

// Each ring runs clockwise round the hexes, so that holes and overlaps fill as they should.
std::vector<std::vector<Point>> rings_round(const HexGrid& grid, const std::set<Hex>& hexes) {
    std::map<Point, Point> onward;
    for (const Hex hex : hexes) {
        for (int side = 0; side < hex_directions; ++side) {
            if (!hexes.contains(neighbour(hex, side))) onward[grid.corner(hex, side)] = grid.corner(hex, side + 1);
        }
    }
    std::vector<std::vector<Point>> rings;
    while (!onward.empty()) {
        std::vector<Point>& ring = rings.emplace_back(1, onward.begin()->first);
        while (auto step = onward.extract(ring.back())) ring.push_back(step.mapped());
    }
    return rings;
}

// The corners are taken off, so that it looks like country and yet leaves no doubt which hexes it covers.
std::string natural_data(const std::vector<std::vector<Point>>& rings) {
    std::string data;
    for (const std::vector<Point>& ring : rings) {
        Polyline line;
        for (const Point corner : ring) line.push_back(spot_of(corner) + wobble(corner) * 7);
        data += rounded_data(line);
    }
    return data;
}

// The art of a few hexes, as a tile that repeats in step with the grid. It costs the same for any number of hexes.
std::string art_pattern(const Pack& pack, std::string_view style) {
    const HexGrid& grid = pack.grid;
    const int columns = grid.layout().pointed ? 2 : 4;
    const int rows = grid.layout().pointed ? 4 : 2;
    const Spot period = spot_of(grid.centre(grid.hex_at(columns, rows))) - spot_of(grid.centre(grid.hex_at(0, 0)));
    std::string art;
    for (int column = -2; column < columns; ++column) {
        for (int row = -2; row < rows; ++row) {
            const Spot centre = spot_of(grid.centre(grid.hex_at(column, row)));
            if (!Rect::around(centre, {100, 100}).meets({0, 0, period.x, period.y})) continue;
            art += placed(centre, ground_art(style, (column + columns) % columns * rows + (row + rows) % rows));
        }
    }
    return fmt::format(R"(<pattern id="{}" width="{}" height="{}" patternUnits="userSpaceOnUse">{}</pattern>)",
                       definition_id(pack, style), period.x, period.y, art);
}

// A city of several hexes has one wall round them all, and each is a district of it. Two names mean two cities.
std::string_view look_of(const Pack& pack, Hex hex) {
    const std::string_view style = style_at(pack, hex);
    const auto named = [&](Hex some) {
        return pack.grid.place_at(some) && !pack[pack.grid.place_at(some)].caption.empty();
    };
    for (int side = 0; style == "city" && side < hex_directions; ++side) {
        const Hex next = neighbour(hex, side);
        if (style_at(pack, next) == style && !(named(hex) && named(next))) return "district";
    }
    return style;
}

std::string cover_svg(const Pack& pack, std::string_view style) {
    const auto rings = outlines_of(pack.grid, [&](Hex hex) { return look_of(pack, hex) == style; });
    if (rings.empty()) return "";
    const std::string paint = ground_paint(style);
    return art_pattern(pack, style) + (paint.empty() ? "" : path(natural_data(rings), paint)) +
           path(outlines_data(rings), fmt::format(R"svg(fill="url(#{})")svg", definition_id(pack, style)));
}

// Settlements have no part in the margin, where they would seem to be more of them.
bool is_settlement(std::string_view style) {
    return style == "town" || style == "city" || style == "fort";
}

struct Shore {
    std::vector<Scenery::Path> coast;  // Each outline runs clockwise.
    std::string islets;                // The path data of the land hexes that the coast leaves at sea,
    std::string lakes;                 // and of the water hexes that it leaves dry.
};

// The pack's coast is made to agree with its hexes: every land hex has land at its centre, and no water hex has.
Shore shore_of(const Pack& pack) {
    const HexGrid& grid = pack.grid;
    std::map<int, CrossSection> levels;
    const auto ashore = [&](Hex hex) {
        const Point centre = grid.centre(hex);
        return pack.scenery.land.empty() ||
               levels.try_emplace(centre.y, pack.scenery.land, centre.y).first->second.inside(centre.x);
    };
    const auto lakes = outlines_of(grid, [&](Hex hex) {
        return style_at(pack, hex) == "water" && (grid.terrain_at(hex) || pack.scenery.land.empty()) && ashore(hex);
    });
    const auto islets = outlines_of(
        grid, [&](Hex hex) { return grid.place_at(hex) && style_at(pack, hex) != "water" && !ashore(hex); });
    std::vector<Scenery::Path> coast = pack.scenery.land;
    for (Scenery::Path& outline : coast) {
        double turning = 0;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Point next = outline[(i + 1) % outline.size()];
            turning += 1.0 * outline[i].x * next.y - 1.0 * next.x * outline[i].y;
        }
        if (turning < 0) std::ranges::reverse(outline);
    }
    return {coast, natural_data(islets), natural_data(lakes)};
}

std::set<Hex> hexes_in(const Pack& pack, const RegionInfo& region) {
    std::set<Hex> hexes;
    for (const Place place : region.places) hexes.insert(pack.grid.hex_of(place));
    return hexes;
}

// A hex that is in two countries is drawn in the later.
std::map<Hex, Region> countries_of(const Pack& pack) {
    std::map<Hex, Region> countries;
    for (const Region region : pack.regions.ids()) {
        if (pack[region].style != "country") continue;
        for (const Place place : pack[region].places) countries[pack.grid.hex_of(place)] = region;
    }
    return countries;
}

// A tint spreads into the water and the margin beside its country, to cover what land they have.
std::string tints_svg(const Pack& pack) {
    const std::map<Hex, Region> countries = countries_of(pack);
    std::map<Hex, Region> tinted = countries;
    for (const auto& [hex, region] : countries) {
        for (int side = 0; side < hex_directions; ++side) {
            const Hex next = neighbour(hex, side);
            if (style_at(pack, next) == "water" || !pack.grid.terrain_at(next)) tinted.emplace(next, region);
        }
    }
    std::map<Region, std::set<Hex>> extents;
    for (const auto& [hex, region] : tinted) extents[region].insert(hex);
    std::string svg;
    for (const auto& [region, hexes] : extents) {
        svg += path(outlines_data(rings_round(pack.grid, hexes)),
                    fmt::format(R"(fill="{}" fill-opacity="0.75")", paled(pack[region].colour)));
    }
    return svg;
}

}  // namespace

std::vector<std::vector<Point>> outlines_of(const HexGrid& grid, const HexTest& test) {
    std::set<Hex> hexes;
    for (const Hex hex : hexes_and_margin(grid)) {
        if (test(hex)) hexes.insert(hex);
    }
    return rings_round(grid, hexes);
}

std::string_view style_at(const Pack& pack, Hex hex) {
    const Hex inside = nearest_on_grid(pack.grid, hex);
    const Terrain terrain = pack.grid.terrain_at(inside);
    if (!terrain) return "";
    const std::string_view style = pack[terrain].style;
    return inside != hex && is_settlement(style) ? "clear" : style;
}

std::string ground_svg(const Pack& pack, Size canvas, std::string_view rivers) {
    const Shore shore = shore_of(pack);
    std::string inland = tints_svg(pack);
    for (const std::string_view style : {"marsh", "orchard", "hills", "woods", "mountains"})
        inland += cover_svg(pack, style);
    inland += relief_svg(pack.scenery, canvas, Space(canvas));
    inland += rivers;
    if (!shore.coast.empty()) {
        inland = fmt::format(R"svg(<clipPath id="{0}"><path d="{1}"/></clipPath><g clip-path="url(#{0})">{2}</g>)svg",
                             definition_id(pack, "land"), outlines_data(shore.coast) + shore.islets, inland);
    }
    std::string svg = coast_svg(shore.coast, shore.islets, canvas) + inland + path(shore.lakes, ground_paint("water"));
    for (const std::string_view style : {"town", "district", "city", "fort"}) svg += cover_svg(pack, style);
    const auto gaps = outlines_of(pack.grid, [&](Hex hex) { return style_at(pack, hex).empty(); });
    return svg + path(outlines_data(gaps), R"(fill="#e4ddc8" stroke="#8a7f68" stroke-width="2")");
}

std::string frontiers_svg(const Pack& pack) {
    const HexGrid& grid = pack.grid;
    const std::map<Hex, Region> countries = countries_of(pack);
    std::vector<Stretch> sides;
    for (const auto& [hex, region] : countries) {
        for (int side = 0; side < hex_directions; ++side) {
            const Hex next = neighbour(hex, side);
            if (!grid.place_at(next) || style_at(pack, next) == "water") continue;
            if (const auto other = countries.find(next); other == countries.end() || other->second != region)
                sides.emplace_back(grid.corner(hex, side), grid.corner(hex, side + 1));
        }
    }
    std::string data;
    for (const std::vector<Point>& chain : chains_of(sides)) data += straight_data(polyline_of(chain));
    return line_edge_svg("border", data) + line_middle_svg("border", data);
}

std::string areas_svg(const Pack& pack) {
    std::string svg;
    for (const RegionInfo& region : pack.regions) {
        if (region.style != "area") continue;
        svg += path(outlines_data(rings_round(pack.grid, hexes_in(pack, region))),
                    fmt::format(R"(fill="{0}" fill-opacity="0.12" stroke="{0}" stroke-opacity="0.8" stroke-width="4")",
                                plain_colour(region.colour)));
    }
    return svg;
}

}  // namespace estafette::drawing
