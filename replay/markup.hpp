#pragma once

#include <string>
#include <string_view>

namespace estafette {

// Safe as the text of HTML or SVG, or in an attribute in double quotes. It is valid UTF-8, and one line.
std::string xml_escaped(std::string_view text);

}  // namespace estafette
