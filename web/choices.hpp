#pragma once

#include "record/outlook.hpp"
#include "table/json.hpp"

namespace estafette::web {

// The outlook's questions, each with its choices grouped by verb, then by piece, card or place.
// A seat that a line of the draft answers for is left out, unless that plays a card and it could play another.
Json question_values(const Outlook& outlook, const std::string& draft);

}  // namespace estafette::web
