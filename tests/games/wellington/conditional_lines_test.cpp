// Lines with a condition, and choices that fall to another Power when time is called.
#include "games/wellington/correspondence.hpp"

namespace estafette::wellington {
namespace {

// Wellington with 5 SP is before Ciudad Rodrigo.
class ConditionalLines : public Correspondence {
public:
    ConditionalLines() {
        army("wellington", 5, "Ciudad Rodrigo");
        for (const auto& [seat, card] : {std::pair("britain", 17), {"sud", 13}, {"spain", 47}, {"nord", 80}})
            give(seat, {card});
        stage(Stage::Impulse, "britain");
        set("cp", 4);
    }
    static constexpr const char* orders =
        "besiege Ciudad Rodrigo\n"
        "if Ciudad Rodrigo falls: flag Ciudad Rodrigo for Spain\n"
        "if Ciudad Rodrigo falls: move Wellington to Almaraz; flag Almaraz for Spain\n"
        "otherwise: build 2 in Lisbon\n"
        "play 17 for CP";
};

TEST_F(ConditionalLines, RunWhenTheConditionHolds) {
    begin();
    luck.rolls = {{6, 6}, {}, {6}};
    const Outcome outcome = send("britain", orders);
    EXPECT_THAT((std::array{holder("Ciudad Rodrigo"), at("wellington"), holder("Almaraz")}),
                ElementsAre("spain", "Almaraz", "spain"));
    EXPECT_THAT(outcome.skipped, ElementsAre("otherwise: build 2 in Lisbon"));
    EXPECT_EQ(track("cp"), 4 - 2 + 5);
}

TEST_F(ConditionalLines, AreSkippedWhenItDoesNotAndTheRestGoOn) {
    begin();
    const Outcome outcome = send("britain", orders);
    EXPECT_EQ(at("wellington"), "Ciudad Rodrigo");
    EXPECT_EQ(outcome.skipped.size(), 3U);
    EXPECT_THAT((std::array{sp("british", "Lisbon"), track("cp")}), ElementsAre(2, 5));
}

TEST_F(ConditionalLines, WaitThroughAWindowAndAreTestedOnlyAfterIt) {
    give("nord", {71});
    begin();
    EXPECT_THAT(send("britain", orders).queued, Contains("if Ciudad Rodrigo falls: move Wellington to Almaraz"));
    luck.rolls = {{6, 6, 6}};
    send("nord", "pass");
    EXPECT_EQ(at("wellington"), "Almaraz");
    EXPECT_THAT(deeds("britain"), Contains("Skipped \"otherwise: build 2 in Lisbon\" / its condition did not hold"));
}

TEST_F(ConditionalLines, MayHaveTheConditionAfterAMarchOfSeveralSteps) {
    put("british", 2, "Lisbon");
    begin();
    send("britain", "move 2 from Lisbon to Almeida via Fuentes unless Wellington is in Madrid");
    EXPECT_EQ(sp("british", "Almeida"), 2);
    EXPECT_THAT(standing("britain"), IsEmpty());
    EXPECT_THAT(send("britain", "move 2 from Almeida to Viseu if Madrid is not theirs").done, IsEmpty());
    EXPECT_EQ(sp("british", "Almeida"), 2);
}

TEST_F(ConditionalLines, ThatCannotBeReadAreRefusedAndRunNothing) {
    begin();
    EXPECT_THAT(reason_against("britain", "if Ciudad Rodrigo fals: build 1 in Lisbon"), HasSubstr("I cannot read"));
    EXPECT_THAT(reason_against("britain", "if Madrid holds:\nbuild 1 in Lisbon"), HasSubstr("on the same line"));
    EXPECT_THAT(reason_against("britain", "if Madrid holds build 1 in Lisbon"), HasSubstr("Put a colon"));
    EXPECT_THAT(reason_against("britain", "otherwise: build 1 in Lisbon"), HasSubstr("straight after"));
    EXPECT_THAT(reason_against("britain", "if Madrid falls: resign"), HasSubstr("Only an order"));
    EXPECT_THAT(reason_against("britain", "if Madrid falls: end; resign"), HasSubstr("Only an order"));
    EXPECT_EQ(reason_against("britain", "if Madrid falls: biuld 1 in Lisbon\nbuild 1 in Porto"),
              "No order begins with \"biuld\".");
    EXPECT_EQ(track("cp"), 4);
    EXPECT_TRUE(match->now().resigned.empty());
}

using RunningOutOfTime = ConditionalLines;

TEST_F(RunningOutOfTime, PassesAChoiceToTheFallbackPowerOnceItsDeadlineHasCome) {
    give("spain", {64});
    put("british", 4, "Lisbon");
    stage(Stage::Impulse, "spain");
    begin();
    send("spain", "play Canada Invaded");
    EXPECT_EQ(match->awaited_from(player("britain")), Match::Awaited::Response);
    match->run_out_of_time(player("britain"), clock);
    EXPECT_THAT(deeds("britain"), ElementsAre("decline / your time had run out"));
    send("nord", "remove 4 from Ciudad Rodrigo");
    EXPECT_EQ(sp("british", "Ciudad Rodrigo"), 1);
}

}  // namespace
}  // namespace estafette::wellington
