#pragma once

#include <stop_token>

#include "host/host.hpp"
#include "record/computer_player.hpp"

namespace estafette {

// Finished games to browse, which the computer plays against itself: one for each rule system. Each has the same id
// and course on every host. The host must outlive this.
class Samples {
public:
    explicit Samples(Host& host) : state_(*host.state_) {}

    // Plays each that is missing, in memory, and stores it whole. One that is stopped leaves nothing.
    void add_missing(const ComputerPlayer& player, const std::stop_token& stop = {});
    void add(const std::string& scenario, std::uint64_t seed, const ComputerPlayer& player,
             const std::stop_token& stop = {});

    struct Sample {
        std::string game;
        std::string title;
    };
    // Those that are stored.
    std::vector<Sample> all();

private:
    Host::State& state_;
};

}  // namespace estafette
