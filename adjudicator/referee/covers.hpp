#pragma once

#include <vector>

#include "referee/referee.hpp"

// Turning pieces face down. An order names such a piece by its cover, so shuffled pieces can be set up in secret by
// ordinary orders.
namespace estafette {

// Gives the piece a cover that no other has. Whoever saw it can still follow it.
void turn_down(Referee& referee, Piece piece);

// Gives new covers to pieces that lie in one place, so that only their owner can tell which is which.
// Their markers must be alike, since everyone sees those.
void shuffle_face_down(Referee& referee, const std::vector<Piece>& pieces);

}  // namespace estafette
