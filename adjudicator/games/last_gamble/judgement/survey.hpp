#pragma once

#include <memory>
#include <vector>

#include "games/last_gamble/board.hpp"

// How the map looks to the computer. All worths are in victory points.
namespace estafette::last_gamble {

// A strength point scores little when it is lost, but is missed in every later fight.
inline constexpr double strength_worth = 0.6;
// What it costs to march for a turn, with the usual delays, in a route's units.
inline constexpr double turn_of_marching = 7;

// The pieces in one hex. Another seat's face-down piece is taken for an average one, whatever the sample has made it,
// so that a plan does not change from one order to the next.
struct Body {
    Place place;
    Seat seat;
    double strength = 0;
    int initiative = 0;
    double booty = 0;  // For catching its leaders and trains unguarded.
};

// A hex that scores today, or else on the next day on which any does.
struct Objective {
    Place place;
    double swing = 0;  // The difference between holding it and losing it.
    bool held = false;
    bool later = false;
    bool pays = false;  // Holding it scores, and does not only deny it to the enemy.
    int turns = 0;      // Until it is scored.
    std::shared_ptr<const Country::Route> route;

    [[nodiscard]] int way_from(Place from) const { return (*route)[from.index]; }
};

class Survey {
public:
    Survey(const Board& on, Seat whose);

    const Board& board;
    const Edition& edition;
    const Seat seat;
    const Side side;
    std::vector<Body> friends;
    std::vector<Body> enemies;
    std::vector<Objective> objectives;

    [[nodiscard]] const Objective* objective_at(Place place) const;
    // The nearest that the enemy holds, or null.
    [[nodiscard]] const Objective* next_objective(Place from) const;
    [[nodiscard]] int enemy_gap(Place place) const;
    // What it is worth to drive the enemy out of a hex, for a unit that comes from another.
    [[nodiscard]] double ground(Place target, Place from) const;
    // What each strength point in the hex may expect to lose in the enemy's next turn. `beaten` is not feared.
    [[nodiscard]] double peril(Place place, Place beaten = {}) const;
    // Whether the unit should stay where it is, to hold an objective or a roadblock against an enemy who is near.
    [[nodiscard]] bool is_posted(Piece unit) const;

private:
    void find_objectives(int day, bool later);
};

}  // namespace estafette::last_gamble
