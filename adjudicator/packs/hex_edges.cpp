#include "packs/hex_edges.hpp"

#include <algorithm>
#include <sstream>

#include "packs/items.hpp"
#include "table/pack_fault.hpp"

namespace estafette::packs {
namespace {

Words stops_of(const std::string& list, const Json& course) {
    std::istringstream stream(key_of(list, course));
    return {std::istream_iterator<std::string>(stream), {}};
}

bool is_compass_point(const std::string& word) {
    return word == "north" || word == "east" || word == "south" || word == "west";
}

Edge pair_in(const std::string& text) {
    const std::size_t stroke = text.find('/');
    return {text.substr(0, stroke), stroke == std::string::npos ? "" : text.substr(stroke + 1)};
}

// In the order in which the course names them.
std::vector<Edge> pairs_of(const std::string& list, const Json& course) {
    const Words stops = stops_of(list, course);
    std::vector<Edge> pairs;
    for (std::size_t i = 0; i < stops.size(); ++i) {
        if (list == "hexsides") {
            pairs.push_back(pair_in(stops[i]));
        } else if (i > 0 && !is_compass_point(stops[i - 1]) && !is_compass_point(stops[i])) {
            pairs.emplace_back(stops[i - 1], stops[i]);
        }
    }
    return pairs;
}

// The stretches of a course that are left.
std::vector<Words> without_edge(const std::string& list, const Words& stops, const Edge& edge) {
    std::vector<Words> stretches(1);
    for (const std::string& stop : stops) {
        if (list == "hexsides") {
            if (std::apply(edge_between, pair_in(stop)) == edge) continue;
        } else if (!stretches.back().empty() && edge_between(stretches.back().back(), stop) == edge) {
            stretches.emplace_back();
        }
        stretches.back().push_back(stop);
    }
    std::erase_if(stretches, [&](const Words& stretch) { return stretch.size() < (list == "roads" ? 2U : 1U); });
    return stretches;
}

}  // namespace

Edge edge_between(const std::string& one, const std::string& other) {
    return {std::min(one, other), std::max(one, other)};
}

std::map<Edge, EdgeFeatures> edges_of(const Json& pack) {
    const std::map<std::string, const Json*> terrains = items_by_key(pack, "terrain");
    std::map<Edge, EdgeFeatures> edges;
    for (const std::string list : {"hexsides", "roads"}) {
        for (const Json& course : part_of(pack, list)) {
            const std::string terrain = text_field(course, "terrain");
            const bool slope = terrains.contains(terrain) && part_of(*terrains.at(terrain), "style") == "slope";
            for (const auto& [first, second] : pairs_of(list, course)) {
                edges[edge_between(first, second)].emplace(terrain, slope ? first : "");
            }
        }
    }
    return edges;
}

void remove_edges(const std::string& list, const Json& course, Json& courses) {
    for (const auto& [one, other] : pairs_of(list, course)) {
        Json kept = Json::array();
        bool found = false;
        for (const Json& old : courses) {
            const Words stops = stops_of(list, old);
            const bool of_that_kind = old["terrain"] == course["terrain"];
            const auto stretches =
                of_that_kind ? without_edge(list, stops, edge_between(one, other)) : std::vector<Words>{stops};
            found = found || stretches != std::vector<Words>{stops};
            for (const Words& stretch : stretches) {
                kept.push_back(old);
                kept.back()[key_field_of(list)] = joined(stretch);
            }
        }
        if (!found) refuse("There is no {} between {} and {}.", text_field(course, "terrain"), one, other);
        courses = std::move(kept);
    }
}

std::map<std::string, std::string> terrain_by_hex(const Json& pack) {
    if (!has_field(pack, "grid")) return {};
    Json bare =
        parse_json(R"({"format": 1, "id": "", "title": "", "rules": "", "pool": "", "places": [{"name": ""}]})", "");
    bare["grid"] = pack["grid"];
    bare["terrain"] = list_field(pack, "terrain");
    for (Json& terrain : bare["terrain"]) terrain.erase("in_play");
    std::map<std::string, std::string> terrains;
    try {
        const Pack grid = pack_from(bare);
        for (const PlaceInfo& place : grid.places) {
            if (place.terrain) terrains[place.id] = grid[place.terrain].id;
        }
    } catch (const Refusal&) {
        // The check reads the whole pack afterwards, and says why.
        return {};
    }
    for (const Json& hex : part_of(pack, "hexes")) {
        const auto found = terrains.find(key_of("hexes", hex));
        if (found != terrains.end()) found->second = text_field(hex, "terrain", found->second);
    }
    return terrains;
}

Json all_hexes(const Json& pack) {
    const Json described_hexes{{"hexes", merged_hexes(part_of(pack, "hexes"))}};
    const std::map<std::string, const Json*> known = items_by_key(described_hexes, "hexes");
    Json hexes = Json::array();
    for (const auto& [number, terrain] : terrain_by_hex(pack)) {
        hexes.push_back(known.contains(number) ? *known.at(number) : Json{{"hex", number}});
        hexes.back()["terrain"] = terrain;
    }
    return hexes;
}

csv::Index index_of_places(const Json& pack) {
    csv::Index index = index_of(pack, "places");
    for (const auto& [number, terrain] : terrain_by_hex(pack)) index.add(number);
    for (const Json& hex : merged_hexes(part_of(pack, "hexes"))) {
        if (has_field(hex, "name")) index.add(key_of("hexes", hex), text_field(hex, "name"));
        for (const std::string& alias : texts_field(hex, "aliases")) index.add(key_of("hexes", hex), alias);
    }
    return index;
}

}  // namespace estafette::packs
