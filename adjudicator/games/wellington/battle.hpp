#pragma once

#include "games/wellington/combat.hpp"

namespace estafette::wellington {

// A side's pieces have come into a duchy, by marching or by being placed there.
struct Attack {
    Side side;
    Place place;
    Place from;               // None if they were placed.
    bool garrisoned = false;  // Whether the enemy was there before any interception.
    bool intercepted = false;
    std::vector<Combatant::Bonus> bonuses;
};

enum class Ending { Unopposed, Overran, Won, Lost };

// The enemy there may evade, and otherwise they fight.
Ending engage(Game& game, const Attack& attack);

}  // namespace estafette::wellington
