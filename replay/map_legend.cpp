#include "replay/map_legend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <vector>

#include "replay/map_counters.hpp"
#include "table/text.hpp"

namespace estafette::drawing {
namespace {

constexpr Lettering legend_lettering{.size = 20};
constexpr Lettering legend_heading{.size = 40};
constexpr double legend_padding = 22;
constexpr double legend_heading_room = 66;
constexpr double legend_sample_room = 60;
constexpr double legend_row = 40;

struct LegendEntry {
    std::string sample;  // Drawn about the origin.
    std::string meaning;
};
using LegendColumn = std::vector<LegendEntry>;

// A pack does not say what its symbols mean, but the traits that all the places with a symbol have in common do.
std::string shared_traits(const Pack& pack, const std::function<bool(const PlaceInfo&)>& has_symbol) {
    const auto first = std::ranges::find_if(pack.places, has_symbol);
    if (first == pack.places.end()) return "";
    Words traits;
    for (const auto& trait : first->numbers) {
        const auto lacks = [&](const PlaceInfo& place) { return has_symbol(place) && place.number(trait.first) == 0; };
        if (std::ranges::none_of(pack.places, lacks)) traits.push_back(trait.first);
    }
    std::string meaning = listed(traits);
    if (!meaning.empty()) meaning[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(meaning[0])));
    return meaning;
}

LegendColumn symbol_entries(const Pack& pack) {
    LegendColumn entries;
    for (const std::string_view symbol : {"square", "star"}) {
        entries.push_back(
            {fmt::format(R"svg(<g transform="scale(0.7)">{}</g>)svg", place_symbol(pack, symbol, Seat(), {})),
             shared_traits(pack, [&](const PlaceInfo& place) { return place.symbol == symbol; })});
    }
    entries.push_back({anchor_symbol({}), shared_traits(pack, &PlaceInfo::anchor)});
    std::erase_if(entries, [](const LegendEntry& entry) { return entry.meaning.empty(); });
    return entries;
}

std::vector<LegendColumn> legend_columns(const Pack& pack) {
    LegendColumn seats;
    for (const Side side : pack.sides.ids()) {
        for (const Seat seat : pack.seats.ids()) {
            if (pack[seat].side != side) continue;
            const Counter blank{seat, "", pack[side].name};
            seats.push_back({blank.svg(pack, {-blank.size().width / 2, -blank.size().height / 2}), pack[seat].name});
        }
    }
    LegendColumn links;
    for (const LinkKind& kind : pack.link_kinds) links.push_back({link_stroke(kind, "M-24 0H24"), kind.name});
    std::vector<LegendColumn> columns{seats, links, symbol_entries(pack)};
    std::erase_if(columns, [](const LegendColumn& column) { return column.empty(); });
    return columns;
}

double column_width(const LegendColumn& column) {
    double widest = 0;
    for (const LegendEntry& entry : column) widest = std::max(widest, text_width(entry.meaning, legend_lettering));
    return legend_sample_room + widest + legend_padding;
}

Size legend_size(const Pack& pack, const std::vector<LegendColumn>& columns) {
    Size size{legend_padding, 0};
    for (const LegendColumn& column : columns) {
        size.width += column_width(column);
        size.height = std::max(size.height, legend_row * static_cast<double>(column.size()));
    }
    return {std::max(size.width, text_width(pack.title, legend_heading) + 2 * legend_padding),
            legend_heading_room + size.height + legend_padding};
}

}  // namespace

std::string legend_svg(const Pack& pack, Space& space) {
    const std::vector<LegendColumn> columns = legend_columns(pack);
    const Rect box = space.in_a_corner(legend_size(pack, columns));
    space.take(box, Weight::Symbol);

    std::string svg = rectangle(box, 0, fmt::format(R"(fill="{}" stroke="{}" stroke-width="2.5")", paper, dark_ink)) +
                      rectangle(box.grown(-6), 0, fmt::format(R"(fill="none" stroke="{}")", dark_ink)) +
                      centred_text({box.centre().x, box.top + 40}, pack.title, legend_heading, serif_font);
    double left = box.left + legend_padding;
    for (const LegendColumn& column : columns) {
        double middle = box.top + legend_heading_room + legend_row / 2 + 4;
        for (const LegendEntry& entry : column) {
            svg +=
                fmt::format(R"svg(<g transform="translate({:.0f} {:.0f})">{}</g>)svg", left + 24, middle, entry.sample);
            svg += text_from({left + legend_sample_room, middle}, entry.meaning, legend_lettering);
            middle += legend_row;
        }
        left += column_width(column);
    }
    return fmt::format(R"(<g data-layer="legend">{}</g>)", svg);
}

}  // namespace estafette::drawing
