#pragma once

#include <string>

#include "table/view.hpp"

namespace estafette {

// The map and all that the view shows on it, as one self-contained <svg> element. It has no style, script, id or
// outside reference, so it can be a file of its own or go inline under a strict content security policy.
// Each place, name and stack of counters is a group whose data-place attribute holds the place's id.
std::string map_svg(const View& view);

}  // namespace estafette
