#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "replay/map_counters.hpp"
#include "replay/map_space.hpp"

namespace estafette::drawing {

// A run of the board's SVG.
struct Patch {
    enum class Role {
        Print,       // A scan takes its place.
        SmallPrint,  // A sketch leaves it out too.
        Landmarks,   // Names large enough to read while the whole of a large map shows. Only a sketch shows them.
        Furniture,   // It is always drawn.
    };
    Role role;
    std::string svg;
    std::optional<Rect> extent;  // If it has one, it is left out of a picture of somewhere else.
};

// A place of a point-to-point map.
struct Site {
    Place place;
    Rect footprint;
    Spot stand;  // The direction in which room was left for its counters.
};

struct HoldingBox {
    Place place;
    Rect frame;
    double scale = 1;  // Of its heading, and the largest for its counters.
};

// All that is worked out once for a pack.
struct Board {
    enum class Kind { Hexes, Points, Tabletop };
    Kind kind = Kind::Tabletop;
    Size canvas;  // The map.
    Size sheet;   // The map and the tray beneath it.
    std::vector<Patch> patches;
    std::vector<Site> sites;
    std::map<Place, std::string> names;  // To write again over an arrow.
    std::vector<HoldingBox> boxes;
    Space space{Size{1, 1}};  // What a point-to-point map's counters should keep off.
    CounterSheet counters;

    void add(Patch::Role role, std::string svg, std::optional<Rect> extent = {}) {
        patches.push_back({role, std::move(svg), extent});
    }
    void print(std::string svg) { add(Patch::Role::Print, std::move(svg)); }
};

const Board& board_of(const Pack& pack);

// An id for something that the board defines. It differs between packs, whose maps may share a page.
std::string definition_id(const Pack& pack, std::string_view what);

}  // namespace estafette::drawing
