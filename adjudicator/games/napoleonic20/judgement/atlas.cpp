#include "games/napoleonic20/judgement/atlas.hpp"

#include <functional>
#include <queue>

namespace estafette::napoleonic20 {

Atlas::Atlas(const Edition& edition)
    : places_(edition.pack.places.size()),
      marches_(static_cast<std::size_t>(places_) * places_, far),
      around_(places_) {
    int fastest = 1;
    for (const Piece unit : edition.pack.pieces.ids()) fastest = std::max(fastest, edition[unit].allowance);
    for (const Place hex : edition.pack.grid.places()) measure_from(edition, hex, fastest * point);

    nearness_[0] = 1;
    nearness_[1] = 0.6;
    for (int distance = 2; distance < far; ++distance) nearness_[distance] = nearness_[distance - 1] * 0.935;

    for (int differential = -widest; differential <= widest; ++differential) {
        for (int die = 1; die <= 6; ++die)
            chances_[differential + widest][static_cast<int>(edition.outcome(die, differential))] += 1.0 / 6;
    }
}

// A hex that stops a unit costs a point more to pass through.
void Atlas::measure_from(const Edition& edition, Place start, int range) {
    std::uint8_t* const row = &marches_[static_cast<std::size_t>(start.index) * places_];
    using Visit = std::pair<int, Place>;
    std::priority_queue<Visit, std::vector<Visit>, std::greater<>> waiting;
    std::vector<int> onward(places_, far);
    waiting.emplace(0, start);
    row[start.index] = 0;
    onward[start.index] = 0;
    while (!waiting.empty()) {
        const auto [spent, from] = waiting.top();
        waiting.pop();
        if (spent > onward[from.index]) continue;
        for (const Crossing& side : edition[from].exits) {
            const int there = spent + side.cost * point - (side.road ? 1 : 0);
            if (there < march(start, side.to)) row[side.to.index] = static_cast<std::uint8_t>(there);
            const int beyond = there + (side.stops ? point : 0);
            if (beyond < onward[side.to.index]) waiting.emplace(onward[side.to.index] = beyond, side.to);
        }
    }
    for (const Place hex : edition.pack.grid.places()) {
        if (march(start, hex) <= range) around_[start].push_back(hex);
    }
    std::ranges::stable_sort(around_[start], {}, [&](Place hex) { return row[hex.index]; });
}

}  // namespace estafette::napoleonic20
