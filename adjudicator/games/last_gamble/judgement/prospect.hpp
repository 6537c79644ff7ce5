#pragma once

#include "games/last_gamble/board.hpp"

// What a fight may be expected to gain, by the pack's own charts.
namespace estafette::last_gamble {

struct Clash {
    int column = 0;
    double attackers = 0;  // In strength points, without terrain.
    double defenders = 0;
    int attackers_initiative = 0;
    int defenders_initiative = 0;
    bool overwhelming = false;
    bool shock_terrain = false;
    bool walled = false;
    double attackers_cornered = 0;  // The strength points that could not retreat.
    double defenders_cornered = 0;
    double ground = 0;  // The worth of driving the defenders off.
};

double outcome_of(const Clash& clash, const Verdict& verdict);
double prospect_of(const Edition& edition, const Clash& clash);

// A bit for each direction in which the side's units in the hex could begin a retreat.
unsigned ways_out(const Board& board, Side side, Place place);
// The ways out that an enemy closes by standing in that direction.
constexpr unsigned ways_closed_from(int direction) {
    return 1U << direction | 1U << (direction + 1) % hex_directions |
           1U << (direction + hex_directions - 1) % hex_directions;
}

}  // namespace estafette::last_gamble
