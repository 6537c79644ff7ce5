#pragma once

#include "games/war_and_peace/force.hpp"
#include "games/war_and_peace/game.hpp"

// The combat phase, and the sieges that end it.
namespace estafette::war_and_peace {

inline constexpr std::string_view guarded_by_sea =
    "A sea fortress can be neither attacked nor besieged while it has a garrison.";
inline constexpr std::string_view too_weak_to_invest =
    "To lay siege, a force needs a leader and as many SP as the garrison.";

// Whether any of the seat's forces is next to the enemy, or shares a hex with him.
bool is_in_contact(const Board& board, Seat seat);

// Why the seat's force in a hex may not attack another, or its own in a siege. Empty if it may.
std::string_view bar_to_attack(const Board& board, Seat seat, Place from, Place target);
// The hex from which an order attacks, and its target. None unless it is an attack.
std::optional<std::pair<Place, Place>> hexes_of_attack(const Board& board, const Order& order);

// Adds every order of the phase but `end`.
void offer_combat(const Board& board, Seat seat, Choices& choices);
void give_combat_order(Game& game, const Order& order);

void press_sieges(Game& game, Seat seat);

}  // namespace estafette::war_and_peace
