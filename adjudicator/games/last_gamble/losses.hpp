#pragma once

#include "games/last_gamble/game.hpp"

// What befalls the losers of a fight: losses, demoralisation and retreat.
namespace estafette::last_gamble {

// Adds to the losses of the unit's formation, which may demoralise or restore it.
void count_losses(Game& game, Piece unit, int strength);

// The strength that turning it over, or else removing it, would cost.
int step_of(const Board& board, Piece unit);
void eliminate(Game& game, Piece unit);
// Their owner reduces or removes face-up units until at least that much strength has gone.
void take_losses(Game& game, std::vector<Piece> units, int strength, const Situation& about);

// The hexes in which the pieces of one stack could end a retreat, the safest first.
std::vector<Place> retreats_open(const Board& board, const std::vector<Piece>& pieces, int length);
// The units retreat stack by stack, and are eliminated if they cannot.
void retreat(Game& game, const std::vector<Piece>& units, int length, const Situation& about);

// Those in the hex who go wherever its last units do.
std::vector<Piece> with_followers(const Board& board, std::vector<Piece> units);

}  // namespace estafette::last_gamble
