#pragma once

#include "computer/search.hpp"
#include "referee/rerun.hpp"

namespace estafette {

// The computer's answer to the question that a recorded step has stopped at.
// Throws a Refusal if the seat is not being asked, or the game has no computer player.
Order order_in_step(const Box& box, const Step& step, Pace pace, const DecoyTest& decoy, Seat seat, Mind mind);

}  // namespace estafette
