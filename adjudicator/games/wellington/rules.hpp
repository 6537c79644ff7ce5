#pragma once

#include <memory>

#include "referee/rules.hpp"

namespace estafette::wellington {

// docs/wellington.md gives the rules, and says which are the published game's.
std::unique_ptr<Rules> make_rules(const Pack& pack);

}  // namespace estafette::wellington
