#include <gmock/gmock.h>

#include "record/skirmishes.hpp"

namespace estafette {
namespace {

using ::testing::HasSubstr;

// Red has the move, and nobody can halt it.
class Rulings : public ::testing::Test {
public:
    Sitting game = skirmish_with(false, false);

    std::string answer(const char* seat, const std::string& text) {
        const Outcome outcome = game.send(seat, text);
        return outcome.refused.empty() ? joined(outcome.done, "\n") : "Refused: " + outcome.refused.front().reason;
    }
    void rule(const std::string& changes) {
        ASSERT_THAT(answer("red", "propose " + changes), ::testing::StartsWith("propose"));
        for (const char* seat : {"blue", "green"})
            game.send(seat, fmt::format("agree to ruling {}", game.match.now().proposals));
    }
    [[nodiscard]] int score() const { return game.table().track(game.pack().track("score")); }
    [[nodiscard]] std::string last_line() { return game.entries().back().line; }
    // The scouts must say where they fall back, and then dice are rolled.
    void begin_attack() { ASSERT_EQ(answer("red", "attack Scouts"), "attack Scouts"); }
};

TEST_F(Rulings, NothingChangesUntilEveryOtherPlayerAgrees) {
    EXPECT_EQ(answer("red", "I propose that we move hussars to 0202 because I slipped"),
              "propose move King's Hussars to 0202 because I slipped");
    EXPECT_EQ(game.match.awaited_from(game.player("blue")), Match::Awaited::Response);
    EXPECT_THAT(game.outlook("blue").questions.at(0).text,
                HasSubstr("Red proposes ruling 1: move King's Hussars to 0202."));
    EXPECT_THAT(answer("red", "agree"), HasSubstr("already agreed"));
    EXPECT_EQ(answer("blue", "agree"), "agree to ruling 1");
    EXPECT_EQ(game.match.awaited_from(game.player("blue")), Match::Awaited::Nothing);
    EXPECT_EQ(where(game, "hussars"), "0101");
    game.send("green", "I agree.");
    EXPECT_EQ(where(game, "hussars"), "0202");
    EXPECT_THAT(last_line(), HasSubstr(R"("type":"ruled")"));
    EXPECT_EQ(answer("red", "move Hussars to 0302"), "move King's Hussars to 0302");
}

TEST_F(Rulings, EachKindOfChangeIsMade) {
    const Pack& pack = game.pack();
    const Card held = game.table().cards_in(pack.pile("red")).at(0);
    rule(
        "add 3 militia at 0202; move 2 Militia SP from 0101 to 0202\npropose remove 1 militia from 0101; set Score to "
        "-4; add 1 to Score; "
        "put Moved on Scouts; move " +
        pack[held].name + " to the discards; move a random card from the deck to green; turn ?1 face up");
    EXPECT_EQ(game.table().troops(pack.troop("militia"), pack.place("0202")), 5);
    EXPECT_EQ(game.table().troops(pack.troop("militia"), pack.place("0101")), 2);
    EXPECT_EQ(score(), -3);
    EXPECT_EQ(game.table().marker(pack.marker("moved"), pack.piece("scouts")), 1);
    EXPECT_EQ(game.table().pile_of(held), pack.pile("discards"));
    EXPECT_EQ(game.table().count(pack.pile("green")), 2);
    EXPECT_EQ(game.table().cover_of(pack.piece("guard")) + game.table().cover_of(pack.piece("dummy")), 2);
}

TEST_F(Rulings, WhatCannotBeDoneIsRefusedWithItsReason) {
    for (const auto& [change, reason] :
         std::vector<std::pair<std::string, const char*>>{{"move Hussars to Paris", "\"paris\" is not a place"},
                                                          {"move Hussars to 0101", "change nothing"},
                                                          {"move Hussars to Château", "could mean 2 different things"},
                                                          {"add 5 militia at 0101", "There are not 5 Militia at Pool"},
                                                          {"set moves to 0", "\"moves\" is not a track"},
                                                          {"put Moved on 0101", "Moved goes on a piece"},
                                                          {"remove Scouts", "No piece leaves this skirmish"},
                                                          {"move Guard to 0101", "Guard is face down"},
                                                          {"go back to entry 2", "Play had not begun"},
                                                          {"go back to entry 99", "no entry 99"},
                                                          {"peace", "not worded like any ruling"},
                                                          {"", "Say what"}})
        EXPECT_THAT(answer("red", "propose " + change), HasSubstr(reason));
    EXPECT_EQ(game.match.now().proposals, 0);
}

TEST_F(Rulings, AProposalGivesNothingHiddenAway) {
    const int cover = game.table().cover_of(game.pack().piece("guard"));
    EXPECT_EQ(answer("blue", "propose move Guard to 0201"),
              fmt::format("propose move face down piece {} to 0201", cover));
    game.send("blue", "disagree");
    // Red is not told that Blue has it already.
    const std::string card = game.pack()[game.table().cards_in(game.pack().pile("blue")).at(0)].name;
    EXPECT_EQ(answer("red", "propose move " + card + " to blue"), "propose move card " + card + " to blue");
}

TEST_F(Rulings, OneRefusalOrASilenceDropsIt) {
    game.send("red", "propose set Score to 5");
    EXPECT_THAT(answer("blue", "propose set Score to 6"), HasSubstr("Ruling 1 is still open"));
    game.send("green", "disagree");
    EXPECT_THAT(answer("blue", "agree"), HasSubstr("No ruling is proposed"));
    // An answer that crossed in the post is not taken for the next proposal.
    game.send("red", "propose set Score to 50");
    EXPECT_THAT(answer("blue", "agree"), HasSubstr("open now is ruling 2: set Score to 50"));
    EXPECT_THAT(answer("blue", "agree to ruling 1"), HasSubstr("Refused"));
    game.send("blue", "agree to ruling 2");
    game.match.run_out_of_time(game.player("green"), Sitting::time);
    EXPECT_THAT(last_line(), HasSubstr("Green did not answer in time."));
    EXPECT_EQ(score(), 0);
}

TEST_F(Rulings, TalkOfOneDoesNotRenewTheMoversQuestion) {
    const Words asked = game.match.question_ids({game.pack().seat("red")});
    game.send("red", "propose set Score to 5\nwithdraw proposal");
    EXPECT_FALSE(game.match.now().proposal);
    EXPECT_EQ(game.match.question_ids({game.pack().seat("red")}), asked);
}

TEST_F(Rulings, AgreedInTheMiddleOfAStepItWaitsForTheEnd) {
    ASSERT_EQ(game.send("red", "attack Scouts\nend").queued, Words{"end"});
    rule("set Score to 40");
    EXPECT_EQ(score(), 0);
    EXPECT_THAT(game.outlook("red").waiting_for, HasSubstr("takes effect when the action in progress ends"));
    game.match = game.reloaded();
    game.send("green", "fall back to 0302");
    EXPECT_EQ(game.match.now().tally.rolls, 1);
    EXPECT_EQ(score(), 40);
    EXPECT_EQ(game.outlook("red").handed_back.at(0).reason, "A ruling has changed the position.");
}

TEST_F(Rulings, OneThatCanNoLongerBeMadeIsDroppedAndPlayGoesOn) {
    begin_attack();
    rule("remove Scouts");
    game.send("green", "fall back to 0302");
    EXPECT_FALSE(game.match.now().proposal);
    EXPECT_EQ(where(game, "scouts"), "0302");
    EXPECT_EQ(answer("red", "end"), "end");
}

TEST_F(Rulings, TheStepIsTakenBackIfThePlayersSaySo) {
    begin_attack();
    rule("take back; set Score to 40");
    EXPECT_EQ(score(), 40);
    EXPECT_EQ(game.match.open_questions().at(0).kind, Asking::Turn);
    EXPECT_EQ(game.table().track(game.pack().track("moves")), 0);
}

TEST_F(Rulings, GoingBackRestoresTheTableWarnsAndRollsFreshDice) {
    const Table then = game.table();
    const int seq = game.match.now().seq;
    begin_attack();
    game.send("green", "fall back to 0302");
    rule("turn ?1 face up; move a random card from the deck to blue");
    game.entries();
    const std::string shown = game.table().cover_of(game.pack().piece("guard")) == 0 ? "Guard" : "Dummy";
    const Words warnings{"Blue has since seen 1 hidden card.", "Everyone has since seen " + shown + ", hidden then.",
                         "1 roll would be set aside, and later dice are fresh."};
    EXPECT_EQ(answer("red", "propose go back 2 orders"), fmt::format("propose go back to entry {}", seq));
    EXPECT_EQ(game.match.now().proposal.value().warnings, warnings);
    for (const char* seat : {"blue", "green"}) game.send(seat, "agree");
    EXPECT_TRUE(game.table() == then);
    begin_attack();
    game.send("green", "fall back to 0302");
    EXPECT_THAT(last_line(), HasSubstr(R"("rolls":[{"n":2,)"));
}

TEST_F(Rulings, NobodyCanSeeTheDiceAndThenAgreeToGoBack) {
    begin_attack();
    game.send("red", "propose take back");
    game.send("blue", "agree");
    EXPECT_THAT(answer("green", "fall back to 0302\nagree"), HasSubstr("No ruling is proposed"));
    EXPECT_THAT(last_line(), HasSubstr("Dice have been rolled"));
}

TEST_F(Rulings, APreviewShowsAProposalAndMakesNone) {
    const Preview preview = game.match.preview(game.player("red"), {}, "propose add 2 to score");
    EXPECT_EQ(preview.told, Words{"You would propose: add 2 to Score."});
    EXPECT_FALSE(game.match.now().proposal);
}

TEST_F(Rulings, OneWhoPlaysEverySeatNeedsNobodysAgreement) {
    game = Sitting(skirmish::box(), "skirmish", 1, Pace::Brisk, {{"Solo", {Seat(0), Seat(1), Seat(2)}}});
    game.send("red", "propose set Score to 5");
    EXPECT_EQ(score(), 5);
}

}  // namespace
}  // namespace estafette
