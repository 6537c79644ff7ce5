#pragma once

#include "host/change.hpp"

// How players give seats to the computer: their own, or those of somebody who has vanished.
namespace estafette {

// The line that asks for it.
std::string computer_request_for(const std::string& name);

// A player's own seats go at once. Another's go when that player's time for a move has run out, and all the people who
// are still there have asked. Throws a Refusal if the asking is out of place.
void ask_for_computer(Change& change, int asker, int player);

}  // namespace estafette
