#pragma once

#include <algorithm>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace estafette {

// A number of dice, or a modifier, with the reasons for it.
class Pool {
public:
    // `reason` must outlive the pool, as a literal or a name in the pack does.
    void add(int count, std::string_view reason) {
        if (count != 0) parts_.push_back({count, reason, false});
    }
    // The same, but written with its sign.
    void adjust(int count, std::string_view reason) {
        if (count != 0) parts_.push_back({count, reason, true});
    }
    [[nodiscard]] int total() const;
    // "5 Wellington, 5 strength, +1 Light Division, -1 wounded".
    [[nodiscard]] std::string reasons() const;

private:
    struct Part {
        int count;
        std::string_view reason;
        bool with_sign;
    };
    std::vector<Part> parts_;
};

struct Faces {
    std::vector<int> dice;

    [[nodiscard]] int count(int face) const { return static_cast<int>(std::ranges::count(dice, face)); }
    [[nodiscard]] int sum() const { return std::accumulate(dice.begin(), dice.end(), 0); }
};

}  // namespace estafette
