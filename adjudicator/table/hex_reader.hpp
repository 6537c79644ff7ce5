#pragma once

#include "table/json.hpp"
#include "table/pack.hpp"

namespace estafette {

// If the pack's JSON has a "grid", adds its terrain and regions, a place for each hex in play, and a link for each
// hexside between two of them. Throws a Refusal that says what is wrong and where.
void read_hex_map(const Json& json, Pack& pack);

}  // namespace estafette
