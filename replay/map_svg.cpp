#include "replay/map_svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "replay/map_counters.hpp"
#include "replay/map_ink.hpp"
#include "replay/map_legend.hpp"
#include "replay/map_scenery.hpp"
#include "replay/map_space.hpp"
#include "table/text.hpp"

namespace estafette {
namespace drawing {
namespace {

constexpr Size canvas_without_a_map{800, 400};
constexpr Size smallest_holding_box{210, 96};
constexpr double holding_box_heading = 42;
constexpr double name_line_height = 21;
constexpr double widest_name_line = 115;
constexpr double widest_small_stack = 60;

// A link's course. A straight one bends about its own middle.
struct Course {
    Spot from, bend, to;

    [[nodiscard]] Spot at(double t) const {
        const auto mix = [&](double a, double b, double c) {
            return std::lerp(std::lerp(a, b, t), std::lerp(b, c, t), t);
        };
        return {mix(from.x, bend.x, to.x), mix(from.y, bend.y, to.y)};
    }
    [[nodiscard]] double longest_length() const {
        return std::hypot(bend.x - from.x, bend.y - from.y) + std::hypot(to.x - bend.x, to.y - bend.y);
    }
};

// A long name is broken at the space nearest to its middle.
Words name_lines(const std::string& name, const Lettering& lettering) {
    Words best{name};
    double narrowest = text_width(name, lettering);
    if (narrowest <= widest_name_line) return best;
    for (std::size_t at = name.find(' '); at != std::string::npos; at = name.find(' ', at + 1)) {
        const Words lines{name.substr(0, at), name.substr(at + 1)};
        const double width = std::max(text_width(lines[0], lettering), text_width(lines[1], lettering));
        if (width < narrowest) {
            narrowest = width;
            best = lines;
        }
    }
    return best;
}

class MapPainter {
public:
    MapPainter(const View& view, Size canvas) : view_(view), pack_(*view.pack), canvas_(canvas), space_(canvas) {
        for (const Place place : pack_.places.ids()) {
            if (const auto& point = pack_[place].point) {
                (pack_[place].symbol == "box" ? boxes_ : sites_).push_back({place, spot_of(*point)});
            }
        }
    }

    // The order is that in which things find room. A large stack would stray from its place if it had to wait for the
    // names; a small one fits anywhere, and waits so that names seldom move from one frame of a replay to the next.
    std::string paint() {
        std::string svg = scenery_svg(pack_.scenery, canvas_);
        svg += links();
        svg += layer("places", sites_, &MapPainter::symbol);
        for (const Site& box : boxes_) space_.take(Rect::around(box.centre, smallest_holding_box), Weight::Symbol);
        svg += legend_svg(pack_, space_);
        svg += layer("boxes", boxes_, &MapPainter::holding_box);
        const std::string large_stacks = layer("large-stacks", sites_, &MapPainter::large_stack);
        svg += layer("names", sites_, &MapPainter::name);
        svg += layer("anchors", sites_, &MapPainter::anchor);
        // Two stacks that touched would be read as one.
        for (const Rect& row : counter_rows_) space_.take(row.grown(16), Weight::Line);
        svg += layer("small-stacks", sites_, &MapPainter::small_stack);
        return svg + large_stacks + link_markers_;
    }

private:
    struct Site {
        Place place;
        Spot centre;
    };

    std::string layer(std::string_view title, const std::vector<Site>& sites,
                      std::string (MapPainter::*draw)(const Site&)) {
        std::string svg;
        for (const Site& site : sites) {
            const std::string drawn = (this->*draw)(site);
            if (!drawn.empty())
                svg += fmt::format("<g data-place=\"{}\">{}</g>\n", xml_escaped(pack_[site.place].id), drawn);
        }
        return fmt::format("<g data-layer=\"{}\">\n{}</g>", title, svg);
    }

    [[nodiscard]] Rect footprint(const Site& site) const {
        return Rect::around(site.centre, symbol_size(pack_[site.place].symbol));
    }

    std::string links() {
        std::string svg;
        for (const Link link : pack_.links.ids()) {
            const LinkInfo& info = pack_[link];
            const auto& one = pack_[info.one].point;
            const auto& other = pack_[info.other].point;
            const auto kind = std::ranges::find(pack_.link_kinds, info.kind, &LinkKind::id);
            if (!one || !other || kind == pack_.link_kinds.end()) continue;
            const Spot from = spot_of(*one);
            const Spot to = spot_of(*other);
            const Course course{from, info.bend ? spot_of(*info.bend) : Spot{(from.x + to.x) / 2, (from.y + to.y) / 2},
                                to};
            svg += link_stroke(
                *kind, fmt::format("M{} {}Q{} {} {} {}", from.x, from.y, course.bend.x, course.bend.y, to.x, to.y));
            take_course(course);
            const Stack markers(view_, link);
            const Rect box = Rect::around(course.at(0.5), markers.size());
            space_.take(box, Weight::Lettering);
            link_markers_ += markers.svg(box, box.centre());
        }
        return fmt::format(R"(<g data-layer="links">{}</g>)", svg);
    }

    void take_course(const Course& course) {
        const double thickness = 2 * space_.grain();
        const int steps = static_cast<int>(std::clamp(course.longest_length() / space_.grain(), 1.0, 1000.0));
        for (int step = 0; step <= steps; ++step) {
            space_.take(Rect::around(course.at(1.0 * step / steps), {thickness, thickness}), Weight::Line);
        }
    }

    [[nodiscard]] std::string tooltip(Place place) const {
        const Seat holder = holder_of(view_, place);
        return fmt::format("<title>{}</title>",
                           xml_escaped(pack_[place].name + (holder ? ": " + pack_[holder].name : "")));
    }

    std::string symbol(const Site& site) {
        const PlaceInfo& info = pack_[site.place];
        // The margin keeps other places' names and counters from seeming to be this one's.
        space_.take(footprint(site).grown(22), Weight::Margin);
        space_.take(footprint(site).grown(-3), Weight::Symbol);
        std::string svg =
            tooltip(site.place) + place_symbol(pack_, info.symbol, holder_of(view_, site.place), site.centre);
        if (info.badge.empty()) return svg;

        const Lettering lettering{.size = 15, .bold = true};
        const Rect badge =
            Rect::around({site.centre.x + 17, site.centre.y - 17}, {text_width(info.badge, lettering) + 9, 18});
        space_.take(badge, Weight::Symbol);
        return svg + rectangle(badge, 9, fmt::format(R"(fill="{}" stroke="{}" stroke-width="1.5")", paper, dark_ink)) +
               centred_text(badge.centre(), info.badge, lettering);
    }

    std::string name(const Site& site) {
        const PlaceInfo& info = pack_[site.place];
        const Lettering lettering{.size = 21, .bold = info.symbol != "circle"};
        const Words lines = name_lines(info.name, lettering);
        Size size{0, name_line_height * static_cast<double>(lines.size())};
        for (const std::string& line : lines) size.width = std::max(size.width, text_width(line, lettering));
        const Rect box = space_.beside(footprint(site), size, info.name_side);
        space_.take(box.grown(2), Weight::Lettering);

        // The halo is a second copy beneath, since not every renderer has paint-order.
        const std::string halo =
            fmt::format(R"(stroke="{}" stroke-width="5" opacity="0.85" aria-hidden="true")", land_colour);
        std::string halos;
        std::string letters;
        Spot middle{box.centre().x, box.top + name_line_height / 2};
        for (const std::string& line : lines) {
            halos += centred_text(middle, line, lettering, halo);
            letters += centred_text(middle, line, lettering);
            middle.y += name_line_height;
        }
        return halos + letters;
    }

    std::string anchor(const Site& site) {
        if (!pack_[site.place].anchor) return "";
        const Rect box = space_.beside(footprint(site), anchor_size, "left");
        space_.take(box, Weight::Lettering);
        return anchor_symbol(box.centre());
    }

    // It grows to hold whatever is in it.
    std::string holding_box(const Site& site) {
        const PlaceInfo& info = pack_[site.place];
        const Lettering lettering{.size = 21, .bold = true};
        const Stack stack(view_, site.place);
        const Size size{
            std::max({smallest_holding_box.width, stack.size().width + 24, text_width(info.name, lettering) + 84}),
            std::max(smallest_holding_box.height, holding_box_heading + stack.size().height + 16)};
        const Rect box = space_.on_canvas(site.centre, size);
        space_.take(box, Weight::Symbol);

        const double heading = box.top + holding_box_heading / 2 + 2;
        std::string svg =
            tooltip(site.place) +
            rectangle(box, 6, fmt::format(R"(fill="{}" stroke="{}" stroke-width="2.5")", paper, dark_ink)) +
            centred_text({box.centre().x, heading}, info.name, lettering);
        if (const Seat holder = holder_of(view_, site.place))
            svg += place_symbol(pack_, "circle", holder, {box.left + 23, heading});
        if (info.anchor) svg += anchor_symbol({box.right() - 22, heading});
        const Spot middle{box.centre().x, box.centre().y + holding_box_heading / 2 - 2};
        return svg + stack.svg(Rect::around(middle, stack.size()), middle);
    }

    std::string large_stack(const Site& site) {
        const Stack stack(view_, site.place);
        return stack.size().width > widest_small_stack ? counters(site, stack) : "";
    }

    std::string small_stack(const Site& site) {
        const Stack stack(view_, site.place);
        return !stack.empty() && stack.size().width <= widest_small_stack ? counters(site, stack) : "";
    }

    std::string counters(const Site& site, const Stack& stack) {
        const Rect box = space_.beside(footprint(site), stack.size(), "right");
        for (const Rect& row : stack.row_boxes(box, site.centre)) {
            space_.take(row.grown(3), Weight::Symbol);
            counter_rows_.push_back(row);
        }
        return tether(site, box) + stack.svg(box, site.centre);
    }

    // Ties a stack to its place, from the symbol's edge to just beneath the nearest counter.
    static std::string tether(const Site& site, const Rect& stack) {
        const Rect inner = stack.grown(-8);
        const Spot end{std::max(inner.left, std::min(site.centre.x, inner.right())),
                       std::max(inner.top, std::min(site.centre.y, inner.bottom()))};
        const double length = std::max(1.0, std::hypot(end.x - site.centre.x, end.y - site.centre.y));
        const double edge = std::min(1.0, 14 / length);
        return fmt::format(R"(<path d="M{:.0f} {:.0f}L{:.0f} {:.0f}" stroke="{}" stroke-width="2.5"/>)",
                           std::lerp(site.centre.x, end.x, edge), std::lerp(site.centre.y, end.y, edge), end.x, end.y,
                           dark_ink);
    }

    const View& view_;
    const Pack& pack_;
    Size canvas_;
    Space space_;
    std::vector<Site> sites_;
    std::vector<Site> boxes_;
    std::vector<Rect> counter_rows_;
    std::string link_markers_;
};

Size canvas_of(const Scenery& scenery) {
    if (scenery.width <= 0 || scenery.height <= 0) return canvas_without_a_map;
    return {static_cast<double>(scenery.width), static_cast<double>(scenery.height)};
}

}  // namespace
}  // namespace drawing

std::string map_position_svg(const View& view, const MapOptions& /*options*/) {
    return fmt::format(R"(<g data-layer="position">{}</g>)",
                       drawing::MapPainter(view, drawing::canvas_of(view.pack->scenery)).paint());
}

std::string map_svg(const View& view, const MapOptions& options) {
    const drawing::Size canvas = drawing::canvas_of(view.pack->scenery);
    // The inner element cuts off what runs over the canvas's edge, whatever the shape of the outer one on a page.
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0:.0f} {1:.0f}" role="img" aria-label="Map of {2}" )"
        R"(font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" text-anchor="middle" stroke-linejoin="round">)"
        R"(<svg width="{0:.0f}" height="{1:.0f}">{3}</svg></svg>)"
        "\n",
        canvas.width, canvas.height, drawing::xml_escaped(view.pack->title), map_position_svg(view, options));
}

}  // namespace estafette
