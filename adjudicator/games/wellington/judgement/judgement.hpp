#pragma once

#include <memory>

#include "games/wellington/cards/events.hpp"
#include "referee/judgement.hpp"

namespace estafette::wellington {

// The edition and the events must outlive it.
std::unique_ptr<Judgement> make_judgement(const Edition& edition, const Events& events);

}  // namespace estafette::wellington
