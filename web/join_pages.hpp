#pragma once

#include "web/visit.hpp"

namespace estafette::web {

// Whether the game's page shows the player their private link as they come to it.
enum class Welcome { None, WithLink };

// Joins, signs the browser in and sends it to the game.
Response admit(const Visit& visit, const std::string& game, const std::string& code, const std::string& phrase,
               Welcome welcome);

// The token is in the fragment, which a browser sends to nobody, so it is in no log and no Referer.
std::string private_link_for(const Visit& visit, const std::string& token);

}  // namespace estafette::web
