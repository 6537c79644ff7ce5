#pragma once

#include <memory>

#include "games/war_and_peace/terms.hpp"
#include "referee/judgement.hpp"

namespace estafette::war_and_peace {

// The edition, and the terms of each of its scenarios, must outlive it.
std::unique_ptr<Judgement> make_judgement(const Edition& edition, const std::vector<Terms>& terms);

}  // namespace estafette::war_and_peace
