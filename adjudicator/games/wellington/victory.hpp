#pragma once

#include "games/wellington/game.hpp"

// The guerrillas, and the ways in which the war ends. All but the first may finish the game.
namespace estafette::wellington {

// How the sides would stand if this turn ended now.
void tell_score(Game& game);

// After every impulse.
void check_sudden_death(Game& game);

// They may take the duchy for the Power.
void roll_for_guerrillas(Game& game, Place place, Seat power);

// Every unfortified duchy of Spain or Portugal that the French hold and do not garrison may rise.
void guerrillas_rise(Game& game);

// At the end of a turn: liberation, conquest, peace, and the end of 1814.
void check_end_of_war(Game& game);

}  // namespace estafette::wellington
