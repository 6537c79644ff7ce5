#pragma once

#include "games/war_and_peace/judgement/appraisal.hpp"
#include "referee/judgement.hpp"

// The computer's movement phase. It takes its irregulars and then its leaders in turn, and moves each to where the
// forces in the two hexes are together worth most, with a pull toward the objective at which it would tip the balance.
namespace estafette::war_and_peace {

// The next force to select or entrench, if any.
void suggest_selection(Appraisal& appraisal, const Question& question, Ideas& ideas);
// What the column that has been selected does next.
void suggest_for_column(Appraisal& appraisal, const Question& question, Ideas& ideas);

// The MP from a hex to the objective that most wants this force.
int way_to_the_front(const Appraisal& appraisal, const Body& body, Place from);

}  // namespace estafette::war_and_peace
