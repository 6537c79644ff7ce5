#pragma once

#include "host/host.hpp"
#include "host/shelf.hpp"

namespace estafette::bench {

struct Joined {
    std::string game;
    Words tokens;  // In the order of the players.
};

// Makes games in a database before it is served, and writes out their orders. Threads may share it.
class Stage {
public:
    explicit Stage(const std::string& database) : host_(database), store_(database) {}

    [[nodiscard]] Host& host() { return host_; }
    // With one player to a side, or two at an open table.
    Joined begin(const std::string& scenario);
    // A copy, with the stored game's own dice, so that what is legal in it will be legal there.
    Match copy_of(const Joined& joined);
    // Requests that play the game on at random, as far as `most` or its end. None of them is sent.
    Words script_for(const Joined& joined, int most);
    // Played at random to its end, which is not stored.
    Transcript whole_game_of(const std::string& scenario);

private:
    Host host_;
    store::Store store_;
    Shelf shelf_;
};

struct Played {
    int player = 0;
    Orders orders;
};
Played play_one(Match& match, Chooser& chooser);

std::string order_request(const Joined& joined, const Played& played);

// Calls `work` with 0 to `count` - 1, on that many threads.
void on_threads(int count, const std::function<void(int)>& work);

}  // namespace estafette::bench
