#pragma once

#include "games/last_gamble/command.hpp"

// The orders of a seat's command and movement phases: when each is legal, and what it does.
namespace estafette::last_gamble {

struct Mover {
    Mover(const Board& on, Seat whose) : board(on), seat(whose), command(on, whose) {}

    const Board& board;
    Seat seat;
    Command command;
};

Why why_not_order(const Mover& mover, const Order& order);
void obey(Game& game, const Mover& mover, const Order& order);

// A selection that shows each kind of order that is open, with "end" first.
Choices sample_orders(const Mover& mover);
// Every order about one piece. Those that may name any hex are listed for the hexes that have names.
Choices orders_of(const Mover& mover, Piece piece);

}  // namespace estafette::last_gamble
