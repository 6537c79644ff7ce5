#pragma once

#include "games/napoleonic20/game.hpp"

// Rally, and the night operations that follow a player's movement on a night turn.
namespace estafette::napoleonic20 {

void add_rallies(const Board& board, Seat seat, Choices& choices);
void attempt_rally(Game& game, const Order& order);

// These are offered during night movement too, and the first of them ends it.
void add_night_orders(const Board& board, Seat seat, Choices& choices);
bool is_night_order(const Order& order);
void obey_night_order(Game& game, const Order& order);

void continue_night(Game& game);
// The rallies that nobody ordered, morale, and fog.
void finish_night(Game& game, Seat seat);

}  // namespace estafette::napoleonic20
