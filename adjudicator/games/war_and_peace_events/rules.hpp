#pragma once

#include <memory>

#include "referee/rules.hpp"

namespace estafette::war_and_peace_events {

// Throws a Refusal if the pack lacks something that the companion needs.
std::unique_ptr<Rules> make_rules(const Pack& pack);

}  // namespace estafette::war_and_peace_events
