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

using DecoyTest = std::function<bool(long long)>;

// Stops the rules where the record does, which must be at a question or just before an order.
class EndOfRecord final : public Driver {
public:
    // While an agreed ruling waits, the record may also stop as a step ends.
    explicit EndOfRecord(DecoyTest test, bool may_pause = false) : decoy_(std::move(test)), may_pause_(may_pause) {}

    [[nodiscard]] bool paused() const { return paused_; }

    Order answer(const Question& /*question*/) override { throw Suspended{}; }
    std::vector<Order> poll(std::span<const Question> /*questions*/) override { throw Suspended{}; }
    int begin_step() override {
        if (!may_pause_) cut_short();
        paused_ = true;
        throw Suspended{};
    }
    std::vector<int> roll(const Throw& /*handful*/) override { cut_short(); }
    int draw(const std::vector<int>& /*candidates*/) override { cut_short(); }
    bool decoy(long long test) override { return decoy_(test); }
    void note(const Event& event) override {
        if (std::holds_alternative<Ordered>(event)) throw Suspended{};
        if (!std::holds_alternative<Told>(event)) cut_short();
    }

private:
    [[noreturn]] static void cut_short() { throw Diverged("the rules go on from where the record stops"); }

    DecoyTest decoy_;
    bool may_pause_;
    bool paused_ = false;
};

// Runs a step again on `table`, which is as the step began, from its `past`. It then goes on with `then` until that
// suspends or the game ends.
std::optional<Result> rerun(const Box& box, const std::vector<Event>& past, Pace pace, const DecoyTest& decoy,
                            Driver& then, Table& table);

// The same from the step's own start, but only to the end of the step in which `then` deals the hidden things afresh.
// GameOver is not caught.
void rerun_to_fork(const Box& box, const Step& step, Pace pace, const DecoyTest& decoy, Driver& then, Table& table);

}  // namespace estafette
