#pragma once

#include "games/napoleonic20/judgement/prospects.hpp"
#include "referee/judgement.hpp"

namespace estafette::napoleonic20 {

// Adds those of the choices that are worth giving and are neither moves nor attacks: the set-up, landing sites,
// rallies, screens and the march on London.
void suggest_preparations(const Sketch& sketch, const Prospects& prospects, const Question& question, Ideas& ideas);

}  // namespace estafette::napoleonic20
