#pragma once

#include <string>
#include <type_traits>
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

// The lists of a pack whose things can be written on. See table/blanks.hpp.
enum class Sort { Seats, Places, Pieces, Piles, Cards, Tracks };

template <class Tag>
constexpr Sort sort_of(Id<Tag> /*id*/) {
    if constexpr (std::is_same_v<Id<Tag>, Seat>) return Sort::Seats;
    if constexpr (std::is_same_v<Id<Tag>, Place>) return Sort::Places;
    if constexpr (std::is_same_v<Id<Tag>, Piece>) return Sort::Pieces;
    if constexpr (std::is_same_v<Id<Tag>, Pile>) return Sort::Piles;
    return std::is_same_v<Id<Tag>, Card> ? Sort::Cards : Sort::Tracks;
}

struct Inscription {
    std::string name;
    Seat seat;  // Whose a piece is.
    bool operator==(const Inscription&) const = default;
};

// A name is written on a blank. An empty one rubs it out.
struct BlankNamed {
    Sort sort = Sort::Pieces;
    int index = 0;
    Inscription written;
    bool operator==(const BlankNamed&) const = default;
};

// A player's words, which only their seat sees until it reveals them. Everyone sees `digest`, which is H("KEY:TEXT").
struct SealedText {
    Seat seat;
    std::string title;
    Seats company;  // If any, it is revealed when each of these has one of the same title and company.
    std::string text;
    std::string key;
    std::string digest;
    bool operator==(const SealedText&) const = default;
};

// What everyone sees of it.
inline SealedText outside_of(SealedText sealed) {
    sealed.text.clear();
    sealed.key.clear();
    return sealed;
}

// A text is sealed by two facts: one for everyone with only its outside, and then one with the whole.
// Revealing it takes it off the table. So does dropping it, unread, when the game goes back to before it.
struct SealSet {
    enum class State { Sealed, Revealed, Dropped };
    int number = 0;
    State state = State::Sealed;
    SealedText sealed;
    bool operator==(const SealSet&) const = default;
};

using Fact = std::variant<PieceMoved, PieceTurned, TroopsMoved, CardMoved, TrackSet, MarkerSet, BlankNamed, SealSet>;

// For std::visit: one lambda for each alternative.
template <class... Cases>
struct Each : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Each(Cases...) -> Each<Cases...>;

}  // namespace estafette
