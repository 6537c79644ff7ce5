#pragma once

#include <string>
#include <vector>

#include "replay/map_geometry.hpp"
#include "replay/map_svg.hpp"

// What has just happened. None of it takes a click.
namespace estafette::drawing {

// Moves and retreats, and a blaze round each battle. They lie under the counters.
std::string trails_svg(const Pack& pack, const MapOptions& options);

// These lie over the counters, since two that fight leave little room between them.
std::string attacks_svg(const Pack& pack, const MapOptions& options);

inline constexpr Size swords_size{38, 38};
std::string swords_svg(Spot centre);

}  // namespace estafette::drawing
