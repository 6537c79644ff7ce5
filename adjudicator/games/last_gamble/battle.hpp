#pragma once

#include <functional>

#include "games/last_gamble/game.hpp"

// Who fights whom, and at what odds. Only face-up units take part, so all of it is public.
namespace estafette::last_gamble {

// What the markers "fought" and "shelled" hold for the acting seat's combat phase.
int combat_mark(const Board& board);

// The seat's units that have yet to fight in this phase.
std::vector<Piece> fresh_units(const Board& board, Seat seat);
// The combat units in a hex.
std::vector<Piece> defenders_in(const Board& board, Place place);
// Whether the hex has an enemy unit that has yet to be attacked.
bool is_target(const Board& board, Side side, Place place);
bool can_strike(const Board& board, Piece unit, Place target);
// Whether terrain or a roadblock lets a unit leave the enemy beyond that hexside alone.
bool is_optional(const Board& board, Place from, const Edge& edge);
// Whether their being next to each other calls for an attack.
bool must_strike(const Board& board, Piece unit, Place target);

struct Battle {
    std::vector<Piece> attackers;
    std::vector<Place> targets;
    std::vector<Piece> defenders;
    int attack = 0;  // In hundredths, with terrain.
    int defence = 0;
    int column = 0;
    int combined_arms = 0;  // Each of these three is a shift of columns.
    int cards = 0;
    int bridge = 0;
    bool shock_terrain = false;
    bool walled = false;
};

// An attack by the units that are `chosen`. Any unit that would be left with nobody else to attack joins it, and any
// enemy hex that would be left with nobody else to attack it joins the defence. It has no attackers if none is chosen.
Battle battle_for(const Board& board, Seat seat, Place target, const std::function<bool(Piece)>& chosen);
// "12 against 7.5, +1 for combined arms: 2 to 1".
std::string odds_text(const Board& board, const Battle& battle);

struct Salvo {
    std::vector<Piece> guns;
    int strength = 0;
};
// By all the guns that can fire on the hex, or by `only` that one.
Salvo salvo_at(const Board& board, Seat seat, Place target, Piece only);

struct Charge {
    std::vector<Piece> horse;  // None if there can be no such charge.
    Place beyond;
    int column = 0;
};
Charge charge_at(const Board& board, Seat seat, Place target, Place from);

int strength_of(const Board& board, const std::vector<Piece>& units);

}  // namespace estafette::last_gamble
