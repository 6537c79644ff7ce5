#include "table/hex.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace estafette {
namespace {

constexpr std::array<Hex, hex_directions> hex_steps{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};
constexpr int half_across = HexGrid::across / 2;
constexpr int half_radius = HexGrid::radius / 2;
constexpr int line_pitch = HexGrid::radius + half_radius;

Hex nearest_hex(double q, double r) {
    const double s = -q - r;
    const Hex rounded{static_cast<int>(std::lround(q)), static_cast<int>(std::lround(r))};
    const int rounded_s = static_cast<int>(std::lround(s));
    const double q_error = std::abs(rounded.q - q);
    const double r_error = std::abs(rounded.r - r);
    const double s_error = std::abs(rounded_s - s);
    if (q_error > r_error && q_error > s_error) return {-rounded.r - rounded_s, rounded.r};
    return r_error > s_error ? Hex{rounded.q, -rounded.q - rounded_s} : rounded;
}

}  // namespace

Hex neighbour(Hex hex, int direction) {
    return {hex.q + hex_steps.at(direction).q, hex.r + hex_steps.at(direction).r};
}

int distance(Hex from, Hex to) {
    const int q = to.q - from.q;
    const int r = to.r - from.r;
    return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2;
}

std::optional<int> direction_of(Hex from, Hex to) {
    for (int direction = 0; direction < hex_directions; ++direction) {
        if (neighbour(from, direction) == to) return direction;
    }
    return std::nullopt;
}

std::vector<Hex> hex_line(Hex from, Hex to, Lean lean) {
    const double nudge = lean == Lean::OneWay ? 1e-6 : -1e-6;
    const int steps = distance(from, to);
    std::vector<Hex> line{from};
    for (int step = 1; step <= steps; ++step) {
        const double part = 1.0 * step / steps;
        line.push_back(
            nearest_hex(from.q + (to.q - from.q) * part + nudge, from.r + (to.r - from.r) * part + 2 * nudge));
    }
    return line;
}

HexGrid::HexGrid(Layout layout) : layout_(layout), cells_(static_cast<std::size_t>(layout.columns) * layout.rows) {}

void HexGrid::put(Hex hex, Terrain terrain, Place place) {
    cells_.at(row_of(hex) * layout_.columns + column_of(hex)) = {terrain, place};
    if (!place) return;
    while (sites_.size() <= place.index) sites_.add({});
    sites_[place].hex = hex;
    places_.push_back(place);
}

void HexGrid::join(Place from, int direction, Link link) {
    const Place to = place_at(neighbour(hex_of(from), direction));
    sites_[from].neighbours.at(direction) = to;
    sites_[from].links.at(direction) = link;
    sites_[to].neighbours.at(opposite(direction)) = from;
    sites_[to].links.at(opposite(direction)) = link;
}

const HexGrid::Site& HexGrid::site(Place place) const {
    static const Site no_hex;
    return place && place.index < sites_.size() ? sites_[place] : no_hex;
}

bool HexGrid::has(Place place) const {
    return site(place).hex.has_value();
}

Hex HexGrid::hex_of(Place place) const {
    const std::optional<Hex>& hex = site(place).hex;
    if (!hex) throw std::out_of_range("That place is not a hex.");
    return *hex;
}

// How many whole hexes the axial coordinates have slid by this column, or this row of pointed hexes.
int HexGrid::shift(int line) const {
    return (line + (layout_.odd_shifted ? 1 : 0)) >> 1;
}

Hex HexGrid::hex_at(int column, int row) const {
    return layout_.pointed ? Hex{column - shift(row), row} : Hex{column, row - shift(column)};
}

int HexGrid::column_of(Hex hex) const {
    return layout_.pointed ? hex.q + shift(hex.r) : hex.q;
}

int HexGrid::row_of(Hex hex) const {
    return layout_.pointed ? hex.r : hex.r + shift(hex.q);
}

HexGrid::Cell HexGrid::cell(Hex hex) const {
    const int column = column_of(hex);
    const int row = row_of(hex);
    if (column < 0 || column >= layout_.columns || row < 0 || row >= layout_.rows) return {};
    return cells_[row * layout_.columns + column];
}

Place HexGrid::place_at(Hex hex) const {
    return cell(hex).place;
}

Terrain HexGrid::terrain_at(Hex hex) const {
    return cell(hex).terrain;
}

const std::array<Place, hex_directions>& HexGrid::neighbours(Place place) const {
    return site(place).neighbours;
}

const std::array<Link, hex_directions>& HexGrid::links(Place place) const {
    return site(place).links;
}

Link HexGrid::link_between(Place one, Place other) const {
    const Site& from = site(one);
    for (int direction = 0; direction < hex_directions; ++direction) {
        if (from.neighbours.at(direction) == other) return from.links.at(direction);
    }
    return {};
}

int HexGrid::distance(Place from, Place to) const {
    return estafette::distance(hex_of(from), hex_of(to));
}

std::vector<Place> HexGrid::within(Place centre, int range) const {
    const Hex middle = hex_of(centre);
    const int reach = std::min(range, layout_.columns + layout_.rows);
    std::vector<Place> found;
    for (int q = -reach; q <= reach; ++q) {
        for (int r = std::max(-reach, -q - reach); r <= std::min(reach, reach - q); ++r) {
            if (const Place place = place_at({middle.q + q, middle.r + r})) found.push_back(place);
        }
    }
    return found;
}

Hex HexGrid::towards(Hex hex, Compass side) const {
    const auto step = [&](Compass more, Compass less) { return (side == more ? 1 : 0) - (side == less ? 1 : 0); };
    return hex_at(column_of(hex) + step(Compass::East, Compass::West),
                  row_of(hex) + step(Compass::South, Compass::North));
}

bool HexGrid::on_edge(Place place, Compass side) const {
    return !terrain_at(towards(hex_of(place), side));
}

bool HexGrid::on_edge(Place place) const {
    return std::ranges::any_of(std::array{Compass::North, Compass::East, Compass::South, Compass::West},
                               [&](Compass side) { return on_edge(place, side); });
}

std::string_view HexGrid::direction_name(int direction) const {
    using Names = std::array<std::string_view, hex_directions>;
    constexpr Names flat{"north", "north-east", "south-east", "south", "south-west", "north-west"};
    constexpr Names pointed{"north-west", "north-east", "east", "south-east", "south-west", "west"};
    return (layout_.pointed ? pointed : flat).at(direction);
}

Point HexGrid::centre(Hex hex) const {
    const int line = layout_.pointed ? hex.r : hex.q;
    const int along = layout_.pointed ? hex.q : hex.r;
    const int first = margin + radius + line * line_pitch;
    const int second = margin + along * across + (line + (layout_.odd_shifted ? 2 : 1)) * half_across;
    return layout_.pointed ? Point{second, first} : Point{first, second};
}

Point HexGrid::corner(Hex hex, int number) const {
    using Corners = std::array<Point, hex_directions>;
    constexpr Corners flat{{{-half_radius, -half_across},
                            {half_radius, -half_across},
                            {radius, 0},
                            {half_radius, half_across},
                            {-half_radius, half_across},
                            {-radius, 0}}};
    constexpr Corners pointed{{{-half_across, -half_radius},
                               {0, -radius},
                               {half_across, -half_radius},
                               {half_across, half_radius},
                               {0, radius},
                               {-half_across, half_radius}}};
    const Point offset = (layout_.pointed ? pointed : flat).at(number % hex_directions);
    const Point middle = centre(hex);
    return {middle.x + offset.x, middle.y + offset.y};
}

Point HexGrid::extent() const {
    const int first = 2 * margin + half_radius + (layout_.pointed ? layout_.rows : layout_.columns) * line_pitch;
    const int second = 2 * margin + half_across + (layout_.pointed ? layout_.columns : layout_.rows) * across;
    return layout_.pointed ? Point{second, first} : Point{first, second};
}

}  // namespace estafette
