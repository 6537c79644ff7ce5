#pragma once

#include "games/wellington/game.hpp"

// What marches, interceptions, evasions, retreats and voyages have in common.
namespace estafette::wellington {

enum class Errand { March, Interception, Evasion, Retreat, Convoy, Landing };

using Route = std::vector<const Road*>;

struct Movement {
    Errand errand = Errand::March;
    Formation formation;
    Route route;  // Empty by sea, and for a retreat whose way is not yet chosen.
    Place to;
    Place from = formation.at;
    int stand_in = 0;       // The battle rating with which soldiers who have no leader roll.
    bool untiring = false;  // It rolls no attrition.
    bool by_event = false;  // A card pays for it.
    bool stopped = false;   // By a card.
};

// Two dice and these must come to the target.
Pool reaction_modifiers(const Board& board, const Movement& movement);
// What the dice themselves must show.
int reaction_needs(const Board& board, const Movement& movement);

// An interception or evasion, from its declaration on. Returns whether the formation got there.
bool react(Game& game, Movement& movement);

// Takes it along its route, with the attrition that passes and rivers cost.
void travel(Game& game, Movement& movement);

// It has just come into a duchy: cards that follow it act, and others may be played.
void arrive(Game& game, Movement& movement);

}  // namespace estafette::wellington
