#pragma once

#include "web/visit.hpp"

namespace estafette::web {

// Joins, signs the browser in and sends it to the game, whose page then shows the token once.
Response admit(const Visit& visit, const std::string& game, const std::string& code, const std::string& phrase);

}  // namespace estafette::web
