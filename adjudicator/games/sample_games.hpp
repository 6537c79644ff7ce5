#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace estafette {

// The games that the computer plays for `serve --sample`. `estafette sample SCENARIO --seed SEED` gives the same one.
struct SampleGame {
    std::string_view scenario;
    std::uint64_t seed;
};
inline constexpr std::array sample_games{SampleGame{"wellington-1812", 33}, SampleGame{"vittoria-20", 4},
                                         SampleGame{"war-and-peace-spain-1812", 16},
                                         SampleGame{"last-gamble-campaign", 1}};

}  // namespace estafette
