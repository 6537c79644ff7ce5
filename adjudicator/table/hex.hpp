#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string_view>
#include <vector>

#include "table/ids.hpp"

// The geometry of hex maps. Nothing here knows what terrain means.
namespace estafette {

// On the map's canvas, where x runs right and y down.
struct Point {
    int x = 0;
    int y = 0;
    friend auto operator<=>(Point, Point) = default;
};

// In axial coordinates, on or off the map.
struct Hex {
    int q = 0;
    int r = 0;
    friend auto operator<=>(Hex, Hex) = default;
};

// Directions are 0 to 5, clockwise. 0 is north if the hexes have flat tops, and north-west if they have pointed ones.
inline constexpr int hex_directions = 6;
constexpr int opposite(int direction) {
    return (direction + 3) % hex_directions;
}

Hex neighbour(Hex hex, int direction);
int distance(Hex from, Hex to);

// None unless they are neighbours.
std::optional<int> direction_of(Hex from, Hex to);

// The hexes under a straight line, with both ends. Where it runs along a hexside it takes the hex on one hand or the
// other, so a line of sight should try both.
enum class Lean { OneWay, OtherWay };
std::vector<Hex> hex_line(Hex from, Hex to, Lean lean = Lean::OneWay);

enum class Compass { North, East, South, West };

// Where the hexes of a map lie, and which places they are. Every look-up takes constant time.
class HexGrid {
public:
    static constexpr int radius = 60;   // From a hex's centre to a corner, on the canvas.
    static constexpr int across = 104;  // From centre to centre.
    static constexpr int margin = 36;

    struct Layout {
        int columns = 0;
        int rows = 0;
        bool pointed = false;
        bool odd_shifted = false;  // Counting from 1.
    };

    HexGrid() = default;
    explicit HexGrid(Layout layout);
    // `place` is none for a hex that is drawn but is out of play.
    void put(Hex hex, Terrain terrain, Place place);
    void join(Place from, int direction, Link link);

    [[nodiscard]] bool empty() const { return cells_.empty(); }
    [[nodiscard]] const Layout& layout() const { return layout_; }
    // Every hex in play.
    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    [[nodiscard]] bool has(Place place) const;

    // Columns and rows count from 0 at the top left.
    [[nodiscard]] Hex hex_at(int column, int row) const;
    [[nodiscard]] int column_of(Hex hex) const;
    [[nodiscard]] int row_of(Hex hex) const;
    // Each is none off the map.
    [[nodiscard]] Place place_at(Hex hex) const;
    [[nodiscard]] Terrain terrain_at(Hex hex) const;

    // By direction, with none where no hex is in play. A place that is no hex has no neighbours.
    [[nodiscard]] const std::array<Place, hex_directions>& neighbours(Place place) const;
    [[nodiscard]] const std::array<Link, hex_directions>& links(Place place) const;
    // None unless they are neighbours.
    [[nodiscard]] Link link_between(Place one, Place other) const;
    [[nodiscard]] bool adjacent(Place one, Place other) const { return static_cast<bool>(link_between(one, other)); }

    // The places given to these must be hexes.
    [[nodiscard]] Hex hex_of(Place place) const;
    [[nodiscard]] int distance(Place from, Place to) const;
    // The hexes in play no further off than `range`, with the centre.
    [[nodiscard]] std::vector<Place> within(Place centre, int range) const;
    // Whether the map ends on that side of it. The shore of a sea is not an edge.
    [[nodiscard]] bool on_edge(Place place, Compass side) const;
    [[nodiscard]] bool on_edge(Place place) const;

    // The next hex of the same column or row.
    [[nodiscard]] Hex towards(Hex hex, Compass side) const;
    // Such as "north-east".
    [[nodiscard]] std::string_view direction_name(int direction) const;

    [[nodiscard]] Point centre(Hex hex) const;
    // The hexside in a direction runs clockwise from the corner of that number to the next.
    [[nodiscard]] Point corner(Hex hex, int number) const;
    // The bottom right of the canvas.
    [[nodiscard]] Point extent() const;

private:
    struct Cell {
        Terrain terrain;
        Place place;
    };
    struct Site {
        std::optional<Hex> hex;
        std::array<Place, hex_directions> neighbours;
        std::array<Link, hex_directions> links;
    };
    [[nodiscard]] int shift(int line) const;
    [[nodiscard]] Cell cell(Hex hex) const;
    [[nodiscard]] const Site& site(Place place) const;

    Layout layout_;
    std::vector<Cell> cells_;
    ById<Place, Site> sites_;
    std::vector<Place> places_;
};

}  // namespace estafette
