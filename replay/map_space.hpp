#pragma once

#include <string_view>
#include <vector>

#include "replay/map_ink.hpp"

namespace estafette::drawing {

// How much it matters to cover something.
enum class Weight { Margin = 3, Line = 8, Lettering = 80, Symbol = 160 };

// Keeps a coarse record of what is drawn where, to find room for the next name or counter.
class Space {
public:
    explicit Space(Size canvas);

    void take(const Rect& box, Weight weight);
    // The size of the squares that it counts in.
    [[nodiscard]] double grain() const { return grain_; }

    // The emptiest box that touches `home`, or one a little way off if they are all covered. Of equally good boxes
    // it gives the one nearest to `side`: below, above, left or right.
    [[nodiscard]] Rect beside(const Rect& home, Size size, std::string_view side) const;
    [[nodiscard]] Rect in_a_corner(Size size) const;
    // Centred on `centre`, unless that would put some of it off the canvas.
    [[nodiscard]] Rect on_canvas(Spot centre, Size size) const;

private:
    struct Cells {
        int first_column, end_column, first_row, end_row;
    };
    [[nodiscard]] Cells cells_under(const Rect& box) const;
    [[nodiscard]] double cost_of(const Rect& box) const;

    Size canvas_;
    double grain_;
    int columns_;
    int rows_;
    std::vector<int> weights_;
};

}  // namespace estafette::drawing
