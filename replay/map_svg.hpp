#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "table/view.hpp"

namespace estafette {

struct MapArrow {
    enum class Kind { Move, Retreat, Attack };
    Place from;
    Place to;
    Kind kind = Kind::Move;
    Seat seat;  // Whose colour it takes, if anyone's.
    bool faint = false;
};

// A picture to draw in place of our scenery, such as a scan of the printed map.
struct MapUnderlay {
    std::string href;
    int width = 0;  // In its own pixels.
    int height = 0;
    std::array<double, 6> matrix{1, 0, 0, 1, 0, 0};  // From its pixels to the canvas, in the order of SVG's matrix().
};

struct MapOptions {
    std::vector<MapArrow> arrows;  // Those of one kind and seat that join end to end are drawn as one.
    std::vector<Place> battles;
    std::vector<Place> lit;    // They catch the eye, as where something has just happened.
    std::vector<Place> focus;  // If there are any, the picture is cut down to these places and their surroundings.
    std::optional<MapUnderlay> underlay;
    bool sketch = false;  // For a small picture of a large map: no hex numbers, and the chief towns' names enlarged.
};

// The map and all that the view shows on it, as one <svg> element. It has no style or script, and no outside reference
// but the underlay, so it can be a file of its own or go inline under a strict content security policy.
//
// data-layer="board"     the group that is the same for every view of a pack
// data-layer="position"  the group that holds all the rest
// data-layer="numbers"   the hexes' numbers, which a page may hide while they are too small to read
// data-layer="landmarks" a large map's enlarged names, which it may show instead
// data-extent="L T R B"  each block of those numbers, which it may drop while the block is out of sight
// data-place="ID"        each stack, box and battle, and each symbol and name of a point-to-point map
// data-piece="NAME"      each counter, by the name that an order would call it
// data-stack             each stack, whose children are its counters, each with data-counter and a <title>
std::string map_svg(const View& view, const MapOptions& options = {});

// Whether hex numbers could be read in that picture, if its longer side had this many pixels.
bool map_is_legible(const Pack& pack, const MapOptions& options, int pixels);

// The group data-layer="position" alone, to replace that of another view of the same pack. Each of its
// children ends a line.
std::string map_position_svg(const View& view, const MapOptions& options = {});

}  // namespace estafette
