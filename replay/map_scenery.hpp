#pragma once

#include <string>

#include "replay/map_ink.hpp"
#include "table/pack.hpp"

namespace estafette::drawing {

// Sea, land, high ground, rivers, frontiers and captions: all that has no part in play.
std::string scenery_svg(const Scenery& scenery, Size canvas);

}  // namespace estafette::drawing
