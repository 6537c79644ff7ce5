#pragma once

#include "record/outlook.hpp"
#include "table/json.hpp"

namespace estafette::web {

// The outlook's questions, each with its choices grouped by verb, then by piece, card or place.
// Where several seats are asked at once, those that a line of the draft speaks for are left out.
Json question_values(const Outlook& outlook, const std::string& draft);

}  // namespace estafette::web
