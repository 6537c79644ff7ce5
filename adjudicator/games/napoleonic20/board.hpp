#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "games/napoleonic20/edition.hpp"
#include "table/table.hpp"

namespace estafette::napoleonic20 {

// Stored on the table, so a new one goes at the end.
enum class Stage {
    Begin,
    Placing,
    Deployment,
    Screening,
    TurnStart,
    Movement,
    Reaction,
    Contact,
    Declaration,
    Battles,
    Night,
    TurnEnd
};

// The table, read in the game's terms.
class Board {
public:
    Board(const Edition& rules, const Table& position);

    const Edition& edition;
    const Pack& pack;
    const Numbers& numbers;
    const Table& table;

    [[nodiscard]] int track(Track which) const { return table.track(which); }
    [[nodiscard]] bool uses(Track optional_rule) const { return optional_rule && track(optional_rule) != 0; }
    [[nodiscard]] Stage stage() const { return Stage(track(edition.stage)); }
    [[nodiscard]] Seat acting() const { return Seat(track(edition.acting)); }
    [[nodiscard]] int turn() const { return track(edition.turn); }
    [[nodiscard]] bool is_night() const { return edition.game_turn(turn()).night; }
    [[nodiscard]] Seat enemy_of(Seat seat) const { return edition[seat].enemy; }
    [[nodiscard]] int morale(Seat seat) const { return track(edition[seat].morale); }
    // Nobody may spend their last point.
    [[nodiscard]] bool can_spend(Seat seat, int cost) const { return morale(seat) > cost; }

    [[nodiscard]] Seat seat_of(Piece unit) const { return edition[unit].seat; }
    [[nodiscard]] Place place_of(Piece unit) const { return table.place_of(unit); }
    [[nodiscard]] Piece unit_at(Place hex) const { return on_map_.has(first_at(hex)) ? first_at(hex) : Piece(); }
    [[nodiscard]] bool holds(Seat seat, Place hex) const { return on_map(seat).has(first_at(hex)); }
    [[nodiscard]] Units on_map() const { return on_map_; }
    [[nodiscard]] Units on_map(Seat seat) const { return on_map_ & edition[seat].units; }
    [[nodiscard]] Units in_box(Seat seat, Place box) const;
    [[nodiscard]] Units face_down() const { return face_down_; }
    [[nodiscard]] bool marked(Marker marker, Piece unit) const { return table.marker(marker, unit) != 0; }
    [[nodiscard]] bool is_routed(Piece unit) const { return marked(edition.routed, unit); }
    [[nodiscard]] bool is(Arm arm, Piece unit) const { return edition[unit].arm == arm; }
    [[nodiscard]] bool is_militia(Piece unit) const { return edition[unit].militia && uses(edition.militia); }
    [[nodiscard]] bool is_fickle(Piece unit) const { return edition[unit].spanish && uses(edition.spanish_quality); }
    // An order that depends on nothing hidden.
    [[nodiscard]] std::vector<Piece> in_map_order(Units units) const;

    [[nodiscard]] const Hexes& enemy_zones(Seat seat) const {
        const std::optional<Hexes>& known = enemy_zones_[seat.index];
        return known ? *known : find_enemy_zones(seat);
    }
    [[nodiscard]] bool in_enemy_zone(Seat seat, Place hex) const { return enemy_zones(seat).test(hex.index); }
    [[nodiscard]] bool is_engaged(Piece unit) const { return in_enemy_zone(seat_of(unit), place_of(unit)); }
    // The seat's enemies that could fight a unit in the hex.
    [[nodiscard]] Units enemies_beside(Seat seat, Place hex) const;
    [[nodiscard]] Units enemies_beside(Piece unit) const { return enemies_beside(seat_of(unit), place_of(unit)); }
    // The empty hexes, one step from this, that are in no enemy zone.
    [[nodiscard]] std::vector<Place> safe_steps(Seat seat, Place from) const;

    // Whose LOC marker is in the hex, and who controls the Channel. Either may be nobody.
    [[nodiscard]] Seat marker_owner(Place hex) const { return Seat(table.marker(edition.loc, hex) - 1); }
    [[nodiscard]] Seat channel_holder() const;
    // Its printed LOC hexes and its markers.
    [[nodiscard]] std::vector<Place> lines_of_communication(Seat seat) const;

    // What the cards that hold for a seat's turn add up to, and the first with that effect.
    [[nodiscard]] int event_total(Seat seat, int EventCard::*effect) const;
    [[nodiscard]] Card event_with(Seat seat, int EventCard::*effect) const;

    // As `reader` knows it, or everyone if none.
    [[nodiscard]] std::string name(Piece unit, Seat reader = {}) const;
    [[nodiscard]] std::string names(Units units, Seat reader = {}) const;
    // "1110 (Armez)".
    [[nodiscard]] std::string hex_name(Place hex) const;

protected:
    // These read the table again, for every unit or for one.
    void survey();
    void survey(Piece unit);

private:
    [[nodiscard]] Piece first_at(Place hex) const { return *table.pieces_at(hex).begin(); }
    const Hexes& find_enemy_zones(Seat seat) const;

    mutable std::array<std::optional<Hexes>, 2> enemy_zones_;  // By seat, and only once wanted.
    Units on_map_;
    Units face_down_;
};

}  // namespace estafette::napoleonic20
