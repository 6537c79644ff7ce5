#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "record/outlook.hpp"

// A letter's reference, "KEY.MOMENT.STAMP", is in its Message-ID and at its foot. A reply brings it back, and so says
// who is writing and how the game stood when they were written to.
namespace estafette {

// The id of the player's first question, or "none-SEQ" if they have none.
std::string moment_of(const Outlook& outlook);
bool is_question(std::string_view moment);

std::string reference_text(std::string_view key, std::string_view moment, std::string_view stamp);

// The moment of the last reference with this key in the text, if there is one.
std::optional<std::string> moment_referred_to(std::string_view text, std::string_view key);

}  // namespace estafette
