#pragma once

#include <string>
#include <vector>

#include "replay/map_ink.hpp"
#include "table/view.hpp"

namespace estafette::drawing {

// A piece, some troops, or a marker.
struct Counter {
    Seat seat;  // None for a marker.
    std::string face;
    std::string description;

    [[nodiscard]] Size size() const;
    [[nodiscard]] std::string svg(const Pack& pack, Spot top_left) const;
};

// The counters of one place or link, in rows.
class Stack {
public:
    // The pieces by seat, each with its markers; then the troops; then the markers of the place itself.
    Stack(const View& view, Place place);
    Stack(const View& view, Link link);

    [[nodiscard]] bool empty() const { return rows_.empty(); }
    [[nodiscard]] Size size() const;
    // Each row lies as near to `home` as the box allows.
    [[nodiscard]] std::vector<Rect> row_boxes(const Rect& box, Spot home) const;
    [[nodiscard]] std::string svg(const Rect& box, Spot home) const;

private:
    struct Row {
        std::vector<Counter> counters;
        Size size;
    };
    void add(Counter counter);
    void add_piece(const View::SeenPiece& seen);
    void add_marks(const std::vector<View::Mark>& marks);

    const Pack* pack_;
    std::vector<Row> rows_;
};

// The seat whose colour a place takes, if any.
Seat holder_of(const View& view, Place place);

}  // namespace estafette::drawing
