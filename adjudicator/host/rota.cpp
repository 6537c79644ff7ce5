#include "host/rota.hpp"

#include <algorithm>

namespace estafette {
namespace {

constexpr std::chrono::milliseconds longest_idle = std::chrono::minutes(10);
constexpr int rest_for_each_second = 3;

}  // namespace

std::optional<std::string> Rota::next(const Words& waiting, Time now, std::chrono::milliseconds& idle) {
    std::erase_if(games_, [&](const auto& known) { return std::ranges::count(waiting, known.first) == 0; });
    std::optional<std::string> running_on;
    idle = longest_idle;
    for (const std::string& game : waiting) {
        const Standing& standing = games_[game];
        const bool runs_on = standing.sittings >= sittings_without_rest;
        const Time due = std::max(standing.retry, runs_on ? rested_ : now);
        if (due > now) {
            idle = std::min(idle, std::chrono::ceil<std::chrono::milliseconds>(due - now));
        } else if (!runs_on) {
            return game;
        } else if (!running_on) {
            running_on = game;
        }
    }
    return running_on;
}

void Rota::note(const std::string& game, Computer::Sat sat, Time began, Time ended) {
    Standing& standing = games_[game];
    if (standing.sittings >= sittings_without_rest) rested_ = ended + rest_for_each_second * (ended - began);
    standing.sittings = sat == Computer::Sat::Done ? 0 : standing.sittings + 1;
    if (sat == Computer::Sat::Failed) standing.retry = ended + wait_after_failure;
}

}  // namespace estafette
