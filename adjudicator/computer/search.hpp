#pragma once

#include <cstdint>
#include <functional>

#include "referee/box.hpp"
#include "referee/driver.hpp"
#include "referee/judgement.hpp"

// The computer's one method, for every game. It deals afresh all that its seat cannot see, and asks the game's
// Judgement for ideas. It tries the best few by playing each a little way on under the real rules, all on the same
// samples and dice. As the trials add up it drops the worse half, until one is left or the work is spent.
namespace estafette {

// Sets a table to where the step in progress began, runs that step to the open question as it was played, and lets the
// driver finish it.
using Retrace = std::function<void(Table&, Driver&)>;

struct Mind {
    std::uint64_t seed = 0;
    int effort = 100;  // In hundredths of the work that the game's judgement asks for.
};

// Throws a Refusal if the game has no computer player, and so does a Search.
void check_has_computer(const Box& box);

class Search {
public:
    Search(const Box& box, Pace pace, Mind mind);

    // The choice depends only on the mind, on earlier choices, and on what the question's seat can see.
    Order choose(const Table& table, const Question& question, const Retrace& retrace);

    [[nodiscard]] long long work() const { return work_; }
    // Trials that the rules could not play, because a sample was a position that cannot arise. They count for nothing.
    [[nodiscard]] long long spoiled() const { return spoiled_; }

private:
    struct Candidate {
        Idea idea;
        double sum = 0;
    };

    static Table sample_of(const Table& table, Seat seat, std::uint64_t seed);
    std::vector<Candidate> shortlist(const Thought& thought);
    double tried(const Table& sample, Seat seat, const Order& order, const Thought& thought, const Retrace& retrace,
                 std::uint64_t seed);

    const Box& box_;
    const Judgement& judgement_;
    Pace pace_;
    Mind mind_;
    std::uint64_t choices_ = 0;
    Table scratch_;
    Ideas ideas_;
    long long work_ = 0;
    long long spoiled_ = 0;
};

}  // namespace estafette
