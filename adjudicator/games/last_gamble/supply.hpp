#pragma once

#include "games/last_gamble/game.hpp"

// Supply, and the return of lost units.
namespace estafette::last_gamble {

// Whether a unit of that formation would be in supply there: near a source, or near its train with a road to one.
bool is_supplied(const Board& board, Piece unit, Place place);

// How far it is to the seat's nearest supply source.
int trunk_length(const Board& board, Seat seat, Place place);

// Whether the move would take a train farther from its source while units of its formations await reorganisation.
bool would_strand(const Board& board, Piece train, Place from, Place to);
// Rolls for the units that this turn's moves have left so.
void roll_for_stranded(Game& game, Seat seat);

// The side's casualties now await reorganisation.
void recover(Game& game, Side side);

// `force` may be one unit.
Why why_not_reorganise(const Board& board, Piece force);
void reorganise(Game& game, Piece force);

}  // namespace estafette::last_gamble
