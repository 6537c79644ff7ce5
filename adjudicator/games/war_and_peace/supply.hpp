#pragma once

#include "games/war_and_peace/board.hpp"

namespace estafette::war_and_peace {

// The hexes that a nation's lines of supply reach, counting those in which the enemy ends them. A column that is
// `leaving` its hex is no link in them.
ById<Place, char> supplied_hexes(const Board& board, Nation nation, const Column* leaving);

// For a column that may not leave supply: the movement points from each hex to one where it would have some.
inline constexpr int hopeless = 40;
ById<Place, int> gaps_in_supply(const Board& board, Nation nation, const Column& column);

}  // namespace estafette::war_and_peace
