#pragma once

#include "record/outlook.hpp"
#include "table/json.hpp"

namespace estafette::web {

// Adds the outlook's questions, each with its choices grouped by verb, then by piece, card or place; the first of them
// again as "asking", with its "quick" answers; and the "sites" on the map that the choices name.
// A seat that a line of the draft answers for is left out, unless that plays a card and it could play another.
// An abridged question gets all the orders of its pieces in the place whose id is `about`.
void add_questions(Outlook outlook, const std::string& draft, const std::string& about, Json& page);

}  // namespace estafette::web
