#pragma once

#include "games/last_gamble/battle.hpp"

// The dice of a bombardment, a charge or an attack, and all that follows from them.
namespace estafette::last_gamble {

void bombard(Game& game, Seat seat, Place target, const Salvo& salvo);
void charge(Game& game, Seat seat, Place target, const Charge& riders);
void attack(Game& game, Seat seat, const Battle& battle);

}  // namespace estafette::last_gamble
