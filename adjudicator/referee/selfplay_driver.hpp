#pragma once

#include "referee/referee.hpp"
#include "referee/selfplay.hpp"
#include "table/sight.hpp"

namespace estafette {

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

// Has a chooser answer every question that players would be asked, and keeps count.
class SelfPlay : public Driver {
public:
    SelfPlay(const Box& box, Table& table, Chooser& chooser, std::uint64_t seed, int check_every = 1)
        : box_(box), table_(table), chooser_(chooser), random_(seed), check_every_(check_every) {
        playout_.events = ById<Card, int>(box.pack().cards.size());
    }

    int begin_step() override {
        count_turn();
        if (steps_++ % check_every_ == 0) check_table();
        return 0;
    }
    Order answer(const Question& question) override {
        count_turn();
        if (question.usual) return *question.usual;
        messages_.answered(question);
        if (!question.has_one_answer()) ++playout_.decisions;
        return chooser_.choose(table_, question);
    }
    std::vector<Order> poll(std::span<const Question> questions) override {
        std::vector<Order> answers;
        answers.reserve(questions.size());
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

    // From between two steps to the end.
    Playout play(Pace pace) {
        Referee referee(box_, table_, pace, *this);
        try {
            while (true) referee.run_step();
        } catch (const GameOver& over) {
            return ended(over.result);
        }
    }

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
    static constexpr long long most_turns_of_play = 2'000'000;

    void check_table() const {
        const std::string fault = box_.rules().fault_in(table_);
        if (!fault.empty()) throw std::logic_error("the table is impossible: " + fault);
    }
    void count_turn() {
        if (++turns_ > most_turns_of_play) throw std::logic_error("the game does not end");
    }

    const Box& box_;
    Table& table_;
    Chooser& chooser_;
    Random random_;
    int check_every_;
    int steps_ = 0;
    MessageCount messages_;
    Playout playout_;
    long long turns_ = 0;
};

}  // namespace estafette
