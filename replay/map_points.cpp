#include "replay/map_points.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "replay/map_arrows.hpp"
#include "replay/map_legend.hpp"
#include "replay/map_scenery.hpp"
#include "replay/map_stacks.hpp"
#include "table/text.hpp"

namespace estafette::drawing {
namespace {

constexpr double name_line_height = 21;
constexpr double widest_name_line = 115;
constexpr Size smallest_stand{36, 42};
constexpr int most_places_set_with_care = 400;
constexpr Spot badge_offset{17, -17};

Spot bend_of(const Pack& pack, const LinkInfo& link) {
    return link.bend ? spot_of(*link.bend) : part_way(spot_of(*pack[link.one].point), spot_of(*pack[link.other].point));
}

Lettering name_lettering(const PlaceInfo& place) {
    return {.size = 21, .bold = place.symbol != "circle"};
}

// A long name is broken at the space nearest to its middle.
Words name_lines(const PlaceInfo& place) {
    const std::string& name = place.name;
    const Lettering lettering = name_lettering(place);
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

Size name_size(const PlaceInfo& place) {
    Size size;
    for (const std::string& line : name_lines(place)) {
        size = {std::max(size.width, text_width(line, name_lettering(place))), size.height + name_line_height};
    }
    return size;
}

std::string name_svg(const PlaceInfo& place, const Rect& box) {
    std::string svg;
    Spot middle{box.centre().x, box.top + name_line_height / 2};
    for (const std::string& line : name_lines(place)) {
        svg += centred_text(middle, line, name_lettering(place));
        middle.y += name_line_height;
    }
    return svg;
}

std::string links_svg(const Pack& pack, Space& space) {
    constexpr double thickness = 8;
    std::string svg;
    for (const LinkKind& kind : pack.link_kinds) {
        std::string data;
        for (const LinkInfo& link : pack.links) {
            if (link.kind != kind.id || !pack[link.one].point || !pack[link.other].point) continue;
            const Spot from = along_link(pack, link, 0);
            const Spot to = along_link(pack, link, 1);
            data += fmt::format("M{}Q{} {}", xy(from), xy(bend_of(pack, link)), xy(to));
            const int steps = static_cast<int>(std::clamp((to - from).length() / thickness, 1.0, 100.0));
            for (int step = 1; step < steps; ++step) {
                space.take(Rect::around(along_link(pack, link, 1.0 * step / steps), {thickness, thickness}),
                           Weight::Line);
            }
        }
        svg += link_stroke(kind, data);
    }
    return fmt::format(R"(<g data-layer="links">{}</g>)", svg);
}

void add_sites(const Pack& pack, Board& board) {
    for (const Place place : pack.places.ids()) {
        const PlaceInfo& info = pack[place];
        if (!info.point || info.symbol == "box") continue;
        const Rect footprint = Rect::around(spot_of(*info.point), symbol_size(info.symbol));
        board.sites.push_back({place, footprint, {1, 0}});
        board.space.take_home(footprint);
        if (!info.badge.empty())
            board.space.take(Rect::around(footprint.centre() + badge_offset, badge_size(info.badge)), Weight::Symbol);
    }
}

// Something that needs room beside a place.
struct Claim {
    Rect home;
    Size size;
    Spot direction;
    Weight weight;
    double elbow_room = 0;  // Two names that touched would be read as one.
    std::optional<Rect> box;
};

void give_up(const Claim& claim, Space& space) {
    if (!claim.box) return;
    space.release(claim.box->grown(2), claim.weight);
    space.release(claim.box->grown(claim.elbow_room), Weight::Margin);
}

// Each takes the best room that the others leave, again and again, so that an early one gives way to a later.
void settle(std::vector<Claim>& claims, Space& space) {
    const int rounds = space.hurried() ? 1 : 4;
    for (int round = 0; round < rounds; ++round) {
        for (Claim& claim : claims) {
            if (claim.size.width == 0) continue;
            give_up(claim, space);
            claim.box = space.beside(claim.home, claim.size, claim.direction);
            space.take(claim.box->grown(2), claim.weight);
            space.take(claim.box->grown(claim.elbow_room), Weight::Margin);
        }
    }
}

// A small stack is a block, and a larger one lies in rows.
Spread spread_of(const Stack& stack) {
    double widest = 72;
    for (const Counter& counter : stack) widest = std::max(widest, counter.size.width);
    return {stack, stack.size() > 4 ? std::max(widest, 150.0) : widest + 4};
}

// Names never move, so they are set to leave a stand beside each place for its counters.
std::string names_svg(const Pack& pack, const Stacks& fullest, Board& board) {
    std::vector<Claim> claims;
    for (const Site& site : board.sites) {
        const auto found = fullest.find(site.place);
        const bool held = found != fullest.end();
        claims.push_back({site.footprint, held ? spread_of(found->second).size() : smallest_stand, site.stand,
                          held ? Weight::Lettering : Weight::Stand});
    }
    for (const Site& site : board.sites) {
        const PlaceInfo& info = pack[site.place];
        claims.push_back({site.footprint, name_size(info), direction_named(info.name_side), Weight::Lettering, 10});
        claims.push_back({site.footprint, info.anchor ? anchor_size : Size(), {-1, 0}, Weight::Lettering});
    }
    settle(claims, board.space);

    std::string svg;
    for (std::size_t i = 0; i < board.sites.size(); ++i) {
        Site& site = board.sites[i];
        const PlaceInfo& info = pack[site.place];
        give_up(claims[i], board.space);
        site.stand = claims[i].box->centre() - site.footprint.centre();
        const Claim& name = claims[board.sites.size() + 2 * i];
        const Claim& anchor = claims[board.sites.size() + 2 * i + 1];
        board.names[site.place] = name.box ? name_svg(info, *name.box) : "";
        svg += fmt::format("<g data-place=\"{}\">{}{}</g>\n", xml_escaped(info.id), board.names[site.place],
                           anchor.box ? anchor_symbol(anchor.box->centre()) : "");
    }
    return fmt::format("<g data-layer=\"names\" {}>\n{}</g>", halo(), svg);
}

// Ties a stack to its place, from the symbol's edge to just beneath the nearest counter.
std::string tether(Spot home, const std::vector<Rect>& rows) {
    const auto nearest_in = [&](const Rect& row) { return row.grown(-8).nearest_to(home); };
    const Spot end =
        nearest_in(std::ranges::min(rows, {}, [&](const Rect& row) { return (nearest_in(row) - home).length(); }));
    return stroke(straight_data({home + (end - home).unit() * 14, end}), dark_ink, 3);
}

// A stack that has no room is made smaller rather than hide a name.
std::string site_stack_svg(const Site& site, const Stack& stack, Space& space) {
    constexpr double bearable_cost_of_each_unit = 26;
    const Spread spread = spread_of(stack);
    const Spot home = site.footprint.centre();
    Rect box;
    double scale = 1;
    for (const double tried : {1.0, 0.85, 0.72}) {
        scale = tried;
        box = space.beside(site.footprint, {spread.size().width * scale, spread.size().height * scale}, site.stand);
        if (space.cost_of(box) < bearable_cost_of_each_unit * box.width * box.height) break;
    }
    const Rect full = Rect::around(box.centre(), spread.size());
    std::vector<Rect> rows = spread.row_boxes(full, home);
    for (Rect& row : rows) {
        row = Rect::around(part_way(box.centre(), row.centre(), scale), {row.width * scale, row.height * scale});
        space.take(row.grown(3), Weight::Symbol);
        // Two stacks that touched would be read as one.
        space.take(row.grown(14), Weight::Line);
    }
    return tether(home, rows) + spread.svg(full, home, scale);
}

}  // namespace

Spot along_link(const Pack& pack, const LinkInfo& link, double part) {
    const Spot bend = bend_of(pack, link);
    return part_way(part_way(spot_of(*pack[link.one].point), bend, part),
                    part_way(bend, spot_of(*pack[link.other].point), part), part);
}

void draw_point_map(const Pack& pack, const Stacks& fullest, Board& board) {
    const Scenery& scenery = pack.scenery;
    board.space = Space(board.canvas,
                        pack.places.size() > most_places_set_with_care ? Space::Pace::Hurried : Space::Pace::Careful);
    const std::string links = links_svg(pack, board.space);
    add_sites(pack, board);
    for (const HoldingBox& box : board.boxes) board.space.take(box.frame, Weight::Symbol);
    std::string captions;
    for (const Scenery::Caption& caption : scenery.captions) {
        const bool ashore = scenery.land.empty() || CrossSection(scenery.land, caption.point.y).inside(caption.point.x);
        captions += caption_svg(caption, !ashore);
        for (const Rect& box : caption_boxes(caption)) board.space.take(box, Weight::Stand);
    }
    const Legend legend = legend_panel(pack, board.counters);
    const Rect corner = board.space.in_a_corner(legend.size);
    board.space.take(corner, Weight::Symbol);
    const std::string names = names_svg(pack, fullest, board);

    board.print(coast_svg(scenery.land, "", board.canvas) + relief_svg(scenery, board.canvas, board.space));
    board.print(captions + links + names + placed({corner.left, corner.top}, legend.svg));
    if (!scenery.credit.empty())
        board.print(text_from({22, board.canvas.height - 26}, scenery.credit, {.size = 14, .colour = "#3d4d54"}));
}

std::string sites_svg(const View& view, const Board& board) {
    const Pack& pack = *view.pack;
    std::string svg;
    for (const Site& site : board.sites) {
        const PlaceInfo& info = pack[site.place];
        const Seat holder = holder_of(view, site.place);
        const Spot centre = site.footprint.centre();
        svg += fmt::format("<g data-place=\"{}\"><title>{}</title>{}{}</g>\n", xml_escaped(info.id),
                           xml_escaped(info.name + (holder ? ": " + pack[holder].name : "")),
                           place_symbol(pack, info.symbol, holder, centre),
                           info.badge.empty() ? "" : badge_symbol(info.badge, centre + badge_offset));
    }
    return svg;
}

std::string site_stacks_svg(const View& view, const Board& board, const Stacks& stacks,
                            const std::vector<Place>& battles) {
    Space space = board.space;
    std::vector<std::pair<const Site*, const Stack*>> held;
    for (const Site& site : board.sites) {
        if (const auto found = stacks.find(site.place); found != stacks.end()) held.emplace_back(&site, &found->second);
    }
    // The largest are the hardest to find room for, but they should leave the others their stands.
    const auto stand_of = [](const Site& site) {
        return Rect::around(site.footprint.centre() + site.stand, smallest_stand);
    };
    for (const auto& [site, stack] : held) space.take(stand_of(*site), Weight::Stand);
    std::ranges::stable_sort(held, std::greater(), [](const auto& pair) { return pair.second->size(); });
    std::string svg;
    for (const auto& [site, stack] : held) {
        space.release(stand_of(*site), Weight::Stand);
        svg += stack_group(*view.pack, site->place, site_stack_svg(*site, *stack, space));
    }
    for (const Site& site : board.sites) {
        if (std::ranges::count(battles, site.place) > 0)
            svg += swords_svg(space.beside(site.footprint, swords_size, {0, -1}).centre());
    }
    return svg;
}

}  // namespace estafette::drawing
