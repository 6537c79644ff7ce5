#pragma once

#include <string>

#include "games/napoleonic20/board.hpp"
#include "referee/order.hpp"

namespace estafette::napoleonic20 {

// Why the seat that has the move may not give the order, or nothing if there is no particular reason.
std::string objection_to(const Board& known, Seat seat, const Order& order);

}  // namespace estafette::napoleonic20
