#include "games/napoleonic20/board.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "table/sight.hpp"
#include "table/text.hpp"

namespace estafette::napoleonic20 {

Board::Board(const Edition& rules, const Table& position)
    : edition(rules), pack(rules.pack), numbers(rules.numbers), table(position) {
    survey();
}

void Board::survey() {
    Units placed;
    Units hidden;
    for (const Piece unit : pack.pieces.ids()) {
        placed.add_if(edition.hexes[place_of(unit).index], unit);
        hidden.add_if(table.cover_of(unit) != 0, unit);
    }
    on_map_ = placed;
    face_down_ = hidden;
    for (std::optional<Hexes>& zones : enemy_zones_) zones.reset();
}

void Board::survey(Piece unit) {
    on_map_.remove(unit);
    on_map_.add_if(edition[place_of(unit)].is_hex, unit);
    face_down_.remove(unit);
    face_down_.add_if(table.cover_of(unit) != 0, unit);
    enemy_zones_[enemy_of(seat_of(unit)).index].reset();
}

const Hexes& Board::find_enemy_zones(Seat seat) const {
    Hexes zones;
    for (const Piece enemy : on_map(enemy_of(seat))) {
        if (!is_routed(enemy)) zones |= edition[place_of(enemy)].zone;
    }
    return enemy_zones_[seat.index].emplace(zones);
}

Units Board::in_box(Seat seat, Place box) const {
    Units units;
    for (const Piece unit : table.pieces_at(box)) units.add(unit);
    return units & (edition[seat].units - on_map_);
}

std::vector<Piece> Board::in_map_order(Units units) const {
    std::vector<Piece> pieces;
    pieces.reserve(units.size());
    for (const Piece unit : units) pieces.push_back(unit);
    std::ranges::sort(pieces, {}, [&](Piece unit) { return std::tuple(place_of(unit), table.cover_of(unit), unit); });
    return pieces;
}

Units Board::enemies_beside(Seat seat, Place hex) const {
    Units enemies;
    for (const Crossing& side : edition[hex].exits) {
        const Piece unit = first_at(side.to);
        enemies.add_if(static_cast<bool>(unit), unit);
    }
    return enemies - edition[seat].units;
}

std::vector<Place> Board::safe_steps(Seat seat, Place from) const {
    std::vector<Place> hexes;
    hexes.reserve(hex_directions);
    for (const Crossing& side : edition[from].exits) {
        if (!unit_at(side.to) && !in_enemy_zone(seat, side.to)) hexes.push_back(side.to);
    }
    return hexes;
}

Seat Board::channel_holder() const {
    return edition.invader ? Seat(table.marker(edition.control, edition.channel) - 1) : Seat();
}

std::vector<Place> Board::lines_of_communication(Seat seat) const {
    std::vector<Place> hexes = edition[seat].locs;
    for (const Place hex : edition.coast) {
        if (marker_owner(hex) == seat) hexes.push_back(hex);
    }
    return hexes;
}

int Board::event_total(Seat seat, int EventCard::*effect) const {
    int total = 0;
    for (const Card card : table.cards_in(edition[seat].events)) total += edition[card].*effect;
    return total;
}

Card Board::event_with(Seat seat, int EventCard::*effect) const {
    for (const Card card : table.cards_in(edition[seat].events)) {
        if (edition[card].*effect != 0) return card;
    }
    return {};
}

std::string Board::name(Piece unit, Seat reader) const {
    if (sees(table, reader ? Seats{reader} : Seats(), unit)) return pack[unit].name;
    return edition[place_of(unit)].is_hex ? "the face-down unit in " + pack[place_of(unit)].name : "a face-down unit";
}

std::string Board::names(Units units, Seat reader) const {
    Words all;
    for (const Piece unit : in_map_order(units)) all.push_back(name(unit, reader));
    return listed(all);
}

std::string Board::hex_name(Place hex) const {
    const PlaceInfo& info = pack[hex];
    return info.caption.empty() ? info.name : fmt::format("{} ({})", info.name, info.caption);
}

}  // namespace estafette::napoleonic20
