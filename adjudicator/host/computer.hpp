#pragma once

#include <chrono>
#include <stop_token>

#include "host/host.hpp"
#include "record/computer_player.hpp"
#include "store/store.hpp"

namespace estafette {

// Makes the computer's moves in a host's games. It thinks on a copy, holding no lock, and stores all that it has to do
// as one change, so that people hear of its turn once. Several threads and processes may each have one.
class Computer {
public:
    // After this long in one game it stores what it has, and lets the next have a turn.
    static constexpr std::chrono::milliseconds usual_sitting{3000};

    // The host must outlive it.
    Computer(Host& host, ComputerPlayer player, std::chrono::milliseconds sitting = usual_sitting)
        : host_(host), state_(*host.state_), player_(std::move(player)), sitting_(sitting) {}

    // The one that has waited longest first.
    Words waiting_games();

    enum class Sat {
        Done,        // The game wants no more of it.
        Unfinished,  // The time was up, it was stopped, or the game changed meanwhile and its answer was dropped.
        Failed,      // That is logged, and the game is as it was.
    };
    Sat sit_at(const std::string& game, const std::stop_token& stop = {});

    // For commands, which cannot count on a server. The second gives up on a game that keeps it busy.
    void play(const std::string& game);
    void play_waiting_games();

    // A server's thread. It sleeps until something is committed.
    void keep_playing(const std::stop_token& stop);

private:
    Sat think_and_store(const std::string& game, const std::stop_token& stop);
    void complain(const std::string& sentence) const;

    Host& host_;
    Host::State& state_;
    ComputerPlayer player_;
    std::chrono::milliseconds sitting_;
};

// Notes whether a game that is being stored waits for the computer.
void call_computer_if_wanted(store::Writing& writing, const Match& match);

}  // namespace estafette
