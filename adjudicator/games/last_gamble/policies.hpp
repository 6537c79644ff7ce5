#pragma once

#include "games/last_gamble/board.hpp"
#include "referee/rules.hpp"

// What the game adds to standing orders.
namespace estafette::last_gamble {

Phrasebook gamble_phrasebook();
std::optional<Order> follow_policy(const Edition& edition, const Question& question, const Order& policy);

}  // namespace estafette::last_gamble
