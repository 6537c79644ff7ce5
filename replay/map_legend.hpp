#pragma once

#include <string>

#include "replay/map_space.hpp"
#include "table/pack.hpp"

namespace estafette::drawing {

// The title and what the colours, lines and symbols mean, in the emptiest corner, which it takes.
std::string legend_svg(const Pack& pack, Space& space);

}  // namespace estafette::drawing
