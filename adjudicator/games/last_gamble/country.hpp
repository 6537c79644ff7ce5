#pragma once

#include <cstdlib>
#include <map>
#include <memory>
#include <mutex>
#include <tuple>
#include <vector>

#include "table/pack.hpp"

// The map as flat arrays. Movement costs are in halves of a point, and defence in hundredths.
namespace estafette::last_gamble {

struct Ground {
    Hex hex;
    int section = 0;  // From 1 in the south. 0 is no hex.
    int foot = 2;
    int mounted = 2;
    int defence = 100;
    bool blocks_sight = false;
    bool halves_cavalry = false;
    bool shock = false;  // Ar* becomes Shock.
    bool no_combined_arms = false;
    bool no_charge = false;
    bool no_guns = false;  // No bombardment into it or out of it.
    bool no_long_range = false;
    bool optional = false;  // Nobody has to attack into it or out of it.
    bool walled = false;
    bool defile = false;
    bool prize = false;  // It matters who holds it.
};

// A hexside, as crossed one way.
struct Edge {
    Place to;
    Link link;
    std::int16_t foot = 0;
    std::int16_t mounted = 0;
    std::int16_t defence = 100;
    bool road = false;  // Or a trail.
    bool highway = false;
    bool river = false;
    bool bridge = false;  // Over a river.
    bool sound_bridge = false;
    bool blocks_sight = false;
    bool shock = false;
    bool no_charge = false;
    bool defile = false;
};

struct Prize {
    Place place;
    int points = 0;
    int delay = 0;     // What the Prussians score for each turn that they hold it.
    int from_day = 0;  // It does not score before then.
    Seat source;       // Whose supply source it is.
};

// The sections in play.
struct Area {
    int first = 1;
    int last = 1;
};

class Country {
public:
    // For each hex, what it costs a foot unit to reach one goal over empty country.
    using Route = std::vector<std::int16_t>;
    static constexpr int no_route = 30'000;

    explicit Country(const Pack& pack);

    [[nodiscard]] const Ground& operator[](Place place) const { return ground_[place.index]; }
    [[nodiscard]] const Edge& edge(Place from, int direction) const {
        return edges_[from.index * hex_directions + direction];
    }
    // Null unless they are neighbours.
    [[nodiscard]] const Edge* edge_between(Place from, Place to) const;
    [[nodiscard]] bool is_in(Area area, Place place) const {
        return place && ground_[place.index].section >= area.first && ground_[place.index].section <= area.last;
    }
    [[nodiscard]] int distance(Place from, Place to) const {
        const int q = ground_[from.index].hex.q - ground_[to.index].hex.q;
        const int r = ground_[from.index].hex.r - ground_[to.index].hex.r;
        return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2;
    }
    // Whether nothing that blocks sight lies between two hexes.
    [[nodiscard]] bool is_open_between(Place from, Place to) const;

    // Unless it is for the `whole` area, a route covers only some hours' march around its goal.
    [[nodiscard]] std::shared_ptr<const Route> route_to(Place goal, Area area, bool whole) const;

    // A seat's supply sources in the area. If it has none there, those that stand in for them.
    [[nodiscard]] std::vector<Place> sources_of(Seat seat, Area area) const;

    // "Gosselies (S1431)", or only the number.
    [[nodiscard]] std::string name_of(Place place) const;
    [[nodiscard]] Place nearest_town(Place place) const;

    std::vector<Prize> prizes;
    std::vector<Place> towns;                     // The hexes that have names.
    std::vector<std::pair<Seat, Place>> entries;  // Where a seat may choose to bring in its reinforcements.

private:
    void read_hex(Place place);
    [[nodiscard]] Route survey(Place goal, Area area, int limit) const;

    const Pack& pack_;
    std::vector<Ground> ground_;
    std::vector<Edge> edges_;
    std::vector<std::pair<Seat, Place>> forward_sources_;

    // Routes depend only on the pack, so games and threads share them.
    mutable std::mutex mutex_;
    mutable std::map<std::tuple<Place, int, int, bool>, std::shared_ptr<const Route>> routes_;
};

}  // namespace estafette::last_gamble
