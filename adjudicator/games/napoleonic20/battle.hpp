#pragma once

#include <string>

#include "games/napoleonic20/game.hpp"

namespace estafette::napoleonic20 {

// All its units are face up.
struct Battle {
    Seat attacker;
    Units attackers;
    Units defenders;
    bool charge = false;
};

inline Battle battle_of(const Board& board, Seat attacker, Units units) {
    return {attacker, units & board.edition[attacker].units, units - board.edition[attacker].units};
}

// Both are without reserves.
Sum attack_of(const Board& board, const Battle& battle, bool explained = false);
Sum defence_of(const Board& board, const Battle& battle, bool explained = false);
bool has_planned_reserves(const Board& board, const Battle& battle);
// "6 against 4, column +2", with the attacker's reserves if he has ordered them or `reserves` says so.
std::string odds_text(const Board& board, const Battle& battle, bool reserves = false);

// The battle as one side stands in it, for its standing orders.
Situation situation_in(const Board& board, const Battle& battle, Seat seat, const Form& occasion);

void fight(Game& game, const Battle& battle);

}  // namespace estafette::napoleonic20
