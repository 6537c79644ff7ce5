#pragma once

#include "games/wellington/cards/events.hpp"
#include "referee/rules.hpp"

// What Wellington adds to standing orders. Rules says what each of these is for.
namespace estafette::wellington {

Phrasebook wellington_phrasebook();
std::optional<Order> follow_policy(const Board& board, const Question& question, const Order& policy);
std::optional<Order> best_of(const Board& board, const Question& question, const Choices& meant);
std::string why_pointless(const Board& board, const Events& events, Seat power, const Order& order);

}  // namespace estafette::wellington
