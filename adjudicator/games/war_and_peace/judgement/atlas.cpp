#include "games/war_and_peace/judgement/atlas.hpp"

#include <algorithm>

#include "table/paths.hpp"

namespace estafette::war_and_peace {
namespace {

constexpr std::size_t most_objectives = 32;
constexpr double least_objective = 2;

// What both sides score for the city, added up, in ordinary cities' worth.
double points_at_stake(const Edition& edition, const Terms& terms, Place city) {
    const double unit = std::max(terms.city_points, 1);
    const bool both_score = terms.scoring != Scoring::Pyrenees;
    double points = terms.cities.has(city) ? 2 : 0;
    if (terms.prizes.has(city)) points = (terms.prize_points + terms.allied_prize_points) / unit;
    if (city == terms.capital) points += (both_score ? 2 : 1) * terms.capital_points / unit;
    return points + (terms.heartland.has(city) && edition[city].major ? 1 : 0);
}

double stake_in(const Edition& edition, const Terms& terms, Place city) {
    // One great prize must not blind it to all the rest.
    const double points = points_at_stake(edition, terms, city);
    double stake = (edition[city].major ? 1 : 0.4) + (Atlas::point * std::min(points, 2 + (points / 2)));
    for (const Goal& goal : terms.goals) stake += goal.all.has(city) ? 2.0 / goal.all.size() : 0;
    for (const NationTerms& nation : terms.nations) stake += nation.armistice == city ? 3 : 0;
    const auto depends_on_it = [&](const Arrival& arrival) {
        const PlaceSet& sites = arrival.offers.front().sites.named;
        const bool monthly = arrival.kind == Arrival::Kind::New || arrival.kind == Arrival::Kind::Replacement;
        return monthly && arrival.until == 0 && sites.size() <= 3 && sites.has(city);
    };
    return stake + (std::ranges::any_of(terms.arrivals, depends_on_it) ? 2 : 0);
}

ById<Place, std::uint8_t> way_to(const Edition& edition, const Terms& terms, Place city) {
    Paths paths(edition.pack);
    paths.start(city);
    paths.spread(Atlas::no_way, [&](Place from, int direction, Place to, int spent) -> std::optional<int> {
        if (terms.neutral.has(to)) return std::nullopt;
        return spent + edition[from].cost + edition[from].river_cost.at(direction);
    });
    ById<Place, std::uint8_t> way(edition.pack.places.size(), Atlas::no_way);
    for (const Paths::Stop& stop : paths.stops()) way[stop.place] = static_cast<std::uint8_t>(stop.spent);
    return way;
}

}  // namespace

Atlas::Atlas(const Edition& edition, const Terms& terms)
    : stakes(edition.pack.places.size()), hexes_(edition.pack.places.size()) {
    for (const Place place : edition.grid.places()) {
        hexes_[place] = edition.grid.hex_of(place);
        if (edition[place].shelters == 0 || terms.neutral.has(place)) continue;
        cities.push_back(place);
        stakes[place] = stake_in(edition, terms, place);
        if (stakes[place] >= least_objective) objectives.push_back({place, {}});
    }
    std::ranges::stable_sort(objectives, std::greater(), [&](const Objective& each) { return stakes[each.city]; });
    objectives.resize(std::min(objectives.size(), most_objectives));
    for (Objective& objective : objectives) objective.way = way_to(edition, terms, objective.city);

    const Chart& chart = edition.attrition;
    for (int modifier = -widest_modifier; modifier <= widest_modifier; ++modifier) {
        for (int sp = 0; sp <= largest_force; ++sp) {
            int lost = 0;
            for (int die = 1; die <= 6; ++die)
                lost += std::min(chart.at(chart.row_for(die + modifier), chart.column_for(sp)), sp);
            attrition_.push_back(lost / 6.0);
        }
    }
}

double Atlas::attrition(int sp, int modifier) const {
    const int row = std::clamp(modifier, -widest_modifier, widest_modifier) + widest_modifier;
    return attrition_[(row * (largest_force + 1)) + std::clamp(sp, 0, largest_force)];
}

}  // namespace estafette::war_and_peace
