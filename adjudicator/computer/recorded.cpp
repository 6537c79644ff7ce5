#include "computer/recorded.hpp"

#include <algorithm>

#include "table/refusal.hpp"

namespace estafette {
namespace {

// Goes on from the end of the record as far as the next question, and keeps that if it is the seat's.
class Listener final : public Driver {
public:
    Listener(Seat seat, const DecoyTest& decoy) : seat_(seat), decoy_(decoy) {}

    [[nodiscard]] const std::optional<Question>& question() const { return question_; }

    int begin_step() override { throw Suspended{}; }
    Order answer(const Question& question) override { return poll({&question, 1}).front(); }
    std::vector<Order> poll(std::span<const Question> questions) override {
        const auto own = std::ranges::find(questions, seat_, &Question::seat);
        if (own != questions.end()) question_ = *own;
        throw Suspended{};
    }
    std::vector<int> roll(const Throw& /*handful*/) override { throw Suspended{}; }
    int draw(const std::vector<int>& /*candidates*/) override { throw Suspended{}; }
    bool decoy(long long test) override { return decoy_(test); }

private:
    Seat seat_;
    const DecoyTest& decoy_;
    std::optional<Question> question_;
};

}  // namespace

Order order_in_step(const Box& box, const Step& step, Pace pace, const DecoyTest& decoy, Seat seat, Mind mind) {
    Search search(box, pace, mind);
    Table table = step.start;
    Listener listener(seat, decoy);
    rerun(box, step, pace, decoy, listener, table);
    const std::optional<Question>& question = listener.question();
    if (!question) refuse("{} is not being asked anything.", box.pack()[seat].name);
    return search.choose(table, *question,
                         [&](Table& scratch, Driver& trial) { rerun_to_fork(box, step, pace, decoy, trial, scratch); });
}

}  // namespace estafette
