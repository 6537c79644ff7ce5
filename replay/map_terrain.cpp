#include "replay/map_terrain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "replay/map_ink.hpp"
#include "replay/map_scenery.hpp"

namespace estafette::drawing {
namespace {

constexpr std::string_view river_colour = "#8fc0dc";
constexpr std::string_view road_ink = "#6b4d2b";
constexpr std::string_view round_ends = R"(stroke-linecap="round")";

// Path data that repeats a shape at each spot, each a little astray.
std::string scattered(const Polyline& spots, std::string_view shape, int variant, double astray) {
    std::string data;
    int position = 0;
    for (const Spot spot : spots)
        data += fmt::format("M{}{}", xy(spot + wobble({variant, ++position}) * astray), shape);
    return data;
}

std::string woods_art(int variant) {
    const Polyline trees{{-20, -19}, {19, -21}, {-1, -8},  {-36, 3}, {35, 1},
                         {-14, 14},  {16, 12},  {-25, 32}, {0, 35},  {25, 32}};
    return stroke(scattered(trees, "m0 3v7", variant, 4), "#5b4a2c", 2) +
           path(scattered(trees, "m-6 5a5 5 0 0 1-1-9 7 7 0 0 1 14 0 5 5 0 0 1-1 9z", variant, 4),
                R"(fill="#86ab66" stroke="#557a41" stroke-width="1.3")");
}

std::string orchard_art() {
    Polyline trees;
    for (const double y : {-22, -4, 14, 32}) {
        for (const double x : {-27, -9, 9, 27}) trees.push_back({x, y});
    }
    return stroke(scattered(trees, "h.1", 0, 0), "#7da05c", 9, round_ends);
}

std::string hills_art(int variant) {
    const Polyline hills{{-15, -8}, {22, 7}, {-10, 31}};
    return path(scattered(hills, "m0-14q10 0 21 16h-15q1-9-6-16z", variant, 5), R"(fill="#c7ac76")") +
           stroke(scattered(hills, "m-21 2q12-16 21-16t21 16", variant, 5), "#957743", 1.7, round_ends);
}

std::string mountains_art(int variant) {
    std::string svg;
    int position = 0;
    for (const Spot foot : {Spot{3, 2}, Spot{-21, 22}, Spot{17, 34}}) {
        ++position;
        svg += placed(foot + wobble({variant, position}) * 4, peak_svg(), position == 1 ? 2 : 1.6);
    }
    return svg;
}

std::string marsh_art(int variant) {
    const Polyline tufts{{-18, -16}, {21, -13}, {-30, 11}, {2, 7}, {29, 17}, {-7, 32}};
    return stroke(scattered(tufts, "m-12 1h24m-18 5h12", variant, 4), "#6fa3b8", 1.6) +
           stroke(scattered(tufts, "m0 0v-10m-3 10-4-8m10 8 4-8", variant, 4), "#587a4c", 1.5, round_ends);
}

// Blocks of houses between crossing streets, as far out as `reach`.
std::string houses(double reach, int variant) {
    const Spot along{std::cos(variant * 0.9 + 0.3), std::sin(variant * 0.9 + 0.3)};
    std::string data;
    for (int i = -3; i < 3; ++i) {
        for (int j = -3; j < 3; ++j) {
            const Spot chance = wobble({variant * 31 + i, j});
            const auto out = [](int block) { return (block + 0.5) * 13 + (block < 0 ? -2 : 2); };
            const Spot centre = along * (out(i) + chance.x) + along.square() * (out(j) + chance.y);
            if (centre.length() > reach + 4 * chance.x) continue;
            const Spot deep = along * (4.3 + 1.2 * chance.y);
            const Spot wide = along.square() * (4.3 - 1.2 * chance.y);
            data += straight_data({centre - deep - wide, centre - deep + wide, centre + deep + wide,
                                   centre + deep - wide, centre - deep - wide});
        }
    }
    return path(data, R"(fill="#bd5f45" stroke="#63301f" stroke-width="1.1")");
}

std::string bastions() {
    constexpr int corners = 5;
    Polyline wall;
    for (int i = 0; i < corners; ++i) {
        for (const Spot part : {Spot{-0.24, 27}, Spot{-0.2, 35}, Spot{0, 43}, Spot{0.2, 35}, Spot{0.24, 27}}) {
            const double turn = 2 * std::numbers::pi * (i + part.x + 0.5) / corners;
            wall.push_back(Spot{std::sin(turn), -std::cos(turn)} * part.y);
        }
    }
    wall.push_back(wall.front());
    return path(straight_data(wall), R"(fill="#d9cdb2" stroke="#40382e" stroke-width="3.5")");
}

}  // namespace

std::string ground_paint(std::string_view style) {
    if (style == "woods") return R"(fill="#c0d29b" stroke="#a5bd80" stroke-width="2")";
    if (style == "orchard") return R"(fill="#dde3b4")";
    if (style == "hills") return R"(fill="#e3d0a0" stroke="#cfb67f" stroke-width="2")";
    if (style == "mountains") return R"(fill="#cdb482" stroke="#ad925d" stroke-width="2")";
    if (style == "marsh") return R"(fill="#d5e1c8" stroke="#bdd2bd" stroke-width="2")";
    if (style == "district") return R"(fill="#ddcdab" stroke="#5c5040" stroke-width="3.5")";
    if (style == "water") return fmt::format(R"(fill="{}" stroke="{}" stroke-width="2")", sea_colour, coast_ink);
    return "";
}

std::string ground_art(std::string_view style, int variant) {
    if (style == "woods") return woods_art(variant);
    if (style == "orchard") return orchard_art();
    if (style == "hills") return hills_art(variant);
    if (style == "mountains") return mountains_art(variant);
    if (style == "marsh") return marsh_art(variant);
    if (style == "town") return R"(<circle r="32" fill="#e9dcbb"/>)" + houses(25, variant);
    if (style == "fort") return bastions() + houses(17, variant);
    if (style == "district") return houses(39, variant);
    if (style != "city") return "";
    return R"(<circle r="37" fill="#ddcdab" stroke="#5c5040" stroke-width="2.5"/>)"
           R"(<circle r="37" fill="none" stroke="#5c5040" stroke-width="7" stroke-dasharray="6 17.25"/>)" +
           houses(28, variant);
}

std::string line_edge_svg(std::string_view style, std::string_view data) {
    if (style == "river") return stroke(data, "#4a83a8", 16, round_ends);
    if (style == "stream") return stroke(data, "#5b94b8", 7.5, round_ends);
    if (style == "road") return stroke(data, road_ink, 8, round_ends);
    if (style == "border") return stroke(data, "#a2506e", 12, R"(stroke-opacity="0.3")");
    return "";
}

std::string line_middle_svg(std::string_view style, std::string_view data) {
    if (style == "river") return stroke(data, river_colour, 12, round_ends);
    if (style == "stream") return stroke(data, river_colour, 4.5, round_ends);
    if (style == "road") return stroke(data, "#f0d193", 4.6, round_ends);
    if (style == "border") return stroke(data, "#7c3551", 3, R"(stroke-dasharray="14 6 3 6")");
    return stroke(data, road_ink, 3, R"(stroke-dasharray="10 6")");
}

std::string hexside_data(std::string_view style, Spot middle, Spot across) {
    const Spot along = across.square();
    const auto at = [&](double out, double aside) { return middle + across * out + along * aside; };
    std::string data;
    if (style == "bridge") {
        for (const double hand : {-1, 1})
            data += straight_data({at(-18, 13 * hand), at(-12, 7 * hand), at(12, 7 * hand), at(18, 13 * hand)});
    } else if (style == "ford") {
        for (const double hand : {-5, 5}) data += straight_data({at(-15, hand), at(16, hand)});
    } else {
        data += straight_data({at(0, -30), at(0, 30)});
        for (int tick = -3; tick <= 3; ++tick) {
            const double length = tick % 2 == 0 ? 13 : 8;
            const double start = style == "ridge" ? -length * 0.7 : 0;
            data += straight_data({at(start, tick * 8.5), at(start == 0 ? length : -start, tick * 8.5)});
        }
    }
    return data;
}

std::string hexside_svg(std::string_view style, std::string_view data) {
    if (style == "bridge") return stroke(data, dark_ink, 3.4, round_ends);
    if (style == "ford") return stroke(data, dark_ink, 4.4, R"(stroke-dasharray="0.1 7.4" stroke-linecap="round")");
    return stroke(data, "#94703a", 2.2, round_ends);
}

}  // namespace estafette::drawing
