#pragma once

#include "games/war_and_peace/board.hpp"
#include "referee/rules.hpp"

// What the rules tell a player about an order, and how they answer for one who has left word.
namespace estafette::war_and_peace {

std::string objection_to(const Board& board, Seat seat, const Order& order);
std::string odds_of_order(const Board& board, Seat seat, const Order& order);

Phrasebook standing_phrases();
std::optional<Order> follow_policy(const Board& board, const Question& question, const Order& policy);
std::optional<Order> best_meant(const Board& board, const Choices& meant);
std::string why_pointless(const Board& board, Seat seat, const Order& order);

}  // namespace estafette::war_and_peace
