// Standing orders in windows: playing a card, keeping one, passing and being asked.
#include "games/wellington/standing_scene.hpp"

namespace estafette::wellington {
namespace {

TEST_F(StandingOrders, RallyIsPlayedIfRoutedAndThenTheOrderIsGone) {
    give("nord", {48});
    begin();
    send("nord", "always stand\nplay Rally if routed\npass until my impulse\nretreat safely");
    const Match before = *match;
    luck.rolls = {{5, 5}};
    attack();
    EXPECT_EQ(pile_of(48), "nord") << "a margin of two is no rout";

    match = before;
    luck.rolls = {{5, 5, 5, 5}, {5}};
    attack();
    EXPECT_EQ(pile_of(48), "discards");
    EXPECT_THAT((std::array{at("marmont"), at("hill")}), ElementsAre(talavera_town, "Almaraz"));
    EXPECT_THAT(standing("nord"), Not(Contains(HasSubstr("Rally"))));
}

struct CardCondition {
    const char* order;
    bool played;
};

std::ostream& operator<<(std::ostream& out, const CardCondition& condition) {
    return out << condition.order;
}

class StandingCardPlay : public StandingOrders, public ::testing::WithParamInterface<CardCondition> {};

// The French have 6 dice against 7, and Britain plays Bloody Bagpipes, which is still to take effect.
TEST_P(StandingCardPlay, FollowsItsCondition) {
    give("britain", {96});
    give("sud", {52});
    begin();
    send("nord", "always stand; retreat safely");
    send("sud", std::string("pass until my move\n") + GetParam().order);
    luck.rolls = {{5}, {5}};
    send("britain", "move Hill to Talavera\nplay Bloody Bagpipes");
    EXPECT_EQ(pile_of(52) != "sud", GetParam().played) << GetParam().order;
}

INSTANTIATE_TEST_SUITE_P(
    Conditions, StandingCardPlay,
    ::testing::Values(CardCondition{"play Leader Wounded if outnumbered", true},
                      CardCondition{"play Leader Wounded if stronger", false},
                      CardCondition{"play 52 if the odds are 1 to 2 or worse", false},
                      CardCondition{"play 52 if the odds are worse than 1-1", true},
                      CardCondition{"play Leader Wounded at a battle in Talavera", true},
                      CardCondition{"play Leader Wounded at a battle in Toledo", false},
                      CardCondition{"play Leader Wounded at a siege", false},
                      CardCondition{"play Leader Wounded if Talavera is attacked", true},
                      CardCondition{"play Leader Wounded on Hill at a battle", true},
                      CardCondition{"play Leader Wounded if Wellington is there", false},
                      CardCondition{"play Leader Wounded if attacked unless Hill is there", false},
                      CardCondition{"if the enemy plays Bagpipes, play Leader Wounded", true},
                      CardCondition{"play Leader Wounded if the enemy plays Militia", false},
                      CardCondition{"play Leader Wounded when the enemy plays a card and Madrid is ours", true}));

TEST_F(StandingOrders, ACancellingCardIsPlayedOnlyAgainstTheCardNamed) {
    give("britain", {96, 70});
    give("sud", {24});
    begin();
    send("nord", "always stand; retreat safely");
    send("sud", "keep Hand of God\nplay Hand of God if the enemy plays Massed Grenadiers");
    luck.rolls = {{5}};
    send("britain", "move Hill to Talavera\nplay Bloody Bagpipes\nplay Massed Grenadiers");
    EXPECT_THAT(deeds("sud"), Contains(HasSubstr("play The Hand of God against Massed Grenadiers")));
    EXPECT_EQ(pile_of(17), "britain");
}

TEST_F(StandingOrders, TheDefaultWakesAHolderOnlyWhereTheCardCouldMatter) {
    give("sud", {52});
    begin();
    send("britain", "move Hill to Ciudad Rodrigo");
    EXPECT_THAT(waiting(), ElementsAre("britain moves"));
    EXPECT_THAT(deeds("sud"), ElementsAre("Not woken for Leader Wounded / by default"));
    EXPECT_THAT(send("britain", "undo").done, ElementsAre("undo")) << "nobody was waited for";
    attack();
    send("nord", "stand");
    EXPECT_THAT(waiting(), ElementsAre("sud: pass"));
}

TEST_F(StandingOrders, AKeptCardWakesNobodyButAnotherStillDoes) {
    give("sud", {52});
    give("nord", {70, 14});
    begin();
    send("sud", "keep Leader Wounded");
    send("nord", "keep Massed Grenadiers\nalways stand");
    attack();
    EXPECT_THAT(waiting(), ElementsAre("nord: pass"));
    EXPECT_EQ(match->open_questions().at(0).choices.size(), 3U) << "once woken, it may play either";
}

TEST_F(StandingOrders, AtStrictPaceKeepingACardDoesNotShortenTheWait) {
    give("sud", {52});
    begin(Pace::Strict);
    send("sud", "keep Leader Wounded");
    send("nord", "pass until the end of the round");
    attack();
    EXPECT_THAT(waiting(), ElementsAre("sud: pass", "spain: pass"));
}

TEST_F(StandingOrders, PassingUntilMyImpulseEndsThere) {
    give("sud", {52});
    begin();
    send("sud", "pass until my impulse");
    send("nord", "always stand; retreat safely");
    luck.rolls = {{5}};
    attack();
    EXPECT_THAT(standing("sud"), ElementsAre("pass until my move"));
    send("britain", "play 17 for CP\nend");
    EXPECT_THAT(waiting(), ElementsAre("sud moves"));
    EXPECT_THAT(standing("sud"), IsEmpty());
    EXPECT_THAT(deeds("sud"), Contains("Switched off standing order 1, \"pass until my move\" / It is your move."));
}

TEST_F(StandingOrders, PassingUntilTheNextBattleWakesThePlayerForIt) {
    give("sud", {52});
    begin();
    send("sud", "pass until the next battle");
    send("nord", "always stand");
    attack();
    EXPECT_THAT(waiting(), ElementsAre("sud: pass"));
    EXPECT_THAT(standing("sud"), IsEmpty());
}

TEST_F(StandingOrders, AskingToBeAskedWakesEvenASeatWithNothingToPlay) {
    begin();
    send("spain", "pass until my move\nask me at every march if Hill is there");
    attack();
    EXPECT_THAT(waiting(), ElementsAre("spain: pass"));
    EXPECT_EQ(match->open_questions().at(0).choices.size(), 1U);
    EXPECT_EQ(outlook("britain").waiting_for, "Waiting for responses.");
}

TEST_F(StandingOrders, APassInAMessageIsKeptForAQuestionThatIsReallyAsked) {
    give("britain", {96});
    begin();
    send("nord", "always stand; retreat safely");
    luck.rolls = {{5}};
    send("britain", "move Hill to Talavera\npass\nflag Talavera for Spain");
    EXPECT_EQ(holder(talavera_town), "spain");
    EXPECT_EQ(pile_of(96), "britain");
}

}  // namespace
}  // namespace estafette::wellington
