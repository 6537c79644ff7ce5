#pragma once

#include <optional>

#include "games/napoleonic20/board.hpp"
#include "referee/rules.hpp"

// What standing orders mean in this game.
namespace estafette::napoleonic20 {

Phrasebook series_phrasebook();
std::optional<Order> follow_policy(const Board& board, const Question& question, const Order& policy);
Order best_of(const Board& board, const Choices& meant);

}  // namespace estafette::napoleonic20
