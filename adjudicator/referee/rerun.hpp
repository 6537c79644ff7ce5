#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <stdexcept>

#include "referee/box.hpp"
#include "referee/driver.hpp"

namespace estafette {

// A step so far. Control state is never stored: it is had again by running the rules over this.
struct Step {
    Table start;
    std::vector<Event> past;  // Empty if it has yet to begin.
};

// The rules do not do what the record says that they did.
class Diverged : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Stops the rules where the record does.
class EndOfRecord final : public Driver {
public:
    int begin_step() override { throw Suspended{}; }
    Order answer(const Question& /*question*/) override { throw Suspended{}; }
    std::vector<Order> poll(std::span<const Question> /*questions*/) override { throw Suspended{}; }
    std::vector<int> roll(const Throw& /*handful*/) override { throw Suspended{}; }
    int draw(const std::vector<int>& /*candidates*/) override { throw Suspended{}; }
    bool decoy(long long /*test*/) override { throw Suspended{}; }
    void note(const Event& /*event*/) override { throw Suspended{}; }
};

using DecoyTest = std::function<bool(long long)>;

// Runs the step again on `table` from what it recorded, then goes on with `then` until that suspends or the game ends.
std::optional<Result> rerun(const Box& box, const Step& step, Pace pace, const DecoyTest& decoy, Driver& then,
                            Table& table);

}  // namespace estafette
