#pragma once

#include "games/last_gamble/forms.hpp"
#include "games/last_gamble/judgement/survey.hpp"
#include "games/last_gamble/orders.hpp"
#include "referee/judgement.hpp"

// The computer's ideas, in the order in which a turn needs them. Each order uses something up, or gives a force the
// goal that it would be given again, so a turn always comes to its end.
namespace estafette::last_gamble {

// Where each formation should be going.
void suggest_marches(const Survey& survey, const Mover& mover, Ideas& ideas);
void suggest_cards(const Survey& survey, const Mover& mover, Ideas& ideas);
// The next move of each attack that is worth making, and moves onto objectives and firing positions.
void suggest_assaults(const Survey& survey, const Mover& mover, Ideas& ideas);
// Leaders go where they are needed, and they and the trains keep out of harm's way.
void suggest_staff_moves(const Survey& survey, const Mover& mover, Ideas& ideas);

void suggest_fights(const Survey& survey, const Choices& choices, Ideas& ideas);
void suggest_advances(const Survey& survey, const Choices& choices, Ideas& ideas);
// What the attacks that are left in this phase may be expected to gain.
double fights_to_come(const Survey& survey);

// Returns whether the order is legal, and so was added.
inline bool propose(const Mover& mover, const Order& order, double promise, Ideas& ideas) {
    const bool legal = why_not_order(mover, order).empty();
    if (legal) ideas.push_back({order, promise});
    return legal;
}

}  // namespace estafette::last_gamble
