#pragma once

#include "games/wellington/game.hpp"

namespace estafette::wellington {

enum class Role { Attacker, Defender };

// The attacker goes back the way he came, and the defender any other way. With no way, they go to the Regroup Box.
void retreat(Game& game, Formation loser, Place attacker_from, Role role);

// Whether a defender could leave by this road, by evasion or retreat.
bool is_way_out(const Board& board, Side side, const Road& road, Place attacker_from);

}  // namespace estafette::wellington
