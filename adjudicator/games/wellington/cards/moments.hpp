#pragma once

#include "games/wellington/cards/events.hpp"

// A moment as it is put to a player, and to their standing orders.
namespace estafette::wellington {

std::string moment_text(const Game& game, const Moment& moment);
Situation situation_at(const Game& game, const Moment& moment, Seat power);

}  // namespace estafette::wellington
