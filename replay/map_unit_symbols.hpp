#pragma once

#include <string>
#include <string_view>

namespace estafette::drawing {

// The sign for a kind of unit, 34 wide and 22 high about the origin. Empty if there is no such kind.
std::string unit_symbol(std::string_view kind, std::string_view ink);

}  // namespace estafette::drawing
