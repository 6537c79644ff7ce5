#include "games/war_and_peace/places.hpp"

#include <algorithm>

#include "table/refusal.hpp"

namespace estafette::war_and_peace {
namespace {

bool is_kind_of_place(const Pack& pack, std::string_view word) {
    return word == "cities" || word == "ports" || word == "rough" || pack.terrains.find(word);
}

bool is_of_kind(const Pack& pack, Place place, std::string_view kind) {
    if (kind == "ports") return pack[place].anchor;
    if (!pack[place].terrain) return false;
    const TerrainInfo& terrain = pack[pack[place].terrain];
    if (kind == "cities") return terrain.number("shelters") > 0;
    return kind == "rough" ? terrain.number("rough") > 0 : terrain.id == kind;
}

std::vector<Place> places_meant(const Pack& pack, std::string_view item) {
    if (const Region region = pack.regions.find(item)) return pack[region].places;
    if (item.starts_with("within ")) {
        const Words parts = parts_of_cell(item.substr(item.find(' ')), " of ");
        const Place centre = parts.size() == 2 ? pack.place(parts.back()) : Place();
        if (!centre || !pack.grid.has(centre)) refuse("\"{}\" should be like \"within 3 of Nantes\".", item);
        return pack.grid.within(centre, std::min(count_in(parts.front()), 50));
    }
    const std::size_t in = item.find(" in ");
    const std::string_view kind = item.substr(0, in);
    if (!is_kind_of_place(pack, kind)) return {pack.place(item)};
    std::vector<Place> places;
    if (in == std::string_view::npos) {
        for (const Place place : pack.places.ids()) places.push_back(place);
    } else {
        places = pack[pack.region(item.substr(in + 4))].places;
    }
    std::erase_if(places, [&](Place place) { return !is_of_kind(pack, place, kind); });
    return places;
}

}  // namespace

PlaceSet::PlaceSet(const Pack& pack, std::string_view text) : members_(text.empty() ? 0 : pack.places.size()) {
    for (const std::string_view item : parts_of_cell(text, ",")) {
        const bool excepted = item.starts_with("but ");
        for (const Place place : places_meant(pack, item.substr(excepted ? 4 : 0))) {
            if (excepted) std::erase(list_, place);
            if (!excepted && members_[place] == 0) list_.push_back(place);
            members_[place] = excepted ? 0 : 1;
        }
    }
}

Words parts_of_cell(std::string_view text, std::string_view between) {
    Words parts;
    while (!text.empty()) {
        std::string_view part = text.substr(0, text.find(between));
        text.remove_prefix(std::min(text.size(), part.size() + between.size()));
        while (part.starts_with(' ')) part.remove_prefix(1);
        while (part.ends_with(' ')) part.remove_suffix(1);
        if (!part.empty()) parts.emplace_back(part);
    }
    return parts;
}

int count_in(std::string_view text) {
    const bool digits = !text.empty() && text.size() < 4 && text.find_first_not_of("0123456789") == std::string::npos;
    const int count = digits ? std::stoi(std::string(text)) : 0;
    if (count == 0) refuse("\"{}\" should be a number from 1 to 999.", text);
    return count;
}

}  // namespace estafette::war_and_peace
