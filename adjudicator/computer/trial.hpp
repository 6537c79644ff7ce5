#pragma once

#include <cstdint>

#include "referee/driver.hpp"
#include "referee/judgement.hpp"

namespace estafette {

// SplitMix64. Each trial needs dice of its own, and a Mersenne twister takes longer to seed than a trial to play.
class QuickRandom {
public:
    explicit QuickRandom(std::uint64_t seed) : state_(seed) {}
    std::uint64_t next();
    int below(std::size_t count) { return static_cast<int>(((next() >> 32U) * count) >> 32U); }

private:
    std::uint64_t state_;
};

// The most promising of a judgement's ideas, or the first of several that are alike. `ideas` is left holding them all.
Order first_thought(const Judgement& judgement, const Table& table, const Question& question, Ideas& ideas);

// One try of one idea. It takes over at the open question, puts a sample in place of the real table, gives the idea as
// the seat's answer, and goes on with every seat's first thoughts and with dice of its own.
class Trial final : public Driver {
public:
    Trial(const Judgement& judgement, Table& table, const Table& sample, Seat seat, const Order& idea,
          std::uint64_t seed)
        : judgement_(judgement), table_(table), sample_(sample), seat_(seat), idea_(idea), random_(seed) {}

    [[nodiscard]] int work() const { return work_; }

    int begin_step() override;
    Order answer(const Question& question) override;
    std::vector<Order> poll(std::span<const Question> questions) override;
    std::vector<int> roll(const Throw& handful) override;
    int draw(const std::vector<int>& candidates) override { return candidates[random_.below(candidates.size())]; }
    // A decoy may be what woke the seat, so it must be woken again when the window is opened on the sample.
    bool decoy(long long /*test*/) override { return forked_ && !idea_given_; }
    [[nodiscard]] int redeals() const override { return forked_ ? 1 : 0; }

private:
    void fork();

    const Judgement& judgement_;
    Table& table_;
    const Table& sample_;
    Seat seat_;
    Order idea_;
    QuickRandom random_;
    Ideas ideas_;
    bool forked_ = false;
    bool idea_given_ = false;
    int work_ = 0;
};

}  // namespace estafette
