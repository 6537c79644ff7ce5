#pragma once

#include "games/war_and_peace/board.hpp"
#include "table/paths.hpp"

namespace estafette::war_and_peace {

// The odds at which the column would overrun the enemy in a hex, or 0 if it cannot try.
int overrun_odds(const Board& board, const Column& column, Place place);

// Whether it has anything in it, and leaders enough for its foot.
bool is_fit_to_march(const Board& board, const Column& column);

// Where a column can go from where it stands.
class Reach {
public:
    Reach(const Board& board, const Column& column);

    // The movement points that it has left, without a forced march.
    [[nodiscard]] int allowance() const { return allowance_; }
    [[nodiscard]] const Paths& paths() const { return paths_; }
    [[nodiscard]] int cost_to(Place place) const { return paths_.spent_to(place).value_or(0); }
    // It may pass through an ally with whom it will not share a hex.
    [[nodiscard]] bool may_stop_in(Place place) const;
    // How far from supply a hex would leave it, if it may not choose to leave supply.
    [[nodiscard]] int gap_at(Place place) const;

private:
    [[nodiscard]] std::optional<int> cost_of_step(Place from, int direction, Place to) const;

    const Board& board_;
    const Column& column_;
    std::vector<Nation> nations_;
    Frontiers frontiers_;
    bool has_troops_;
    int allowance_ = 0;
    std::vector<ById<Place, int>> gaps_;  // One for each nation in it that may not leave supply.
    Paths paths_;
};

}  // namespace estafette::war_and_peace
