#pragma once

#include <string>
#include <vector>

#include "games/napoleonic20/game.hpp"

// Reinforcements. One that may enter waits in the Arriving box, and enters by moving.
namespace estafette::napoleonic20 {

// As the seat's movement begins: what is due comes forward, and the dice are rolled for the rest.
void bring_arrivals(Game& game, Seat seat);
// To the Arriving box, or to the turn track if it is too early.
void summon(Game& game, Piece unit);

// To pay for a roll a turn early.
void add_calls(const Board& board, Seat seat, Choices& choices);
void call_early(Game& game, Piece unit);

// Its first steps on to the map.
std::vector<Crossing> ways_in(const Board& board, Piece unit);
// "Area B" or "2108 (Deal)".
std::string entry_name(const Board& board, Piece unit);
// Whether its column has begun to enter, or can wait no longer.
bool must_enter(const Board& board, Piece unit);
void note_entry(Game& game, Piece unit);

}  // namespace estafette::napoleonic20
