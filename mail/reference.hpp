#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "host/host.hpp"

// A letter's reference, "KEY.MOMENT.STAMP", is in its Message-ID and at its foot. A reply brings it back, and so says
// who is writing and how the game stood when they were written to.
namespace estafette {

// The id of the player's first question, or "none-SEQ" if they have none.
std::string moment_of(const Outlook& outlook);
bool is_question(std::string_view moment);

std::string reference_text(std::string_view key, std::string_view moment, std::string_view stamp);

// The moment of the last reference with this key in the text, if there is one.
std::optional<std::string> moment_referred_to(std::string_view text, std::string_view key);

// The id of the open question that stands for the one that a letter asked. They differ if the entries since then have
// left the position as it was, as a resignation or a move that was undone does. Otherwise it is returned as it is.
std::string question_now(Host& host, const Caller& caller, const Outlook& outlook, const std::string& asked);

}  // namespace estafette
