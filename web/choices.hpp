#pragma once

#include "record/outlook.hpp"
#include "table/json.hpp"

namespace estafette::web {

// The outlook's questions, each with its choices grouped by verb, then by piece, card or place.
Json question_values(const Outlook& outlook);

}  // namespace estafette::web
