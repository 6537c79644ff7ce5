#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/napoleonic20/board.hpp"
#include "games/napoleonic20/judgement/atlas.hpp"

// All worths here are in points of morale, as an army with plenty would count them.
namespace estafette::napoleonic20 {

// What an army's morale is worth to it, what it would lose by a point less, and what it would gain by one more.
double morale_worth(const Board& board, Seat seat);
double morale_price(const Board& board, Seat seat);
double morale_gain(const Board& board, Seat seat);

// 0 on a night turn, and none if no night is left.
std::optional<int> turns_to_night(const Board& board);

// What each result of a battle would cost some units' side.
struct Fate {
    double breaks = 0;
    double routs = 0;
    double withdraws = 0;
    double exchanged = 0;

    void add(const Fate& other);
};

// A unit as one seat knows it. An enemy that is face down counts as the average of all those that are.
struct Rating {
    int strength = 0;
    int attack = 0;
    int allowance = 0;
    double worth = 0;
    double long_rout = 0;  // The chance that a rout costs morale.
};

// A seat's copy of the map, on which it can try its units in other hexes.
class Sketch {
public:
    Sketch(const Board& position, const Atlas& maps, Seat viewer);

    const Board& board;
    const Atlas& atlas;
    const Seat seat;
    const Seat enemy;
    const Units own;  // On the map or not.

    [[nodiscard]] const Rating& operator[](Piece unit) const { return ratings_[unit.index]; }
    // None if it is not on the map.
    [[nodiscard]] Place at(Piece unit) const { return places_[unit.index]; }
    [[nodiscard]] Piece unit_at(Place hex) const { return cells_[hex.index].unit; }
    // The units, of either side, that could fight one in the hex.
    [[nodiscard]] Units beside(Place hex) const { return cells_[hex.index].beside; }
    [[nodiscard]] Units foes_of(Piece unit) const {
        return own.has(unit) ? beside(at(unit)) - own : beside(at(unit)) & own;
    }
    [[nodiscard]] Units routed() const { return routed_; }
    [[nodiscard]] Units melee_of(Piece unit) const;
    // None takes it off the map.
    void put(Piece unit, Place hex);

    [[nodiscard]] double price(Seat whose) const { return prices_[whose.index]; }
    // What the unit is worth where the table has it, which may be in a box.
    [[nodiscard]] double present_worth(Piece unit) const;
    // The cost to its side of leaving the map unbroken, as by looting.
    [[nodiscard]] double absence(Piece unit) const { return (*this)[unit].worth * (1 - rally_chance_); }
    [[nodiscard]] Fate fate_of(Piece unit, bool surrounded) const;
    [[nodiscard]] bool is_surrounded(Piece unit) const;
    // What the attacker can expect to gain.
    [[nodiscard]] double expected(int differential, const Fate& attackers, const Fate& defenders) const;

private:
    struct Cell {
        Units beside;
        Piece unit;
    };

    void rate_units();

    std::array<Rating, Units::most> ratings_;
    std::array<Place, Units::most> places_;
    std::vector<Cell> cells_;
    Units routed_;
    std::array<double, 2> prices_{};
    std::array<double, 2> break_costs_{};
    double rally_chance_ = 0;
};

}  // namespace estafette::napoleonic20
