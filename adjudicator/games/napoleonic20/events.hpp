#pragma once

#include "games/napoleonic20/game.hpp"

// Random events. A card is its traits, so an owner can write another deck.
namespace estafette::napoleonic20 {

bool does_something(const EventCard& event);
void draw_event(Game& game, Seat drawer);
// As at night.
void recover_from_rout(Game& game, Seat seat);

}  // namespace estafette::napoleonic20
