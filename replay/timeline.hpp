#pragma once

#include <string>

#include "replay/chronicle.hpp"

// A whole game as one strip: its turns, its charts, and marks for its combats, cards and rulings.
namespace estafette {

// An <svg> as wide as whatever holds it, with entry 0 at its left edge and the last entry at its right. Each mark has
// data-at, and links to `link` followed by its entry. A second, to lie over it, has the data-cursor at entry `at`.
std::string timeline_svg(const Pack& pack, const Chronicle& chronicle, int at, std::string_view link);

// A short length of a charted track's line, as an <svg> for the legend.
std::string timeline_key_svg(const Pack& pack, const Chronicle& chronicle, Track track);

}  // namespace estafette
