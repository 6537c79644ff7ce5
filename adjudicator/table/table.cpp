#include "table/table.hpp"

#include <algorithm>

#include "table/refusal.hpp"

namespace estafette {
namespace {

void add_troop_differences(const Table& from, const Table& to, Troop troop, std::vector<Fact>& facts) {
    std::vector<std::pair<Place, int>> spare;
    for (const Place place : from.pack().places.ids()) {
        const int extra = from.troops(troop, place) - to.troops(troop, place);
        if (extra > 0) spare.emplace_back(place, extra);
    }
    for (const Place place : from.pack().places.ids()) {
        for (int wanted = to.troops(troop, place) - from.troops(troop, place); wanted > 0;) {
            auto& [source, extra] = spare.back();
            const int count = std::min(wanted, extra);
            facts.emplace_back(TroopsMoved{troop, source, place, count});
            wanted -= count;
            extra -= count;
            if (extra == 0) spare.pop_back();
        }
    }
}

void add_written_differences(const Table& from, const Table& to, std::vector<Fact>& facts) {
    for (const auto& [on, written] : from.inscriptions()) {
        if (!to.inscriptions().contains(on)) facts.emplace_back(BlankNamed{on.first, on.second});
    }
    for (const auto& [on, written] : to.inscriptions()) {
        const Inscription* old = from.written_on(on.first, on.second);
        if (old == nullptr || *old != written) facts.emplace_back(BlankNamed{on.first, on.second, written});
    }
    for (const auto& [number, sealed] : from.sealed()) {
        if (to.sealed().contains(number) && to.sealed().at(number).digest == sealed.digest) continue;
        facts.emplace_back(SealSet{number, SealSet::State::Dropped, outside_of(sealed)});
    }
    for (const auto& [number, sealed] : to.sealed()) {
        if (from.sealed().contains(number) && from.sealed().at(number) == sealed) continue;
        facts.emplace_back(SealSet{number, SealSet::State::Sealed, outside_of(sealed)});
        facts.emplace_back(SealSet{number, SealSet::State::Sealed, sealed});
    }
}

}  // namespace

Table::Table(const Pack& pack)
    : pack_(&pack),
      places_(pack.pieces.size(), pack.pool),
      covers_(pack.pieces.size()),
      contents_(pack.piles.size()),
      tracks_(pack.tracks.size()),
      first_piece_(pack.places.size()),
      next_piece_(pack.pieces.size()),
      all_troops_(pack.places.size()),
      marked_(pack.markers.size()) {
    for (int index = pack.pieces.size() - 1; index >= 0; --index) {
        next_piece_[Piece(index)] = std::exchange(first_piece_[pack.pool], Piece(index));
    }
    for (const Troop troop : pack.troops.ids()) {
        troops_.add_row(pack.places.size());
        troops_.at(troop, pack.pool.index) = pack[troop].total;
        all_troops_[pack.pool] += pack[troop].total;
    }
    for (const CardInfo& card : pack.cards) {
        const Pile start = card.blank && pack.spares ? pack.spares : card.deck;
        contents_[start].push_back(piles_.add(start));
    }
    for (const Marker marker : pack.markers.ids()) markers_.add_row(pack.subject_count(marker));
}

Table::Table(const Pack& pack, const Scenario& scenario) : Table(pack) {
    for (const Fact& fact : scenario.setup) apply(fact);
}

std::size_t Table::bytes() const {
    return sizeof(int) * (troops_.size() + markers_.size() + 2 * static_cast<std::size_t>(all_troops_.size()));
}

void Table::apply(const Fact& fact) {
    std::visit([this](const auto& one) { change(one); }, fact);
}

Piece& Table::link_to(Piece piece, Place place) {
    Piece* link = &first_piece_[place];
    while (*link && *link < piece) link = &next_piece_[*link];
    return *link;
}

void Table::change(const PieceMoved& moved) {
    if (places_[moved.piece] != moved.from) refuse("The piece is not at {}.", pack()[moved.from].name);
    if (moved.from == moved.to) return;
    Piece& arrival = link_to(moved.piece, moved.to);
    link_to(moved.piece, moved.from) = next_piece_[moved.piece];
    next_piece_[moved.piece] = std::exchange(arrival, moved.piece);
    places_[moved.piece] = moved.to;
}

void Table::change(const PieceTurned& turned) {
    covers_[turned.piece] = turned.cover;
}

void Table::change(const TroopsMoved& moved) {
    if (moved.count < 0 || moved.count > troops(moved.troop, moved.from)) {
        refuse("There are not {} {} at {}.", moved.count, pack()[moved.troop].name, pack()[moved.from].name);
    }
    troops_.at(moved.troop, moved.from.index) -= moved.count;
    troops_.at(moved.troop, moved.to.index) += moved.count;
    all_troops_[moved.from] -= moved.count;
    all_troops_[moved.to] += moved.count;
}

void Table::change(const CardMoved& moved) {
    if (piles_[moved.card] != moved.from) refuse("The card is not in {}.", pack()[moved.from].name);
    piles_[moved.card] = moved.to;
    std::erase(contents_[moved.from], moved.card);
    std::vector<Card>& pile = contents_[moved.to];
    pile.insert(std::ranges::lower_bound(pile, moved.card), moved.card);
}

void Table::change(const TrackSet& set) {
    tracks_[set.track] = set.value;
}

void Table::change(const MarkerSet& set) {
    const bool names_seat = pack()[set.marker].shows == MarkerInfo::Shows::Owner;
    if (names_seat && (set.value < 0 || set.value > pack().seats.size())) refuse("There is no seat {}.", set.value);
    const int was = std::exchange(markers_.at(set.marker, set.subject), set.value);
    marked_[set.marker] += (set.value != 0 ? 1 : 0) - (was != 0 ? 1 : 0);
}

void Table::change(const BlankNamed& named) {
    if (named.written.name.empty()) {
        inscriptions_.erase({named.sort, named.index});
    } else {
        inscriptions_[{named.sort, named.index}] = named.written;
    }
}

const Inscription* Table::written_on(Sort sort, int index) const {
    const auto found = inscriptions_.find({sort, index});
    return found == inscriptions_.end() ? nullptr : &found->second;
}

void Table::change(const SealSet& set) {
    const auto found = sealed_.find(set.number);
    if (found == sealed_.end() ? set.state != SealSet::State::Sealed : found->second.digest != set.sealed.digest)
        refuse("Note {} is not the one that was sealed.", set.number);
    if (set.state == SealSet::State::Sealed) {
        sealed_[set.number] = set.sealed;
    } else {
        sealed_.erase(found);
    }
}

std::vector<Fact> difference(const Table& from, const Table& to) {
    const Pack& pack = from.pack();
    std::vector<Fact> facts;
    // The pack's order would tell face-down pieces apart.
    std::vector<Piece> pieces;
    for (const Piece piece : pack.pieces.ids()) pieces.push_back(piece);
    std::ranges::stable_sort(pieces, {}, [&](Piece piece) { return to.cover_of(piece); });
    for (const Piece piece : pieces) {
        if (from.cover_of(piece) != to.cover_of(piece)) facts.emplace_back(PieceTurned{piece, to.cover_of(piece)});
        if (from.place_of(piece) != to.place_of(piece)) {
            facts.emplace_back(PieceMoved{piece, from.place_of(piece), to.place_of(piece)});
        }
    }
    for (const Troop troop : pack.troops.ids()) add_troop_differences(from, to, troop, facts);
    for (const Card card : pack.cards.ids()) {
        if (from.pile_of(card) != to.pile_of(card)) {
            facts.emplace_back(CardMoved{card, from.pile_of(card), to.pile_of(card)});
        }
    }
    for (const Track track : pack.tracks.ids()) {
        if (from.track(track) != to.track(track)) facts.emplace_back(TrackSet{track, to.track(track)});
    }
    for (const Marker marker : pack.markers.ids()) {
        const std::span<const int> was = from.values_of(marker);
        const std::span<const int> is = to.values_of(marker);
        if (std::ranges::equal(was, is)) continue;
        const bool on_pieces = pack[marker].on == Subject::Pieces;
        for (std::size_t i = 0; i < is.size(); ++i) {
            const int subject = on_pieces ? pieces[i].index : static_cast<int>(i);
            if (was[subject] != is[subject]) facts.emplace_back(MarkerSet{marker, subject, is[subject]});
        }
    }
    add_written_differences(from, to, facts);
    return facts;
}

}  // namespace estafette
