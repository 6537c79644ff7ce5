#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "table/hex.hpp"

// Points, boxes and lines on the canvas, and their SVG path data.
namespace estafette::drawing {

struct Spot {
    double x = 0;
    double y = 0;

    Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
    Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
    Spot operator*(double factor) const { return {x * factor, y * factor}; }
    [[nodiscard]] double length() const;
    // Of length 1, or 0 if this is.
    [[nodiscard]] Spot unit() const;
    // Turned a quarter clockwise.
    [[nodiscard]] Spot square() const { return {-y, x}; }
};
Spot spot_of(Point point);
Spot part_way(Spot from, Spot to, double part = 0.5);
// Clockwise from the right.
double degrees_of(Spot direction);
// "x y", in whole numbers.
std::string xy(Spot spot);

struct Size {
    double width = 0;
    double height = 0;
};

struct Rect {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    static Rect around(Spot centre, Size size);
    [[nodiscard]] double right() const { return left + width; }
    [[nodiscard]] double bottom() const { return top + height; }
    [[nodiscard]] Size size() const { return {width, height}; }
    [[nodiscard]] Spot centre() const { return {left + width / 2, top + height / 2}; }
    [[nodiscard]] Rect grown(double by) const { return {left - by, top - by, width + 2 * by, height + 2 * by}; }
    [[nodiscard]] bool meets(const Rect& other) const;
    [[nodiscard]] Spot nearest_to(Spot spot) const;
    // It has no area if they do not meet.
    [[nodiscard]] Rect shared_with(const Rect& other) const;
    // Moved as little as will bring it onto the canvas.
    [[nodiscard]] Rect kept_on(Size canvas) const;
    bool operator==(const Rect&) const = default;
};

// From -1 to 1 each way. It looks random, but depends only on the point, so a map is always drawn the same.
Spot wobble(Point point);

using Polyline = std::vector<Spot>;
Polyline polyline_of(const std::vector<Point>& points);

// A line that ends where it began is drawn closed.
std::string straight_data(const Polyline& line);
// A curve that touches the middle of each stretch.
std::string rounded_data(const Polyline& line);

// Joins stretches end to end. A line ends where it forks, and at each of `stops`.
using Stretch = std::pair<Point, Point>;
std::vector<std::vector<Point>> chains_of(const std::vector<Stretch>& stretches, const std::set<Point>& stops = {});

// Which points of one level line are inside some outlines.
class CrossSection {
public:
    CrossSection(const std::vector<std::vector<Point>>& outlines, double y);
    [[nodiscard]] bool inside(double x) const;

private:
    std::vector<double> crossings_;
};

}  // namespace estafette::drawing
