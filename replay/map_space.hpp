#pragma once

#include <limits>
#include <string_view>
#include <vector>

#include "replay/map_geometry.hpp"

namespace estafette::drawing {

// How much it matters to cover something.
enum class Weight { Line = 8, Margin = 14, Stand = 30, Lettering = 120, Symbol = 160 };

// Keeps a record of what is drawn where, to find room for the next name or counter.
class Space {
public:
    // In a hurry it tries far fewer boxes, so that a map of thousands of places takes a bounded time.
    enum class Pace { Careful, Hurried };
    explicit Space(Size canvas, Pace pace = Pace::Careful);

    [[nodiscard]] bool hurried() const { return pace_ == Pace::Hurried; }

    void take(const Rect& box, Weight weight);
    // Takes a place's symbol, and a margin that keeps other places' names and counters from seeming to be its own.
    void take_home(const Rect& home);
    // Undoes a take.
    void release(const Rect& box, Weight weight);
    // The area that it would cover, by weight. Off the canvas counts as a symbol. It may stop counting above `enough`.
    [[nodiscard]] double cost_of(const Rect& box, double enough = std::numeric_limits<double>::infinity()) const;

    // The emptiest box that touches a `home`, or one a little way off if they are all covered. Of equally good boxes
    // it gives the one that lies most nearly in `direction`.
    [[nodiscard]] Rect beside(const Rect& home, Size size, Spot direction) const;
    [[nodiscard]] Rect in_a_corner(Size size) const;

private:
    struct Taken {
        Rect box;
        Weight weight;
    };
    template <class Visit>
    void each_cell(const Rect& box, const Visit& visit) const;

    Size canvas_;
    Pace pace_;
    double cell_size_;
    int columns_;
    int rows_;
    // A box is cut up among the cells that it lies in.
    std::vector<std::vector<Taken>> cells_;
};

// For a pack's "below", "above", "left" or "right".
Spot direction_named(std::string_view side);

}  // namespace estafette::drawing
