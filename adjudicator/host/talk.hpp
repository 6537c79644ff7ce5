#pragma once

#include "host/change.hpp"
#include "store/talk.hpp"

// Table talk, one-to-one talk and private notes.
namespace estafette {

// Each stores the remark and queues a letter for those who hear it. The first throws a Refusal if the text will not do.
void speak(Change& change, int speaker, int listener, const std::string& text);
// Passes on the words that the rules have held back, and whose time has come.
void deliver_held_talk(Change& change);
// From the host, to all but the player whom it is about.
void announce(Change& change, int about, const std::string& text);

// Once, until the player next writes.
void tell_of_bounce(Change& change, int player);

void add_private_note(Change& change, int player, const std::string& text);

Remark remark_of(const store::Said& said);

}  // namespace estafette
