#pragma once

#include "games/wellington/combat.hpp"

namespace estafette::wellington {

// A side's pieces have come into a duchy, by marching or by being placed there.
struct Attack {
    Side side;
    Place place;
    Place from;                // None if they were placed.
    bool garrisoned = false;   // Whether the enemy was there before any interception.
    bool unavoidable = false;  // The enemy may not evade.
    std::vector<Edge> edges;
    // From shore batteries. The pieces that they killed are gone already.
    int kills = 0;
    int disrupts = 0;
};

enum class Ending { Unopposed, Overran, Won, Lost };

// The enemy there may evade, and otherwise they fight.
Ending engage(Game& game, const Attack& attack);

// A formation has marched or landed. The enemy may intercept, and then it engages.
Ending meet_enemy(Game& game, Attack attack);

// The odds if a force came into a duchy whole, and nobody stepped in or away. Empty if no enemy is there.
// `from` is none if it comes by sea.
std::string battle_odds(const Board& board, const Events& events, Formation force, Place from, Place place);

// Places soldiers from the Force Pool, who attack any enemy there.
Ending raise_and_engage(Game& game, Seat power, int count, Place place, std::vector<Edge> edges = {});

}  // namespace estafette::wellington
