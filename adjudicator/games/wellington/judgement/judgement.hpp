#pragma once

#include <memory>

#include "games/wellington/cards/events.hpp"
#include "referee/judgement.hpp"

namespace estafette::wellington {

// The computer plans up to four marches ahead for each army, from tables of the odds in battle and siege, and weighs
// keys, soldiers, cards and the armies near each key (weights.hpp). It finds what an event or a Response is worth by
// trying it under the rules.
//
// The edition and the events must outlive it.
std::unique_ptr<Judgement> make_judgement(const Edition& edition, const Events& events);

}  // namespace estafette::wellington
