#pragma once

#include "games/last_gamble/battle.hpp"

// The dice of a bombardment, a charge or an attack, and all that follows from them.
namespace estafette::last_gamble {

inline constexpr int best_shock_initiative = 4;
// At these odds the attacker's initiative is 1 better in a Shock.
inline constexpr int overwhelming_odds = 3;

int best_initiative(const Board& board, const std::vector<Piece>& units);
bool is_shock(const Verdict& rolled, bool shock_terrain, bool holds_walls);
// What is added to the side's bombardment dice.
int gunnery_of(const Board& board, Side side);

void bombard(Game& game, Seat seat, Place target, const Salvo& salvo);
void charge(Game& game, Seat seat, Place target, const Charge& riders);
void attack(Game& game, Seat seat, const Battle& battle);

}  // namespace estafette::last_gamble
