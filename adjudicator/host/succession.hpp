#pragma once

#include "host/change.hpp"

// Handing a player's seats to somebody else. Nothing changes until they accept, so a mistyped address loses nothing.
namespace estafette {

// Throws a Refusal unless the address is empty or is one, and the name, which is published, does not hold it.
void check_contact(const std::string& name, const std::string& email);

// Withdraws any earlier offer of these seats. Returns the code with which the successor joins.
std::string make_offer(Change& change, int player, const std::string& name, const std::string& email);

// The same by the player's own wish, which has limits.
std::string make_own_offer(Change& change, int player, const std::string& name, const std::string& email);

// Whose seats the code offers, if it does.
std::optional<store::Who> offered_by(const store::Reading& reading, const std::string& code);

// From then on no key of the predecessor's works. The phrase is used only if the game is waiting for it.
void take_over(Change& change, int player, const std::string& phrase);

// Likewise, at once. `why` is a sentence for the record, and for a last letter to the player.
void hand_to_computer(Change& change, int player, const std::string& why);

}  // namespace estafette
