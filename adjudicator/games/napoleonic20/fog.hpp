#pragma once

#include "games/napoleonic20/game.hpp"

// Face-down units and dummies.
namespace estafette::napoleonic20 {

// Turns the unit up, and takes it away if it is a dummy. Returns whether it is real.
bool unmask(Game& game, Piece unit);
void unmask_units_in_contact(Game& game);
// Under fog of war, those that touch no enemy.
void hide_units(Game& game, Seat seat);

// A spare dummy joins a unit, and one of the two steps aside.
void add_screens(const Board& board, Seat seat, Choices& choices);
void screen_unit(Game& game, Piece unit);

}  // namespace estafette::napoleonic20
