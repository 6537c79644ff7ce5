#include "games/last_gamble/board.hpp"

#include <algorithm>

namespace estafette::last_gamble {
namespace {

// A stride is kept as one number, with its turn, so that nothing has to be cleared.
constexpr int origin_bits = 15;
constexpr int spent_bits = 6;

}  // namespace

Board::Board(const Edition& rules_edition, const Table& position)
    : edition(rules_edition),
      table(position),
      country(edition.country),
      numbers(edition.numbers),
      area{std::max(table.track(edition.first_section), 1), table.track(edition.last_section)},
      places_(edition.units.size()),
      first_(edition.pack.places.size()),
      next_(edition.units.size()) {
    for (int index = edition.pack.pieces.size() - 1; index >= 0; --index)
        put(Piece(index), table.place_of(Piece(index)));
}

void Board::put(Piece piece, Place place) {
    places_[piece.index] = place;
    if (!in_area(place)) return;
    Piece* link = &first_[place.index];
    while (*link && *link < piece) link = &next_[link->index];
    next_[piece.index] = *link;
    *link = piece;
}

void Board::relocate(Piece piece, Place to) {
    if (on_map(piece)) {
        Piece* link = &first_[at(piece).index];
        while (*link != piece) link = &next_[link->index];
        *link = next_[piece.index];
    }
    put(piece, to);
    forget_zone(piece);
}

int Board::bonus(Side side, Effect effect) const {
    int sum = 0;
    for (const Card card : table.cards_in(edition[side].in_play)) {
        if (edition[card].effect == effect) sum += edition[card].amount;
    }
    return sum;
}

bool Board::is_late(Seat seat) const {
    return uses(edition[seat].late_need) && turn() >= track(edition[seat].late_from);
}

int Board::strength(Piece piece) const {
    const Unit& unit = edition[piece];
    return unit.reduced > 0 && is_reduced(piece) ? unit.reduced : unit.full;
}

bool Board::is_demoralised(Piece piece) const {
    const Piece formation = edition[piece].formation;
    return formation && edition[formation].breaks_at > 0 &&
           table.marker(edition.losses, formation) >= edition[formation].breaks_at;
}

Stride Board::stride(Piece piece) const {
    const int mark = table.marker(edition.stride, piece);
    if (mark == 0 || mark >> (origin_bits + spent_bits) != turn()) return {at(piece)};
    const Place origin(mark & ((1 << origin_bits) - 1));
    return {origin.index < edition.pack.places.size() && in_area(origin) ? origin : at(piece),
            mark >> origin_bits & Stride::all};
}

int Board::stride_mark(Stride done) const {
    return (turn() << spent_bits | std::min(done.spent, Stride::all)) << origin_bits | done.origin.index;
}

std::vector<Piece> Board::present(Piece force) const {
    std::vector<Piece> pieces;
    for (const Piece piece : edition[force].members) {
        if (on_map(piece) && edition[piece].kind != Kind::Roadblock) pieces.push_back(piece);
    }
    return pieces;
}

bool Board::has_stranger(Seat seat, Place place) const {
    bool found = false;
    for (const Piece piece : stack(place)) found = found || edition[piece].seat != seat;
    return found;
}

bool Board::has_unit(Seat seat, Place place) const {
    bool found = false;
    for (const Piece piece : stack(place)) found = found || (edition[piece].seat == seat && edition[piece].fights());
    return found;
}

std::vector<Place> Board::hexes_of(Side side) const {
    std::vector<Place> hexes;
    for (const Seat seat : edition[side].seats) {
        for (const Piece piece : edition[seat].counters) {
            if (on_map(piece) && first_[at(piece).index] == piece) hexes.push_back(at(piece));
        }
    }
    std::ranges::sort(hexes);
    return hexes;
}

Place Board::nearest_enemy(Side side, Place place) const {
    Place nearest;
    int least = Country::no_route;
    for (const Seat seat : edition[Edition::enemy_of(side)].seats) {
        for (const Piece piece : edition[seat].counters) {
            if (!on_map(piece)) continue;
            const int gap = country.distance(place, at(piece));
            if (gap > least || (gap == least && at(piece) > nearest)) continue;
            nearest = at(piece);
            least = gap;
        }
    }
    return nearest;
}

bool Board::has_enemy_within(Side side, Place place, int range) const {
    const Place enemy = nearest_enemy(side, place);
    return enemy && country.distance(place, enemy) <= range;
}

const Zones& Board::zones_of(Side side) const {
    std::optional<Zones>& zones = zones_[side.index];
    if (zones_known_[side.index]) return *zones;
    zones.emplace(edition.pack);
    zones_known_[side.index] = true;
    for (const Seat seat : edition[side].seats) {
        for (const Piece piece : edition[seat].counters) {
            if (!on_map(piece) || (!is_hidden(piece) && edition[piece].kind > Kind::Vedette)) continue;
            zones->exert(side, at(piece), [&](int direction) {
                const Edge& edge = country.edge(at(piece), direction);
                return !is_barred(edge) && !country[edge.to].walled;
            });
        }
    }
    return *zones;
}

const Edge* Board::hexside_of(Piece roadblock) const {
    const int facing = table.marker(edition.facing, roadblock);
    if (edition[roadblock].kind != Kind::Roadblock || !on_map(roadblock) || facing < 1) return nullptr;
    const Edge& edge = country.edge(at(roadblock), (facing - 1) % hex_directions);
    return edge.road ? &edge : nullptr;
}

Piece Board::hidden_roadblock(Seat seat, Place from, const Edge& edge) const {
    for (const Place place : {from, edge.to}) {
        for (Piece piece = first_[place.index]; piece; piece = next_[piece.index]) {
            if (edition[piece].kind != Kind::Roadblock || edition[piece].seat != seat) continue;
            const Edge* blocked = hexside_of(piece);
            if (blocked != nullptr && blocked->link == edge.link) return piece;
        }
    }
    return {};
}

Paths& Board::search() const {
    if (!paths_) paths_.emplace(edition.pack);
    paths_->clear();
    return *paths_;
}

}  // namespace estafette::last_gamble
