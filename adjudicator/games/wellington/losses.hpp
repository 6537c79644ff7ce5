#pragma once

#include "games/wellington/game.hpp"

// Each of these takes what is lost out of the formation as well as off the map.
namespace estafette::wellington {

// In combat, two Powers share the losses equally. From attrition, the commander shares them out.
enum class Sharing { Equal, Chosen };

// Soldiers go first, then leaders from the most junior. Returns how many pieces were lost.
int take_losses(Game& game, Formation& formation, int kills, Sharing sharing);

// One die for each piece; each 6 removes one.
void suffer_attrition(Game& game, Formation& formation, std::string_view cause);

// Resources from a battle or siege. Spanish troops go home with theirs.
void take_loot(Game& game, Formation& victor, int resources);

}  // namespace estafette::wellington
