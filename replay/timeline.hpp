#pragma once

#include <string>

#include "replay/chronicle.hpp"

// A whole game as one strip: its turns, its charts, and marks for its combats, cards and rulings.
namespace estafette {

// An <svg> as wide as whatever holds it, with entry 0 at its left edge and the last entry at its right. Its cursor, at
// entry `at`, is the element with data-cursor. Each mark has data-at, and links to `link` followed by its entry.
std::string timeline_svg(const Pack& pack, const Chronicle& chronicle, int at, std::string_view link);

// A short length of a charted track's line, as an <svg> for the legend.
std::string timeline_key_svg(const Pack& pack, const Chronicle& chronicle, Track track);

}  // namespace estafette
