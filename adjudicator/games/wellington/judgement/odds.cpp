#include "games/wellington/judgement/odds.hpp"

#include <utility>

namespace estafette::wellington {
namespace {

// By the number of dice, and then of successes.
using Binomials = std::vector<std::vector<double>>;

Binomials binomials(double chance) {
    Binomials rows{{1.0}};
    for (int dice = 1; dice <= Odds::most_dice; ++dice) {
        std::vector<double> row(dice + 1);
        for (int hits = 0; hits < dice; ++hits) {
            row[hits] += rows.back()[hits] * (1 - chance);
            row[hits + 1] += rows.back()[hits] * chance;
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

// Half of all hits are kills, and in a rout all are.
Odds::Lot lot_of(const std::vector<double>& scored, const std::vector<double>& suffered, const Binomials& halves,
                 int rout_margin) {
    Odds::Lot lot;
    std::array<double, Odds::most_dice + 1> killed{};
    double loses = 0;
    for (int taken = 0; taken < std::ssize(suffered); ++taken) {
        double routed = 0;
        for (int given = 0; given < std::ssize(scored); ++given) {
            const double chance = suffered[taken] * scored[given];
            if (given > taken) lot.wins += chance;
            if (given < taken) loses += chance;
            if (taken - given >= rout_margin) routed += chance;
        }
        lot.is_routed += routed;
        killed[taken] += routed;
        for (int kills = 0; kills <= taken; ++kills) killed[kills] += (suffered[taken] - routed) * halves[taken][kills];
    }
    if (lot.wins > 0) lot.wins /= lot.wins + loses;
    double at_least = 1;
    for (int pieces = 1; pieces <= Odds::most_pieces; ++pieces) {
        at_least -= killed[pieces - 1];
        lot.losses[pieces] = lot.losses[pieces - 1] + at_least;
    }
    return lot;
}

Odds::Storm storm_of(const std::vector<double>& scored, const std::vector<double>& suffered, int fortress) {
    Odds::Storm storm;
    std::array<double, Odds::strongest_fortress + 1> going_on{1.0};  // By the breaches made so far.
    for (int round = 0; round < fortress; ++round) {
        const auto before = std::exchange(going_on, {});
        for (int breaches = 0; breaches < fortress; ++breaches) {
            storm.losses += before[breaches] * fortress / 6;
            double outscores = 0;
            for (int hits = 1; hits < std::ssize(scored); ++hits) {
                if (hits <= std::ssize(suffered)) outscores += suffered[hits - 1];
                const double chance = before[breaches] * scored[hits];
                if (breaches + hits >= fortress) {
                    storm.falls += chance;
                } else {
                    going_on[breaches + hits] += chance * outscores;
                }
            }
        }
    }
    return storm;
}

}  // namespace

Odds::Odds(int rout_margin) : lots_(most_dice + 1), storms_(most_dice + 1) {
    const Binomials sixes = binomials(1.0 / 6);
    const Binomials hits = binomials(1.0 / 3);
    const Binomials halves = binomials(1.0 / 2);
    for (int dice = 0; dice <= most_dice; ++dice) {
        for (int enemy = 0; enemy <= most_dice; ++enemy)
            lots_[dice][enemy] = lot_of(hits[dice], hits[enemy], halves, rout_margin);
        for (int fortress = 0; fortress <= strongest_fortress; ++fortress)
            storms_[dice][fortress] = storm_of(sixes[dice], hits[fortress], fortress);
    }
}

double Odds::of_rolling(int needed) {
    constexpr std::array ways{36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0};
    return ways[std::clamp(needed, 2, 13) - 2] / 36.0;
}

}  // namespace estafette::wellington
