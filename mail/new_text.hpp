#pragma once

#include <string_view>

#include "table/text.hpp"

namespace estafette {

// Each letter begins with this line, so that it is known for a quotation even if nothing marks it as one.
inline constexpr std::string_view reply_line = "## Reply above this line, with one order to a line. ##";

// What the sender wrote this time, whether above, below or between quotations.
struct NewText {
    Words lines;  // From the first that is not blank to the last.
    Words signature;
};

// Throws a Refusal if there is far too much of it.
NewText new_text_of(std::string_view body);

}  // namespace estafette
