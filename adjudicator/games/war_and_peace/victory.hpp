#pragma once

#include "games/war_and_peace/game.hpp"

namespace estafette::war_and_peace {

// How many of the cities the seat controls, unbesieged.
int cities_held(const Board& board, Seat seat, const PlaceSet& cities);

// What the seat would score if the game ended now.
int victory_points(const Board& board, Seat seat);
void show_points(Game& game);

// How the first seat has done in one game of a match, as a number of which more is better.
int match_score(const Board& board, int points, bool won);
void tell_score_to_beat(Game& game);

// Whether a side controls a city that would have won at once, had the right nation taken it.
bool has_lost_a_capital(const Board& board);

// Ends the game if either side has what wins at once.
void check_goals(Game& game);
// Ends it after the last month.
[[noreturn]] void judge(Game& game);
// `winner` is none in a draw. In a return match, the match decides the result.
[[noreturn]] void conclude(Game& game, Seat winner, std::string why);

}  // namespace estafette::war_and_peace
