// Messages of many orders, and the windows that interrupt them.
#include <gmock/gmock.h>

#include "record/skirmishes.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

TEST(Messages, RunLineByLineAndStopAtTheFirstThatIsRefused) {
    Sitting game = skirmish_with(false, false);
    const Outcome outcome = game.send("red", "hussars to 0102\nhussars to 0301\nend");
    EXPECT_THAT(outcome.done, ElementsAre("move King's Hussars to 0102"));
    ASSERT_EQ(outcome.refused.size(), 2U);
    EXPECT_EQ(outcome.refused[0].line, 2);
    EXPECT_EQ(outcome.refused[1].reason, "Not run, because line 2 was not.");
    EXPECT_EQ(where(game, "hussars"), "0102");
    EXPECT_EQ(game.outlook("red").questions.size(), 1U);
}

TEST(Messages, OfWhichNothingIsTakenChangeNothing) {
    Sitting game = skirmish_with(false, false);
    const Position before = game.match.now();
    EXPECT_FALSE(game.send("red", "play Zzyzx\nend").taken());
    EXPECT_FALSE(game.send("red", " \n").taken());
    EXPECT_EQ(game.send("blue", "end").refused.at(0).reason, "Nothing is asked of Blue now. Waiting for Red (Red).");
    EXPECT_THROW(game.match.submit(game.player("blue"), game.pack().seat("red"), "end", Sitting::time), Refusal);
    EXPECT_TRUE(game.match.now() == before);
}

TEST(Messages, ARollStandsThoughALaterLineIsRefused) {
    Sitting game = skirmish_with(false, false);
    game.send("red", "attack scouts");
    EXPECT_EQ(game.send("green", "fall back to 0201\nnonsense").refused.size(), 1U);
    EXPECT_EQ(game.match.now().tally.rolls, 1);
}

TEST(Windows, AskEverySeatAtOnceAndSettleInTheRulesOrder) {
    Sitting game = skirmish_with(true, true);
    game.send("red", "hussars to 0102");
    ASSERT_EQ(game.match.open_questions().size(), 2U);
    const std::string blues_card = halt_order(game, "blue");
    game.send("green", halt_order(game, "green"));
    game.send("blue", blues_card);
    EXPECT_EQ(read_entry(game.pack(), game.entries().back()).order, blues_card);
    EXPECT_EQ(game.table().count(game.pack().pile("green")), 1) << "Green's card had nothing left to halt";
    EXPECT_THAT(game.outlook("green").handed_back.at(0).reason, HasSubstr("nothing to act on"));
    EXPECT_EQ(where(game, "hussars"), "0101");
    EXPECT_FALSE(game.send("blue", "undo").taken());
}

TEST(Windows, APassMakesNoEntryAndIsSealedIntoTheNext) {
    Sitting game = skirmish_with(true, true);
    game.send("red", "hussars to 0102");
    const std::string reds_view = seen_by(game, "red");
    const std::string blues_view = seen_by(game, "blue");
    EXPECT_TRUE(game.send("green", "pass").taken());
    EXPECT_EQ(seen_by(game, "red"), reds_view);
    EXPECT_EQ(seen_by(game, "blue"), blues_view);
    EXPECT_THAT(game.outlook("green").questions, IsEmpty());

    game.send("blue", "pass");
    const WrittenEntry& next = game.entries().back();
    EXPECT_THAT(next.line, Not(HasSubstr("green")));
    ASSERT_EQ(next.notes.size(), 1U);
    EXPECT_THAT(next.notes[0].text, HasSubstr(R"({"seat":"green","order":"pass")"));
}

TEST(Windows, AtBriskPaceAskOnlySeatsThatCanRespond) {
    Sitting game = skirmish_with(false, true);
    game.send("red", "hussars to 0102");
    EXPECT_THAT(game.outlook("blue").questions, IsEmpty());
    EXPECT_EQ(game.outlook("green").questions.at(0).choices.at(0).text, "pass");
    EXPECT_EQ(game.outlook("red").waiting_for, "Waiting for responses.");
}

TEST(Windows, AtBriskPaceNowAndThenAskASeatThatCannot) {
    const auto is_decoyed = [](Sitting& game) {
        game.send("red", "hussars to 0102");
        return !can_halt(game, "blue") && !game.outlook("blue").questions.empty();
    };
    const Sitting game = sitting_where([](int seed) { return Sitting(skirmish::box(), "skirmish", seed); }, is_decoyed);
    EXPECT_EQ(game.outlook("blue").questions.at(0).choices.size(), 1U);
}

TEST(Windows, AtStrictPaceLookTheSameWhateverTheHands) {
    Sitting armed = skirmish_with(true, false, Pace::Strict);
    Sitting unarmed = skirmish_with(false, false, Pace::Strict);
    for (Sitting* game : {&armed, &unarmed}) {
        game->send("red", "hussars to 0102");
        EXPECT_EQ(game->match.open_questions().size(), 2U);
    }
    EXPECT_EQ(dump_json(outlook_json(armed.match.outlook(std::nullopt))),
              dump_json(outlook_json(unarmed.match.outlook(std::nullopt))));
}

TEST(WaitingLines, GoOnByThemselvesWhenNobodyInterferes) {
    Sitting game = skirmish_with(true, false);
    EXPECT_THAT(game.send("red", "hussars to 0102\nHUSSARS TO 0202\nend").queued,
                ElementsAre("move King's Hussars to 0202", "end"));
    EXPECT_THAT(seen_by(game, "blue"), Not(HasSubstr("to 0202")));
    game.send("blue", "pass");
    game.send("blue", "pass");
    EXPECT_EQ(where(game, "hussars"), "0202");
    EXPECT_EQ(game.outlook("blue").questions.at(0).kind, Asking::Turn);
    EXPECT_THAT(game.outlook("red").queued, IsEmpty());
}

TEST(WaitingLines, AreHandedBackWhenSomebodyDoes) {
    Sitting game = skirmish_with(true, false);
    game.send("red", "hussars to 0102\nend");
    game.send("blue", halt_order(game, "blue"));
    const Outlook red = game.outlook("red");
    EXPECT_EQ(red.questions.at(0).kind, Asking::Turn);
    EXPECT_THAT(red.handed_back,
                ElementsAre(Returned{2, "end", "Blue acted first, so the position may not be what you expected."}));
}

TEST(WaitingLines, OutlastADutyOfTheEnemys) {
    Sitting game = skirmish_with(false, false);
    game.send("red", "attack scouts\nend");
    game.send("green", "fall back to 0201");
    EXPECT_EQ(game.outlook("blue").questions.size(), 1U);
}

TEST(WaitingLines, MustBeReadableAndCanBeCancelled) {
    Sitting game = skirmish_with(true, false);
    const Outcome outcome = game.send("red", "hussars to 0102\nend\nmy secret diary\nend");
    EXPECT_THAT(outcome.queued, ElementsAre("end"));
    EXPECT_EQ(outcome.refused.at(0).line, 3);
    EXPECT_THAT(game.send("red", "cancel").done, ElementsAre("cancel"));
    game.send("blue", "pass");
    EXPECT_EQ(game.outlook("red").questions.size(), 1U);
    for (const WrittenEntry& entry : game.entries()) {
        for (const Note& note : entry.notes) EXPECT_THAT(note.text, Not(HasSubstr("diary")));
    }
}

TEST(Messages, APlayerWithTwoSeatsAnswersForBothAtOnce) {
    const Pack& pack = skirmish::box()->pack();
    Sitting game(skirmish::box(), "skirmish", 1, Pace::Strict,
                 {{"Ann", {pack.seat("red")}}, {"Ben", {pack.seat("blue"), pack.seat("green")}}});
    game.send("red", "hussars to 0102");
    EXPECT_EQ(game.outlook("blue").questions.size(), 2U);
    EXPECT_THAT(game.match.submit(1, {}, "Green: pass\npass", Sitting::time).done, ElementsAre("pass", "pass"));
    EXPECT_EQ(where(game, "hussars"), "0102");
}

TEST(Messages, APassTooManyIsRefusedRatherThanKeptForAnUnseenQuestion) {
    Sitting game = skirmish_with(true, false);
    game.send("red", "hussars to 0102\nhussars to 0202");
    EXPECT_EQ(game.send("blue", "pass\npass").refused.at(0).reason, "There is nothing more to pass now.");
    EXPECT_EQ(game.outlook("blue").questions.size(), 1U);
}

TEST(Messages, NewOrdersThatCannotBeTakenPointOutTheWaitingOnes) {
    Sitting game = skirmish_with(true, false);
    game.send("red", "hussars to 0102\nend");
    EXPECT_THAT(game.send("red", "hussars to 0202").refused.at(0).reason, HasSubstr("earlier orders still wait"));
    EXPECT_THAT(game.send("blue", "pass\nresign").done, ElementsAre("pass", "resign"));
}

TEST(Previews, ShowTheOrdersAndStopShortOfOthersAndOfDice) {
    Sitting game = skirmish_with(true, false);
    const Position before = game.match.now();
    const Preview moved = game.match.preview(0, {}, "hussars to 0102\nattack scouts\nend");
    EXPECT_EQ(moved.outlook.view.pieces.at(0).at, game.pack().place("0102"));
    EXPECT_THAT(moved.outcome.queued, ElementsAre("end"));
    EXPECT_EQ(moved.obstacle, "Waiting for Green (Green).");
    EXPECT_TRUE(game.match.now() == before);

    game.send("red", "attack scouts");
    EXPECT_EQ(game.match.preview(2, {}, "fall back to 0201").obstacle, "2 dice would be rolled: the attack.");
    EXPECT_EQ(game.match.now().tally.rolls, 0);
}

TEST(Previews, DoNotShowWhetherAWindowWouldClose) {
    Sitting game = skirmish_with(true, false);
    game.send("red", "hussars to 0102");
    const Preview preview = game.match.preview(1, {}, "pass");
    EXPECT_TRUE(preview.outlook.view == game.outlook("blue").view);
    EXPECT_EQ(preview.obstacle, "Others may respond here.");
}

TEST(Previews, GiveChoicesInPartsAboutOnePiece) {
    const Sitting game = skirmish_with(false, false);
    const Json choices =
        preview_json(game.match.preview(0, {}, "hussars to 0102"), "hussars")["questions"][0]["choices"];
    ASSERT_EQ(choices.size(), 3U);
    EXPECT_EQ(dump_json(choices[0]),
              R"({"text":"move King's Hussars to 0101","verb":"move","piece":"hussars","place":"0101"})");
}

}  // namespace
}  // namespace estafette
