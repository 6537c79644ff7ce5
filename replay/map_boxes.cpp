#include "replay/map_boxes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "replay/map_legend.hpp"
#include "replay/map_stacks.hpp"

namespace estafette::drawing {
namespace {

constexpr Size box_on_map{270, 140};
constexpr double box_heading = 34;
constexpr double box_padding = 10;
constexpr double box_gap = 12;
constexpr Lettering box_lettering{.size = 20, .bold = true};
// The tray of a wider map is enlarged to match, so that it can be read while the whole map shows.
constexpr double widest_plain_tray = 2300;
constexpr double tabletop_heading = 84;

// A row of boxes is stretched to fill the tray, and to the height of its tallest.
double add_box_row(std::vector<HoldingBox> row, double top, double width, double scale, Board& board) {
    double wanted = 0;
    double height = 0;
    for (const HoldingBox& box : row) {
        wanted += box.frame.width;
        height = std::max(height, box.frame.height);
    }
    const double stretch = (width - box_gap * static_cast<double>(row.size() + 1)) / wanted;
    double left = box_gap;
    for (HoldingBox& box : row) {
        const double stretched = box.frame.width * stretch;
        box.frame = {left * scale, board.canvas.height + top * scale, stretched * scale, height * scale};
        board.boxes.push_back(box);
        left += stretched + box_gap;
    }
    return top + height + box_gap;
}

Size tray_box_size(const PlaceInfo& place, const Stack& fullest, double tray_width) {
    const double widest = tray_width - 2 * box_gap;
    // Counters may shrink a little before their box has to grow.
    constexpr double squeeze = 0.8;
    const Size spread = Spread(fullest, (widest - 2 * box_padding) / squeeze).size();
    const double width =
        std::max({190.0, text_width(place.name, box_lettering) + 70, spread.width * squeeze + 2 * box_padding + 1});
    return {std::min(widest, width), box_heading + std::max(counter_side, spread.height * squeeze) + box_padding + 1};
}

// The rows are made about equally full. Returns their height.
double add_tray_boxes(const Pack& pack, const Stacks& fullest, double width, double scale, Board& board) {
    std::vector<HoldingBox> boxes;
    double wanted = 0;
    for (const Place place : pack.places.ids()) {
        if (pack[place].symbol != "box" || pack[place].point || place == pack.pool) continue;
        const auto found = fullest.find(place);
        const Size size = tray_box_size(pack[place], found == fullest.end() ? Stack() : found->second, width);
        boxes.push_back({place, {0, 0, size.width, size.height}, scale});
        wanted += size.width + box_gap;
    }
    constexpr double bearable_crowding = 1.15;
    const double share = wanted / std::max(1.0, std::ceil(wanted / width / bearable_crowding));
    double top = 0;
    double taken = 0;
    std::vector<HoldingBox> row;
    for (const HoldingBox& box : boxes) {
        if (!row.empty() && taken + box.frame.width / 2 > share) {
            top = add_box_row(std::exchange(row, {}), top, width, scale, board);
            taken = 0;
        }
        row.push_back(box);
        taken += box.frame.width + box_gap;
    }
    return row.empty() ? top : add_box_row(row, top, width, scale, board);
}

Spot heading_middle(const HoldingBox& box, double across) {
    return {across, box.frame.top + (box_heading / 2 + 2) * box.scale};
}

}  // namespace

void set_boxes_on_map(const Pack& pack, Board& board) {
    for (const Place place : pack.places.ids()) {
        const PlaceInfo& info = pack[place];
        if (info.symbol != "box" || !info.point || pack.grid.has(place)) continue;
        board.boxes.push_back({place, Rect::around(spot_of(*info.point), box_on_map).kept_on(board.canvas)});
    }
}

void draw_tray(const Pack& pack, const Stacks& fullest, Board& board) {
    constexpr double narrowest_tray = 700;
    const double width = std::clamp(board.canvas.width, narrowest_tray, widest_plain_tray);
    const double scale = board.canvas.width / width;
    double height = add_tray_boxes(pack, fullest, width, scale, board);
    std::string legend;
    if (board.kind == Board::Kind::Hexes) {
        const Legend band = legend_band(pack, board.counters, width);
        legend = placed({0, board.canvas.height + height * scale}, band.svg, scale);
        height += band.size.height;
    }
    if (height == 0) return;
    board.sheet.height += std::ceil(height * scale);
    const Rect tray{0, board.canvas.height, board.canvas.width, board.sheet.height - board.canvas.height};
    board.add(Patch::Role::Furniture, rectangle(tray, 0, fmt::format(R"(fill="{}")", paper)) + legend, tray);
}

std::string box_svg(const Pack& pack, const HoldingBox& box) {
    const PlaceInfo& info = pack[box.place];
    std::string svg =
        rectangle(box.frame, 5 * box.scale,
                  fmt::format(R"(fill="#f6efd9" stroke="{}" stroke-width="{:.2g}")", dark_ink, 2 * box.scale));
    svg += placed(heading_middle(box, box.frame.centre().x),
                  fitted_text({}, info.name, box_lettering, box.frame.width / box.scale - 68), box.scale);
    if (info.anchor)
        svg += placed(heading_middle(box, box.frame.right() - 20 * box.scale), anchor_symbol({}), box.scale);
    return fmt::format("<g data-place=\"{}\">{}</g>\n", xml_escaped(info.id), svg);
}

std::string box_contents_svg(const View& view, const HoldingBox& box, const Stacks& stacks) {
    const Pack& pack = *view.pack;
    std::string svg;
    if (const Seat holder = holder_of(view, box.place)) {
        svg += placed(heading_middle(box, box.frame.left + 19 * box.scale), place_symbol(pack, "circle", holder, {}),
                      0.8 * box.scale) +
               "\n";
    }
    const auto found = stacks.find(box.place);
    if (found == stacks.end()) return svg;
    Rect room = box.frame.grown(-box_padding * box.scale);
    room.top += (box_heading - box_padding) * box.scale;
    room.height -= (box_heading - box_padding) * box.scale;
    return svg + stack_group(pack, box.place, packed_svg(found->second, room, box.scale));
}

std::string tabletop_svg(const Pack& pack, Size canvas) {
    return rectangle({0, 0, canvas.width, canvas.height}, 0, R"(fill="#3f6650")") +
           fmt::format(
               "<g {}>{}</g>", serif_font,
               fitted_text({canvas.width / 2, 50}, pack.title, {.size = 36, .colour = paper}, canvas.width - 80));
}

std::string tabletop_position_svg(const View& view, Size canvas, const Stacks& stacks) {
    if (stacks.empty()) {
        return centred_text({canvas.width / 2, canvas.height / 2},
                            "There is no map. Pieces are shown here once they are placed.",
                            {.size = 26, .colour = paper}) +
               "\n";
    }
    const Rect room{24, tabletop_heading, canvas.width - 48, canvas.height - tabletop_heading - 24};
    const auto count = static_cast<double>(stacks.size());
    const int columns = static_cast<int>(std::max(2.0, std::ceil(std::sqrt(count))));
    const Size cell{room.width / columns, room.height / std::max(2.0, std::ceil(count / columns))};
    const double scale = std::min({1.4, cell.width / box_on_map.width, cell.height / box_on_map.height});
    std::string svg;
    int position = 0;
    for (const auto& [place, stack] : stacks) {
        const int row = position / columns;
        const int column = position++ % columns;
        const Rect frame{room.left + column * cell.width, room.top + row * cell.height, cell.width, cell.height};
        const HoldingBox box{place, frame.grown(-box_gap / 2 * scale), scale};
        svg += box_svg(*view.pack, box) + box_contents_svg(view, box, stacks);
    }
    return svg;
}

}  // namespace estafette::drawing
