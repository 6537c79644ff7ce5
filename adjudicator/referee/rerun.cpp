#include "referee/rerun.hpp"

#include <algorithm>

#include "referee/message.hpp"
#include "referee/referee.hpp"
#include "referee/refit.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

// Answers from the past while there is any, and checks that the rules repeat it. Sentences are left out of the check,
// so that they can be reworded under a game in progress.
class Recall final : public Driver {
public:
    Recall(const Box& box, const Table& table, const std::vector<Event>& past, const DecoyTest& decoy, Driver& then)
        : box_(box), table_(table), decoy_(decoy), then_(then), recalling_(!past.empty()) {
        for (const Event& event : past) {
            if (const auto* answered = std::get_if<Answered>(&event)) {
                answers_.push_back(answered);
            } else if (!std::holds_alternative<Told>(event) && !std::holds_alternative<Queued>(event)) {
                events_.push_back(&event);
            }
        }
    }

    int begin_step() override { return is_over() ? then_.begin_step() : take<StepBegan>("begin a step").n; }

    Order answer(const Question& question) override {
        if (is_over()) return then_.answer(question);
        // The referee notes the order next, and that takes it from the past.
        const auto& ordered = peek<Ordered>("ask for an order");
        if (ordered.seat != question.seat) throw Diverged("the rules ask another seat for an order");
        return question.abridged ? sealed_order(question) : order_from(ordered.text, question, false);
    }

    std::vector<Order> poll(std::span<const Question> questions) override {
        std::vector<Order> answers(questions.size());
        for (; !answers_.empty(); answers_.pop_front()) {
            const auto asked = std::ranges::find(questions, answers_.front()->seat, &Question::seat);
            if (asked == questions.end() || answers[asked - questions.begin()].form != nullptr) break;
            answers[asked - questions.begin()] = order_from(answers_.front()->text, *asked, true);
        }
        std::vector<Question> open;
        for (std::size_t i = 0; i < questions.size(); ++i) {
            if (answers[i].form == nullptr) open.push_back(questions[i]);
        }
        if (open.empty()) return answers;
        if (!is_over()) throw Diverged("the rules wait for a response that the record does not have");
        const std::vector<Order> late = then_.poll(open);
        auto next = late.begin();
        for (Order& answer : answers) {
            if (answer.form == nullptr) answer = *next++;
        }
        return answers;
    }

    Spoken hear(std::span<const Question> floor) override {
        if (is_over()) return then_.hear(floor);
        const auto& ordered = peek<Ordered>("wait for an order");
        const auto* confided = events_.size() > 1 ? std::get_if<Confided>(events_[1]) : nullptr;
        Spoken spoken{ordered.seat, confided == nullptr ? ordered.text : confided->text};
        if (std::ranges::count(floor, spoken.seat, &Question::seat) == 0)
            throw Diverged("the rules ask another seat for an order");
        try {
            static_cast<void>(box_.rules().free_orders()->read(table_, spoken.seat, spoken.text));
        } catch (const Refusal&) {
            throw Diverged(fmt::format("\"{}\" is not a legal order there", ordered.text));
        }
        return spoken;
    }

    // The second of the two facts that follow has it.
    Wax wax(const std::string& text) override {
        if (is_over()) return then_.wax(text);
        const auto* set = events_.size() > 1 ? std::get_if<SealSet>(std::get_if<Fact>(events_[1])) : nullptr;
        if (set == nullptr) throw Diverged("the rules seal a note where the record does not");
        return {set->sealed.key, set->sealed.digest};
    }

    std::vector<int> roll(const Throw& handful) override {
        if (is_over()) return then_.roll(handful);
        const auto& roll = take<Roll>("roll dice");
        if (std::ssize(roll.dice) != handful.count || roll.sides != handful.sides || roll.seat != handful.seat) {
            throw Diverged(fmt::format("the rules roll {} for \"{}\", and roll {} is not that",
                                       counted(handful.count, "die", "dice"), handful.purpose, roll.n));
        }
        return roll.dice;
    }

    int draw(const std::vector<int>& candidates) override {
        if (is_over()) return then_.draw(candidates);
        const auto& draw = take<Draw>("draw");
        if (!std::ranges::is_permutation(draw.from, candidates) || std::ranges::count(candidates, draw.drew) == 0) {
            throw Diverged(fmt::format("the rules make draw {} from other candidates", draw.m));
        }
        return draw.drew;
    }

    bool decoy(long long test) override { return recalling_ ? decoy_(test) : then_.decoy(test); }

    [[nodiscard]] bool records() const override { return true; }

    void note(const Event& event) override {
        if (std::holds_alternative<Told>(event)) {
            if (!recalling_) then_.note(event);
        } else if (is_over()) {
            then_.note(event);
        } else if (std::holds_alternative<Answered>(event) && !answers_.empty()) {
            answers_.pop_front();
        } else if (events_.empty() || *events_.front() != event) {
            throw Diverged("other facts follow from its orders and dice");
        } else {
            events_.pop_front();
        }
    }

    void acted(Seat seat) override {
        if (!recalling_) then_.acted(seat);
    }
    void forestalled(Seat seat, const Order& order) override {
        if (!recalling_) then_.forestalled(seat, order);
    }
    void took_effect(Card card) override {
        if (!recalling_) then_.took_effect(card);
    }
    void reached(const Form& end) override {
        if (!recalling_) then_.reached(end);
    }
    [[nodiscard]] bool blind_to(Seat seat) const override { return !recalling_ && then_.blind_to(seat); }
    [[nodiscard]] int redeals() const override { return then_.redeals(); }

    [[nodiscard]] std::size_t answers_left() const { return answers_.size(); }
    bool is_over() {
        if (events_.empty() && answers_.empty()) recalling_ = false;
        return !recalling_;
    }

private:
    template <class Kind>
    [[nodiscard]] const Kind& peek(std::string_view doing) const {
        const Kind* event = events_.empty() ? nullptr : std::get_if<Kind>(events_.front());
        if (event == nullptr) throw Diverged(fmt::format("the rules {} where the record does not", doing));
        return *event;
    }

    template <class Kind>
    const Kind& take(std::string_view doing) {
        const Kind& event = peek<Kind>(doing);
        events_.pop_front();
        return event;
    }

    [[nodiscard]] Order order_from(const std::string& text, const Question& question, bool secret) const {
        const Language& language = box_.language();
        for (const Order& choice : question.choices) {
            if (text == (secret ? language.text_of(choice) : language.public_text_of(choice, table_))) return choice;
        }
        throw Diverged(fmt::format("\"{}\" is not a legal order there", text));
    }

    [[nodiscard]] Order sealed_order(const Question& question) const {
        if (answers_.empty()) throw Diverged("the rules ask for an order whose words the record has not sealed");
        const std::string& text = answers_.front()->text;
        for (const Order& meant : answers_meant(box_, table_, words_of(text), question)) {
            if (box_.language().text_of(meant) == text) return meant;
        }
        throw Diverged("a sealed order is not legal there");
    }

    const Box& box_;
    const Table& table_;
    const DecoyTest& decoy_;
    Driver& then_;
    bool recalling_;
    std::deque<const Event*> events_;
    std::deque<const Answered*> answers_;
};

// What the rules are given, rather than what they make of it.
bool is_given(const Event& event) {
    return !std::holds_alternative<Fact>(event) && !std::holds_alternative<Looked>(event) &&
           !std::holds_alternative<Told>(event) && !is_secret(event);
}

// Passes the rules' questions to a Recall that knows no facts, and writes down the step that comes of it.
class Refitter final : public Driver {
public:
    Refitter(Recall& recall, const std::vector<Event>& past) : recall_(recall), past_(past) { skip_to_given(); }

    int begin_step() override { return kept(recall_.begin_step()); }
    Order answer(const Question& question) override { return recall_.answer(question); }
    std::vector<Order> poll(std::span<const Question> questions) override { return recall_.poll(questions); }
    Spoken hear(std::span<const Question> floor) override { return recall_.hear(floor); }
    Wax wax(const std::string& /*text*/) override { throw Suspended{}; }
    std::vector<int> roll(const Throw& handful) override { return kept(recall_.roll(handful)); }
    int draw(const std::vector<int>& candidates) override { return kept(recall_.draw(candidates)); }
    bool decoy(long long test) override { return recall_.decoy(test); }
    [[nodiscard]] bool records() const override { return true; }
    void note(const Event& event) override {
        if (is_given(event) || is_secret(event)) recall_.note(event);
        if (is_given(event)) return keep_given();
        if (!is_secret(event)) made_.push_back(event);
    }

    std::vector<Event> past_so_far() && {
        const auto is_answer = [](const Event& event) { return std::holds_alternative<Answered>(event); };
        auto answered = std::ranges::count_if(past_, is_answer) - static_cast<std::ptrdiff_t>(recall_.answers_left());
        for (const Event& event : std::span(past_).first(agreed_)) {
            if (is_answer(event) && answered-- > 0) made_.push_back(event);
        }
        // A later window's answer must not be taken for an earlier one's.
        if (answered > 0) throw Diverged("the rules wait for other responses");
        for (const Event& event : std::span(past_).subspan(agreed_)) {
            if (is_disclosure(event)) throw Diverged("what has been rolled or seen no longer fits the rules");
        }
        return std::move(made_);
    }

private:
    template <class Value>
    Value kept(Value value) {
        keep_given();
        return value;
    }
    void keep_given() {
        made_.push_back(past_[agreed_++]);
        skip_to_given();
    }
    void skip_to_given() {
        while (agreed_ < past_.size() && !is_given(past_[agreed_])) ++agreed_;
    }

    Recall& recall_;
    const std::vector<Event>& past_;
    std::size_t agreed_ = 0;  // The first of the past that the rules have yet to take.
    std::vector<Event> made_;
};

}  // namespace

bool is_disclosure(const Event& event) {
    return std::holds_alternative<Roll>(event) || std::holds_alternative<Draw>(event) ||
           std::holds_alternative<Looked>(event);
}

Step refit(const Box& box, const Step& step, Pace pace, const DecoyTest& decoy) {
    std::vector<Event> given = step.past;
    std::erase_if(given, [](const Event& event) { return !is_given(event) && !is_secret(event); });
    Table table = step.start;
    EndOfRecord end(decoy);
    Recall recall(box, table, given, decoy, end);
    Refitter refitter(recall, step.past);
    Referee referee(box, table, pace, refitter);
    try {
        while (true) referee.run_step();
    } catch (const Suspended&) {  // NOLINT(bugprone-empty-catch): each of these is the last point of agreement.
    } catch (const Diverged&) {   // NOLINT(bugprone-empty-catch)
    } catch (const GameOver&) {   // NOLINT(bugprone-empty-catch)
    }
    return {step.start, std::move(refitter).past_so_far()};
}

std::optional<Result> rerun(const Box& box, const std::vector<Event>& past, Pace pace, const DecoyTest& decoy,
                            Driver& then, Table& table) {
    Recall recall(box, table, past, decoy, then);
    Referee referee(box, table, pace, recall);
    try {
        while (true) referee.run_step();
    } catch (const Suspended&) {
        return std::nullopt;
    } catch (const GameOver& over) {
        if (!recall.is_over()) throw Diverged("the rules end the game, and the record goes on");
        return over.result;
    }
}

void rerun_to_fork(const Box& box, const Step& step, Pace pace, const DecoyTest& decoy, Driver& then, Table& table) {
    table = step.start;
    Recall recall(box, table, step.past, decoy, then);
    Referee referee(box, table, pace, recall);
    while (then.redeals() == 0) referee.run_step();
}

}  // namespace estafette
