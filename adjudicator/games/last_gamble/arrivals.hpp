#pragma once

#include "games/last_gamble/game.hpp"

// Reinforcements.
namespace estafette::last_gamble {

// Whether the piece is on this scenario's schedule and has yet to come.
bool is_expected(const Board& board, Piece piece);
// Where it will enter: the hex that its owner has sealed for it or its force, or else the schedule's.
Place entry_of(const Board& board, Piece piece);

// The counters in the pool that are in one of the scenario's groups of alternate reinforcements.
std::vector<Piece> alternates_of(const Board& board, Side side, int number);

void bring_scheduled(Game& game, Side side);
// Pieces from the pool that a card calls for.
void bring_by_card(Game& game, const std::vector<Piece>& pieces);

}  // namespace estafette::last_gamble
