#pragma once

#include <memory>

#include "referee/rules.hpp"

namespace estafette::open_table {

// Throws a Refusal if the pack lacks something that an open table needs.
std::unique_ptr<Rules> make_rules(const Pack& pack);

}  // namespace estafette::open_table
