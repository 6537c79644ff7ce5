#pragma once

#include "host/state.hpp"

namespace estafette {

// Stores all of a new game but its entries and secrets, and returns its players. Of `game` it takes the addresses and
// the upload.
std::vector<store::Member> add_match(store::Writing& writing, const Match& match, const NewGame& game,
                                     const std::string& at);

}  // namespace estafette
