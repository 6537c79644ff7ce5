#pragma once

#include "games/last_gamble/game.hpp"

namespace estafette::last_gamble {

bool counts_on(const Board& board, const Prize& prize, int day);
// What the side scores for holding it when it counts.
int points_for(const Board& board, const Prize& prize, Side side);

// At the end of each turn: the Prussians' points for the places that they still hold on the French road.
void score_delay(Game& game);
// The campaign's reckoning for one day, after which the points and losses begin again from nothing.
void score_day(Game& game);
[[noreturn]] void finish_game(Game& game);

}  // namespace estafette::last_gamble
