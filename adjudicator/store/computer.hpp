#pragma once

#include "store/players.hpp"

// The games that wait for the computer, and the players whose seats it may be given.
namespace estafette::store {

// A game that is still waiting goes to the back.
void set_waiting_for_computer(Writing& writing, const std::string& game, bool waiting);
bool waits_for_computer(const Reading& reading, const std::string& game);
// The one that has waited longest first.
std::vector<std::string> games_waiting_for_computer(const Reading& reading);

void add_absence(Writing& writing, const Who& who);
// The votes go with it.
void remove_absence(Writing& writing, const Who& who);
bool is_absent(const Reading& reading, const Who& who);

// Returns false if it was there already.
bool add_vote(Writing& writing, const Who& absent, int voter);
std::vector<int> voters_against(const Reading& reading, const Who& absent);

}  // namespace estafette::store
