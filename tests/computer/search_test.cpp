#include <gmock/gmock.h>

#include <set>

#include "computer/contest.hpp"
#include "referee/referee.hpp"
#include "support/skirmish_pack.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr Form stand{"stand", ""};
constexpr Form gamble{"gamble", ""};
constexpr Form guess{"guess {card}", ""};

// Red has one choice, which sets the score. A step later the game ends.
struct Wager {
    int stake = 0;            // What standing scores. Gambling scores two dice, 7 on average.
    bool guessing = false;    // Red instead guesses at the one card in Blue's hand, and scores 100 if it is right.
    bool ruinous = false;     // Gambling loses the game in the next step, whatever it scored.
    bool impossible = false;  // The rules fail at a gamble.
    bool judged = true;
    Thought thought{.work = 600, .breadth = 8, .doubt = 2};
};

class WagerRules final : public Rules, public Judgement {
public:
    WagerRules(const Pack& pack, const Wager& wager) : pack_(pack), wager_(wager) {}

    [[nodiscard]] std::string version() const override { return "wager/1"; }
    [[nodiscard]] std::vector<const Form*> forms() const override { return {&stand, &gamble, &guess}; }
    [[nodiscard]] const Judgement* judgement() const override { return wager_.judged ? this : nullptr; }

    void step(Referee& referee) const override {
        const Table& table = referee.table();
        if (table.track(turn_) > 0) {
            const bool ruined = wager_.ruinous && table.track(turn_) == 2;
            Referee::finish({ruined ? pack_.side("east") : Side(), {}, "Over."});
        }
        // The computer's trials must come back to the question by way of this roll.
        const int toll = referee.roll(red_, 1, "toll").sum();
        referee.set(pack_.track("moves"), toll);
        Question question{.seat = red_, .choices = {Order(stand), Order(gamble)}};
        if (wager_.guessing) question.choices = {Order(guess, Card(0)), Order(guess, Card(1))};
        const Order order = referee.ask(question);
        if (table.track(pack_.track("moves")) != toll) throw std::logic_error("a trial rolled the past again");
        if (order.is(gamble) && wager_.impossible) throw std::logic_error("that cannot be");
        referee.set(turn_, order.is(gamble) ? 2 : 1);
        if (order.is(stand)) referee.set(score_, wager_.stake);
        if (order.is(gamble)) referee.set(score_, referee.roll(red_, 2, "gamble").sum());
        if (order.is(guess) && table.pile_of(order.get<Card>(0)) == pack_.pile("blue")) referee.set(score_, 100);
    }

    [[nodiscard]] double worth(const Table& table, Side /*side*/) const override { return table.track(score_); }
    [[nodiscard]] double victory() const override { return 1000; }
    // At a glance, standing looks better by 1.
    void suggest(const Table& /*table*/, const Question& question, Ideas& ideas) const override {
        for (const Order& choice : question.choices) ideas.push_back({choice, choice.is(stand) ? 1.0 : 0.0});
    }
    [[nodiscard]] Thought thought_for(const Table& /*table*/, const Question& /*question*/) const override {
        return wager_.thought;
    }

private:
    const Pack& pack_;
    Wager wager_;
    Seat red_ = pack_.seat("red");
    Track turn_ = pack_.track("turn");
    Track score_ = pack_.track("score");
};

struct Wagered {
    std::string order;
    Contest contest;
};

Wagered wagered(const Wager& wager, int effort = 100, int seed = 1, Card blues = Card(0)) {
    const Box box(skirmish::pack_text, [&](const Pack& pack) { return std::make_unique<WagerRules>(pack, wager); });
    Table table(box.pack());
    table.apply(CardMoved{blues, box.pack().pile("deck"), box.pack().pile("blue")});
    Wagered result;
    const auto watch = [&](const Table&, const Question&, const Order& order) {
        result.order = box.language().text_of(order);
    };
    result.contest = play_contest(box, table, Pace::Brisk, {{box.pack().seat("red")}, effort, 1, watch}, seed);
    return result;
}

TEST(Search, TakesWhatItsTrialsShowToBeBetterOnAverage) {
    for (int seed = 1; seed <= 10; ++seed) {
        EXPECT_EQ(wagered({.stake = 6}, 100, seed).order, "gamble");
        EXPECT_EQ(wagered({.stake = 8}, 100, seed).order, "stand");
        EXPECT_EQ(wagered({.stake = 6}, 100, seed).contest.spoiled, 0);
    }
}

TEST(Search, WithNoEffortTakesTheMostPromisingIdea) {
    const Wagered idle = wagered({.stake = 0}, 0);
    EXPECT_EQ(idle.order, "stand");
    EXPECT_EQ(idle.contest.work, 0);
}

TEST(Search, DoesNotTryAnIdeaBeyondItsDoubtOrBreadth) {
    EXPECT_EQ(wagered({.thought = {.work = 600, .doubt = 0.5}}).order, "stand");
    EXPECT_EQ(wagered({.thought = {.work = 600, .breadth = 1}}).order, "stand");
}

TEST(Search, TrustInAPromiseCanOutweighTheTrials) {
    EXPECT_EQ(wagered({.stake = 6, .thought = {.work = 600, .trust = 2}}).order, "stand");
}

// A trial here is one step and one answer, so a round of two ideas is 4.
TEST(Search, EffortIsACountOfWork) {
    EXPECT_EQ(wagered({}, 100).contest.work, 600);
    EXPECT_EQ(wagered({}, 50).contest.work, 300);
}

TEST(Search, SeesALossThatLiesWithinItsSteps) {
    EXPECT_EQ(wagered({.ruinous = true, .thought = {.work = 600, .steps = 1}}).order, "gamble");
    EXPECT_EQ(wagered({.ruinous = true, .thought = {.work = 600, .steps = 2}}).order, "stand");
}

TEST(Search, GuessesTheSameWhateverTheHiddenCardIs) {
    std::set<std::string> guesses;
    for (int seed = 1; seed <= 20; ++seed) {
        const std::string guessed = wagered({.guessing = true}, 100, seed, Card(0)).order;
        EXPECT_EQ(wagered({.guessing = true}, 100, seed, Card(1)).order, guessed);
        guesses.insert(guessed);
    }
    EXPECT_EQ(guesses.size(), 2U);
}

TEST(Search, CountsTrialsThatTheRulesCannotPlayAndStillAnswers) {
    const Wagered spoilt = wagered({.impossible = true});
    EXPECT_EQ(spoilt.order, "stand");
    EXPECT_GT(spoilt.contest.spoiled, 0);
}

TEST(Search, RefusesAGameWithNoJudgement) {
    EXPECT_THAT([] { wagered({.judged = false}); },
                ::testing::ThrowsMessage<Refusal>(::testing::HasSubstr("cannot play Skirmish")));
}

}  // namespace
}  // namespace estafette
