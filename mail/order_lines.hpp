#pragma once

#include "mail/new_text.hpp"
#include "record/outlook.hpp"

namespace estafette {

// A player's new text, sorted into what goes to the referee and what does not.
struct OrderLines {
    Words lines;   // One for each that the player wrote, so that the numbers agree. Those not read are blank.
    Words unread;  // For the answer to echo.
    bool any = false;
    bool opens_with_command = false;  // Such as `undo`, which needs no question.
    bool timeless = false;            // They mean the same whatever the position, as `resign` does.
};

// Greetings are left out, and so is talk after the last order. Whatever might be an order, or might qualify the
// orders after it, is kept for the referee to take or refuse. `text` has had its keys blanked.
OrderLines order_lines_of(const NewText& text, const Outlook& outlook);

// Such as "I accept".
bool is_acceptance(const std::string& line);

}  // namespace estafette
