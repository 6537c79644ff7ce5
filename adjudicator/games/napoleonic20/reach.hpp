#pragma once

#include "games/napoleonic20/board.hpp"
#include "referee/order.hpp"
#include "table/paths.hpp"

namespace estafette::napoleonic20 {

// With a forced march and the turn's events, but not the road bonus.
int allowance_of(const Board& board, Piece unit);

// Puts each unit's hexes in numerical order, for a player to read.
void sort_destinations(const Board& board, Choices& choices);

// Where units can move.
class Reach {
public:
    explicit Reach(const Board& board) : board_(board), across_(board.pack), by_road_(board.pack) {}

    // Adds every move of a unit that is on the map or arriving. It does not ask whether the unit may set out.
    void add_moves(Piece unit, int allowance, Choices& choices);

private:
    void begin(Piece unit, int allowance);
    void enter_by(const Crossing& way_in);
    void spread();
    [[nodiscard]] std::optional<int> step(const Crossing& crossing, int spent, int limit) const;
    void add_found(Order order, Choices& choices) const;
    void add_moves_through_baggage(Piece unit, Choices& choices);

    const Board& board_;
    Paths across_;
    Paths by_road_;  // With the bonus.
    Seat seat_;
    Place origin_;
    int allowance_ = 0;
    int road_allowance_ = 0;
    bool shuns_zones_ = false;
    bool loots_ = false;  // The Baggage Park is crossed only by an order that says so.
};

}  // namespace estafette::napoleonic20
