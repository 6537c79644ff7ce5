#include "replay/map_stacks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace estafette::drawing {
namespace {

constexpr double counter_gap = 3;
// A pile is shingled so that this many counters show their names.
constexpr std::size_t most_named_in_pile = 3;
constexpr double name_strip = 18;

using CounterPile = std::vector<const Counter*>;

// What a pile hides: how many strength points it has, or else how many counters.
std::string tally_svg(const CounterPile& pile, Spot centre) {
    int troops = 0;
    for (const Counter* counter : pile) troops += counter->troops;
    if (pile.size() < 2 || (troops == 0 && pile.size() <= most_named_in_pile)) return "";
    const std::string tally = troops > 0 ? std::to_string(troops) : fmt::format("×{}", pile.size());
    const Lettering lettering{19, true, "#ffffff"};
    return rectangle(Rect::around(centre, {std::max(25.0, text_width(tally, lettering) + 8), 25}), 12,
                     fmt::format(R"(fill="{}" stroke="#ffffff" stroke-width="1.5")", dark_ink)) +
           centred_text(centre, tally, lettering);
}

std::string pile_svg(CounterPile pile, Spot centre, double scale) {
    std::ranges::stable_sort(pile, {}, &Counter::rank);
    const auto beneath = static_cast<double>(pile.size() - 1);
    const double drop = scale * std::min(name_strip, name_strip * (most_named_in_pile - 1) / std::max(1.0, beneath));
    const Spot step{drop / 3, drop};
    Spot at = centre - step * (beneath / 2 + 1);
    std::string svg;
    for (const Counter* counter : pile) {
        at = at + step;
        svg += counter->svg(at, scale);
    }
    return svg + tally_svg(pile, at + Spot{counter_side * scale / 2 + 7, -5});
}

double pile_scale(std::size_t piles, std::size_t counters) {
    if (piles > 1) return 1.4 / static_cast<double>(piles);
    if (counters == 1) return 0.95;
    return counters == 2 ? 0.86 : 0.77;
}

}  // namespace

Spread::Spread(const Stack& stack, double widest) {
    for (const Counter& counter : stack) {
        if (rows_.empty() || rows_.back().size.width + counter_gap + counter.size.width > widest)
            rows_.push_back({{}, {-counter_gap, 0}});
        Row& row = rows_.back();
        row.counters.push_back(&counter);
        row.size = {row.size.width + counter_gap + counter.size.width, std::max(row.size.height, counter.size.height)};
    }
    for (const Row& row : rows_) {
        size_.width = std::max(size_.width, row.size.width);
        size_.height += row.size.height + (size_.height > 0 ? counter_gap : 0);
    }
}

std::vector<Rect> Spread::row_boxes(const Rect& box, Spot home) const {
    std::vector<Rect> boxes;
    double top = box.top;
    for (const Row& row : rows_) {
        const double left = std::max(box.left, std::min(home.x - row.size.width / 2, box.right() - row.size.width));
        boxes.push_back({left, top, row.size.width, row.size.height});
        top += row.size.height + counter_gap;
    }
    return boxes;
}

std::string Spread::svg(const Rect& box, Spot home, double scale) const {
    const std::vector<Rect> boxes = row_boxes(box, home);
    std::string drawn;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        double left = boxes[row].left;
        for (const Counter* counter : rows_[row].counters) {
            const Spot centre{left + counter->size.width / 2, boxes[row].centre().y};
            drawn += counter->svg(part_way(box.centre(), centre, scale), scale);
            left += counter->size.width + counter_gap;
        }
    }
    return drawn;
}

std::string packed_svg(const Stack& stack, const Rect& box, double scale) {
    constexpr double smallest_scale = 0.02;
    while (true) {
        const Spread spread(stack, box.width / scale);
        const bool fits = spread.size().width * scale <= box.width && spread.size().height * scale <= box.height;
        if (fits || scale < smallest_scale)
            return spread.svg(Rect::around(box.centre(), spread.size()), box.centre(), scale);
        scale *= 0.92;
    }
}

std::string piled_svg(const Pack& pack, const Stack& stack, const PlaceInfo& hex) {
    const Spot centre = spot_of(*hex.point);
    std::map<Side, CounterPile> piles;
    CounterPile tags;
    for (const Counter& counter : stack) (counter.seat ? piles[pack[counter.seat].side] : tags).push_back(&counter);

    std::string svg;
    double position = 0.5 - static_cast<double>(piles.size()) / 2;
    for (const auto& [side, pile] : piles) {
        const double scale = pile_scale(piles.size(), pile.size());
        // A tall pile covers the hex's number rather than its name.
        const double rise = hex.caption.empty() || pile.size() == 1 || piles.size() > 1 ? 0 : 9;
        svg += pile_svg(pile, centre + Spot{position++ * (counter_side + 6) * scale, -rise}, scale);
    }
    // Tags go over the hex's number when counters have the middle.
    Spot at = centre - Spot{0, piles.empty() ? 0 : counter_side / 2 + 11};
    for (const Counter* tag : tags) {
        svg += tag->svg(at);
        at.y -= tag->size.height + 1;
    }
    return svg;
}

std::string stack_group(const Pack& pack, Place place, std::string_view svg) {
    return fmt::format("<g data-place=\"{}\" data-stack=\"\">{}</g>\n", xml_escaped(pack[place].id), svg);
}

}  // namespace estafette::drawing
