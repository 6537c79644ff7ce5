#pragma once

#include <limits>

#include "referee/box.hpp"
#include "table/json.hpp"

// How a pack differs from this release's own, in sentences for the players. There are none only if they play alike.
namespace estafette::packs {

// With more than `most` lines, the last says how many are left out.
Words differences_from_ours(const Box& box, std::size_t most = std::numeric_limits<std::size_t>::max());

// Both must be packs that can be read.
Words differences_between(const Json& ours, const Json& theirs);

}  // namespace estafette::packs
