#pragma once

#include "web/visit.hpp"

namespace estafette::web {

// What the game's page has to show beyond the game itself.
struct FormState {
    std::string draft;
    std::optional<Outcome> sent;
    std::string problem;
    std::string drawer;  // The one that is open: "log", "talk", "standing", "notes" or "more".
};

// The draft is previewed, unless a refusal or a problem has to be shown instead.
Response show_game(const Visit& visit, const Caller& caller, const FormState& form, int status = 200);

}  // namespace estafette::web
