#pragma once

#include "games/wellington/movement.hpp"

namespace estafette::wellington {

// Each of the side's armies next to the duchy may try once to join it. Returns whether any did.
// `ground` is the dice that it would give them.
bool offer_interceptions(Game& game, Side side, Place place, int ground);
// Whether any could.
bool could_intercept(const Board& board, Side side, Place place);

// A card's call to all of a side's formations within two duchies, whether the side is moving or not.
struct Call {
    Seat caller;
    Place place;
    int stand_in = 1;  // The battle rating with which soldiers who have no leader roll.
    bool untiring = false;
};

// Returns the duchy from which the first of them came in, or none if none did.
Place call_for_help(Game& game, const Call& call);
// How many pieces could try.
int pieces_within_call(const Board& board, const Call& call);

}  // namespace estafette::wellington
