#pragma once

#include <span>

#include "record/history.hpp"

// Going back to an earlier moment. `entries` are always a whole game's, from entry 1 on.
namespace estafette {

// The step that was in progress after that entry. Going back begins it again.
Step step_after(const Pack& pack, const Founding& founding, std::span<const Entry> entries, int seq);

// Whether a change that a player has typed is about going back, and whether only as far as the step in progress.
bool asks_to_go_back(const Words& words);
bool asks_to_take_back(const Words& words);

// The entry that such words mean, from the player of those seats. Throws a Refusal if they mean none.
int entry_meant(const Words& words, Seats own, std::span<const Entry> entries);

// What has come to light in the step and the `later` entries, as sentences that hold only what everyone knows.
Words warnings_of(const Step& step, std::span<const Entry> later);

}  // namespace estafette
