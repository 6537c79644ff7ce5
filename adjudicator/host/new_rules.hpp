#pragma once

#include "host/change.hpp"

// Games whose step in progress was begun under an earlier release's rules.
namespace estafette {

// If the game is stalled, takes its step up, or else asks the players to take it back. Either way they are told.
void meet_new_rules(Change& change);

// For each game that was last played under other rules. Returns a sentence for each that it could not deal with.
Words meet_new_rules(Host::State& state);

}  // namespace estafette
