#pragma once

#include "games/napoleonic20/judgement/prospects.hpp"
#include "referee/judgement.hpp"

namespace estafette::napoleonic20 {

// Ideas for the next order of a movement phase: the first move of each attack that could be mounted, the best move
// that brings on no battle, a forced march, and the end of the phase.
void suggest_maneuvers(Sketch& sketch, const Prospects& prospects, const Question& question, Ideas& ideas);

}  // namespace estafette::napoleonic20
