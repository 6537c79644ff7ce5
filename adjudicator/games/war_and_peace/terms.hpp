#pragma once

#include "games/war_and_peace/edition.hpp"

// All that differs between scenarios but their set-ups, read from the pack's tables.
// docs/pack-columns.md describes those.
namespace estafette::war_and_peace {

// Months are counted from January of the year 0.
constexpr int month_number(int year, int month) {
    return year * 12 + month - 1;
}

// Places that are named outright, or by who stands in them.
struct Sites {
    struct Company {
        Piece piece;    // Either that piece,
        Nation nation;  // or units of this nation.
        bool leaders = false;
        PlaceSet among;  // Anywhere, if it is empty.
    };
    PlaceSet named;
    std::vector<Company> companies;
};

struct NationTerms {
    Nation power;   // The major Power that it serves.
    int cards = 0;  // Its hand limit, if it is a major Power,
    Pile hand;      // and its hand.
    int supply_range = 0;
    int morale = 0;  // In place of its counters', if it is not 0.
    PlaceSet home, supply, capital, barred, harsh;
    Sites occupied_supply;
    Nation rival;           // They never share a hex or a battle.
    Place armistice;        // It leaves the war when this falls.
    bool hardy = false;     // It has the French modifier to attrition and forced marches.
    bool tethered = false;  // It may not choose to leave supply,
    bool recalled = false;  // and must march back to it.
    bool slow = false;      // It may not force march.
    bool brittle = false;   // It is gone for good if it must withdraw out of supply.
    bool waits = false;     // Its leaders may not move before the intervention.
    bool rebel = false;     // Each city that it holds costs the French a replacement.
    bool leaves = false;    // It goes home if the game is prolonged.
};

// One thing that may be placed for an arrival.
struct Offer {
    enum class Needs { Control, NoEnemy, Vacancy, Nothing };
    Troop troop;
    int count = 1;
    Piece piece;
    Nation nation;
    Sites sites;
    Needs needs = Needs::Control;
    bool or_any_leader = false;
};

struct Arrival {
    enum class Kind { SetUp, New, Replacement, Drawn, Intervention, Emigres };
    Kind kind = Kind::New;
    Seat seat;
    int from = 0;
    int until = 0;
    int every = 1;
    bool asked = false;  // It has no default.
    bool after_intervention = false;
    std::vector<Offer> offers;  // The player takes one.
};

// A way to win at once.
struct Goal {
    Seat seat;
    PlaceSet all, some;
    int needed = 0;
    Nation by;  // Whose units must stand in `all`, if that matters.
};

enum class Scoring { Partition, Frontier, Hold, Peninsula, Pyrenees };

struct Terms {
    // Reads a column of the table "scenarios". Throws a Refusal that says what is wrong and where.
    Terms(const Edition& edition, int column);

    int first_month = 0, last_month = 0, last_if_prolonged = 0, first_arrivals = 0;
    ById<Nation, NationTerms> nations;
    std::vector<Arrival> arrivals;
    std::vector<Goal> goals;
    ById<Piece, char> scheduled;

    PlaceSet neutral, neutral_until_intervention;
    PlaceSet truce;       // Closed to the first seat in the first month, when it may not attack either.
    PlaceSet garrisoned;  // The first seat holds these only while it has SP in them.
    PlaceSet fortresses;  // Fed by sea, they cannot be taken while the second seat has SP in them.
    bool alliance = false, mobilisation = false, revolution = false;
    int alliance_from = 0, wider_war_from = 0, raw_morale = 0;
    PlaceSet heartland, within_borders;

    Scoring scoring = Scoring::Frontier;
    Place capital, allied_capital;
    PlaceSet cities, prizes;
    int needed = 0;
    bool presence = false;  // A besieger counts toward `needed`.
    int city_points = 0, prize_points = 0, allied_prize_points = 0, capital_points = 0, alliance_points = 0;
    Nation expelled;
    std::array<PlaceSet, 2> expelled_from;
    int expulsion_points = 0;

    const NationTerms& operator[](Nation nation) const { return nations[nation]; }
};

}  // namespace estafette::war_and_peace
