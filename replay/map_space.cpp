#include "replay/map_space.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace estafette::drawing {
namespace {

// However large or crowded a pack's map is, the record stays small.
constexpr double most_cells_across = 64;
constexpr double smallest_cell = 64;
constexpr std::size_t most_in_a_cell = 100;
constexpr double home_margin = 20;
constexpr double frame_width = 16;

// A box that slides round the edge of `home` as the direction turns. It is drawn in at the corners, which most symbols
// leave empty.
Rect touching(const Rect& home, Size size, Spot direction) {
    const double longer = std::max(std::abs(direction.x), std::abs(direction.y));
    const double reach = (1 + longer) / 2 / longer;
    return Rect::around({home.centre().x + direction.x * (home.width * reach + size.width / longer) / 2,
                         home.centre().y + direction.y * (home.height * reach + size.height / longer) / 2},
                        size);
}

double area_of(const Rect& box) {
    return box.width * box.height;
}

}  // namespace

Spot direction_named(std::string_view side) {
    if (side == "right") return {1, 0};
    if (side == "left") return {-1, 0};
    return {0, side == "above" ? -1.0 : 1.0};
}

Space::Space(Size canvas, Pace pace)
    : canvas_(canvas),
      pace_(pace),
      cell_size_(std::max(smallest_cell, std::max(canvas.width, canvas.height) / most_cells_across)),
      columns_(static_cast<int>(std::ceil(canvas.width / cell_size_))),
      rows_(static_cast<int>(std::ceil(canvas.height / cell_size_))),
      cells_(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_)) {}

template <class Visit>
void Space::each_cell(const Rect& box, const Visit& visit) const {
    const auto cell = [&](double at, int count) {
        return static_cast<int>(std::clamp(at / cell_size_, 0.0, count - 1.0));
    };
    const int last_row = cell(box.bottom(), rows_);
    const int last_column = cell(box.right(), columns_);
    for (int row = cell(box.top, rows_); row <= last_row; ++row) {
        for (int column = cell(box.left, columns_); column <= last_column; ++column) {
            visit(row * columns_ + column, Rect{column * cell_size_, row * cell_size_, cell_size_, cell_size_});
        }
    }
}

void Space::take(const Rect& box, Weight weight) {
    each_cell(box, [&](int index, const Rect& cell) {
        if (cells_[index].size() < most_in_a_cell) cells_[index].push_back({box.shared_with(cell), weight});
    });
}

void Space::take_home(const Rect& home) {
    take(home.grown(home_margin), Weight::Margin);
    take(home.grown(-2), Weight::Symbol);
}

void Space::release(const Rect& box, Weight weight) {
    each_cell(box, [&](int index, const Rect& cell) {
        const auto found = std::ranges::find_if(cells_[index], [&](const Taken& taken) {
            return taken.weight == weight && taken.box == box.shared_with(cell);
        });
        if (found != cells_[index].end()) cells_[index].erase(found);
    });
}

double Space::cost_of(const Rect& box, double enough) const {
    const double astray =
        area_of(box) - area_of(box.shared_with(Rect{0, 0, canvas_.width, canvas_.height}.grown(-frame_width)));
    double cost = astray * static_cast<int>(Weight::Symbol);
    each_cell(box, [&](int index, const Rect& /*cell*/) {
        if (cost > enough) return;
        for (const Taken& taken : cells_[index]) {
            if (box.meets(taken.box)) cost += area_of(box.shared_with(taken.box)) * static_cast<int>(taken.weight);
        }
    });
    return cost;
}

Rect Space::beside(const Rect& home, Size size, Spot direction) const {
    const int bearings = hurried() ? 8 : 32;
    constexpr double cost_of_turning = 400;
    constexpr double cost_of_each_unit_away = 700;
    const double first = std::atan2(direction.y, direction.x);
    Rect best;
    double least = std::numeric_limits<double>::infinity();
    for (const double gap : {1, 7, 16, 30, 50}) {
        if (gap * cost_of_each_unit_away >= least || (hurried() && gap > 1)) break;
        for (int step = 0; step < bearings; ++step) {
            const double turn = 2 * std::numbers::pi * step / bearings;
            const Rect box = touching(home.grown(gap), size, {std::cos(first + turn), std::sin(first + turn)});
            const double away =
                std::max(gap, (box.nearest_to(home.centre()) - home.centre()).length() - home.width / 2);
            const double own_margin =
                area_of(box.shared_with(home.grown(home_margin))) * static_cast<int>(Weight::Margin);
            const double besides = away * cost_of_each_unit_away + (1 - std::cos(turn)) * cost_of_turning - own_margin;
            const double cost = cost_of(box, least - besides) + besides;
            if (cost < least) {
                least = cost;
                best = box;
            }
        }
    }
    return best;
}

Rect Space::in_a_corner(Size size) const {
    constexpr double margin = 32;
    const double left = canvas_.width - margin - size.width;
    const double top = canvas_.height - margin - size.height;
    const std::array corners{Rect{left, top, size.width, size.height}, Rect{left, margin, size.width, size.height},
                             Rect{margin, top, size.width, size.height}, Rect{margin, margin, size.width, size.height}};
    return std::ranges::min(corners, {}, [&](const Rect& box) { return cost_of(box); });
}

}  // namespace estafette::drawing
