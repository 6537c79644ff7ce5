#pragma once

#include <string>

#include "record/outlook.hpp"

// The text in the order form's box.
namespace estafette::web {

std::string with_line(const std::string& draft, const std::string& line);

std::string without_last_line(const std::string& draft);

// Puts `order` in place of the refused one. If the player has edited that away, it goes at the end.
std::string mended(const std::string& draft, const Returned& refused, const std::string& order);

// What belongs in the box once the draft has been sent: the orders that were not run.
std::string left_over(const std::string& draft, const Outcome& outcome);

}  // namespace estafette::web
