#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "table/pack.hpp"

namespace estafette {

// The cheapest ways across a hex map. One can be used again and again, and each search costs only what it reaches.
class Paths {
public:
    struct Stop {
        Place place;
        Place before;  // None where the search began.
        int spent = 0;
    };

    // The pack must outlive it.
    explicit Paths(const Pack& pack) : grid_(pack.grid), index_(pack.places.size(), unreached) {}

    void clear() {
        for (const Stop& stop : stops_) index_[stop.place] = unreached;
        stops_.clear();
        waiting_.clear();
    }

    // A search may begin in several hexes, as for a unit that enters the map.
    void start(Place place, int spent = 0) { arrive({place, {}, spent}); }

    // `step(from, direction, to, spent)` gives all that a unit has spent once it is in `to`, or none if it may not go
    // there. That is more than `spent`, and the whole allowance where the unit must stop.
    template <class Step>
    void spread(int allowance, const Step& step) {
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
        for (std::size_t next = 0; next < waiting_.size(); ++next) {
            const Stop here = stops_[waiting_[next]];
            if (here.spent >= allowance) continue;
            const std::array<Place, hex_directions>& around = grid_.neighbours(here.place);
            for (int direction = 0; direction < hex_directions; ++direction) {
                const Place to = around[direction];
                if (!to) continue;
                const std::optional<int> spent = step(here.place, direction, to, here.spent);
                if (spent && *spent <= allowance) arrive({to, here.place, *spent});
            }
        }
        waiting_.clear();
    }

    // Every hex reached, in the order in which it was first found.
    [[nodiscard]] std::span<const Stop> stops() const { return stops_; }
    [[nodiscard]] bool reaches(Place place) const { return index_[place] != unreached; }
    [[nodiscard]] std::optional<int> spent_to(Place place) const {
        return reaches(place) ? std::optional(stops_[index_[place]].spent) : std::nullopt;
    }
    // With both ends, or empty if the hex was not reached.
    [[nodiscard]] std::vector<Place> path_to(Place place) const {
        std::vector<Place> path;
        for (; place && reaches(place); place = stops_[index_[place]].before) path.push_back(place);
        std::ranges::reverse(path);
        return path;
    }

private:
    static constexpr int unreached = -1;

    void arrive(const Stop& stop) {
        int& index = index_[stop.place];
        if (index == unreached) {
            index = static_cast<int>(stops_.size());
            stops_.push_back(stop);
        } else if (stop.spent < stops_[index].spent) {
            stops_[index] = stop;
        } else {
            return;
        }
        waiting_.push_back(index);
    }

    const HexGrid& grid_;
    ById<Place, int> index_;
    std::vector<Stop> stops_;
    std::vector<int> waiting_;
};

}  // namespace estafette
