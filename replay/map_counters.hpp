#pragma once

#include <map>
#include <string>
#include <vector>

#include "replay/map_ink.hpp"
#include "table/view.hpp"

namespace estafette::drawing {

// A piece, some troops, or a marker's tag, drawn about the origin.
struct Counter {
    Seat seat;  // None for a tag.
    Size size;
    std::string face;
    std::string description;
    std::string order_name;  // What an order would call it. Empty for a tag.
    int troops = 0;
    int rank = 0;  // The higher lies on top of a pile.

    [[nodiscard]] std::string svg(Spot centre, double scale = 1) const;
};

// The pieces by seat, then the troops, then the tags of the place itself.
using Stack = std::vector<Counter>;
using Stacks = std::map<Place, Stack>;

inline constexpr double counter_side = 70;

// A pack's counters, printed once.
class CounterSheet {
public:
    CounterSheet() = default;
    // Square counters suit hexes. Otherwise one without a unit symbol is a plaque, as wide as its name.
    CounterSheet(const Pack& pack, bool all_square);

    // Of every place but the pool.
    [[nodiscard]] Stacks stacks(const View& view) const;
    // A seat's face-down counter, with its number if that is above 0.
    [[nodiscard]] Counter back(const Pack& pack, Seat seat, int cover) const;

private:
    void add_piece(const Pack& pack, const View::SeenPiece& seen, Stack& stack) const;

    bool all_square_ = false;
    ById<Piece, Counter> fronts_;
};

Counter tag_of(const Pack& pack, const View::Mark& mark);

// The seat whose colour a place takes, if any.
Seat holder_of(const View& view, Place place);

}  // namespace estafette::drawing
