#include "table/retreats.hpp"

#include <algorithm>

namespace estafette {
namespace {

struct RetreatSoFar {
    Retreat retreat;
    RetreatStep last;
};

// The best way to each hex of the next ring.
void extend_retreat(const HexGrid& grid, Place start, const Retreat& retreat, const RetreatJudge& judge,
                    std::vector<RetreatSoFar>& ring) {
    const Place from = retreat.path.empty() ? start : retreat.path.back();
    for (int direction = 0; direction < hex_directions; ++direction) {
        const Place to = grid.neighbours(from)[direction];
        if (!to || grid.distance(start, to) <= std::ssize(retreat.path)) continue;
        const std::optional<RetreatStep> step = judge(from, direction, to);
        if (!step) continue;
        const int penalty = retreat.penalty + step->penalty;
        auto known = std::ranges::find(ring, to, [](const RetreatSoFar& way) { return way.retreat.path.back(); });
        if (known != ring.end() && known->retreat.penalty <= penalty) continue;
        if (known == ring.end()) known = ring.emplace(known);
        *known = {{retreat.path, penalty}, *step};
        known->retreat.path.push_back(to);
    }
}

}  // namespace

std::vector<Retreat> retreats_from(const HexGrid& grid, Place start, int length, const RetreatJudge& judge) {
    std::vector<Retreat> ended;
    std::vector<Retreat> going(1);
    for (int hexes = 1; !going.empty(); ++hexes) {
        std::vector<RetreatSoFar> ring;
        for (const Retreat& retreat : going) extend_retreat(grid, start, retreat, judge, ring);
        going.clear();
        for (RetreatSoFar& way : ring) {
            if (hexes >= length && way.last.may_end) {
                ended.push_back(std::move(way.retreat));
            } else if (way.last.may_go_on) {
                going.push_back(std::move(way.retreat));
            }
        }
    }
    return ended;
}

}  // namespace estafette
