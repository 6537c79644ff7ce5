#pragma once

#include <string>

#include "replay/map_ink.hpp"
#include "replay/map_space.hpp"

// What has no part in play, on either kind of map.
namespace estafette::drawing {

inline constexpr std::string_view coast_ink = "#5f8696";

std::string outlines_data(const std::vector<Scenery::Path>& outlines);

// The sea, and on it the land. With no coast, all is land. `islets` is the path data of more land.
std::string coast_svg(const std::vector<Scenery::Path>& coast, std::string_view islets, Size canvas);

// High ground, rivers and frontiers. Peaks are drawn only where `space` is free.
std::string relief_svg(const Scenery& scenery, Size canvas, const Space& space);

// Its colour depends on whether it lies at sea.
std::string caption_svg(const Scenery::Caption& caption, bool at_sea);
// Boxes that together cover it.
std::vector<Rect> caption_boxes(const Scenery::Caption& caption);

// A mountain whose foot is centred on the origin, 28 wide and 18 high.
std::string peak_svg();

}  // namespace estafette::drawing
