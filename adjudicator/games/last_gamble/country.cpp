#include "games/last_gamble/country.hpp"

#include <algorithm>

#include "games/pack_checks.hpp"
#include "table/paths.hpp"
#include "table/refusal.hpp"

namespace estafette::last_gamble {
namespace {

constexpr std::size_t most_routes_kept = 600;
constexpr int short_route = 40;
// This near its goal a force leaves the road and spreads out.
constexpr int deploying_range = 4;

int rating_of(const TerrainInfo& terrain, std::string_view trait, int least, int most) {
    return terrain.numbers.contains(trait) ? trait_within(terrain, trait, least, most) : least;
}

Ground ground_of(const TerrainInfo& terrain) {
    const auto is = [&](std::string_view trait) { return terrain.number(trait) != 0; };
    return {.foot = 2 * rating_of(terrain, "foot", 1, 9),
            .mounted = 2 * rating_of(terrain, "mounted", 1, 9),
            .defence = rating_of(terrain, "defence", 100, 900),
            .blocks_sight = is("blocks-sight"),
            .halves_cavalry = is("halves-cavalry"),
            .shock = is("shock"),
            .no_combined_arms = is("no-combined-arms"),
            .no_charge = is("no-charge"),
            .no_guns = is("no-guns"),
            .no_long_range = is("no-long-range"),
            .optional = is("optional"),
            .walled = is("walled"),
            .defile = is("defile")};
}

void add_features(const Pack& pack, Edge& edge) {
    int bridge_defence = 0;
    for (const LinkInfo::Feature& feature : pack[edge.link].features) {
        const TerrainInfo& terrain = pack[feature.terrain];
        const auto add = [&](bool& flag, std::string_view trait) { flag = flag || terrain.number(trait) != 0; };
        add(edge.defile, "defile");
        if (terrain.number("uphill-only") != 0 && feature.first != edge.to) continue;
        const int defence = rating_of(terrain, "defence", 100, 900);
        if (terrain.number("crossing") != 0) {
            bridge_defence = defence;
            continue;
        }
        edge.foot = static_cast<std::int16_t>(edge.foot + 2 * rating_of(terrain, "foot", 0, 9));
        edge.mounted = static_cast<std::int16_t>(edge.mounted + 2 * rating_of(terrain, "mounted", 0, 9));
        edge.defence = static_cast<std::int16_t>(std::max<int>(edge.defence, defence));
        edge.road = edge.road || terrain.on == TerrainInfo::On::Roads;
        add(edge.highway, "highway");
        add(edge.river, "barred");
        add(edge.sound_bridge, "sound-bridges");
        add(edge.blocks_sight, "blocks-sight");
        add(edge.shock, "shock");
        add(edge.no_charge, "no-charge");
    }
    edge.bridge = edge.river && bridge_defence > 0;
    if (edge.bridge) edge.defence = static_cast<std::int16_t>(bridge_defence);
}

}  // namespace

Country::Country(const Pack& pack) : pack_(pack), ground_(pack.places.size()), edges_(ground_.size() * hex_directions) {
    ById<Terrain, Ground> kinds;
    for (const TerrainInfo& terrain : pack.terrains)
        kinds.add(terrain.on == TerrainInfo::On::Hexes && terrain.in_play ? ground_of(terrain) : Ground());
    for (const Place place : pack.grid.places()) {
        ground_[place.index] = kinds[pack[place].terrain];
        ground_[place.index].hex = pack.grid.hex_of(place);
        const std::array<Place, hex_directions>& around = pack.grid.neighbours(place);
        const std::array<Link, hex_directions>& links = pack.grid.links(place);
        for (int direction = 0; direction < hex_directions; ++direction) {
            Edge& side = edges_[place.index * hex_directions + direction];
            side = {around[direction], links[direction]};
            if (side.to) add_features(pack, side);
        }
        read_hex(place);
    }
    for (const RegionInfo& region : pack.regions) {
        const int section = region.number("section");
        if (section <= 0) continue;
        for (const Place place : region.places) ground_[place.index].section = section;
    }
    if (towns.empty()) refuse("The map has no hex with a name.");
}

void Country::read_hex(Place place) {
    const PlaceInfo& info = pack_[place];
    if (!info.caption.empty()) towns.push_back(place);
    if (info.numbers.empty() && info.words.empty()) return;
    const auto seat_in = [&](std::string_view trait) {
        return info.word(trait).empty() ? Seat() : pack_.seat(info.word(trait));
    };
    if (const Seat seat = seat_in("entry")) entries.emplace_back(seat, place);
    if (const Seat seat = seat_in("forward-supply")) forward_sources_.emplace_back(seat, place);
    const Prize prize{place, info.number("vp"), info.number("delay"), info.number("scores-from-day"),
                      seat_in("supply")};
    if (prize.points == 0 && prize.delay == 0 && !prize.source) return;
    prizes.push_back(prize);
    ground_[place.index].prize = true;
}

const Edge* Country::edge_between(Place from, Place to) const {
    for (int direction = 0; to && direction < hex_directions; ++direction) {
        if (edge(from, direction).to == to) return &edge(from, direction);
    }
    return nullptr;
}

// A crest blocks sight unless it is a side of one of the two hexes.
bool Country::is_open_between(Place from, Place to) const {
    if (distance(from, to) <= 1) return true;
    const auto is_open = [&](Lean lean) {
        const std::vector<Hex> line = hex_line((*this)[std::min(from, to)].hex, (*this)[std::max(from, to)].hex, lean);
        Place before;
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            const Place place = pack_.grid.place_at(line[i]);
            if (!place || (*this)[place].blocks_sight) return false;
            if (before && edge_between(before, place)->blocks_sight) return false;
            before = place;
        }
        return true;
    };
    return is_open(Lean::OneWay) || is_open(Lean::OtherWay);
}

Country::Route Country::survey(Place goal, Area area, int limit) const {
    Paths paths(pack_);
    paths.start(goal);
    paths.spread(limit, [&](Place from, int direction, Place to, int spent) -> std::optional<int> {
        const Edge& side = edge(to, opposite(direction));
        if (!is_in(area, to) || (side.river && !side.bridge)) return std::nullopt;
        if (!side.road) return spent + (*this)[from].foot + side.foot;
        return spent + (side.highway && distance(goal, to) > deploying_range ? 1 : 2);
    });
    Route route(ground_.size(), no_route);
    for (const Paths::Stop& stop : paths.stops()) route[stop.place.index] = static_cast<std::int16_t>(stop.spent);
    return route;
}

std::shared_ptr<const Country::Route> Country::route_to(Place goal, Area area, bool whole) const {
    const std::scoped_lock lock(mutex_);
    if (routes_.size() > most_routes_kept) routes_.clear();
    std::shared_ptr<const Route>& route = routes_[{goal, area.first, area.last, whole}];
    if (!route) route = std::make_shared<const Route>(survey(goal, area, whole ? no_route - 1 : short_route));
    return route;
}

std::vector<Place> Country::sources_of(Seat seat, Area area) const {
    std::vector<Place> sources;
    for (const Prize& prize : prizes) {
        if (prize.source == seat && is_in(area, prize.place)) sources.push_back(prize.place);
    }
    if (!sources.empty()) return sources;
    for (const auto& [owner, place] : forward_sources_) {
        if (owner == seat && is_in(area, place)) sources.push_back(place);
    }
    return sources;
}

std::string Country::name_of(Place place) const {
    const PlaceInfo& info = pack_[place];
    return info.caption.empty() ? info.name : fmt::format("{} ({})", info.caption, info.name);
}

Place Country::nearest_town(Place place) const {
    return *std::ranges::min_element(towns, {}, [&](Place town) { return distance(place, town); });
}

}  // namespace estafette::last_gamble
