#pragma once

#include <vector>

#include "table/pack.hpp"

// The combat charts, read once from the pack's tables.
namespace estafette::last_gamble {

struct Verdict {
    enum class Is { Nothing, Retreat, Eliminated, Reduced, Exchange, Shock, Overrun };
    Is is = Is::Nothing;
    bool on_attacker = false;
    int number = 0;        // Hexes of retreat. After a failed charge, one more than the target may move, or 0.
    bool starred = false;  // It becomes Shock in some terrain.
    std::string_view text;
};

class Chart {
public:
    // The columns of a chart `by_odds` have headings such as "3 to 2", from the worst.
    Chart(const PrintedTable& table, bool by_odds);

    // -1 if the odds are worse than any.
    [[nodiscard]] int odds_column(int attack, int defence) const;
    [[nodiscard]] int column_for(int amount) const { return table_.column_for(amount); }
    [[nodiscard]] int last_column() const { return static_cast<int>(table_.columns.size()) - 1; }
    [[nodiscard]] const std::string& heading(int column) const { return table_.columns.at(column); }
    [[nodiscard]] const Verdict& at(int die, int column) const { return cells_.at(table_.row_for(die)).at(column); }
    // Such as "Dr2, the defender retreats 2 hexes".
    [[nodiscard]] std::string meaning(const Verdict& verdict) const;

private:
    const PrintedTable& table_;
    std::vector<std::pair<int, int>> odds_;
    std::vector<std::vector<Verdict>> cells_;
};

}  // namespace estafette::last_gamble
