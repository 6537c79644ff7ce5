#include "replay/map_legend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <set>
#include <vector>

#include "replay/map_terrain.hpp"
#include "table/text.hpp"

namespace estafette::drawing {
namespace {

constexpr Lettering legend_lettering{.size = 20};
constexpr Lettering legend_note{.size = 16, .colour = "#5c5140"};
constexpr Lettering legend_heading{.size = 40};
constexpr double legend_padding = 22;
constexpr double legend_sample_room = 62;

struct LegendEntry {
    std::string sample;  // Drawn about the origin.
    std::string meaning;
    std::string note;
};
using LegendColumn = std::vector<LegendEntry>;
using PlaceTest = std::function<bool(const PlaceInfo&)>;

std::string with_capital(std::string text) {
    if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

bool has_trait(const PlaceInfo& place, const std::string& trait) {
    return place.number(trait) != 0 || !place.word(trait).empty();
}

// A pack does not say what its symbols mean, but the traits that all the places with a symbol have, and that no plain
// place has, do.
std::string shared_traits(const Pack& pack, const PlaceTest& has_symbol) {
    const auto first = std::ranges::find_if(pack.places, has_symbol);
    if (first == pack.places.end()) return "";
    Words traits;
    for (const auto& [trait, number] : first->numbers) traits.push_back(trait);
    for (const auto& [trait, word] : first->words) traits.push_back(trait);
    std::erase_if(traits, [&](const std::string& trait) {
        return std::ranges::any_of(pack.places, [&](const PlaceInfo& place) {
            const bool plain = !place.anchor && place.symbol != "square" && place.symbol != "star";
            return has_trait(place, trait) ? plain : has_symbol(place);
        });
    });
    return with_capital(listed(traits));
}

// The same goes for a badge that is a number: it shows the trait that always has that value.
LegendEntry badge_entry(const Pack& pack) {
    const auto shows = [](const PlaceInfo& place, const std::string& trait) {
        return place.badge.substr(0, place.badge.find_first_not_of("0123456789")) ==
               std::to_string(place.number(trait));
    };
    const auto numbered = [](const PlaceInfo& place) { return place.badge.find_first_of("0123456789") == 0; };
    const auto first = std::ranges::find_if(pack.places, numbered);
    if (first == pack.places.end()) return {};
    for (const auto& trait : first->numbers) {
        if (std::ranges::all_of(pack.places,
                                [&](const PlaceInfo& place) { return !numbered(place) || shows(place, trait.first); }))
            return {badge_symbol(first->badge, {}), with_capital(trait.first) + " rating"};
    }
    return {};
}

LegendColumn symbol_entries(const Pack& pack) {
    LegendColumn entries;
    for (const std::string_view symbol : {"square", "star"}) {
        entries.push_back({placed({}, place_symbol(pack, symbol, Seat(), {}), 0.7),
                           shared_traits(pack, [&](const PlaceInfo& place) { return place.symbol == symbol; })});
    }
    entries.push_back(badge_entry(pack));
    entries.push_back({anchor_symbol({}), shared_traits(pack, &PlaceInfo::anchor)});
    std::erase_if(entries, [](const LegendEntry& entry) { return entry.meaning.empty(); });
    return entries;
}

LegendColumn seat_entries(const Pack& pack, const CounterSheet& counters, double height) {
    LegendColumn entries;
    for (const Side side : pack.sides.ids()) {
        for (const Seat seat : pack.seats.ids()) {
            if (pack[seat].side != side) continue;
            const Counter back = counters.back(pack, seat, 0);
            entries.push_back({placed({}, back.face, height / back.size.height), pack[seat].name});
        }
    }
    return entries;
}

std::string terrain_sample(const TerrainInfo& terrain) {
    const auto line = [](std::string_view style, std::string_view data) {
        return line_edge_svg(style, data) + line_middle_svg(style, data);
    };
    const std::string& style = terrain.style;
    if (terrain.on == TerrainInfo::On::Hexes) {
        constexpr std::string_view hexagon = "M-30-52h60l30 52-30 52h-60l-30-52z";
        const std::string paint = ground_paint(style);
        return placed({},
                      path(hexagon, paint.empty() ? fmt::format(R"(fill="{}")", land_colour) : paint) +
                          ground_art(style, 0) + stroke(hexagon, "#8a7a5a", 2.5),
                      0.44);
    }
    if (style == "bridge" || style == "ford")
        return line("river", "M0-14v28") + hexside_svg(style, hexside_data(style, {}, {1, 0}));
    if (style == "slope" || style == "ridge")
        return placed({}, hexside_svg(style, hexside_data(style, {}, {0, 1})), 0.8);
    return line(style, "M-19 5q9-12 19-5t19-5");
}

// Only the kinds that the map uses.
LegendColumn terrain_entries(const Pack& pack) {
    const HexGrid& grid = pack.grid;
    std::set<Terrain> used;
    for (int column = 0; column < grid.layout().columns; ++column) {
        for (int row = 0; row < grid.layout().rows; ++row) used.insert(grid.terrain_at(grid.hex_at(column, row)));
    }
    for (const Scenery::Course& course : pack.scenery.courses) {
        if (!course.hexes.empty()) used.insert(course.terrain);
    }
    // Land that is out of play shows it by having no grid.
    std::erase_if(used, [&](Terrain kind) { return !kind || (!pack[kind].in_play && pack[kind].style == "clear"); });
    LegendColumn entries;
    for (const Terrain terrain : used)
        entries.push_back({terrain_sample(pack[terrain]), pack[terrain].name, pack[terrain].caption});
    return entries;
}

double column_width(const LegendColumn& column) {
    double widest = 0;
    for (const LegendEntry& entry : column)
        widest = std::max({widest, text_width(entry.meaning, legend_lettering), text_width(entry.note, legend_note)});
    return legend_sample_room + widest + legend_padding;
}

Legend columns_of(const std::vector<LegendColumn>& columns, Spot corner, double row_height) {
    Legend legend;
    for (const LegendColumn& column : columns) {
        if (column.empty()) continue;
        Spot at = corner + Spot{legend.size.width, row_height / 2};
        for (const LegendEntry& entry : column) {
            const double rise = entry.note.empty() ? 0 : 10;
            legend.svg += placed(at + Spot{26, 0}, entry.sample) +
                          text_from(at + Spot{legend_sample_room, -rise}, entry.meaning, legend_lettering);
            if (!entry.note.empty())
                legend.svg += text_from(at + Spot{legend_sample_room, 11}, entry.note, legend_note);
            at.y += row_height;
        }
        legend.size = {legend.size.width + column_width(column),
                       std::max(legend.size.height, row_height * static_cast<double>(column.size()))};
    }
    return legend;
}

// In as few rows as will fit.
std::vector<LegendColumn> folded(const LegendColumn& entries, double width) {
    for (std::size_t rows = 2;; rows += 1 + rows / 8) {
        std::vector<LegendColumn> columns;
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (i % rows == 0) columns.emplace_back();
            columns.back().push_back(entries[i]);
        }
        double taken = 0;
        for (const LegendColumn& column : columns) taken += column_width(column);
        if (taken <= width || columns.size() <= 1) return columns;
    }
}

std::string title_svg(const Pack& pack, Spot centre, double width) {
    return fmt::format("<g {}>{}</g>", serif_font, fitted_text(centre, pack.title, legend_heading, width));
}

std::string legend_group(std::string_view svg) {
    return fmt::format(R"(<g data-layer="legend">{}</g>)", svg);
}

}  // namespace

Legend legend_panel(const Pack& pack, const CounterSheet& counters) {
    constexpr double heading_room = 70;
    LegendColumn links;
    for (const LinkKind& kind : pack.link_kinds) links.push_back({link_stroke(kind, "M-24 0H24"), kind.name});
    const Legend columns =
        columns_of({seat_entries(pack, counters, 30), links, symbol_entries(pack)}, {legend_padding, heading_room}, 40);
    const double width =
        std::max(columns.size.width, std::min(600.0, text_width(pack.title, legend_heading)) + legend_padding);
    const Rect box{0, 0, width + legend_padding, heading_room + columns.size.height + legend_padding};
    return {
        box.size(),
        legend_group(rectangle(box, 0, fmt::format(R"(fill="{}" stroke="{}" stroke-width="2.5")", paper, dark_ink)) +
                     rectangle(box.grown(-6), 0, fmt::format(R"(fill="none" stroke="{}")", dark_ink)) +
                     title_svg(pack, {box.centre().x, 40}, width - legend_padding) + columns.svg)};
}

Legend legend_band(const Pack& pack, const CounterSheet& counters, double width) {
    constexpr double credit_room = 30;
    LegendColumn entries = seat_entries(pack, counters, 40);
    for (const LegendColumn& more : {terrain_entries(pack), symbol_entries(pack)})
        entries.insert(entries.end(), more.begin(), more.end());
    const double title_room = std::min(width / 4, text_width(pack.title, legend_heading)) + 2 * legend_padding;
    const Legend columns = columns_of(folded(entries, width - title_room), {title_room, 4}, 52);
    const double height = columns.size.height + 4;
    return {{width, height + credit_room},
            legend_group(title_svg(pack, {title_room / 2, height / 2}, title_room - 2 * legend_padding) + columns.svg +
                         fitted_text({width / 2, height + credit_room / 2}, pack.scenery.credit,
                                     {.size = 14, .colour = legend_note.colour}, width - 2 * legend_padding))};
}

}  // namespace estafette::drawing
