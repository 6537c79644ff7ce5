#include "referee/selfplay.hpp"

#include <algorithm>

#include "referee/referee.hpp"
#include "table/refusal.hpp"
#include "table/sight.hpp"

namespace estafette {
namespace {

constexpr long long most_turns_of_play = 2'000'000;

// Counts the messages that a game would take. The seat that has the move writes on through its own orders until dice,
// a draw or another seat's action gives it something new to think about. Any other question takes a message, even if
// the answer is only "pass", unless it follows straight from the seat's own order.
class MessageCount {
public:
    void answered(const Question& question) {
        const bool turn = question.kind == Asking::Turn;
        if (writing_ != question.seat || (!turn && !just_ordered_)) ++count_;
        if (turn) mover_ = question.seat;
        if (question.seat == mover_) writing_ = mover_;
        just_ordered_ = turn;
    }
    void acted(Seat seat) {
        if (seat != writing_) surprised();
    }
    void surprised() { writing_ = {}; }
    [[nodiscard]] long long count() const { return count_; }

private:
    Seat mover_;
    Seat writing_;
    bool just_ordered_ = false;
    long long count_ = 0;
};

class SelfPlay : public Driver {
public:
    SelfPlay(const Box& box, Table& table, Chooser& chooser, std::uint64_t seed)
        : box_(box), table_(table), chooser_(chooser), random_(seed) {
        playout_.events = ById<Card, int>(box.pack().cards.size());
    }

    int begin_step() override {
        count_turn();
        const std::string fault = box_.rules().fault_in(table_);
        if (!fault.empty()) throw std::logic_error("the table is impossible: " + fault);
        return 0;
    }
    Order answer(const Question& question) override {
        count_turn();
        if (question.usual) return *question.usual;
        messages_.answered(question);
        if (question.choices.size() > 1) ++playout_.decisions;
        return chooser_.choose(table_, question);
    }
    std::vector<Order> poll(std::span<const Question> questions) override {
        std::vector<Order> answers;
        for (const Question& question : questions) answers.push_back(SelfPlay::answer(question));
        return answers;
    }
    Spoken hear(std::span<const Question> floor) override {
        return {floor.front().seat, box_.language().text_of(answer(floor.front()))};
    }
    std::vector<int> roll(const Throw& handful) override {
        messages_.surprised();
        std::vector<int> faces(handful.count);
        for (int& face : faces) face = 1 + random_.below(handful.sides);
        return faces;
    }
    int draw(const std::vector<int>& candidates) override {
        messages_.surprised();
        return candidates[random_.below(candidates.size())];
    }
    bool decoy(long long /*test*/) override { return random_.below(decoy_odds) == 0; }
    void acted(Seat seat) override { messages_.acted(seat); }
    void took_effect(Card card) override { ++playout_.events[card]; }

    Playout ended(Result result) {
        playout_.result = std::move(result);
        playout_.waits = messages_.count();
        return std::move(playout_);
    }

protected:
    void redeal(Seat seat) {
        table_ = redealt(table_, {seat}, [&](int count) { return random_.below(count); });
    }

private:
    void count_turn() {
        if (++turns_ > most_turns_of_play) throw std::logic_error("the game does not end");
    }

    const Box& box_;
    Table& table_;
    Chooser& chooser_;
    Random random_;
    MessageCount messages_;
    Playout playout_;
    long long turns_ = 0;
};

class Fork final : public SelfPlay {
public:
    Fork(const Box& box, Table& table, Chooser& chooser, std::uint64_t seed, Seat seat)
        : SelfPlay(box, table, chooser, seed), seat_(seat) {}

    Order answer(const Question& question) override {
        if (redeals_ == 0) part_ways(question.seat == seat_);
        return SelfPlay::answer(question);
    }
    std::vector<Order> poll(std::span<const Question> questions) override {
        if (redeals_ > 0) return SelfPlay::poll(questions);
        part_ways(std::ranges::count(questions, seat_, &Question::seat) > 0);
        // The referee sees the redeal, and opens the window again for the new hands.
        return {questions.size(), Order(pass_form)};
    }
    Spoken hear(std::span<const Question> floor) override {
        if (redeals_ > 0) return SelfPlay::hear(floor);
        const auto own = std::ranges::find(floor, seat_, &Question::seat);
        part_ways(own != floor.end());
        return SelfPlay::hear({own, 1});
    }
    [[nodiscard]] int redeals() const override { return redeals_; }

private:
    void part_ways(bool asked) {
        if (!asked) refuse("A game is forked only for a seat that is being asked something.");
        redeal(seat_);
        ++redeals_;
    }

    Seat seat_;
    int redeals_ = 0;
};

}  // namespace

Order RandomChooser::choose(const Table& /*table*/, const Question& question) {
    std::vector<const Form*> forms;
    for (const Order& choice : question.choices) {
        if (std::ranges::count(forms, choice.form) == 0) forms.push_back(choice.form);
    }
    const Form* form = forms[random_.below(forms.size())];
    int skip = random_.below(std::ranges::count(question.choices, form, &Order::form));
    return *std::ranges::find_if(question.choices,
                                 [&](const Order& choice) { return choice.form == form && skip-- == 0; });
}

Playout play_out(const Box& box, Table& table, Pace pace, Chooser& chooser, std::uint64_t seed) {
    SelfPlay driver(box, table, chooser, seed);
    Referee referee(box, table, pace, driver);
    try {
        while (true) referee.run_step();
    } catch (const GameOver& over) {
        return driver.ended(over.result);
    }
}

Playout play_fork(const Box& box, const Step& step, Pace pace, const DecoyTest& decoy, Seat seat, Chooser& chooser,
                  std::uint64_t seed) {
    Table table = step.start;
    Fork driver(box, table, chooser, seed, seat);
    return driver.ended(rerun(box, step, pace, decoy, driver, table).value());
}

}  // namespace estafette
