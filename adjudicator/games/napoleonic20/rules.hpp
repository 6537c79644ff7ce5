#pragma once

#include <memory>

#include "referee/rules.hpp"

namespace estafette::napoleonic20 {

// Throws a Refusal if the pack lacks something that the rules need.
std::unique_ptr<Rules> make_rules(const Pack& pack);

}  // namespace estafette::napoleonic20
