#pragma once

#include <memory>

#include "referee/rules.hpp"

namespace estafette::war_and_peace {

// Throws a Refusal that names whatever in the pack the rules cannot use.
std::unique_ptr<Rules> make_rules(const Pack& pack);

}  // namespace estafette::war_and_peace
