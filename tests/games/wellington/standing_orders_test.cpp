// Standing orders, through a real match.
#include "games/wellington/standing_scene.hpp"

namespace estafette::wellington {
namespace {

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

TEST_F(StandingOrders, ReinforcementsAreBuiltAfterThePlayersOwnOrdersAndBeforeTheirEnd) {
    stage(Stage::Reinforcing, "britain");
    set("cp", 4);
    set("deployments", 2);
    put("british", 1, "Lisbon");
    begin();
    send("britain", "reinforce Porto\ndeploy 1 from Lisbon to Elvas\nend");
    EXPECT_THAT((std::array{sp("british", "Porto"), sp("british", "Elvas")}), ElementsAre(2, 1));
}

TEST_F(StandingOrders, OneThatFollowsEndSleepsThroughThePlayersOwnMove) {
    give("britain", {96});
    begin();
    send("nord", "always stand; retreat safely");
    send("britain", "play 17 for CP\nmove Hill to Talavera\nend\npass until the next impulse");
    EXPECT_THAT(waiting(), ElementsAre("britain: pass"));
    luck.rolls = {{5}};
    send("britain", "pass");
    EXPECT_THAT(waiting(), ElementsAre("sud moves"));
    EXPECT_EQ(outlook("britain").standing.at(0).lifetime, "until the end of the impulse");
}

TEST_F(StandingOrders, ARetreatKnowsOfTheRout) {
    put("nord", 3, talavera_town);
    begin();
    send("nord", "always stand\nretreat toward Madrid\nretreat toward Salamanca if routed");
    luck.rolls = {{5, 5, 5}};
    attack();
    EXPECT_EQ(at("marmont"), "Avila");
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
