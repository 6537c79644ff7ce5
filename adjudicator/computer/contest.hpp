#pragma once

#include "computer/search.hpp"
#include "referee/selfplay.hpp"

namespace estafette {

struct Contestants {
    Seats computers;  // The other seats play at random.
    int effort = 100;
    int check_every = 1;  // As for play_out.
    // Called with each answer that a seat chooses, before it is carried out.
    std::function<void(const Table&, const Question&, const Order&)> watch;
};

struct Contest {
    Playout playout;
    long long work = 0;
    long long spoiled = 0;
};

// Self-play in which the computer has some of the seats. The same seed gives the same game.
Contest play_contest(const Box& box, Table& table, Pace pace, const Contestants& contestants, std::uint64_t seed);

}  // namespace estafette
