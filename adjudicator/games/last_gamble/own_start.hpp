#pragma once

#include "games/last_gamble/march_table.hpp"

namespace estafette::last_gamble {

// The campaign, begun at the table's time with its forces where the table has them. Throws a Refusal if they will not
// fit.
Scenario own_start(const Edition& edition, const MarchTable& positions);

}  // namespace estafette::last_gamble
