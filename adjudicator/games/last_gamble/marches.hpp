#pragma once

#include "games/last_gamble/movement.hpp"

// Moving a whole force toward a goal, for one turn or until it gets there.
namespace estafette::last_gamble {

// What a piece or force has been told. An order to a force and one to a part of it are both kept, and the later holds.
struct Marching {
    Place goal;         // None if it has been told to halt, or nothing.
    bool free = false;  // It is a March Order, which needs no command.
    Piece given_to;
    int serial = 0;
};

Marching marching(const Board& board, Piece piece);
void give_order(Game& game, Piece force, Place goal, bool free);

// Whether a piece of the force is free to begin its move.
bool can_set_out(const Board& board, const Command& command, Piece force);

// The force goes as far toward the goal as it can in this turn. It enters enemy zones only beside the goal.
void move_force(Game& game, const Command& command, Piece force, Place goal);

// Moves all that is under orders and has not moved, and ends the orders that are done.
void carry_out_marches(Game& game, const Command& command, Seat seat);

}  // namespace estafette::last_gamble
