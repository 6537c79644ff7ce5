#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "games/napoleonic20/board.hpp"
#include "referee/order.hpp"

namespace estafette::napoleonic20 {

// With a forced march and the turn's events, but not the road bonus.
int allowance_of(const Board& board, Piece unit);

// How many moves of a single hex the unit has, if it may set out. That is far quicker to tell than all its moves.
int single_steps_of(const Board& board, Piece unit);

// Puts each unit's hexes in numerical order, for a player to read.
void sort_destinations(const Board& board, Choices& choices);

// Where units can move.
class Reach {
public:
    explicit Reach(const Board& board) : board_(board) {}

    // Adds every move of a unit that is on the map or arriving. It does not ask whether the unit may set out.
    void add_moves(Piece unit, int allowance, Choices& choices);

private:
    // The hexes that one search has reached, and what was spent on the way to each.
    class Flood {
    public:
        static constexpr int unreached = std::numeric_limits<std::int16_t>::max();

        void clear(int places);
        // To spend `unreached` is not to arrive.
        void arrive(Place hex, int spent);
        [[nodiscard]] int spent_to(Place hex) const { return spent_[hex.index]; }
        [[nodiscard]] bool reaches(Place hex) const { return spent_to(hex) != unreached; }
        [[nodiscard]] int size() const { return size_; }
        [[nodiscard]] Place operator[](int position) const { return Place(found_[position]); }

    private:
        int size_ = 0;
        // Only as much of these is filled as is used.
        std::array<std::int16_t, most_places + 1> found_;
        std::array<std::int16_t, most_places> spent_;
    };

    void clear_floods();
    void begin(Piece unit, int allowance);
    void take_step(Flood& flood, const Crossing& crossing, int spent, int limit) const;
    void spread(Flood& flood, int limit, bool roads_only) const;
    void spread();
    void add_found(Order order, Choices& choices) const;
    void add_moves_through_baggage(Piece unit, Choices& choices);

    const Board& board_;
    Flood across_;
    Flood by_road_;  // With the bonus.
    Hexes enemies_;
    const Hexes* zones_ = nullptr;
    Place origin_;
    int allowance_ = 0;
    int road_allowance_ = 0;
    bool shuns_zones_ = false;
    bool loots_ = false;  // The Baggage Park is crossed only by an order that says so.
};

}  // namespace estafette::napoleonic20
