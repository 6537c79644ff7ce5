#pragma once

#include "record/outlook.hpp"

namespace estafette::web {

// What a game's page says of the computer, and the values of succession.html.
void add_computer_and_succession(const Outlook& now, Json& page);

}  // namespace estafette::web
