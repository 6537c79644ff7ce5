#pragma once

#include <vector>

#include "games/napoleonic20/judgement/sketch.hpp"

namespace estafette::napoleonic20 {

// What the ground is worth to the seat of a sketch, which is moving or has just moved.
class Prospects {
public:
    explicit Prospects(const Sketch& sketch);

    // What it is worth for one of the seat's units to end its turn in the hex, if the `beaten` enemies will not be
    // there to attack it. Only the differences between one unit's hexes mean anything.
    [[nodiscard]] double station(Piece unit, Place hex, Units beaten = {}) const;
    // What the unit gains at once by entering the hex.
    [[nodiscard]] double plunder(Piece unit, Place hex) const;
    // What the side of the unit in the hex would lose if it were driven out.
    [[nodiscard]] double tenure(Place hex) const;
    // The net gain if the unit leaves for London.
    [[nodiscard]] double exit_gain(Piece unit) const;
    // All that the seat's position is worth. While `fighting`, the enemies that it touches count as beaten.
    [[nodiscard]] double total(bool fighting) const;

private:
    // A hex that one side would gain by taking or holding, and that the other would keep from it.
    struct Stake {
        Place hex;
        Seat claimant;
        double worth = 0;
        int range = Atlas::far;  // A claimant from farther off would come too late.
        int enemy_distance = Atlas::far;
        int own_distance = Atlas::far;
        Piece nearest;
        int next_distance = Atlas::far;  // Without the nearest.
    };

    void add_stake(Place hex, Seat claimant, double worth, int range = Atlas::far);
    void add_night_stakes(Seat claimant);
    void add_stakes(Seat claimant);
    void reckon_temper();
    [[nodiscard]] double baggage_prize() const;
    [[nodiscard]] double claim(const Stake& stake, int own_distance) const;
    [[nodiscard]] double pull(Place hex) const;
    [[nodiscard]] double danger(Piece unit, Place hex, Units beaten) const;
    [[nodiscard]] double company(Piece unit, Place hex) const;
    [[nodiscard]] double footing(Piece unit, Place hex, Units beaten) const;

    const Sketch& sketch_;
    const Board& board_;
    const Atlas& atlas_;
    std::vector<Stake> stakes_;
    std::vector<Units> raiders_;  // By place, the enemies that could march there.
    std::vector<Place> goals_;    // What the army marches on.
    double eagerness_ = 0;
    double caution_ = 0;
};

}  // namespace estafette::napoleonic20
