// Undo, resigning, new keys, and what the entries may and may not hold.
#include <gmock/gmock.h>

#include "record/computer_player.hpp"
#include "record/skirmishes.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;

TEST(Undo, TakesBackOneOrderOrAllByEntriesThatEveryoneSees) {
    Sitting game = skirmish_with(false, false);
    const Table start = game.table();
    game.send("red", "hussars to 0102\nhussars to 0202\nend");
    const int seq = game.match.now().seq;
    game.send("red", "undo\nundo");
    EXPECT_EQ(where(game, "hussars"), "0102");
    EXPECT_EQ(game.match.now().seq, seq + 2);
    EXPECT_THAT(game.entries().back().line, HasSubstr(R"(Red takes back \"move King's Hussars to 0202\".)"));
    EXPECT_THAT(game.send("red", "hussars to 0201\nundo all").done,
                ElementsAre("move King's Hussars to 0201", "undo all"));
    EXPECT_TRUE(game.table() == start);
    EXPECT_FALSE(game.send("red", "undo").taken());
    EXPECT_TRUE(game.reloaded().submit(0, {}, "hussars to 0102", Sitting::time).taken());
}

TEST(Undo, WorksInMidStepUntilTheOtherPlayerAnswers) {
    Sitting game = skirmish_with(false, false);
    game.send("red", "attack scouts\nend");
    EXPECT_FALSE(game.send("green", "undo").taken());
    EXPECT_TRUE(game.send("red", "undo").taken());
    EXPECT_EQ(game.outlook("red").questions.size(), 1U);
    EXPECT_EQ(game.outlook("red").handed_back.size(), 1U);
}

TEST(Undo, StopsAtARoll) {
    Sitting game = skirmish_with(false, false);
    game.send("red", "attack scouts");
    game.send("green", "fall back to 0201");
    EXPECT_FALSE(game.send("green", "undo").taken());
    EXPECT_FALSE(game.send("red", "undo").taken());
}

TEST(Undo, StopsAtAnotherPlayersOrderEvenIfThatWasUndone) {
    Sitting game = skirmish_with(false, false);
    game.send("red", "end");
    game.send("blue", "end\nundo");
    EXPECT_FALSE(game.send("red", "undo").taken());
}

TEST(Undo, StopsAtAWindowThatWaited) {
    Sitting game = skirmish_with(true, false);
    game.send("red", "hussars to 0102");
    EXPECT_FALSE(game.send("red", "undo").taken());
    game.send("blue", "pass");
    EXPECT_FALSE(game.send("red", "undo").taken());
}

TEST(Undo, StopsAtAReveal) {
    Sitting game = skirmish_with(false, false);
    game.send("red", "end");
    game.send("blue", "guard to 0202");
    game.pass_windows();
    while (game.table().track(game.pack().track("turn")) < 10) game.send(game.random_order().first, "end");
    EXPECT_EQ(game.match.preview(0, {}, "probe 0202").obstacle, "Something hidden would come into play.");
    game.send("red", "probe 0202");
    EXPECT_THAT(seen_by(game, "red"), HasSubstr("Guard"));
    EXPECT_FALSE(game.send("red", "undo").taken());
}

TEST(Entries, NeverNameAFaceDownPieceOrACardInAHand) {
    Sitting game = skirmish_with(false, false);
    game.send("red", "end");
    EXPECT_THAT(game.send("blue", "guard to 0202").done, ElementsAre("move Guard to 0202"));
    game.pass_windows();
    EXPECT_EQ(where(game, "guard"), "0202");
    for (const WrittenEntry& entry : game.transcript({}).entries) {
        for (const char* secret : {"uard", "ummy", "\"card\":"}) EXPECT_THAT(entry.line, Not(HasSubstr(secret)));
        EXPECT_TRUE(entry.notes.empty());
    }
    EXPECT_EQ(game.reloaded().open_questions().size(), 1U);
}

TEST(Entries, GiveEachSeatItsOwnCardsInANote) {
    Sitting game = skirmish_with(false, false);
    const Seat red = game.pack().seat("red");
    const Entry deal = read_entry(game.pack(), game.transcript({red}).entries.back());
    EXPECT_FALSE(deal.whole);
    std::vector<Pile> dealt_to;
    for (const Event& event : deal.events) {
        EXPECT_FALSE(std::holds_alternative<Draw>(event));
        const Fact* fact = std::get_if<Fact>(&event);
        if (fact != nullptr && std::holds_alternative<CardMoved>(*fact))
            dealt_to.push_back(std::get<CardMoved>(*fact).to);
    }
    EXPECT_THAT(dealt_to, ElementsAre(game.pack()[red].hand));
}

TEST(Resigning, EndsTheGameWhenAWholeSideHas) {
    Sitting game = skirmish_with(true, false);
    game.send("red", "hussars to 0102");
    EXPECT_TRUE(game.send("green", "resign").taken());
    EXPECT_FALSE(game.over());
    EXPECT_EQ(game.outlook("blue").questions.size(), 1U);
    game.send("blue", "I resign");
    ASSERT_TRUE(game.over());
    EXPECT_EQ(game.match.now().result->winner, game.pack().side("west"));
    EXPECT_THAT(seen_by(game, "red"), HasSubstr("Dummy"));
    EXPECT_EQ(game.send("red", "end").refused.at(0).reason, "The game is over.");
}

TEST(Rekeying, StopsPlayInMidStepUntilEveryPlayerHasGivenAFreshPhrase) {
    Sitting game = skirmish_with(false, false);
    game.send("red", "attack scouts");
    game.match.rekey("The host was restored from a backup.", Sitting::time);
    EXPECT_THAT(game.send("green", "fall back to 0201").refused.at(0).reason, HasSubstr("new keys"));
    for (const char* seat : {"red", "blue", "green"}) EXPECT_TRUE(game.send(seat, "1. Phrase: Up, Guards!").taken());
    EXPECT_EQ(game.match.now().eras.back().phrases.at(0), "Up, Guards!");
    game.send("green", "fall back to 0201");
    const Json roll = parse_json(game.entries().back().line, "It")["rolls"][0];
    EXPECT_EQ(sha256(text_field(roll, "link")), game.match.now().eras.at(1).commitments.dice);
}

// The skirmish, as a later release might have it.
class ChangedRules final : public Rules {
public:
    ChangedRules(const Pack& pack, std::function<void(Referee&)> before_each_step)
        : old_(pack), before_(std::move(before_each_step)) {}
    [[nodiscard]] std::string version() const override { return "skirmish/2"; }
    [[nodiscard]] std::vector<const Form*> forms() const override { return old_.forms(); }
    void step(Referee& referee) const override {
        before_(referee);
        old_.step(referee);
    }

private:
    skirmish::SkirmishRules old_;
    std::function<void(Referee&)> before_;
};

Match under_changed_rules(Sitting& game, const std::function<void(Referee&)>& before_each_step) {
    const auto box = std::make_shared<const Box>(
        skirmish::pack_text, [&](const Pack& pack) { return std::make_unique<ChangedRules>(pack, before_each_step); });
    const Founding& founding = game.match.founding();
    History history(founding, Position(box->pack(), founding, sha256(game.entries().front().line)));
    while (history.now().seq < game.match.now().seq)
        history.add(read_entry(box->pack(), game.entries().at(history.now().seq + 1)));
    return {box, history, game.match.secrets(), game.match.pending()};
}

TEST(NewRules, ThatDoNotFitTheStepInProgressLetThePlayersAgreeToTakeItBack) {
    Sitting game = skirmish_with(false, false);
    game.send("red", "attack scouts");
    EXPECT_FALSE(game.send("red", "take back").taken());
    Match match =
        under_changed_rules(game, [](Referee& referee) { referee.add(referee.table().pack().track("score"), 1); });
    EXPECT_THAT(match.outlook(std::nullopt).waiting_for, HasSubstr("The rules have changed"));
    EXPECT_FALSE(match.submit(2, {}, "fall back to 0201", Sitting::time).taken());
    for (int player = 0; player < 3; ++player) {
        EXPECT_TRUE(match.take_written().empty());
        EXPECT_TRUE(match.submit(player, {}, "take back", Sitting::time).taken());
    }
    EXPECT_THAT(match.take_written().at(0).line, HasSubstr("taken_back"));
    EXPECT_TRUE(match.submit(0, {}, "end", Sitting::time).taken());
}

Sitting skirmish_that_rolls(const std::function<void(Referee&)>& before_each_step) {
    const auto rules = [&](const Pack& pack) { return std::make_unique<ChangedRules>(pack, before_each_step); };
    return {std::make_shared<const Box>(skirmish::pack_text, rules), "skirmish", 1};
}

std::function<void(Referee&)> scoring(int dice, int times) {
    return [=](Referee& referee) {
        const Track score = referee.table().pack().track("score");
        referee.set(score, times * referee.roll(Seat(0), dice, "the weather").sum());
    };
}

int score_in(const Match& match) {
    return match.now().table.track(match.box()->pack().track("score"));
}

TEST(NewRules, TakeUpTheStepWithItsOrdersAndTheDiceThatWereSeen) {
    Sitting game = skirmish_that_rolls(scoring(2, 1));
    game.send("red", "attack scouts");
    const int rolled = score_in(game.match);
    const int rolls = game.match.now().tally.rolls;
    // Each change is made to the game as the last one left it.
    for (const int times : {10, 100}) {
        Match match = under_changed_rules(game, scoring(2, times));
        ASSERT_TRUE(match.is_stalled());
        ASSERT_TRUE(match.take_up_step(Sitting::time));
        game.match = match;
        EXPECT_THAT(game.entries().back().line, HasSubstr("taken_up"));
        EXPECT_EQ(score_in(game.match), times * rolled);
        EXPECT_EQ(game.match.now().tally.rolls, rolls);
        game.match = game.reloaded();
        EXPECT_EQ(game.match.open_questions().at(0).text, "Where do you fall back?");
    }
    game.play_to_end();
}

TEST(NewRules, AskAgainFromTheLastPointOfAgreement) {
    Sitting game = skirmish_with(false, false);
    game.send("red", "attack scouts");
    Match match = under_changed_rules(game, [](Referee& referee) {
        const Pack& pack = referee.table().pack();
        if (referee.table().track(pack.track("turn")) == 1) referee.set(pack.track("moves"), 3);
    });
    ASSERT_TRUE(match.take_up_step(Sitting::time));
    EXPECT_THAT(match.take_written().at(0).line, HasSubstr(R"(from before \"attack Scouts\")"));
    EXPECT_EQ(match.open_questions().at(0).choices.size(), 1);
    EXPECT_TRUE(match.submit(0, {}, "end", Sitting::time).taken());
}

TEST(NewRules, NeverRollAgainOrDropARollByThemselves) {
    Sitting game = skirmish_that_rolls(scoring(2, 1));
    for (const auto& changed : {scoring(3, 1), std::function<void(Referee&)>([](Referee&) {})}) {
        Match match = under_changed_rules(game, changed);
        EXPECT_FALSE(match.take_up_step(Sitting::time));
        EXPECT_TRUE(match.is_stalled());
        EXPECT_TRUE(match.take_written().empty());
    }
}

TEST(NewRules, TheComputerTakesAStepBackWhenThePeopleDo) {
    Sitting game(skirmish::box(), "skirmish", 1, Pace::Brisk,
                 {{"Ann", {Seat(0)}}, {"Computer", {Seat(1), Seat(2)}, true}});
    game.send("red", "attack scouts");
    Match match =
        under_changed_rules(game, [](Referee& referee) { referee.add(referee.table().pack().track("score"), 1); });
    EXPECT_FALSE(computer_duty(match));
    match.submit(0, {}, "take back", Sitting::time);
    ComputerPlayer().discharge(match, computer_duty(match).value(), Sitting::time);
    EXPECT_THAT(match.take_written().at(0).line, HasSubstr("taken_back"));
}

TEST(NewRules, ThatFailOnALaterLineLeaveAnEarlierRollStanding) {
    Sitting game(skirmish::box(), "skirmish", 1, Pace::Brisk, {{"Ann", {Seat(0), Seat(1), Seat(2)}}});
    Match match = under_changed_rules(game, [](Referee& referee) {
        if (referee.table().track(referee.table().pack().track("turn")) == 2) throw std::logic_error("a bug");
    });
    const Outcome outcome = match.submit(0, {}, "attack scouts\nfall back to 0201\nend\nend", Sitting::time);
    EXPECT_THAT(outcome.done, ElementsAre("attack Scouts", "fall back to 0201"));
    EXPECT_THAT(sentence_of(outcome.refused.at(0)), HasSubstr("Line 3: The referee failed on it"));
    EXPECT_EQ(match.now().tally.rolls, 1);
}

TEST(Founding, NeedsOnePlayerToEachSeatAndNoneOnBothSides) {
    const Seat red(0);
    const Seat blue(1);
    const Seat green(2);
    const auto start = [](const std::vector<Player>& players) {
        return [players] { const Sitting game(skirmish::box(), "skirmish", 1, Pace::Brisk, players); };
    };
    EXPECT_THAT(start({{"Ann", {red}}, {"Ben", {blue}}}), ThrowsMessage<Refusal>("Green needs one player, and has 0."));
    EXPECT_THAT(start({{"Ann", {red, blue}}, {"Ben", {green}}}), ThrowsMessage<Refusal>(HasSubstr("enemies")));
    EXPECT_THAT(start({{"Ann", {red}}, {"Ann ", {blue, green}}}),
                ThrowsMessage<Refusal>("Two players are called Ann."));
    EXPECT_THAT(start({{"A\nB", {red}}, {"Ben", {blue, green}}}), ThrowsMessage<Refusal>(HasSubstr("one line")));
    EXPECT_NO_THROW(start({{"Ann", {red, blue, green}}})());
}

TEST(Snapshots, AreRefusedWhenDamaged) {
    const Sitting game = skirmish_with(false, false);
    std::string snapshot = snapshot_of(game.match.now());
    EXPECT_TRUE(read_snapshot(game.pack(), game.match.founding(), snapshot) == game.match.now());
    snapshot.replace(snapshot.find("0101"), 4, "0102");
    EXPECT_THROW(read_snapshot(game.pack(), game.match.founding(), snapshot), Refusal);
}

TEST(Receipts, AreFoundInWhateverAPlayerSaved) {
    const Receipt receipt = sign_receipt(Sitting::signer(), "g1", 12, sha256("head"));
    std::string folded = receipt_text(receipt);
    folded.insert(70, "\r\n> ");
    for (const std::string& saved :
         {receipt_json(receipt).dump(2), dump_json({{"seq", 12}, {"receipt", receipt_json(receipt)}}),
          "Your receipt:\n> " + folded + "\nbest wishes", "{}\n" + dump_json(receipt_json(receipt)),
          "Here it is:\n```json\n" + receipt_json(receipt).dump(2) + "\n```"}) {
        EXPECT_THAT(find_receipts(saved), ElementsAre(receipt)) << saved;
    }
    EXPECT_TRUE(find_receipts("estafette: nothing here").empty());
}

}  // namespace
}  // namespace estafette
