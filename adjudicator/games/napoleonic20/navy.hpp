#pragma once

#include "games/napoleonic20/game.hpp"

// An invasion: the Channel, landing sites, the sealift and the road to London.
namespace estafette::napoleonic20 {

// By levels toward the seat's control.
void shift_channel(Game& game, Seat seat, int levels);

void join_sea_pool(Game& game, Piece unit);
// Moves one of the pool, picked at random, to the Arriving box. The pool must not be empty.
Piece draw_from_sea_pool(Game& game);
// For each of the invader's ports. A corps that comes lies off its port until it is moved.
void roll_for_sealift(Game& game);
void recall_unlanded_corps(Game& game);

// The invader's orders to place a spare marker, or to improve one. `before_play` keeps to the first landing ports.
void add_new_landing_sites(const Board& board, bool before_play, Choices& choices);
void add_improvements(const Board& board, Choices& choices);
void make_landing_site(Game& game, Seat seat, const Order& order);

// The same, and the counter-invasion, as far as the seat's events allow them.
void add_naval_actions(const Board& board, Seat seat, Choices& choices);
void take_naval_action(Game& game, Seat seat, const Order& order);

// None unless the seat has a unit that could leave by it.
Piece unit_on_london_road(const Board& board, Seat seat);
// As the seat's combat phase begins.
void march_on_london(Game& game, Seat seat);
void smash_landing_sites(Game& game, Seat seat);

}  // namespace estafette::napoleonic20
