#pragma once

#include <algorithm>
#include <optional>

#include "games/war_and_peace/terms.hpp"
#include "table/table.hpp"

namespace estafette::war_and_peace {

enum class Stage { Agreeing, Deploying, Upkeep, Reinforcing, Moving, Fighting };

// What a hex's force may still do in the combat phase.
enum class Fought { No, MayAssault, Yes };

// Leaders and strength points that move together.
struct Column {
    Seat seat;
    Place at;
    std::vector<Piece> leaders;
    Strength troops;
    int spent = 0;       // By its troops.
    bool fills = false;  // Each leader who joins it brings all that he can escort.
};

// The table in the game's terms.
//
// Both sides share a hex only in a siege: whoever controls the city is inside it, and the other is in the field.
class Board {
public:
    Board(const Edition& rules_edition, const Terms& scenario_terms, const Table& position);

    const Edition& edition;
    const Terms& terms;
    const Table& table;

    [[nodiscard]] int track(Track which) const { return which ? table.track(which) : 0; }
    template <class Tag>
    [[nodiscard]] int marker(Marker which, Id<Tag> subject) const {
        return table.marker(which, subject);
    }
    template <class Tag>
    [[nodiscard]] const std::string& name(Id<Tag> id) const {
        return edition.pack[id].name;
    }
    [[nodiscard]] Stage stage() const { return static_cast<Stage>(track(edition.stage)); }
    [[nodiscard]] Seat acting() const { return track(edition.acting) == 0 ? french : coalition; }
    [[nodiscard]] int month() const { return month_number(track(edition.year), track(edition.month)); }
    [[nodiscard]] std::string date() const;
    [[nodiscard]] int last_month() const;
    [[nodiscard]] bool in_truce(Seat seat) const;
    [[nodiscard]] bool has_levee(Seat seat) const { return seat == french && track(edition.levee) != 0; }

    [[nodiscard]] int sp(Seat seat, Place place) const { return sp_[place][seat]; }
    // Without garrisons that never leave their city.
    [[nodiscard]] Strength field_troops(Seat seat, Place place) const;
    [[nodiscard]] int field_sp(Seat seat, Place place) const;
    // The hexes in which the seat has SP.
    [[nodiscard]] std::vector<Place> stacks(Seat seat) const { return stacks_[seat]; }
    [[nodiscard]] std::vector<Piece> leaders_at(Seat seat, Place place) const;
    [[nodiscard]] bool has_leader(Seat seat, Place place) const;
    // All that could march out of the hex, whether or not it has moved.
    [[nodiscard]] Column stack_at(Seat seat, Place place) const;
    [[nodiscard]] bool has_troops_of(Nation nation, Place place) const;
    [[nodiscard]] bool has_leader_of(Nation nation, Place place) const;
    [[nodiscard]] bool has_units_of(Nation nation, Place place) const;
    // On the map, or at sea.
    [[nodiscard]] bool is_in_play(Place place) const { return edition[place].hex || !edition[place].shore.empty(); }
    [[nodiscard]] bool is_at_war(Nation nation) const;
    [[nodiscard]] bool is_waiting(Nation nation) const;
    [[nodiscard]] std::vector<Nation> nations_in(const Column& column) const;
    [[nodiscard]] bool has_rival(Nation nation, Place place) const;
    [[nodiscard]] bool has_rival(const Column& column, Place place) const;

    [[nodiscard]] int rating(Piece leader) const;
    [[nodiscard]] int morale(Troop troop) const;
    // The most numerous kind, of which there must be some. The better troops win a tie.
    [[nodiscard]] Troop commonest(Seat seat, const Strength& troops) const;
    [[nodiscard]] int cavalry_in(Seat seat, const Strength& troops) const;

    [[nodiscard]] Seat controller(Place place) const { return Seat(marker(edition.control, place) - 1); }
    [[nodiscard]] bool is_contested(Place place) const { return sp(french, place) > 0 && sp(coalition, place) > 0; }
    [[nodiscard]] bool is_besieged(Seat seat, Place place) const {
        return is_contested(place) && controller(place) == seat;
    }
    [[nodiscard]] bool besieges(Seat seat, Place place) const { return is_besieged(enemy_of(seat), place); }
    // It controls the city, which is not besieged.
    [[nodiscard]] bool holds(Seat seat, Place place) const { return controller(place) == seat && !is_contested(place); }
    [[nodiscard]] bool can_shelter(Seat seat, Place place) const;
    // Its force there stays behind the walls, having no leader to draw it up outside.
    [[nodiscard]] bool is_shut_in(Seat seat, Place place) const;
    // A sea fortress with a garrison, which can be neither attacked nor besieged.
    [[nodiscard]] bool is_impregnable(Place place) const {
        return terms.fortresses.has(place) && holds(coalition, place) && sp(coalition, place) > 0;
    }
    // Whether the column could lay siege to the enemy's force in a city.
    [[nodiscard]] bool can_invest(const Column& column, Place place) const {
        return !column.leaders.empty() && column.troops.total() >= sp(enemy_of(column.seat), place) &&
               !is_impregnable(place);
    }
    // Whether it can simply march in and do so.
    [[nodiscard]] bool can_walk_up_to(const Column& column, Place place) const {
        return is_shut_in(enemy_of(column.seat), place) && can_invest(column, place);
    }
    // The enemy holds the field there.
    [[nodiscard]] bool is_blocked(Seat seat, Place place) const {
        return sp(enemy_of(seat), place) > 0 && !besieges(seat, place);
    }
    [[nodiscard]] bool is_neutral(Place place) const;

    [[nodiscard]] bool is_bridged(Place one, Place other) const;
    [[nodiscard]] int step_cost(Place from, int direction, Place to) const;
    [[nodiscard]] std::vector<Place> neighbours(Place place) const;
    [[nodiscard]] std::vector<Place> places_of(const Sites& sites) const;

    // Whether a line of supply for the nation reaches the hex.
    [[nodiscard]] bool supply_reaches(Nation nation, Place place) const;
    [[nodiscard]] bool is_supplied(Troop troop, Place place) const;
    // Whether any of the column, being forbidden to leave supply, would do so by going there.
    [[nodiscard]] bool would_stray(const Column& column, Place place) const;
    // The lines are traced when first wanted, and kept until this is called.
    void forget_supply() const { supply_.clear(); }

    // "Soult, 5 French infantry and 1 French cavalry".
    [[nodiscard]] std::string describe(const Column& column) const;
    [[nodiscard]] std::string describe(Seat seat, const Strength& troops) const {
        return describe({.seat = seat, .troops = troops});
    }

protected:
    void count(Seat seat, Place place, int change);

private:
    ById<Place, BySeat<int>> sp_;
    BySeat<std::vector<Place>> stacks_;
    mutable std::vector<std::pair<Nation, ById<Place, char>>> supply_;
};

// The hexes that politics close to some part of a column.
class Frontiers {
public:
    Frontiers(const Board& board, const Column& column);
    [[nodiscard]] bool bar(Place place) const {
        for (const PlaceSet* set : closed_) {
            if (set->has(place)) return true;
        }
        return std::ranges::any_of(homes_, [&](const PlaceSet* home) { return !home->has(place); });
    }

private:
    std::vector<const PlaceSet*> closed_;
    std::vector<const PlaceSet*> homes_;
};

}  // namespace estafette::war_and_peace
