#include "replay/map_arrows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "replay/map_ink.hpp"
#include "replay/map_points.hpp"

namespace estafette::drawing {
namespace {

constexpr std::string_view battle_red = "#b3200f";
constexpr double head_length = 27;
constexpr double head_half_width = 17;

struct Trail {
    MapArrow first;
    std::vector<Place> places;
};

bool is_plotted(const Pack& pack, Place place) {
    return place && pack[place].point;
}

std::vector<Trail> trails_of(const Pack& pack, const std::vector<MapArrow>& arrows) {
    std::vector<Trail> trails;
    for (const MapArrow& arrow : arrows) {
        if (!is_plotted(pack, arrow.from) || !is_plotted(pack, arrow.to) || arrow.from == arrow.to) continue;
        const auto leads_here = [&](const Trail& trail) {
            return trail.places.back() == arrow.from && trail.first.kind == arrow.kind &&
                   trail.first.seat == arrow.seat && trail.first.faint == arrow.faint &&
                   arrow.kind != MapArrow::Kind::Attack && std::ranges::count(trail.places, arrow.to) == 0;
        };
        const auto earlier = std::ranges::find_if(trails.rbegin(), trails.rend(), leads_here);
        if (earlier == trails.rend()) {
            trails.push_back({arrow, {arrow.from, arrow.to}});
        } else {
            earlier->places.push_back(arrow.to);
        }
    }
    std::ranges::stable_partition(trails, [](const Trail& trail) { return trail.first.faint; });
    return trails;
}

// A leg keeps to its link. One without a link, as by sea, is bowed so as not to be taken for a road.
void add_leg(const Pack& pack, Place from, Place to, Polyline& line) {
    const Spot end = spot_of(*pack[to].point);
    if (pack.grid.adjacent(from, to)) return line.push_back(end);
    const auto joins = [&](const LinkInfo& link) { return std::minmax(link.one, link.other) == std::minmax(from, to); };
    const auto link = pack.grid.empty() ? std::ranges::find_if(pack.links, joins) : pack.links.end();
    const Spot start = line.back();
    for (const double part : {0.25, 0.5, 0.75}) {
        if (link == pack.links.end()) {
            line.push_back(part_way(start, end, part) + (end - start).square() * (0.3 * part * (1 - part)));
        } else {
            line.push_back(along_link(pack, *link, link->one == from ? part : 1 - part));
        }
    }
    line.push_back(end);
}

void shorten(Polyline& line, double by) {
    while (line.size() > 2 && (line.back() - line[line.size() - 2]).length() <= by) {
        by -= (line.back() - line[line.size() - 2]).length();
        line.pop_back();
    }
    const Spot last = line.back() - line[line.size() - 2];
    line.back() = line.back() - last.unit() * std::min(by, last.length() - 1);
}

std::string trail_svg(const Pack& pack, const Trail& trail) {
    const MapArrow& arrow = trail.first;
    const bool attack = arrow.kind == MapArrow::Kind::Attack;
    Polyline line{spot_of(*pack[arrow.from].point)};
    for (std::size_t i = 1; i < trail.places.size(); ++i) add_leg(pack, trail.places[i - 1], trail.places[i], line);
    // It stops short of the counters or the symbol that it points at.
    const double clearance = pack.grid.empty() ? 19 : 36;
    if (attack) {
        std::ranges::reverse(line);
        shorten(line, clearance - 4);
        std::ranges::reverse(line);
    }
    shorten(line, attack ? clearance - 8 : clearance);
    const Spot tip = line.back();
    shorten(line, head_length - 2);
    const Spot forward = (tip - line.back()).unit();
    const Spot base = tip - forward * head_length;
    const Spot wing = forward.square() * head_half_width;
    const std::string head = straight_data({tip, base + wing, base - wing, tip});
    const std::string shaft = rounded_data(line);

    const std::string colour = plain_colour(arrow.seat ? pack[arrow.seat].colour : dark_ink);
    const std::string_view edge = attack ? "#ffe14d" : ink_on(colour);
    const std::string_view dashes = arrow.kind == MapArrow::Kind::Retreat ? R"(stroke-dasharray="13 8")" : "";
    const std::string_view name = std::array{"move", "retreat", "attack"}.at(static_cast<std::size_t>(arrow.kind));
    return fmt::format("<g data-arrow=\"{}\" pointer-events=\"none\"{}>{}{}{}{}</g>\n", name,
                       arrow.faint ? R"( opacity="0.45")" : "", stroke(shaft, edge, 15, R"(stroke-linecap="round")"),
                       stroke(head, edge, 5), stroke(shaft, colour, 10, dashes),
                       path(head, fmt::format(R"(fill="{}")", colour)));
}

std::string blaze_svg(const Pack& pack, Place place) {
    const Spot centre = spot_of(*pack[place].point);
    const double reach = pack.grid.empty() ? 42 : 68;
    constexpr int points = 28;
    Polyline outline;
    for (int i = 0; i <= points; ++i) {
        const double turn = 2 * std::numbers::pi * i / points;
        outline.push_back(centre + Spot{std::cos(turn), std::sin(turn)} * (i % 2 == 0 ? reach : reach * 0.74));
    }
    return path(straight_data(outline),
                fmt::format(R"(data-battle="" data-place="{}" pointer-events="none" fill="#ffb52e" )"
                            R"(fill-opacity="0.6" stroke="{}" stroke-width="2.5")",
                            xml_escaped(pack[place].id), battle_red)) +
           "\n";
}

}  // namespace

std::string trails_svg(const Pack& pack, const MapOptions& options) {
    std::string svg;
    for (const Place place : options.battles) {
        if (is_plotted(pack, place)) svg += blaze_svg(pack, place);
    }
    for (const Trail& trail : trails_of(pack, options.arrows)) {
        if (trail.first.kind != MapArrow::Kind::Attack) svg += trail_svg(pack, trail);
    }
    return svg;
}

std::string attacks_svg(const Pack& pack, const MapOptions& options) {
    std::string svg;
    for (const Trail& trail : trails_of(pack, options.arrows)) {
        if (trail.first.kind == MapArrow::Kind::Attack) svg += trail_svg(pack, trail);
    }
    return svg;
}

std::string swords_svg(Spot centre) {
    return fmt::format(
        R"(<g pointer-events="none" {}><circle r="17" fill="{}" stroke="#ffffff" stroke-width="2"/>{}</g>)"
        "\n",
        transform_to(centre, 1), battle_red,
        stroke("M-9 9 9-9M9 9-9-9M-9 2l7 7M9 2 2 9", "#ffffff", 2.6, R"(stroke-linecap="round")"));
}

}  // namespace estafette::drawing
