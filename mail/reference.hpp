#pragma once

#include <optional>
#include <string>
#include <string_view>

// A letter's reference, "KEY.QUESTION.STAMP", is in its Message-ID and at its foot. A reply brings it back, and so says
// who is writing and what they were asked.
namespace estafette {

// `question` is empty if the letter asks nothing.
std::string reference_text(std::string_view key, std::string_view question, std::string_view stamp);

// The question of the last reference with this key in the text, if there is one.
std::optional<std::string> question_referred_to(std::string_view text, std::string_view key);

}  // namespace estafette
