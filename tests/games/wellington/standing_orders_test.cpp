// Standing orders, through a real match.
#include "games/wellington/correspondence.hpp"

namespace estafette::wellington {
namespace {

constexpr const char* talavera_town = "Talavera de la Reina";

// Hill with 4 SP (7 dice) is about to attack Marmont with 2 (6 dice) at Talavera, over clear ground. The ways out are
// to Toledo, and over the pass to Avila. No Power holds a Response or a Battle card unless a test gives it one.
class StandingOrders : public Correspondence {
public:
    StandingOrders() {
        flag("spain", {"Almaraz"});
        army("hill", 4, "Almaraz");
        army("marmont", 2, talavera_town);
        for (const auto& [seat, card] : {std::pair("britain", 17), {"sud", 13}, {"spain", 47}, {"nord", 80}})
            give(seat, {card});
        stage(Stage::Impulse, "britain");
        set("cp", 3);
    }
    void attack() { send("britain", "move Hill to Talavera"); }
};

TEST_F(StandingOrders, WithNoneThePlayerIsAsked) {
    begin();
    attack();
    EXPECT_THAT(waiting(), ElementsAre("nord: stand"));
    EXPECT_THAT(match->open_questions().at(0).text, HasSubstr("7 dice against your 6"));
}

TEST_F(StandingOrders, EvadeIfOutnumberedTakesTheEasiestWayAndIsReported) {
    begin();
    EXPECT_THAT(send("nord", "Evade if I am outnumbered.").done, ElementsAre("evade if outnumbered"));
    luck.rolls = {{3, 3}};
    attack();
    EXPECT_EQ(at("marmont"), "Toledo");
    EXPECT_THAT(waiting(), ElementsAre("britain moves"));
    EXPECT_THAT(deeds("nord"),
                ElementsAre("At Talavera de la Reina: evade to Toledo / standing order 1, \"evade if outnumbered\""));
    EXPECT_THAT(standing("nord"), ElementsAre("evade if outnumbered"));
}

TEST_F(StandingOrders, OneWhoseConditionFailsFallsBackToAsking) {
    put("nord", 1, talavera_town);
    begin();
    send("nord", "evade if outnumbered");
    attack();
    EXPECT_THAT(waiting(), ElementsAre("nord: stand"));
}

TEST_F(StandingOrders, ALaterOneOverrulesAnEarlier) {
    begin();
    send("nord", "always evade\nstand if it is in Talavera\nretreat toward Madrid");
    luck.rolls = {{5}};
    attack();
    EXPECT_EQ(match->now().tally.rolls, 2) << "the battle's two handfuls, and no evasion";
    EXPECT_EQ(at("marmont"), "Toledo");
}

TEST_F(StandingOrders, RetreatTowardAPlaceTakesTheNearestWay) {
    begin();
    send("nord", "never evade; retreat towards Salamanca");
    luck.rolls = {{5}};
    attack();
    EXPECT_EQ(at("marmont"), "Avila");
}

TEST_F(StandingOrders, OneThatIsSetWhileAskedAnswersAtOnce) {
    begin();
    attack();
    luck.rolls = {{6, 6}};
    send("nord", "evade toward Salamanca once");
    EXPECT_EQ(at("marmont"), "Avila");
    EXPECT_THAT(standing("nord"), IsEmpty());
}

TEST_F(StandingOrders, ALineInTheSameMessageComesFirst) {
    begin();
    attack();
    luck.rolls = {{}, {5}};
    send("nord", "stand\nalways evade");
    EXPECT_EQ(at("marmont"), talavera_town);
    EXPECT_THAT(standing("nord"), ElementsAre("always evade"));
}

// Clausel with 2 would make it 2 + 1 + 4 + 2 = 9 dice against 7.
TEST_F(StandingOrders, AnInterceptionGoesByTheOddsThatItWouldMake) {
    army("clausel", 2, "Toledo");
    begin();
    send("nord", "never intercept\nintercept if the odds are 3 to 2 or better");
    const Match before = *match;
    attack();
    EXPECT_EQ(at("clausel"), "Toledo");
    EXPECT_THAT(waiting(), ElementsAre("nord: stand"));

    match = before;
    send("nord", "intercept at 5:4 or better");
    luck.rolls = {{3, 3}, {}, {5}};
    attack();
    EXPECT_EQ(at("clausel"), talavera_town);
}

TEST_F(StandingOrders, NeverWithOneLeaderLeavesTheOthers) {
    army("clausel", 2, "Toledo");
    army("joseph", 1, "Avila");
    begin();
    send("nord", "always intercept\nnever intercept with Clausel");
    luck.rolls = {{6, 6}, {}, {5}};
    attack();
    EXPECT_THAT((std::array{at("clausel"), at("joseph")}), ElementsAre("Toledo", talavera_town));
}

TEST_F(StandingOrders, OneAboutALeaderIsSwitchedOffWhenHeIsEliminated) {
    begin();
    send("nord", "always intercept with Marmont\nalways stand");
    luck.rolls = {{6, 6, 6}};
    attack();
    EXPECT_THAT(standing("nord"), ElementsAre("always stand"));
    EXPECT_THAT(deeds("nord"),
                Contains("Switched off standing order 1, \"always intercept with Marmont\" / Marmont is not in play."));
}

TEST_F(StandingOrders, OneAboutACardOutlastsASpysLookAtIt) {
    give("britain", {76});
    give("sud", {52, 3});
    begin();
    send("sud", "keep Mud\nkeep Leader Wounded");
    send("britain", "play Spies on Sud");
    send("britain", "discard Leader Wounded");
    EXPECT_THAT(standing("sud"), ElementsAre("keep Mud, Mud & More Mud"));
}

TEST_F(StandingOrders, TheOddsOfAnInterceptionCountTheGroundAndTheCardsInPlay) {
    give("britain", {98});
    army("wellington", 5, "Ciudad Rodrigo");
    put("nord", 1, "Salamanca");
    army("clausel", 2, "Valladolid");
    begin();
    send("britain", "play Light Division on Wellington\nmove Wellington to Salamanca");
    EXPECT_THAT(match->open_questions().at(0).text, HasSubstr("with 12 dice"));
    EXPECT_THAT(match->open_questions().at(0).text,
                HasSubstr("Clausel needs 6 on two dice, and you would then have 8 dice"));
}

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

TEST_F(StandingOrders, AttritionIsSharedEquallyUnlessThePlayerSaysOtherwise) {
    army("blake", 4, "Almaraz");
    flag("nord", {"Almaraz"});
    begin();
    const Match before = *match;
    const auto march = [&](const std::string& word) {
        match = before;
        luck.rolls = {{6, 6}};
        send("britain", word + "move Hill and Blake to Cáceres");
        return std::array{sp("british", "Cáceres"), sp("spanish", "Cáceres")};
    };
    EXPECT_THAT(march(""), ElementsAre(3, 3));
    EXPECT_THAT(march("lose Spanish first\n"), ElementsAre(4, 2));
    EXPECT_THAT(march("ask me about losses\n"), ElementsAre(4, 4));
    EXPECT_THAT(waiting(), ElementsAre("britain: lose 2 British and 0 Spanish"));
}

TEST_F(StandingOrders, ALevyIsTakenFromWhereThePlayerHasSaid) {
    put("british", 3, "Palma");
    give("sud", {26});
    stage(Stage::Impulse, "sud");
    begin();
    send("britain", "lose from Palma first");
    send("sud", "play Italian Adventure");
    EXPECT_EQ(sp("british", "Palma"), 1);
}

TEST_F(StandingOrders, PreemptionIsTakenOrLeft) {
    give("spain", {20, 37});
    begin();
    const Match before = *match;
    const auto end_with = [&](const std::string& word) {
        match = before;
        send("spain", word);
        send("britain", "play 17 for CP\nend");
        return waiting();
    };
    EXPECT_THAT(end_with("list standing orders"), ElementsAre("spain: pass"));
    EXPECT_THAT(end_with("always preempt"), ElementsAre("spain moves"));
    EXPECT_THAT(end_with("never preempt"), ElementsAre("sud moves"));
}

TEST_F(StandingOrders, ReinforcementsGoWhereThePlayerHasSaid) {
    stage(Stage::Reinforcing, "britain");
    set("cp", 7);
    begin();
    EXPECT_EQ(reason_against("britain", "reinforce Madrid"), "Madrid is not a Home duchy of yours.");
    send("britain", "send reinforcements to Porto");
    EXPECT_EQ(sp("british", "Porto"), 3);
    EXPECT_NE(waiting().at(0), "britain moves");
}

TEST_F(StandingOrders, APlaceOfOnesOwnFallsWhenTheEnemyTakesIt) {
    begin();
    EXPECT_THAT(send("nord", "evade if Madrid falls\nevade if Lisbon falls").done,
                ElementsAre("evade if Madrid is theirs", "evade if Lisbon falls"));
}

TEST_F(StandingOrders, AreListedAndCancelledByNumberByWordsOrAllAtOnce) {
    begin();
    send("nord", "never evade\nalways preempt\nretreat toward Bayonne\npass until next turn\nnever evade");
    EXPECT_THAT(standing("nord"), ElementsAre("always preempt", "retreat toward Bayonne",
                                              "pass until the end of the turn", "never evade"));
    EXPECT_EQ(outlook("nord").standing.at(2).lifetime, "until the end of the turn");
    EXPECT_THAT(reason_against("nord", "cancel standing order 1"), HasSubstr("no such standing order"));
    EXPECT_THAT(reason_against("nord", "cancel standing order"), HasSubstr("no such standing order"));
    send("nord", "cancel standing order 2");
    EXPECT_THAT(send("nord", "cancel retreat towards Bayonne").done, ElementsAre("cancel standing order 3"));
    EXPECT_THAT(send("nord", "cancel all my standing orders").done, ElementsAre("cancel standing orders 4 and 5"));
    EXPECT_THAT(standing("nord"), IsEmpty());
}

TEST_F(StandingOrders, AreSeenByNobodyElseAndAreSealedIntoTheNextEntry) {
    begin();
    const Json before = outlook_json(outlook("sud"));
    (void)match->take_written();
    send("nord", "evade if outnumbered");
    EXPECT_EQ(outlook_json(outlook("sud")), before);
    EXPECT_THAT(match->take_written(), IsEmpty());
    send("britain", "play 17 for CP");
    const WrittenEntry entry = match->take_written().at(0);
    EXPECT_THAT(entry.line, Not(HasSubstr("evade")));
    EXPECT_THAT(entry.notes.at(0).text,
                HasSubstr(R"({"player":"nord","order":"evade if outnumbered","standing":true)"));
}

TEST_F(StandingOrders, TakeNoPartInAnothersPreview) {
    begin();
    send("nord", "always stand");
    EXPECT_EQ(match->preview(player("britain"), {}, "move Hill to Talavera").obstacle,
              "Waiting for Armée du Nord (nord).");
    EXPECT_THAT(match->preview(player("sud"), {}, "never evade").outcome.done, ElementsAre("never evade"));
    EXPECT_THAT(standing("sud"), IsEmpty());
}

TEST_F(StandingOrders, OneThatCannotStandIsRefusedWithItsReason) {
    give("nord", {48});
    begin();
    EXPECT_EQ(reason_against("sud", "play Rally if routed"), "Rally! is not in your hand.");
    EXPECT_THAT(reason_against("sud", "always play Atrocity"), HasSubstr("only as an order in your own impulse"));
    EXPECT_THAT(reason_against("nord", "evade if it rains"), HasSubstr("I cannot read \"if it rains\""));
    EXPECT_THAT(reason_against("nord", "evade if outnumbered or routed"), HasSubstr("write two lines"));
    EXPECT_THAT(reason_against("nord", "pass until Tuesday"), HasSubstr("\"the end of the round\""));
    EXPECT_THAT(reason_against("nord", "ask me at every picnic"), HasSubstr("\"siege\""));
    EXPECT_THAT(reason_against("nord", "always move Marmont to Toledo"),
                HasSubstr("A move cannot be a standing order"));
    EXPECT_THAT(reason_against("nord", "never evade\nevade if it rains\nalways preempt"), HasSubstr("I cannot read"));
    EXPECT_THAT(standing("nord"), ElementsAre("never evade"));
}

TEST_F(StandingOrders, APlayerWithTwoPowersAnswersForBothAndTheHandsStaySeparate) {
    give("sud", {52});
    give("nord", {70});
    begin(Pace::Brisk, {{"britain", "spain"}, {"nord", "sud"}});
    send("nord", "always stand\nSud: never preempt");
    attack();
    EXPECT_THAT(waiting(), ElementsAre("nord: pass", "sud: pass"));
    EXPECT_EQ(reason_against("nord", "Nord: play Leader Wounded on Hill"),
              "Armée du Nord does not hold Leader Wounded.");
    luck.rolls = {{1}, {}, {5}};
    send("nord", "play Massed Grenadiers\nplay Leader Wounded on Hill");
    EXPECT_THAT((std::array{pile_of(70), pile_of(52)}), ElementsAre("discards", "in-play"));
    EXPECT_TRUE(outlook("nord").standing.at(1).order.seats == Seats{pack.seat("sud")});
}

}  // namespace
}  // namespace estafette::wellington
