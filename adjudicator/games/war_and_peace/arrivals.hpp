#pragma once

#include "games/war_and_peace/game.hpp"

// Free placements, reinforcements and replacements.
namespace estafette::war_and_peace {

// The ways to place what is still due to the acting seat, and those arrivals in words.
Choices placements(const Board& board);
std::string arrivals_text(const Board& board);
void make_placement(Game& game, const Order& order);
// Places all that is due and needs no choice.
void bring_fixed_arrivals(Game& game);
// Places the rest, by standing orders or by default.
void bring_remaining_arrivals(Game& game);
// Places each arrival of a kind that an event sets off.
void bring_arrivals(Game& game, Arrival::Kind kind);

// None unless the nation is a major Power, at war, and holds a capital.
Place capital_of(const Board& board, Nation nation);
// The nation's ordinary infantry or cavalry, if it has any to place.
Troop line_troops(const Board& board, Nation nation, bool horse);
bool awaits_replacements(const Board& board, Nation power);
// Whether an uprising stops the seat's arrivals.
bool is_in_revolt(const Board& board, Seat seat);
// Places a month's share of what a card has promised.
void honour_draft(Game& game, Seat seat, const Draft& draft);
void return_wounded(Game& game, Seat seat);

}  // namespace estafette::war_and_peace
