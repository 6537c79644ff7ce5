#pragma once

#include "record/outlook.hpp"
#include "table/json.hpp"
#include "web/http.hpp"

// The menus from which a standing order is put together. Their words come from the game's own phrasebook.
namespace estafette::web {

// The values of standing-editor.html.
Json standing_editor_values(const Outlook& outlook);

// The line that the menus of a form spell. Throws a Refusal if one needs a name that was not given.
std::string standing_order_in(const Fields& form);

}  // namespace estafette::web
