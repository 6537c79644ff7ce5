#include "games/wellington/judgement/atlas.hpp"

#include "games/wellington/distances.hpp"
#include "games/wellington/judgement/weights.hpp"

namespace estafette::wellington {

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
        distances_.add(marches_from<std::uint8_t>(edition, place, far));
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
