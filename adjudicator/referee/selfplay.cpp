#include "referee/selfplay.hpp"

#include <algorithm>

#include "referee/selfplay_driver.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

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
    return choose_among(question.choices, question);
}

Order RandomChooser::choose_among(const Choices& choices, const Question& question) {
    forms_.clear();
    for (const Order& choice : choices) {
        if (!forms_.empty() && forms_.back().first == choice.form) {
            ++forms_.back().second;
            continue;
        }
        const auto known = std::ranges::find(forms_, choice.form, &Tally::first);
        ++(known == forms_.end() ? forms_.emplace_back(choice.form, 0) : *known).second;
    }
    // The orders that are left unlisted count as one more form.
    const bool more = &choices == &question.choices && !question.unlisted.empty();
    const std::size_t picked = random_.below(forms_.size() + (more ? 1 : 0));
    if (picked == forms_.size()) return choose_unlisted(question);
    const Form* form = forms_[picked].first;
    int skip = random_.below(forms_[picked].second);
    return *std::ranges::find_if(choices, [&](const Order& choice) { return choice.form == form && skip-- == 0; });
}

Order RandomChooser::choose_unlisted(const Question& question) {
    const std::size_t count = question.unlisted.size();
    const std::size_t first = random_.below(count);
    listed_.clear();
    for (std::size_t i = 0; i < count && listed_.empty(); ++i) {
        question.list_orders(question.unlisted[(first + i) % count], listed_);
    }
    if (listed_.empty()) throw std::logic_error("none of a question's unlisted pieces has an order");
    return choose_among(listed_, question);
}

Playout play_out(const Box& box, Table& table, Pace pace, Chooser& chooser, std::uint64_t seed, int check_every) {
    return SelfPlay(box, table, chooser, seed, check_every).play(pace);
}

Playout play_fork(const Box& box, const Step& step, Pace pace, const DecoyTest& decoy, Seat seat, Chooser& chooser,
                  std::uint64_t seed) {
    Table table = step.start;
    Fork driver(box, table, chooser, seed, seat);
    return driver.ended(rerun(box, step.past, pace, decoy, driver, table).value());
}

}  // namespace estafette
