#pragma once

#include <cstdint>
#include <random>

#include "referee/rerun.hpp"

// Games played in memory, with a plain seeded generator for dice and no record.
namespace estafette {

// The same numbers from the same seed with any standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}
    int below(std::size_t count) { return static_cast<int>(engine_() % count); }

private:
    std::mt19937_64 engine_;
};

class Chooser {
public:
    virtual ~Chooser() = default;
    virtual Order choose(const Table& table, const Question& question) = 0;
};

// Picks a form of order and then an order of that form, so that rare kinds of order are tried as well as common ones.
class RandomChooser final : public Chooser {
public:
    explicit RandomChooser(std::uint64_t seed) : random_(seed) {}
    Order choose(const Table& table, const Question& question) override;

private:
    using Tally = std::pair<const Form*, int>;

    Order choose_among(const Choices& choices, const Question& question);
    Order choose_unlisted(const Question& question);

    Random random_;
    std::vector<Tally> forms_;
    Choices listed_;
};

struct Playout {
    Result result;
    long long decisions = 0;  // Questions that had more than one legal answer.
    long long waits = 0;      // Messages that the players would have sent, one player to a seat.
    ById<Card, int> events;   // How often each card took effect.
};

// Plays from between two steps to the end. Throws if the game is stuck or endless, or the table becomes impossible,
// which is checked once in `check_every` steps.
Playout play_out(const Box& box, Table& table, Pace pace, Chooser& chooser, std::uint64_t seed, int check_every = 1);

// Runs a step to its open question, deals afresh all that the asked `seat` cannot see, and plays to the end.
// Throws a Refusal if the seat is not being asked.
Playout play_fork(const Box& box, const Step& step, Pace pace, const DecoyTest& decoy, Seat seat, Chooser& chooser,
                  std::uint64_t seed);

}  // namespace estafette
