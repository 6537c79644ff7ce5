#pragma once

#include "host/host.hpp"

namespace estafette {

// What only the host does: looking after the database. The host must outlive it.
class Upkeep {
public:
    explicit Upkeep(Host& host) : state_(*host.state_) {}

    // To a new file. It is safe while the database is in use.
    void back_up(const std::string& file) const;

    struct Restored {
        int rekeyed = 0;
        Words troubles;  // A sentence for each game that could not be.
    };
    // Makes a new database from a backup. Every unfinished game gets new dice, since its players may have seen the old.
    static Restored restore(const std::string& backup, const std::string& database,
                            Host::Clock clock = std::chrono::system_clock::now);

    Words faults_in_file();
    Words games();
    // With every note: it is for checking, and never for showing.
    Transcript whole_transcript(const std::string& game);
    // From the entries alone, and then loads the game. Throws if it cannot be. False if it is stalled by a change of
    // rules.
    bool rebuild(const std::string& game);

    struct Erased {
        int players = 0;
        bool scrubbed = false;  // Whether it is gone from SQLite's log too.
    };
    Erased erase(const std::string& address);

private:
    Host::State& state_;
};

}  // namespace estafette
