#pragma once

#include <string>
#include <variant>

#include "table/ids.hpp"

// The only ways in which a table changes.
namespace estafette {

struct PieceMoved {
    Piece piece;
    Place from;
    Place to;
    bool operator==(const PieceMoved&) const = default;
};

// Others know a face-down piece only by its cover, a number above 0. Cover 0 is face up.
struct PieceTurned {
    Piece piece;
    int cover = 0;
    bool operator==(const PieceTurned&) const = default;
};

inline std::string cover_name(int cover) {
    return "?" + std::to_string(cover);
}

struct TroopsMoved {
    Troop troop;
    Place from;
    Place to;
    int count = 0;
    bool operator==(const TroopsMoved&) const = default;
};

struct CardMoved {
    Card card;
    Pile from;
    Pile to;
    bool operator==(const CardMoved&) const = default;
};

struct TrackSet {
    Track track;
    int value = 0;
    bool operator==(const TrackSet&) const = default;
};

// `subject` is the index of the place, piece or link that the marker is on. Value 0 takes the marker off.
struct MarkerSet {
    Marker marker;
    int subject = 0;
    int value = 0;
    bool operator==(const MarkerSet&) const = default;
};

using Fact = std::variant<PieceMoved, PieceTurned, TroopsMoved, CardMoved, TrackSet, MarkerSet>;

// For std::visit: one lambda for each alternative.
template <class... Cases>
struct Each : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Each(Cases...) -> Each<Cases...>;

}  // namespace estafette
