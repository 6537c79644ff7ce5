#pragma once

#include "host/state.hpp"

namespace estafette {

// If a new game names the first game of its match, puts that game's score in its options. Throws a Refusal unless the
// two make a match: the same scenario and pack, with the players' seats exchanged.
void carry_over_score(Host::State& state, const Box& box, Founding& founding);

}  // namespace estafette
