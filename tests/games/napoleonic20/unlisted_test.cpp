// Self-play lists a unit's moves only on demand. That must change nothing about what is legal.
#include "games/napoleonic20/field.hpp"
#include "referee/selfplay.hpp"

namespace estafette::napoleonic20 {
namespace {

// Keeps the first question of a step, as it is put with a record.
class FirstRecordedQuestion final : public Driver {
public:
    Question question;

    int begin_step() override { return 0; }
    Order answer(const Question& asked) override {
        question = asked;
        throw Suspended{};
    }
    std::vector<Order> poll(std::span<const Question> /*questions*/) override { throw Suspended{}; }
    std::vector<int> roll(const Throw& /*handful*/) override { throw Suspended{}; }
    int draw(const std::vector<int>& /*candidates*/) override { throw Suspended{}; }
    bool decoy(long long /*test*/) override { return false; }
    [[nodiscard]] bool records() const override { return true; }
};

class ComparingChooser final : public Chooser {
public:
    ComparingChooser(const Box& box, std::uint64_t seed) : box_(box), random_(seed) {}

    int with_unlisted = 0;

    Order choose(const Table& table, const Question& question) override {
        // A movement phase's question comes first in its step. Placing a screen is the one that comes second.
        const bool placing = !question.choices.empty() && question.choices.front().form->pattern.starts_with("place");
        if (!placing && Stage(table.track(box_.pack().track("stage"))) == Stage::Movement &&
            question.kind == Asking::Turn) {
            compare(table, question);
        } else {
            EXPECT_TRUE(question.unlisted.empty());
        }
        // So that the armies meet, most phases go on for a while.
        const Order order = random_.choose(table, question);
        return order.form->pattern == "end" ? random_.choose(table, question) : order;
    }

private:
    void compare(Table table, const Question& question) {
        Choices all = question.choices;
        for (const Piece unit : question.unlisted) question.list_orders(unit, all);
        FirstRecordedQuestion recorded;
        EXPECT_THROW(Referee(box_, table, Pace::Brisk, recorded).run_step(), Suspended);
        EXPECT_TRUE(recorded.question.unlisted.empty());
        EXPECT_EQ(question.has_one_answer(), all.size() == 1);
        EXPECT_EQ(question.unlisted.empty(), all.size() == question.choices.size());
        const auto key = [](const Order& order) { return std::pair(order.form->pattern, order.slots); };
        std::ranges::sort(all, {}, key);
        std::ranges::sort(recorded.question.choices, {}, key);
        EXPECT_TRUE(all == recorded.question.choices) << recorded.question.text;
        with_unlisted += question.unlisted.empty() ? 0 : 1;
    }

    const Box& box_;
    RandomChooser random_;
};

TEST(Napoleonic20SelfPlay, TheListedAndUnlistedOrdersAreThoseListedWithARecord) {
    for (const char* scenario : {"vittoria-20", "albion-20"}) {
        const std::shared_ptr<const Box> box = box_with_scenario(scenario);
        int with_unlisted = 0;
        for (int seed = 1; seed <= 20; ++seed) {
            RuleChoices options;
            for (const OptionalRule& rule : box->pack().optional_rules) options[rule.id] = seed % 2 == 0;
            Table table = starting_table(box->pack(), scenario, options);
            ComparingChooser chooser(*box, seed);
            play_out(*box, table, Pace::Brisk, chooser, seed);
            with_unlisted += chooser.with_unlisted;
        }
        EXPECT_GT(with_unlisted, 500) << scenario;
    }
}

}  // namespace
}  // namespace estafette::napoleonic20
