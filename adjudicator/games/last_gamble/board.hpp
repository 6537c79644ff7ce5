#pragma once

#include <optional>

#include "games/last_gamble/calendar.hpp"
#include "games/last_gamble/edition.hpp"
#include "table/paths.hpp"
#include "table/table.hpp"
#include "table/zones.hpp"

namespace estafette::last_gamble {

enum class Stage { Begin, SettingUp, Losses, Opening, Command, Movement, Contact, Combat, ForcedAttacks, Closing };
enum class Weather { Fair, Rain, Mud };

// Why an order cannot be given, or nothing. "{}" stands for the piece that the order names.
using Why = std::string_view;

// What a piece has done in this turn's movement.
struct Stride {
    static constexpr int all = 63;
    Place origin;
    int spent = 0;
};

// The table, indexed by hex. Of another seat's face-down piece it uses only where it is, so whatever is worked out
// from it for one seat gives away nothing.
class Board {
public:
    // The pieces in a hex.
    class Stack {
    public:
        struct Iterator {
            const std::vector<Piece>* next;
            Piece piece;
            Piece operator*() const { return piece; }
            void operator++() { piece = (*next)[piece.index]; }
            bool operator!=(const Iterator& other) const { return piece != other.piece; }
        };
        Stack(const std::vector<Piece>& next, Piece first) : first_{&next, first} {}
        [[nodiscard]] Iterator begin() const { return first_; }
        [[nodiscard]] Iterator end() const { return {first_.next, {}}; }

    private:
        Iterator first_;
    };

    Board(const Edition& rules_edition, const Table& position);

    const Edition& edition;
    const Table& table;
    const Country& country;
    const Numbers& numbers;
    const Area area;

    [[nodiscard]] int track(Track which) const { return table.track(which); }
    [[nodiscard]] bool uses(Track which) const { return table.track(which) != 0; }
    [[nodiscard]] int turn() const { return turn_at(track(edition.day), track(edition.hour)); }
    [[nodiscard]] int last_turn() const { return turn_at(track(edition.last_day), track(edition.last_hour)); }
    [[nodiscard]] bool is_dark() const { return is_night(turn()); }
    [[nodiscard]] Weather weather() const { return Weather(std::clamp(track(edition.weather), 0, 2)); }
    [[nodiscard]] Stage stage() const { return Stage(track(edition.stage)); }
    [[nodiscard]] Seat acting() const { return Seat(std::clamp(track(edition.acting), 0, 2)); }
    [[nodiscard]] SetUp set_up() const { return SetUp(std::clamp(track(edition.set_up), 0, 2)); }
    [[nodiscard]] Alternates alternates() const { return Alternates(std::clamp(track(edition.alternates), 0, 3)); }
    // The sum of the side's cards in play that have the effect.
    [[nodiscard]] int bonus(Side side, Effect effect) const;
    [[nodiscard]] bool is_late(Seat seat) const;
    [[nodiscard]] const std::string& name(Piece piece) const { return edition.pack[piece].name; }

    [[nodiscard]] Place at(Piece piece) const { return places_[piece.index]; }
    [[nodiscard]] bool in_area(Place place) const { return country.is_in(area, place); }
    [[nodiscard]] bool on_map(Piece piece) const { return piece && in_area(at(piece)); }
    [[nodiscard]] bool is_hidden(Piece piece) const { return table.cover_of(piece) != 0; }
    [[nodiscard]] bool is_reduced(Piece piece) const { return table.marker(edition.reduced, piece) != 0; }
    [[nodiscard]] int strength(Piece piece) const;
    [[nodiscard]] bool is_demoralised(Piece piece) const;
    [[nodiscard]] Stride stride(Piece piece) const;
    [[nodiscard]] int stride_mark(Stride done) const;
    // The counters of a force, or the piece itself, that are on the map.
    [[nodiscard]] std::vector<Piece> present(Piece force) const;

    [[nodiscard]] Stack stack(Place place) const { return {next_, first_[place.index]}; }
    [[nodiscard]] bool is_empty(Place place) const { return !first_[place.index]; }
    [[nodiscard]] bool has_enemy(Side side, Place place) const {
        return first_[place.index] && edition[first_[place.index]].side != side;
    }
    [[nodiscard]] bool has_stranger(Seat seat, Place place) const;
    // Whether the seat has a combat unit there.
    [[nodiscard]] bool has_unit(Seat seat, Place place) const;
    // Each hex that has a piece of the side, in the map's order.
    [[nodiscard]] std::vector<Place> hexes_of(Side side) const;
    // None if no enemy is on the map.
    [[nodiscard]] Place nearest_enemy(Side side, Place place) const;
    [[nodiscard]] bool has_enemy_within(Side side, Place place, int range) const;
    // Every face-down piece has a zone of control, whatever it is.
    [[nodiscard]] bool in_enemy_zone(Side side, Place place) const {
        return zones_of(Edition::enemy_of(side)).has_enemy_of(side, place);
    }
    [[nodiscard]] Seat holder(Place place) const { return Seat(table.marker(edition.control, place) - 1); }

    [[nodiscard]] bool is_barred(const Edge& edge) const {
        return edge.river && !edge.bridge && table.marker(edition.pontoon, edge.link) == 0;
    }
    [[nodiscard]] bool is_damaged(const Edge& edge) const {
        return edge.bridge && table.marker(edition.damaged, edge.link) != 0;
    }
    // A roadblock that has been seen.
    [[nodiscard]] bool has_roadblock(const Edge& edge) const {
        return edge.road && table.marker(edition.roadblock, edge.link) != 0;
    }
    // The hexside that a roadblock is on while it is still a hidden piece, or null.
    [[nodiscard]] const Edge* hexside_of(Piece roadblock) const;
    // The seat's own such roadblock on a hexside, if it has one there.
    [[nodiscard]] Piece hidden_roadblock(Seat seat, Place from, const Edge& edge) const;
    [[nodiscard]] bool is_blocked(Seat seat, Place from, const Edge& edge) const {
        return has_roadblock(edge) || (edge.road && hidden_roadblock(seat, from, edge));
    }

    // A search that is cleared and ready. There is only one, so each use ends the last.
    [[nodiscard]] Paths& search() const;

    // Moves a piece on this board alone.
    void relocate(Piece piece, Place to);

protected:
    void forget_zone(Piece piece) { zones_known_[edition[piece].side.index] = false; }

private:
    [[nodiscard]] const Zones& zones_of(Side side) const;
    void put(Piece piece, Place place);

    std::vector<Place> places_;
    std::vector<Piece> first_;
    std::vector<Piece> next_;  // A hex's pieces are in the pack's order.
    mutable std::array<std::optional<Zones>, 2> zones_;
    mutable std::array<bool, 2> zones_known_{};
    mutable std::optional<Paths> paths_;
};

}  // namespace estafette::last_gamble
