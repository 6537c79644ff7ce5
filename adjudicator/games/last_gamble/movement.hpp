#pragma once

#include <functional>
#include <span>

#include "games/last_gamble/command.hpp"

// Where pieces can go, and stacking.
namespace estafette::last_gamble {

// How a piece or a stack moves.
struct Gait {
    Seat seat;
    Place from;
    int spent = 0;
    int allowance = 0;
    bool foot = false;
    bool mounted = false;
    bool wheeled = false;
    bool column = true;    // Only a single unit has the road's best rate.
    bool engages = false;  // It may enter an enemy zone where no friend is.
};

Gait gait_of(const Board& board, Piece piece);
Gait gait_of(const Board& board, std::span<const Piece> stack);

// All that it has spent once it has crossed the hexside, or none if it cannot.
std::optional<int> cross(const Board& board, const Gait& gait, bool mud, Place from, const Edge& edge, int spent);

// Every hex that it can reach through those that `keeps_to`. The search is the board's own.
template <class Test>
const Paths& reach(const Board& board, const Gait& gait, const Test& keeps_to) {
    const bool mud = board.weather() == Weather::Mud;
    Paths& paths = board.search();
    paths.start(gait.from, gait.spent);
    paths.spread(gait.allowance, [&](Place from, int direction, Place to, int spent) -> std::optional<int> {
        if (!keeps_to(to)) return std::nullopt;
        return cross(board, gait, mud, from, board.country.edge(from, direction), spent);
    });
    return paths;
}
const Paths& reach(const Board& board, const Gait& gait);

// What stops a piece on the map from moving, leaving command aside.
Why hindrance(const Board& board, Piece piece);
// The same with command, for any of the seat's pieces.
Why why_still(const Board& board, const Command& command, Piece piece);

// Whether the pieces, all of one seat, may stop there. Unless `led`, the larger stack of a leader is not counted on.
bool has_room(const Board& board, std::span<const Piece> pieces, Place place, bool led = true);
inline bool has_room(const Board& board, Piece piece, Place place, bool led = true) {
    return has_room(board, {&piece, 1}, place, led);
}

// The nearest hex to `centre` within `range` that has room for the piece, is in no enemy zone and `suits`, or none.
Place nearest_room(const Board& board, Piece piece, Place centre, int range = 400,
                   const std::function<bool(Place)>& suits = {});

// Moves that are made on the board at once, and told to the table together.
class Journeys {
public:
    Journeys(Game& game, Seat seat) : game_(game), seat_(seat) {}

    // `paths` must reach the hex from where the piece is.
    void add(Piece piece, const Paths& paths, Place to);
    [[nodiscard]] int count() const { return static_cast<int>(moves_.size()); }
    void finish();

private:
    struct Move {
        Piece piece;
        Place to;
        int mark;
    };
    void tell() const;

    Game& game_;
    Seat seat_;
    std::vector<Move> moves_;
    std::vector<Place> prizes_;
};

}  // namespace estafette::last_gamble
