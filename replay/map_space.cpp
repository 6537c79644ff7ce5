#include "replay/map_space.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace estafette::drawing {
namespace {

// However large a pack says that its canvas is, the record stays small.
constexpr double most_cells_across = 550;
constexpr double finest_grain = 4;

// In radians, clockwise from the right.
double bearing_of(std::string_view side) {
    if (side == "right") return 0;
    if (side == "left") return std::numbers::pi;
    return side == "above" ? -std::numbers::pi / 2 : std::numbers::pi / 2;
}

// A box that slides round the edge of `home` as the bearing turns. It is drawn in at the corners, which most symbols
// leave empty.
Rect touching(const Rect& home, Size size, double bearing) {
    const double across = std::cos(bearing);
    const double down = std::sin(bearing);
    const double longer = std::max(std::abs(across), std::abs(down));
    const double reach = (1 + longer) / 2 / longer;
    return Rect::around({home.centre().x + across * (home.width * reach + size.width / longer) / 2,
                         home.centre().y + down * (home.height * reach + size.height / longer) / 2},
                        size);
}

}  // namespace

Space::Space(Size canvas)
    : canvas_(canvas),
      grain_(std::max(finest_grain, std::max(canvas.width, canvas.height) / most_cells_across)),
      columns_(static_cast<int>(std::ceil(canvas.width / grain_))),
      rows_(static_cast<int>(std::ceil(canvas.height / grain_))),
      weights_(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_)) {}

Space::Cells Space::cells_under(const Rect& box) const {
    const auto cell = [&](double at, int count) {
        return static_cast<int>(std::clamp(std::round(at / grain_), 0.0, static_cast<double>(count)));
    };
    return {cell(box.left, columns_), cell(box.right(), columns_), cell(box.top, rows_), cell(box.bottom(), rows_)};
}

void Space::take(const Rect& box, Weight weight) {
    const Cells cells = cells_under(box);
    for (int row = cells.first_row; row < cells.end_row; ++row) {
        for (int column = cells.first_column; column < cells.end_column; ++column) {
            int& held = weights_[row * columns_ + column];
            held = std::max(held, static_cast<int>(weight));
        }
    }
}

double Space::cost_of(const Rect& box) const {
    const Cells cells = cells_under(box);
    double cost = 0;
    for (int row = cells.first_row; row < cells.end_row; ++row) {
        for (int column = cells.first_column; column < cells.end_column; ++column) {
            cost += weights_[row * columns_ + column];
        }
    }
    const double off_sides = std::max(0.0, -box.left) + std::max(0.0, box.right() - canvas_.width);
    const double off_ends = std::max(0.0, -box.top) + std::max(0.0, box.bottom() - canvas_.height);
    return cost * grain_ * grain_ + (off_sides * box.height + off_ends * box.width) * static_cast<int>(Weight::Symbol);
}

Rect Space::beside(const Rect& home, Size size, std::string_view side) const {
    constexpr int bearings = 32;
    constexpr double cost_of_turning = 250;
    constexpr double cost_of_each_unit_away = 400;
    Rect best;
    double least = std::numeric_limits<double>::infinity();
    for (const double gap : {1, 8, 18, 32}) {
        if (gap * cost_of_each_unit_away >= least) break;
        for (int step = 0; step < bearings; ++step) {
            const double turn = 2 * std::numbers::pi * step / bearings;
            const Rect box = touching(home.grown(gap), size, bearing_of(side) + turn);
            const double cost = cost_of(box) + gap * cost_of_each_unit_away + (1 - std::cos(turn)) * cost_of_turning;
            if (cost < least) {
                least = cost;
                best = box;
            }
        }
    }
    return best;
}

Rect Space::in_a_corner(Size size) const {
    constexpr double margin = 28;
    const double left = canvas_.width - margin - size.width;
    const double top = canvas_.height - margin - size.height;
    const std::array corners{Rect{margin, margin, size.width, size.height}, Rect{left, margin, size.width, size.height},
                             Rect{margin, top, size.width, size.height}, Rect{left, top, size.width, size.height}};
    return std::ranges::min(corners, {}, [&](const Rect& box) { return cost_of(box); });
}

Rect Space::on_canvas(Spot centre, Size size) const {
    Rect box = Rect::around(centre, size);
    box.left = std::max(0.0, std::min(box.left, canvas_.width - size.width));
    box.top = std::max(0.0, std::min(box.top, canvas_.height - size.height));
    return box;
}

}  // namespace estafette::drawing
