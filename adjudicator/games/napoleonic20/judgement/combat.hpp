#pragma once

#include "games/napoleonic20/judgement/prospects.hpp"
#include "referee/judgement.hpp"

namespace estafette::napoleonic20 {

// The attacks of the best battles, one at a time, and then their reserves and advances.
void suggest_declarations(const Sketch& sketch, const Prospects& prospects, const Question& question, Ideas& ideas);

// Reactions, and what is asked during a battle.
void suggest_responses(const Sketch& sketch, const Prospects& prospects, const Question& question, Ideas& ideas);

}  // namespace estafette::napoleonic20
