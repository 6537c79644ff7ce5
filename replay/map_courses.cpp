#include "replay/map_courses.hpp"

#include <map>
#include <set>
#include <vector>

#include "replay/map_ground.hpp"
#include "replay/map_terrain.hpp"

namespace estafette::drawing {
namespace {

struct Hexside {
    Hex hex;  // The one that the pack names first.
    int side;
};

std::vector<Hexside> hexsides_of(const Pack& pack, std::string_view style) {
    std::vector<Hexside> sides;
    for (const Scenery::Course& course : pack.scenery.courses) {
        if (pack[course.terrain].style != style) continue;
        for (std::size_t i = 0; i + 1 < course.hexes.size(); i += 2)
            sides.push_back({course.hexes[i], direction_of(course.hexes[i], course.hexes[i + 1]).value_or(0)});
    }
    return sides;
}

std::vector<Stretch> stretches_along(const Pack& pack, std::string_view style) {
    std::vector<Stretch> stretches;
    for (const auto& [hex, side] : hexsides_of(pack, style))
        stretches.emplace_back(pack.grid.corner(hex, side), pack.grid.corner(hex, side + 1));
    return stretches;
}

// A road that leaves the map goes on across the margin.
Point road_point(const HexGrid& grid, Hex hex, Hex from) {
    return grid.centre(grid.terrain_at(hex) ? hex : Hex{2 * hex.q - from.q, 2 * hex.r - from.r});
}

std::vector<Stretch> stretches_through(const Pack& pack, std::string_view style) {
    const HexGrid& grid = pack.grid;
    std::vector<Stretch> stretches;
    for (const Scenery::Course& course : pack.scenery.courses) {
        if (pack[course.terrain].style != style) continue;
        for (std::size_t i = 1; i < course.hexes.size(); ++i)
            stretches.emplace_back(road_point(grid, course.hexes[i - 1], course.hexes[i]),
                                   road_point(grid, course.hexes[i], course.hexes[i - 1]));
    }
    return stretches;
}

// A line of one style must pass exactly through the points where one of another style joins it.
std::set<Point> forks_of(const std::vector<Stretch>& one, const std::vector<Stretch>& other) {
    std::map<Point, std::set<Point>> joined_to;
    for (const auto* stretches : {&one, &other}) {
        for (const auto& [from, to] : *stretches) {
            joined_to[from].insert(to);
            joined_to[to].insert(from);
        }
    }
    std::set<Point> forks;
    for (const auto& [point, others] : joined_to) {
        if (others.size() > 2) forks.insert(point);
    }
    return forks;
}

// For each corner from which a river could run on into the sea or off the map, where it would run to.
std::map<Point, Spot> mouths_of(const Pack& pack) {
    const HexGrid& grid = pack.grid;
    std::map<Point, Spot> mouths;
    for (const std::string_view style : {"river", "stream"}) {
        for (const auto& [hex, side] : hexsides_of(pack, style)) {
            for (const int end : {0, 1}) {
                const Hex beyond = neighbour(hex, (side + (end == 0 ? hex_directions - 1 : 1)) % hex_directions);
                const Point corner = grid.corner(hex, side + end);
                const bool on_map = static_cast<bool>(grid.terrain_at(beyond));
                if (on_map && style_at(pack, beyond) != "water") continue;
                mouths[corner] = part_way(spot_of(corner), spot_of(grid.centre(beyond)), on_map ? 1.2 : 1.7);
            }
        }
    }
    return mouths;
}

std::string river_data(const std::vector<Stretch>& stretches, const std::set<Point>& forks,
                       const std::map<Point, Spot>& mouths) {
    std::string data;
    for (const std::vector<Point>& chain : chains_of(stretches, forks)) {
        const auto runs_out = [&](Point end) { return mouths.contains(end) && !forks.contains(end); };
        Polyline line;
        if (runs_out(chain.front())) line.push_back(mouths.at(chain.front()));
        for (const Point corner : chain) line.push_back(spot_of(corner) + wobble(corner) * 4);
        if (runs_out(chain.back())) line.push_back(mouths.at(chain.back()));
        data += rounded_data(line);
    }
    return data;
}

std::string roads_svg(const Pack& pack) {
    const std::vector<Stretch> roads = stretches_through(pack, "road");
    const std::vector<Stretch> tracks = stretches_through(pack, "track");
    const std::set<Point> forks = forks_of(roads, tracks);
    const auto data_of = [&](const std::vector<Stretch>& stretches) {
        std::string data;
        for (const std::vector<Point>& chain : chains_of(stretches, forks)) data += rounded_data(polyline_of(chain));
        return data;
    };
    const std::string paved = data_of(roads);
    return line_middle_svg("track", data_of(tracks)) + line_edge_svg("road", paved) + line_middle_svg("road", paved);
}

std::string signs_svg(const Pack& pack, std::string_view style) {
    std::string data;
    for (const auto& [hex, side] : hexsides_of(pack, style)) {
        const Spot from = spot_of(pack.grid.centre(hex));
        const Spot to = spot_of(pack.grid.centre(neighbour(hex, side)));
        data += hexside_data(style, part_way(from, to), (to - from).unit());
    }
    return hexside_svg(style, data);
}

}  // namespace

std::string rivers_svg(const Pack& pack) {
    const std::vector<Stretch> rivers = stretches_along(pack, "river");
    const std::vector<Stretch> streams = stretches_along(pack, "stream");
    const std::set<Point> forks = forks_of(rivers, streams);
    const std::map<Point, Spot> mouths = mouths_of(pack);
    const std::string wide = river_data(rivers, forks, mouths);
    const std::string narrow = river_data(streams, forks, mouths);
    return line_edge_svg("stream", narrow) + line_edge_svg("river", wide) + line_middle_svg("stream", narrow) +
           line_middle_svg("river", wide);
}

std::string ways_svg(const Pack& pack) {
    std::string borders;
    for (const std::vector<Point>& chain : chains_of(stretches_along(pack, "border")))
        borders += straight_data(polyline_of(chain));
    return signs_svg(pack, "slope") + signs_svg(pack, "ridge") + line_edge_svg("border", borders) +
           line_middle_svg("border", borders) + roads_svg(pack) + signs_svg(pack, "bridge") + signs_svg(pack, "ford");
}

}  // namespace estafette::drawing
