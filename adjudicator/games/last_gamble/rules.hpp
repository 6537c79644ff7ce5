#pragma once

#include <memory>

#include "referee/rules.hpp"

namespace estafette::last_gamble {

// docs/last-gamble.md gives the rules, and says which are the published game's.
std::unique_ptr<Rules> make_rules(const Pack& pack);

}  // namespace estafette::last_gamble
