#include "replay/map_geometry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <map>
#include <numbers>

namespace estafette::drawing {
namespace {

Spot whole(Spot spot) {
    return {std::round(spot.x), std::round(spot.y)};
}

// Steps from point to point are about half as long to write as the points are.
void add_step(std::string& data, Spot from, Spot to) {
    const Spot step = whole(to) - whole(from);
    if (step.x >= 0 && data.back() <= '9') data += ' ';
    fmt::format_to(std::back_inserter(data), "{}{}{}", std::llround(step.x), step.y < 0 ? "" : " ",
                   std::llround(step.y));
}

bool is_ring(const Polyline& line) {
    return line.size() > 3 && (line.front() - line.back()).length() < 0.5;
}

using Junctions = std::map<Point, std::set<Point>>;

std::vector<Point> take_chain(Point start, Junctions& unused, const std::set<Point>& ends) {
    std::vector<Point> chain{start};
    do {
        const Point at = chain.back();
        const Point next = *unused[at].begin();
        unused[at].erase(next);
        unused[next].erase(at);
        chain.push_back(next);
    } while (!ends.contains(chain.back()) && !unused[chain.back()].empty());
    return chain;
}

}  // namespace

double Spot::length() const {
    return std::sqrt(x * x + y * y);
}

Spot Spot::unit() const {
    return length() > 0 ? *this * (1 / length()) : *this;
}

Spot spot_of(Point point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

Spot part_way(Spot from, Spot to, double part) {
    return from + (to - from) * part;
}

double degrees_of(Spot direction) {
    return std::atan2(direction.y, direction.x) * 180 / std::numbers::pi;
}

std::string xy(Spot spot) {
    return fmt::format("{} {}", std::llround(spot.x), std::llround(spot.y));
}

Rect Rect::around(Spot centre, Size size) {
    return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
}

bool Rect::meets(const Rect& other) const {
    return left < other.right() && other.left < right() && top < other.bottom() && other.top < bottom();
}

Spot Rect::nearest_to(Spot spot) const {
    return {std::max(left, std::min(spot.x, right())), std::max(top, std::min(spot.y, bottom()))};
}

Rect Rect::shared_with(const Rect& other) const {
    const double x = std::max(left, other.left);
    const double y = std::max(top, other.top);
    return {x, y, std::max(0.0, std::min(right(), other.right()) - x),
            std::max(0.0, std::min(bottom(), other.bottom()) - y)};
}

Rect Rect::kept_on(Size canvas) const {
    return {std::max(0.0, std::min(left, canvas.width - width)), std::max(0.0, std::min(top, canvas.height - height)),
            width, height};
}

Spot wobble(Point point) {
    auto bits = static_cast<std::uint32_t>(point.x) * 0x9E3779B1U + static_cast<std::uint32_t>(point.y) * 0x85EBCA77U;
    bits = (bits ^ bits >> 15U) * 0x2C1B3C6DU;
    bits ^= bits >> 13U;
    return {(bits & 0xFFU) / 127.5 - 1, (bits >> 8U & 0xFFU) / 127.5 - 1};
}

Polyline polyline_of(const std::vector<Point>& points) {
    Polyline line;
    std::ranges::transform(points, std::back_inserter(line), spot_of);
    return line;
}

std::string straight_data(const Polyline& line) {
    if (line.size() < 2) return "";
    std::string data = "M" + xy(line.front()) + "l";
    for (std::size_t i = 1; i < line.size(); ++i) add_step(data, line[i - 1], line[i]);
    return is_ring(line) ? data + 'z' : data;
}

std::string rounded_data(const Polyline& line) {
    if (line.size() < 3) return straight_data(line);
    const bool ring = is_ring(line);
    Spot at = part_way(line[0], line[1]);
    std::string data = ring ? "M" + xy(at) : straight_data({line[0], at});
    data += 'q';
    for (std::size_t i = 1; i < line.size() - (ring ? 0 : 1); ++i) {
        const Spot next = part_way(line[i], i + 1 < line.size() ? line[i + 1] : line[1]);
        add_step(data, at, line[i]);
        add_step(data, at, next);
        at = next;
    }
    data += ring ? 'z' : 'l';
    if (!ring) add_step(data, at, line.back());
    return data;
}

std::vector<std::vector<Point>> chains_of(const std::vector<Stretch>& stretches, const std::set<Point>& stops) {
    Junctions unused;
    for (const auto& [one, other] : stretches) {
        unused[one].insert(other);
        unused[other].insert(one);
    }
    std::set<Point> ends;
    for (const auto& [point, onward] : unused) {
        if (onward.size() != 2 || stops.contains(point)) ends.insert(point);
    }
    std::vector<std::vector<Point>> chains;
    for (const Point end : ends) {
        while (!unused[end].empty()) chains.push_back(take_chain(end, unused, ends));
    }
    // Only rings are left.
    for (const auto& [point, onward] : unused) {
        if (!onward.empty()) chains.push_back(take_chain(point, unused, ends));
    }
    return chains;
}

CrossSection::CrossSection(const std::vector<std::vector<Point>>& outlines, double y) {
    for (const std::vector<Point>& outline : outlines) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Point one = outline[i];
            const Point other = outline[(i + 1) % outline.size()];
            if ((one.y > y) == (other.y > y)) continue;
            crossings_.push_back(part_way(spot_of(one), spot_of(other), (y - one.y) / (1.0 * other.y - one.y)).x);
        }
    }
    std::ranges::sort(crossings_);
}

bool CrossSection::inside(double x) const {
    return (std::ranges::lower_bound(crossings_, x) - crossings_.begin()) % 2 == 1;
}

}  // namespace estafette::drawing
