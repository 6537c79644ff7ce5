#pragma once

#include <map>
#include <vector>

#include "table/facts.hpp"
#include "table/pack.hpp"

namespace estafette {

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
    [[nodiscard]] int troops(Troop troop, Place place) const { return troops_[troop][place]; }
    [[nodiscard]] Pile pile_of(Card card) const { return piles_[card]; }
    // In the pack's order: a pile has none of its own.
    [[nodiscard]] const std::vector<Card>& cards_in(Pile pile) const { return contents_[pile]; }
    [[nodiscard]] int count(Pile pile) const { return static_cast<int>(contents_[pile].size()); }
    [[nodiscard]] int track(Track track) const { return tracks_[track]; }
    [[nodiscard]] int marker(Marker marker, int subject) const { return markers_[marker].at(subject); }
    // One for each place, piece or link.
    [[nodiscard]] const std::vector<int>& values_of(Marker marker) const { return markers_[marker]; }
    template <class Tag>
    [[nodiscard]] int marker(Marker kind, Id<Tag> subject) const {
        return marker(kind, subject.index);
    }
    using Inscriptions = std::map<std::pair<Sort, int>, Inscription>;
    [[nodiscard]] const Inscriptions& inscriptions() const { return inscriptions_; }
    // Null if nothing is.
    [[nodiscard]] const Inscription* written_on(Sort sort, int index) const;
    // By number.
    [[nodiscard]] const std::map<int, SealedText>& sealed() const { return sealed_; }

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

    const Pack* pack_;
    ById<Piece, Place> places_;
    ById<Piece, int> covers_;
    ById<Troop, ById<Place, int>> troops_;
    ById<Card, Pile> piles_;
    ById<Pile, std::vector<Card>> contents_;
    ById<Track, int> tracks_;
    ById<Marker, std::vector<int>> markers_;
    Inscriptions inscriptions_;
    std::map<int, SealedText> sealed_;
};

// The facts that turn one table into another.
std::vector<Fact> difference(const Table& from, const Table& to);

}  // namespace estafette
