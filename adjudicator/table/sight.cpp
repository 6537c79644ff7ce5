#include "table/sight.hpp"

#include <algorithm>

namespace estafette {
namespace {

template <class Item>
Item take_one(std::vector<Item>& items, const std::function<int(int)>& pick) {
    const auto chosen = items.begin() + pick(static_cast<int>(items.size()));
    const Item item = *chosen;
    items.erase(chosen);
    return item;
}

// Cards change places only with others that have the same back.
void redeal_cards(const Table& table, Seats seats, const std::function<int(int)>& pick, Table& dealt) {
    const Pack& pack = table.pack();
    std::map<Pile, std::vector<Card>> by_back;
    for (const Card card : pack.cards.ids()) {
        if (!sees(pack, seats, table.pile_of(card))) by_back[pack[card].deck].push_back(card);
    }
    for (auto& [back, cards] : by_back) {
        std::vector<Pile> slots;
        slots.reserve(cards.size());
        for (const Card card : cards) slots.push_back(table.pile_of(card));
        std::ranges::sort(slots);
        for (const Pile slot : slots) {
            const Card card = take_one(cards, pick);
            if (table.pile_of(card) != slot) dealt.apply(CardMoved{card, table.pile_of(card), slot});
        }
    }
}

std::vector<Marker> markers_on_pieces(const Table& table) {
    std::vector<Marker> markers;
    for (const Marker marker : table.pack().markers.ids()) {
        if (table.pack()[marker].on == Subject::Pieces && table.count(marker) > 0) markers.push_back(marker);
    }
    return markers;
}

// A seat's face-down pieces change places with each other. Covers and markers stay where they are. The pool is
// filled with spare pieces before any other.
void redeal_pieces(const Table& table, Seats seats, const std::function<int(int)>& pick, Table& dealt) {
    const Pack& pack = table.pack();
    const std::vector<Marker> markers = markers_on_pieces(table);
    for (const Seat owner : pack.seats.ids()) {
        if (seats.has(owner)) continue;
        std::vector<Piece> pieces;
        for (const Piece piece : pack.pieces.ids()) {
            if (table.cover_of(piece) != 0 && pack[piece].seat == owner) pieces.push_back(piece);
        }
        std::vector<Piece> slots = pieces;
        const auto is_spare = [&](Piece piece) { return pack[piece].spare; };
        const auto is_pooled = [&](Piece piece) { return table.place_of(piece) == pack.pool; };
        std::ranges::sort(slots, {}, [&](Piece piece) { return std::pair(!is_pooled(piece), table.cover_of(piece)); });
        auto spares = static_cast<int>(std::ranges::count_if(pieces, is_spare));
        std::ranges::stable_partition(pieces, is_spare);
        for (const Piece slot : slots) {
            const bool wants_spare = spares > 0 && is_pooled(slot);
            const Piece piece = take_one(pieces, [&](int count) { return pick(wants_spare ? spares-- : count); });
            dealt.apply(PieceMoved{piece, table.place_of(piece), table.place_of(slot)});
            dealt.apply(PieceTurned{piece, table.cover_of(slot)});
            for (const Marker marker : markers) {
                const int value = table.marker(marker, slot);
                if (value != table.marker(marker, piece)) dealt.apply(MarkerSet{marker, piece.index, value});
            }
        }
    }
}

void wipe_secret_markers(Seats seats, Table& dealt) {
    const Pack& pack = dealt.pack();
    for (const Marker marker : pack.markers.ids()) {
        if (pack[marker].secret == MarkerInfo::Secret::Never || dealt.count(marker) == 0) continue;
        for (const Piece piece : pack.pieces.ids()) {
            if (dealt.marker(marker, piece) != 0 && !sees(dealt, seats, marker, piece))
                dealt.apply(MarkerSet{marker, piece.index, 0});
        }
    }
}

}  // namespace

bool sees(const Pack& pack, Seats seats, Pile pile) {
    const PileInfo& info = pack[pile];
    return info.sight == Sight::Everyone || seats.sees_all() || (info.sight == Sight::Owner && seats.has(info.owner));
}

bool sees(const Table& table, Seats seats, Piece piece) {
    return table.cover_of(piece) == 0 || seats.has(table.pack()[piece].seat);
}

bool sees(const Table& table, Seats seats, Marker marker, Piece piece) {
    const MarkerInfo::Secret secret = table.pack()[marker].secret;
    if (secret == MarkerInfo::Secret::Always) return seats.has(table.pack()[piece].seat);
    return secret == MarkerInfo::Secret::Never || sees(table, seats, piece);
}

bool sees(const Table& before, Seats seats, const Fact& fact) {
    const Pack& pack = before.pack();
    return std::visit(
        Each{[&](const PieceMoved& moved) { return sees(before, seats, moved.piece); },
             [&](const PieceTurned& turned) { return turned.cover == 0 || seats.has(pack[turned.piece].seat); },
             [&](const CardMoved& moved) { return sees(pack, seats, moved.from) || sees(pack, seats, moved.to); },
             [&](const MarkerSet& set) {
                 return pack[set.marker].on != Subject::Pieces || (sees(before, seats, Piece(set.subject)) &&
                                                                   sees(before, seats, set.marker, Piece(set.subject)));
             },
             [&](const SealSet& set) {
                 return set.state != SealSet::State::Sealed || set.sealed.text.empty() || seats.has(set.sealed.seat);
             },
             [](const auto&) { return true; }},
        fact);
}

bool could_be_in(const Table& table, Card card, Pile pile) {
    const Pack& pack = table.pack();
    if (sees(pack, {}, pile) || sees(pack, {}, table.pile_of(card))) return table.pile_of(card) == pile;
    return std::ranges::any_of(table.cards_in(pile), [&](Card held) { return pack[held].deck == pack[card].deck; });
}

Table redealt(const Table& table, Seats seats, const std::function<int(int)>& pick) {
    Table dealt = table;
    redeal_cards(table, seats, pick, dealt);
    redeal_pieces(table, seats, pick, dealt);
    wipe_secret_markers(seats, dealt);
    for (const auto& [number, sealed] : table.sealed()) {
        if (!seats.has(sealed.seat)) dealt.apply(SealSet{number, SealSet::State::Sealed, outside_of(sealed)});
    }
    return dealt;
}

Table as_known_to(const Table& table, Seats seats) {
    return redealt(table, seats, [](int) { return 0; });
}

}  // namespace estafette
