#include "games/pack_checks.hpp"

#include <algorithm>

#include "table/refusal.hpp"

namespace estafette {
namespace {

std::string_view one_of_kind(Subject subject) {
    if (subject == Subject::Places) return "place";
    return subject == Subject::Pieces ? "piece" : "link";
}

}  // namespace

int number_within(const Thing& thing, std::string_view what, int number, int least, int most) {
    if (number < least || number > most)
        refuse("The {} of {} is {}. It should be from {} to {}.", what, thing.name, number, least, most);
    return number;
}

int trait_within(const Thing& thing, std::string_view trait, int least, int most) {
    return number_within(thing, trait, thing.number(trait), least, most);
}

int value_within(const Pack& pack, std::string_view id, int least, int most) {
    const int number = pack.value(id);
    if (number < least || number > most)
        refuse("The value \"{}\" is {}. It should be from {} to {}.", id, number, least, most);
    return number;
}

std::vector<int> row_of_size(const Pack& pack, std::string_view id, std::size_t size) {
    if (pack.row(id).size() != size) refuse("The value \"{}\" should be {} numbers.", id, size);
    return pack.row(id);
}

Marker marker_on(const Pack& pack, std::string_view id, Subject subject) {
    const Marker marker = pack.marker(id);
    if (pack[marker].on != subject) refuse("The marker \"{}\" belongs on a {}.", id, one_of_kind(subject));
    return marker;
}

Place box_named(const Pack& pack, std::string_view name) {
    const Place place = pack.place(name);
    if (pack.grid.has(place) || place == pack.pool) refuse("{} should be a box of its own.", name);
    return place;
}

int position_among(std::string_view word, const Words& known, std::string_view what) {
    const auto found = std::ranges::find(known, word);
    if (found == known.end()) refuse("{} is \"{}\". It should be {}.", what, word, listed(known, "or"));
    return static_cast<int>(found - known.begin());
}

int trait_position(const Thing& thing, std::string_view trait, const Words& known) {
    return position_among(thing.word(trait), known, fmt::format("The {} of {}", trait, thing.name));
}

}  // namespace estafette
