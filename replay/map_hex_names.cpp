#include "replay/map_hex_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "replay/map_ground.hpp"
#include "replay/map_scenery.hpp"
#include "table/text.hpp"

namespace estafette::drawing {
namespace {

// A name is at the foot of its hex, below any counter.
constexpr Spot hex_name_offset{0, 43};
constexpr std::size_t hexsides_to_a_river_name = 16;

// A map no larger than this can be read whole.
constexpr double largest_legible_map = 3600;

int renown_of(const Pack& pack, Place place) {
    const std::string& style = pack[pack[place].terrain].style;
    if (style == "city") return 4;
    if (!pack[place].symbol.empty()) return 3;
    if (style == "fort") return 2;
    return style == "town" ? 1 : 0;
}

// The best known places first, and then as many others as have room. Each name stands just over its town, so that a
// page can make it smaller.
std::string landmarks_svg(const Pack& pack, Size canvas) {
    std::vector<Place> places;
    for (const Place place : pack.grid.places()) {
        if (!pack[place].caption.empty() && renown_of(pack, place) > 0) places.push_back(place);
    }
    std::ranges::stable_sort(places, std::greater(), [&](Place place) { return renown_of(pack, place); });
    const double size = std::max(canvas.width, canvas.height) / 80;
    Space space(canvas);
    std::string svg;
    for (const Place place : places) {
        const Lettering lettering{size, renown_of(pack, place) > 1};
        const Rect box = Rect::around(spot_of(*pack[place].point) - Spot{0, 50 + 0.35 * size},
                                      {text_width(pack[place].caption, lettering) + size, size * 1.2})
                             .kept_on(canvas);
        if (space.cost_of(box.grown(-18)) > 1) continue;
        space.take(box.grown(size / 2), Weight::Lettering);
        svg += centred_text(box.centre(), pack[place].caption, lettering);
    }
    return fmt::format(R"(<g font-size="{:.0f}" stroke="{}" stroke-width="{:.0f}" paint-order="stroke">{}</g>)", size,
                       land_colour, size / 5, svg);
}

class HexNamer {
public:
    HexNamer(const Pack& pack, Board& board) : pack_(pack), grid_(pack.grid), board_(board), space_(board.canvas) {}

    void draw() {
        mark_roads();
        std::vector<std::pair<Place, std::string>> named;
        for (const Place place : grid_.places()) {
            if (const std::string svg = hex_svg(place); !svg.empty()) named.emplace_back(place, svg);
        }
        for (const Scenery::Caption& caption : pack_.scenery.captions) add_caption(caption);
        for (const RegionInfo& region : pack_.regions) {
            if (region.style == "country") name_country(region);
        }
        board_.print(fmt::format("<g data-layer=\"names\" {}>\n", halo()));
        for (const auto& [place, svg] : named) add(centre_of(place), svg);
        for (const RegionInfo& region : pack_.regions) {
            if (region.style == "area") name_area(region);
        }
        for (const Scenery::Course& course : pack_.scenery.courses) {
            const std::string& style = pack_[course.terrain].style;
            if (!course.name.empty() && (style == "river" || style == "stream")) name_river(course);
        }
        board_.print("</g>");
    }

private:
    [[nodiscard]] Spot centre_of(Place place) const { return spot_of(*pack_[place].point); }

    void add(Spot near, const std::string& svg) {
        board_.add(Patch::Role::Print, svg + "\n", Rect::around(near, {300, 200}));
    }

    void mark_roads() {
        for (const Scenery::Course& course : pack_.scenery.courses) {
            if (pack_[course.terrain].on != TerrainInfo::On::Roads) continue;
            for (const Hex hex : course.hexes)
                space_.take(Rect::around(spot_of(grid_.centre(hex)), {80, 80}), Weight::Line);
        }
    }

    // Pointed hexes lie side by side, so two names in a row must each keep to their own.
    [[nodiscard]] double name_room(Place place) const {
        const auto named = [&](int side) {
            const Place next = grid_.neighbours(place).at(side);
            return next && !pack_[next].caption.empty();
        };
        return grid_.layout().pointed && (named(2) || named(5)) ? HexGrid::across - 4 : 172;
    }

    [[nodiscard]] Rect name_box(Place place, std::string_view name, const Lettering& lettering) const {
        const Size size{std::min(text_width(name, lettering), name_room(place)) + 28, lettering.size};
        return Rect::around(centre_of(place) + hex_name_offset, size).kept_on(board_.canvas);
    }

    std::string name_svg(Place place, std::string_view name, const Lettering& lettering) {
        const Rect box = name_box(place, name, lettering);
        space_.take(box, Weight::Lettering);
        return fitted_text(box.centre(), name, lettering, name_room(place));
    }

    std::string hex_svg(Place place) {
        const PlaceInfo& info = pack_[place];
        const Spot centre = centre_of(place);
        const std::string& style = pack_[info.terrain].style;
        const bool notable = renown_of(pack_, place) > 1;
        std::string signs;
        if (!info.symbol.empty())
            signs += placed(centre + hex_symbol_offset, place_symbol(pack_, info.symbol, Seat(), {}), hex_symbol_scale);
        if (info.anchor) signs += anchor_symbol(centre - hex_symbol_offset);
        if (!info.badge.empty()) {
            const bool in_corner = info.symbol.empty() && badge_size(info.badge).width <= 32;
            signs += in_corner ? badge_symbol(info.badge, centre + hex_symbol_offset)
                               : placed(centre, badge_symbol(info.badge, {}), 0.85);
        }
        if (!signs.empty() || notable || style == "town") space_.take(Rect::around(centre, {100, 64}), Weight::Stand);
        if (!signs.empty())
            signs = fmt::format(R"(<g stroke="none" stroke-opacity="1" paint-order="normal">{}</g>)", signs);
        if (info.caption.empty()) return signs;
        board_.names[place] = name_svg(place, info.caption, {notable ? 21.0 : 18.0, notable});
        return signs + board_.names[place];
    }

    void add_caption(Scenery::Caption caption) {
        const Spot point = spot_of(caption.point);
        const auto away = [&](Hex hex) { return (spot_of(grid_.centre(hex)) - point).length(); };
        // Walks to the hex that the caption is in.
        Hex hex = grid_.hex_at(0, 0);
        for (int steps = grid_.layout().columns + grid_.layout().rows; steps > 0; --steps) {
            for (int side = 0; side < hex_directions; ++side)
                hex = std::ranges::min(hex, neighbour(hex, side), {}, away);
        }
        // A level caption moves to the nearest lane between the rows of hex numbers.
        if (caption.angle == 0 && grid_.place_at(hex)) {
            const int middle = grid_.centre(hex).y;
            const int lane = caption.point.y > middle + 9 ? middle + 33 : middle - 19;
            caption.point.y = grid_.layout().pointed ? middle : lane;
        }
        board_.print(caption_svg(caption, style_at(pack_, hex) == "water"));
        for (const Rect& box : caption_boxes(caption)) space_.take(box, Weight::Lettering);
        captioned_.insert(words_of(caption.text));
    }

    // The hex of a region that costs least, if each unit from the region's middle costs `pull`.
    template <class Cost>
    [[nodiscard]] Place best_in(const RegionInfo& region, double pull, const Cost& cost) const {
        Spot middle;
        for (const Place place : region.places)
            middle = middle + centre_of(place) * (1.0 / static_cast<double>(region.places.size()));
        std::vector<std::pair<double, Place>> choices;
        choices.reserve(region.places.size());
        for (const Place place : region.places)
            choices.emplace_back((centre_of(place) - middle).length() * pull, place);
        constexpr std::size_t most_tried = 60;
        std::ranges::sort(choices);
        choices.resize(std::min(choices.size(), most_tried));
        for (auto& [total, place] : choices) total += cost(place);
        return std::ranges::min(choices).second;
    }

    // A pack that gives a country a caption has chosen where its name goes. A name too long for its country is left
    // out.
    void name_country(const RegionInfo& region) {
        if (captioned_.contains(words_of(region.name))) return;
        const double span = std::sqrt(static_cast<double>(region.places.size())) * HexGrid::across;
        const double size = std::min(40.0, 0.8 * span / std::max(3.0, text_width(region.name, {.size = 1})));
        constexpr double smallest_country_name = 26;
        if (size < smallest_country_name) return;
        const auto caption_at = [&](Place place) {
            return Scenery::Caption{region.name, *pack_[place].point, static_cast<int>(size)};
        };
        add_caption(caption_at(best_in(region, 150, [&](Place place) {
            double cost = 0;
            for (const Rect& box : caption_boxes(caption_at(place))) cost += space_.cost_of(box);
            return cost;
        })));
    }

    void name_area(const RegionInfo& region) {
        const std::string colour = plain_colour(region.colour);
        const Lettering lettering{19, true, ink_on(colour) == dark_ink ? dark_ink : std::string_view(colour)};
        const auto box_at = [&](Place place) {
            return Rect::around(centre_of(place) + Spot{0, -14},
                                {std::min(text_width(region.name, lettering), 150.0), 20});
        };
        const Rect box = box_at(best_in(region, 20, [&](Place place) { return space_.cost_of(box_at(place)); }));
        space_.take(box, Weight::Lettering);
        add(box.centre(), fitted_text(box.centre(), region.name, lettering, box.width));
    }

    // It is written along a slanting or level hexside, in the emptiest hex of each reach.
    void name_river(const Scenery::Course& course) {
        const std::size_t sides = course.hexes.size() / 2;
        const std::size_t reaches =
            std::max<std::size_t>(1, (sides + hexsides_to_a_river_name / 2) / hexsides_to_a_river_name);
        for (std::size_t reach = 0; reach < reaches && sides > 0; ++reach)
            name_reach(course, reach * sides / reaches * 2, (reach + 1) * sides / reaches * 2);
    }

    void name_reach(const Scenery::Course& course, std::size_t first, std::size_t end) {
        const Lettering lettering{.size = 19, .colour = water_ink};
        const double width = text_width(course.name, lettering);
        std::vector<std::pair<double, Scenery::Caption>> choices;
        for (std::size_t i = first; i < end; ++i) {
            const Hex bank = course.hexes[i];
            const Spot centre = spot_of(grid_.centre(bank));
            const Spot across = spot_of(grid_.centre(course.hexes[i ^ 1U])) - centre;
            // The top of a hex has its number.
            if (across.y < -HexGrid::across * 0.8 || style_at(pack_, bank) == "water") continue;
            const Spot at = centre + across * (width > 80 ? 0.16 : 0.27);
            const Spot along = across.square().x < 0 ? across.square() * -1 : across.square();
            const Scenery::Caption caption{course.name,
                                           {static_cast<int>(at.x), static_cast<int>(at.y)},
                                           19,
                                           static_cast<int>(std::lround(degrees_of(along)))};
            double cost = (style_at(pack_, bank) == "clear" ? 0 : 6000) + (across.y < 0 ? 3000 : 0) +
                          100 * std::abs(static_cast<double>(i) - static_cast<double>(first + end) / 2);
            for (const Rect& box : caption_boxes(caption)) cost += space_.cost_of(box);
            choices.emplace_back(cost, caption);
        }
        if (choices.empty()) return;
        const Scenery::Caption best =
            std::ranges::min(choices, {}, [](const auto& choice) { return choice.first; }).second;
        for (const Rect& box : caption_boxes(best)) space_.take(box, Weight::Lettering);
        add(spot_of(best.point),
            centred_text({}, best.text, lettering,
                         fmt::format(R"svg({} font-style="italic" transform="translate({})rotate({})")svg", serif_font,
                                     xy(spot_of(best.point)), best.angle)));
    }

    const Pack& pack_;
    const HexGrid& grid_;
    Board& board_;
    Space space_;
    std::set<Words> captioned_;
};

}  // namespace

void draw_hex_names(const Pack& pack, Board& board) {
    HexNamer(pack, board).draw();
    if (std::max(board.canvas.width, board.canvas.height) > largest_legible_map)
        board.add(Patch::Role::Landmarks, landmarks_svg(pack, board.canvas),
                  Rect{0, 0, board.canvas.width, board.canvas.height});
}

}  // namespace estafette::drawing
