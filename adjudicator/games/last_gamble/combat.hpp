#pragma once

#include "games/last_gamble/battle.hpp"
#include "games/last_gamble/game.hpp"

// A seat's combat phase: bombardments, then charges, then attacks.
namespace estafette::last_gamble {

// It has no attackers unless every hex that the order names has some.
Battle battle_in(const Board& board, Seat seat, const Order& order);

// Each bombardment, charge and whole attack that is open, with "end" first.
Choices combat_orders(const Board& board, Seat seat);
Choices combat_orders_of(const Board& board, Seat seat, Piece unit);
// All that might be open once the seat's pieces have stopped where they are, whatever the enemy's prove to be.
Choices foreseeable_combat_orders(const Board& board, Seat seat);

Why why_not_fight(const Board& board, Seat seat, const Order& order);
// Empty if the order is not a legal one to fight.
std::string odds_of(const Board& board, Seat seat, const Order& order);

void continue_combat(Game& game);
// Makes one of the attacks that the seat has left undone and must make.
void force_attack(Game& game);

}  // namespace estafette::last_gamble
