#include "table/pack.hpp"

#include <algorithm>

#include "table/refusal.hpp"

namespace estafette {
namespace {

template <class Key, class Info>
Key look_up(const Catalogue<Key, Info>& catalogue, std::string_view key, std::string_view what) {
    const Key found = catalogue.find(key);
    if (!found) refuse("There is no {} \"{}\".", what, key);
    return found;
}

}  // namespace

std::string_view name_of(Label label) {
    if (label == Label::Published) return "published";
    return label == Label::Series ? "series" : "house";
}

int Thing::number(std::string_view trait) const {
    const auto found = numbers.find(trait);
    return found == numbers.end() ? 0 : found->second;
}

std::string_view Thing::word(std::string_view trait) const {
    const auto found = words.find(trait);
    return found == words.end() ? std::string_view() : found->second;
}

bool LinkInfo::has(Terrain terrain) const {
    return std::ranges::find(features, terrain, &Feature::terrain) != features.end();
}

Side Pack::side(std::string_view key) const {
    return look_up(sides, key, "side");
}

Seat Pack::seat(std::string_view key) const {
    return look_up(seats, key, "seat");
}

Place Pack::place(std::string_view key) const {
    if (const Place found = places.find(key)) return found;
    // A hex's id is its number, though it may go by its town's name.
    const auto named = std::ranges::find(places, key, &PlaceInfo::name);
    if (named == places.end()) refuse("There is no place \"{}\".", key);
    return Place(static_cast<int>(named - places.begin()));
}

Piece Pack::piece(std::string_view key) const {
    return look_up(pieces, key, "piece");
}

Troop Pack::troop(std::string_view key) const {
    return look_up(troops, key, "kind of troops");
}

Pile Pack::pile(std::string_view key) const {
    return look_up(piles, key, "pile");
}

Card Pack::card(int printed_number) const {
    return look_up(cards, std::to_string(printed_number), "card");
}

Track Pack::track(std::string_view key) const {
    return look_up(tracks, key, "track");
}

Marker Pack::marker(std::string_view key) const {
    return look_up(markers, key, "marker");
}

Terrain Pack::terrain(std::string_view key) const {
    return look_up(terrains, key, "terrain");
}

Region Pack::region(std::string_view key) const {
    return look_up(regions, key, "region");
}

const Scenario& Pack::scenario(std::string_view key) const {
    for (const Scenario& candidate : scenarios) {
        if (candidate.id == key) return candidate;
    }
    refuse("There is no scenario \"{}\".", key);
}

const std::vector<int>& Pack::row(std::string_view key) const {
    for (const ValueInfo& candidate : values) {
        if (candidate.id == key) return candidate.row;
    }
    refuse("There is no value \"{}\".", key);
}

std::vector<std::string> Pack::names_of(Seats some) const {
    std::vector<std::string> names;
    for (const Seat seat : seats.ids()) {
        if (some.has(seat)) names.push_back(seats[seat].name);
    }
    return names;
}

int Pack::subject_count(Marker marker) const {
    if (markers[marker].on == Subject::Places) return places.size();
    return markers[marker].on == Subject::Pieces ? pieces.size() : links.size();
}

const Thing& Pack::subject(Marker marker, int index) const {
    if (markers[marker].on == Subject::Places) return places[Place(index)];
    if (markers[marker].on == Subject::Pieces) return pieces[Piece(index)];
    return links[Link(index)];
}

int Pack::subject_index(Marker marker, std::string_view key) const {
    if (markers[marker].on == Subject::Places) return place(key).index;
    return markers[marker].on == Subject::Pieces ? piece(key).index : look_up(links, key, "link").index;
}

}  // namespace estafette
