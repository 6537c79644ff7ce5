#pragma once

#include "games/war_and_peace/board.hpp"
#include "games/war_and_peace/judgement/atlas.hpp"

namespace estafette::war_and_peace {

// A force, in the few numbers that matter at a glance.
struct Body {
    int sp = 0;
    int immobile = 0;  // Garrisons that never leave their city.
    int foot = 0;      // SP that need a leader.
    int hungry = 0;    // SP that need supply.
    int spirit = 0;    // The morale of all its SP, added up.
    int leaders = 0;
    int rating = 0;
    bool denies = false;  // It has units whose presence in a city costs the enemy points.
    Nation nation;        // Of most of its SP.
    double supply = 1;    // The share of its strength that counts.

    [[nodiscard]] double morale() const { return sp > 0 ? static_cast<double>(spirit) / sp : 0; }
    [[nodiscard]] int mobile() const { return leaders > 0 ? sp - immobile : sp - immobile - foot; }
    [[nodiscard]] Body with(const Body& other) const;
};
Body body_of(const Board& board, const Column& column);

// The board as one seat weighs it.
class Appraisal {
public:
    struct Stack {
        Place at;
        Body body;
        double power = 0;  // Its strength, with its leader and morale allowed for.
    };

    Appraisal(const Board& position, const Atlas& scenario_atlas, Seat thinker);

    const Board& board;
    const Atlas& atlas;
    Seat seat;
    int months_left;  // After this one.
    std::vector<Stack> own, enemy;

    // Everything of a side's in the hex.
    [[nodiscard]] Body body_at(Seat side, Place place) const;
    [[nodiscard]] static double power_of(const Body& body);
    [[nodiscard]] double stake(Place place) const { return stakes_[place]; }
    // Whether the seat scores for the city only while it is in supply.
    [[nodiscard]] bool scores_in_supply(Place city) const;
    // What it costs for a force in a hex to be out of supply.
    [[nodiscard]] double want_of_supply(const Body& body, Place place) const;

    // What the seat expects to gain by attacking from one hex, or within a siege if both are the same.
    [[nodiscard]] double attack_gain(const Body& body, Place from, const Stack& target) const;
    // What an assault adds to waiting for the siege to do its work.
    [[nodiscard]] double assault_gain(const Body& body, const Stack& garrison) const;
    // What the enemy may gain in his next turn from there being just this force in the hex.
    [[nodiscard]] double danger(const Body& body, Place place) const;
    // The best attack that the force would have there, beyond what the seat's other forces could do.
    [[nodiscard]] double opportunity(const Body& body, Place place) const;
    // All that it is worth to have just this force in the hex as the seat's movement ends.
    [[nodiscard]] double value(Body body, Place place, bool supplied) const;

    // Tells `opportunity` that the force in this hex is the one whose place is in question.
    void set_aside(Place place);

private:
    [[nodiscard]] double upkeep(const Body& body, Place place, bool supplied) const;
    [[nodiscard]] double possession(const Body& body, Place place, bool supplied) const;

    ById<Place, double> stakes_;
    std::vector<Stack> threats_;   // The enemy's forces that can march, each with the help that it could gather.
    std::vector<double> covered_;  // For each enemy stack, the best that another force can already do to it.
    Place aside_;
};

// What each city is worth now. Points count for more as the end nears, and so do the last cities that a goal lacks.
ById<Place, double> stakes_on(const Board& board, const Atlas& atlas);

// The share of a besieged city, and of its garrison, that is as good as lost.
double siege_share(int siege_value);

}  // namespace estafette::war_and_peace
