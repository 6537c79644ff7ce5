#include "replay/luck.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "table/text.hpp"

namespace estafette {
namespace {

constexpr int most_bands = 20;
constexpr int bands_of_a_large_die = 10;
constexpr double fewest_expected_in_a_band = 5;
// Dice times dice times sides: twice the additions that the exact distribution takes.
constexpr double most_exact_work = 1e8;
constexpr double most_exact_totals = 1e6;

// The chance of each total of so many fair dice, from the lowest.
std::vector<double> chances_of_totals(int dice, int sides) {
    const auto faces = static_cast<std::size_t>(sides);
    std::vector<double> chances{1};
    std::vector<double> below;
    for (int die = 0; die < dice; ++die) {
        below.resize(chances.size());
        std::partial_sum(chances.begin(), chances.end(), below.begin());
        chances.resize(below.size() + faces - 1);
        // The lower half is worked out and mirrored, since its sums are small and so lose no precision.
        for (std::size_t at = 0; 2 * at < chances.size(); ++at) {
            const double sum = below[std::min(at, below.size() - 1)] - (at >= faces ? below[at - faces] : 0);
            chances[at] = chances[chances.size() - 1 - at] = sum / sides;
        }
    }
    return chances;
}

double normal_above(double deviations) {
    return std::erfc(deviations / std::numbers::sqrt2) / 2;
}

double expected_total(const Luck& luck) {
    return luck.dice * (luck.sides + 1.0) / 2;
}

void weigh_total(Luck& luck) {
    const double totals = 1.0 * luck.dice * luck.sides;
    luck.exact = totals <= most_exact_totals && totals * luck.dice <= most_exact_work;
    if (luck.exact) {
        const std::vector<double> chances = chances_of_totals(luck.dice, luck.sides);
        const auto rolled = chances.begin() + (luck.total - luck.dice);
        luck.at_most = std::accumulate(chances.begin(), rolled + 1, 0.0);
        luck.at_least = std::accumulate(rolled, chances.end(), 0.0);
        return;
    }
    const double deviation = std::sqrt(luck.dice * (1.0 * luck.sides * luck.sides - 1) / 12);
    const double excess = static_cast<double>(luck.total) - expected_total(luck);
    luck.at_most = normal_above((-excess - 0.5) / deviation);
    luck.at_least = normal_above((excess - 0.5) / deviation);
}

// From the closed forms for one and two degrees of freedom, two degrees at a time.
double chi_square_above(double statistic, int degrees) {
    const double half = statistic / 2;
    const bool odd = degrees % 2 == 1;
    double chance = odd ? std::erfc(std::sqrt(half)) : std::exp(-half);
    for (int had = odd ? 1 : 2; had < degrees; had += 2) {
        chance += std::pow(half, had / 2.0) * std::exp(-half) / std::tgamma(had / 2.0 + 1);
    }
    return chance;
}

std::optional<double> evenness_of(const std::vector<Luck::Band>& bands) {
    double statistic = 0;
    for (const Luck::Band& band : bands) {
        if (band.expected < fewest_expected_in_a_band || bands.size() < 2) return std::nullopt;
        statistic += std::pow(band.count - band.expected, 2) / band.expected;
    }
    return chi_square_above(statistic, static_cast<int>(bands.size()) - 1);
}

std::string how_often(double chance) {
    if (chance >= 0.995) return "nearly always";
    if (chance >= 0.095) return fmt::format("{:.0f} times in 100", 100 * chance);
    return chance >= 1e-6 ? fmt::format("once in {:.0f} times", 1 / chance) : "less than once in a million times";
}

}  // namespace

Luck luck_of(int sides, const std::map<int, int>& faces) {
    Luck luck{.sides = sides};
    for (const auto& [face, count] : faces) {
        luck.dice += count;
        luck.total += std::int64_t{face} * count;
    }
    const std::int64_t bands = sides <= most_bands ? sides : bands_of_a_large_die;
    for (std::int64_t band = 0; band < bands; ++band) {
        const auto low = static_cast<int>(band * sides / bands + 1);
        const auto high = static_cast<int>((band + 1) * sides / bands);
        const int count = std::accumulate(faces.lower_bound(low), faces.upper_bound(high), 0,
                                          [](int sum, const auto& face) { return sum + face.second; });
        luck.bands.push_back({low, high, count, luck.dice * (high - low + 1.0) / sides});
    }
    weigh_total(luck);
    luck.evenness = evenness_of(luck.bands);
    return luck;
}

std::string luck_verdict(const Luck& luck) {
    const std::string way = luck.at_least < luck.at_most ? "high" : "low";
    const double chance = std::min(luck.at_least, luck.at_most);
    if (chance >= 0.15) return "About average";
    if (chance >= 0.025) return "A little " + way;
    return chance >= 0.005 ? "Decidedly " + way : "Unusually " + way;
}

std::string luck_text(const Luck& luck) {
    const std::string size = luck.sides == 6 ? "" : fmt::format("{}-sided ", luck.sides);
    const auto total = static_cast<double>(luck.total);
    std::string text = fmt::format("{} came to {}, where {} was to be expected.",
                                   counted(luck.dice, size + "die", size + "dice"), luck.total, expected_total(luck));
    if (total == expected_total(luck)) {
        text += " Fair dice could not come closer.";
    } else {
        const bool high = total > expected_total(luck);
        text += fmt::format(" Fair dice come to that or {} {}{}.", high ? "more" : "less",
                            how_often(high ? luck.at_least : luck.at_most),
                            luck.exact ? "" : ", by the normal approximation");
    }
    if (!luck.evenness) return text + " That is too few dice to say whether the faces are even.";
    return text + fmt::format(" They fall at least this unevenly {}.", how_often(*luck.evenness));
}

}  // namespace estafette
