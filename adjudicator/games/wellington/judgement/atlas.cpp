#include "games/wellington/judgement/atlas.hpp"

#include <utility>

#include "games/wellington/judgement/weights.hpp"

namespace estafette::wellington {
namespace {

ById<Place, std::uint8_t> marches_from(const Edition& edition, Place start) {
    ById<Place, std::uint8_t> marches(edition.duchies.size(), Atlas::far);
    std::vector<Place> reached{start};
    marches[start] = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const int further = marches[reached[next]] + 1;
        for (const Road& road : edition[reached[next]].roads) {
            if (std::cmp_less_equal(marches[road.to], further)) continue;
            marches[road.to] = static_cast<std::uint8_t>(further);
            reached.push_back(road.to);
        }
    }
    return marches;
}

}  // namespace

Atlas::Atlas(const Edition& edition)
    : odds(edition.rout_margin),
      objective_at(edition.duchies.size(), -1),
      spanish_key_points(edition.pack.value("french-spanish-key-points")),
      home_bonus(edition.pack.value("french-home-bonus")),
      conquest_target(edition.pack.value("conquest-target")),
      conquest_keys(edition.pack.row("conquest-keys")),
      capital_resources(edition.pack.value("capital-resources")),
      resource_cap(edition.pack.value("resource-cap")) {
    for (const Place place : edition.map) {
        if (!edition[place].key && edition[edition[place].home].side != edition.french) continue;
        objective_at[place] = static_cast<int>(objectives.size());
        objectives.push_back(place);
    }
    for (int marches = 1; marches < far; ++marches) fadings_[marches] = fadings_[marches - 1] * weight::nearness;
    for (const Place place : edition.duchies.ids()) {
        distances_.add(marches_from(edition, place));
        bearings_.add({});
        for (const Place objective : objectives) bearings_[place].push_back(fading(distance(place, objective)));
    }
    for (const Power& power : edition.powers) {
        ById<Place, int> marches(edition.duchies.size(), far);
        for (const Place place : edition.map) {
            for (const Place home : power.homes) marches[place] = std::min(marches[place], distance(place, home));
        }
        homeward_.add(std::move(marches));
    }
}

}  // namespace estafette::wellington
