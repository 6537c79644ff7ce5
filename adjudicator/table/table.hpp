#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include "table/counts.hpp"
#include "table/facts.hpp"
#include "table/pack.hpp"

namespace estafette {

// The pieces in one place, in the pack's order. Moving any piece makes it invalid.
class PiecesAt {
public:
    struct Iterator {
        using value_type = Piece;                // NOLINT(readability-identifier-naming): the standard's name.
        using difference_type = std::ptrdiff_t;  // NOLINT(readability-identifier-naming): likewise.

        const ById<Piece, Piece>* next = nullptr;
        Piece at;

        Piece operator*() const { return at; }
        Iterator& operator++() {
            at = (*next)[at];
            return *this;
        }
        Iterator operator++(int) { return {next, std::exchange(at, (*next)[at])}; }
        bool operator==(const Iterator& other) const { return at == other.at; }
    };

    PiecesAt(const ById<Piece, Piece>& next, Piece first) : first_{&next, first} {}
    [[nodiscard]] Iterator begin() const { return first_; }
    [[nodiscard]] Iterator end() const { return {first_.next, {}}; }
    [[nodiscard]] bool empty() const { return !first_.at; }

private:
    Iterator first_;
};

// Where everything is, hidden or not. The pack must outlive it.
class Table {
public:
    // Everything in the pool or its deck.
    explicit Table(const Pack& pack);
    // The scenario's fixed set-up.
    Table(const Pack& pack, const Scenario& scenario);

    [[nodiscard]] const Pack& pack() const { return *pack_; }
    [[nodiscard]] Place place_of(Piece piece) const { return places_[piece]; }
    [[nodiscard]] int cover_of(Piece piece) const { return covers_[piece]; }
    [[nodiscard]] int troops(Troop troop, Place place) const { return troops_.at(troop, place.index); }
    [[nodiscard]] PiecesAt pieces_at(Place place) const { return {next_piece_, first_piece_[place]}; }
    // Of every kind and seat.
    [[nodiscard]] int troops_at(Place place) const { return all_troops_[place]; }
    [[nodiscard]] Pile pile_of(Card card) const { return piles_[card]; }
    // In the pack's order: a pile has none of its own.
    [[nodiscard]] const std::vector<Card>& cards_in(Pile pile) const { return contents_[pile]; }
    [[nodiscard]] int count(Pile pile) const { return static_cast<int>(contents_[pile].size()); }
    [[nodiscard]] int track(Track track) const { return tracks_[track]; }
    [[nodiscard, gnu::always_inline]] int marker(Marker marker, int subject) const {
        return markers_.at(marker, subject);
    }
    // How many things the marker is on.
    [[nodiscard]] int count(Marker marker) const { return marked_[marker]; }
    // One for each place, piece or link.
    [[nodiscard]] std::span<const int> values_of(Marker marker) const { return markers_.row(marker); }
    template <class Tag>
    [[nodiscard, gnu::always_inline]] int marker(Marker kind, Id<Tag> subject) const {
        return marker(kind, subject.index);
    }
    using Inscriptions = std::map<std::pair<Sort, int>, Inscription>;
    [[nodiscard]] const Inscriptions& inscriptions() const { return inscriptions_; }
    // Null if nothing is.
    [[nodiscard]] const Inscription* written_on(Sort sort, int index) const;
    // By number.
    [[nodiscard]] const std::map<int, SealedText>& sealed() const { return sealed_; }

    // Roughly how much memory it takes.
    [[nodiscard]] std::size_t bytes() const;

    // Throws a Refusal, and changes nothing, if the thing is not where the fact takes it from.
    void apply(const Fact& fact);

    bool operator==(const Table&) const = default;

private:
    void change(const PieceMoved& moved);
    void change(const PieceTurned& turned);
    void change(const TroopsMoved& moved);
    void change(const CardMoved& moved);
    void change(const TrackSet& set);
    void change(const MarkerSet& set);
    void change(const BlankNamed& named);
    void change(const SealSet& set);

    // The link that leads to the piece among those in the place, or would.
    Piece& link_to(Piece piece, Place place);

    const Pack* pack_;
    ById<Piece, Place> places_;
    ById<Piece, int> covers_;
    Counts<Troop> troops_;
    ById<Card, Pile> piles_;
    ById<Pile, std::vector<Card>> contents_;
    ById<Track, int> tracks_;
    Counts<Marker> markers_;
    Inscriptions inscriptions_;
    std::map<int, SealedText> sealed_;

    // These follow from the rest, and save searching it.
    ById<Place, Piece> first_piece_;
    ById<Piece, Piece> next_piece_;
    ById<Place, int> all_troops_;
    ById<Marker, int> marked_;
};

// The facts that turn one table into another.
std::vector<Fact> difference(const Table& from, const Table& to);

}  // namespace estafette
