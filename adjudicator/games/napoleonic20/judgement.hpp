#pragma once

#include <memory>

#include "games/napoleonic20/edition.hpp"
#include "referee/judgement.hpp"

namespace estafette::napoleonic20 {

// The computer counts everything in morale. It takes the chances of each battle from the combat table, reads from the
// pack which hexes pay, and counts a face-down enemy as the average of all that are face down. It plans an assault on
// each enemy in reach and a quiet move for each unit, and plays the best few out to the end of the phase, beside a
// forced march and a lull. It tries the ways to divide the units in contact into battles, and fights those many times
// with its own dice to settle reserves, advances, reactions and retreats. It presses on when it is the stronger, is
// behind, or can win only by breaking the enemy. Before a game of Albion it reinforces as the French while it can spare
// the morale.
//
// The edition must outlive it.
std::unique_ptr<Judgement> make_judgement(const Edition& edition);

}  // namespace estafette::napoleonic20
