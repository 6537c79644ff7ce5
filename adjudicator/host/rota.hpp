#pragma once

#include <map>

#include "host/computer.hpp"

namespace estafette {

// Which game the computer sits at next. The games that run on without a person share a quarter of its time between
// them, and come after all the others.
class Rota {
public:
    using Time = std::chrono::steady_clock::time_point;

    // A game that wants more sittings in a row than this is one that no person is holding up.
    static constexpr int sittings_without_rest = 2;
    static constexpr std::chrono::minutes wait_after_failure{5};

    // None if every game must wait, and then `idle` says for how long.
    std::optional<std::string> next(const Words& waiting, Time now, std::chrono::milliseconds& idle);
    void note(const std::string& game, Computer::Sat sat, Time began, Time ended);

private:
    struct Standing {
        int sittings = 0;
        Time retry;
    };

    std::map<std::string, Standing> games_;
    Time rested_;
};

}  // namespace estafette
