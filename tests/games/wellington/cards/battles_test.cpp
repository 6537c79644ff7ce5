#include "games/wellington/talavera.hpp"

namespace estafette::wellington {
namespace {

using BattlesCards = TalaveraScene;

TEST_F(BattlesCards, Card14RollsThreeDiceApart) {
    give("britain", {14});
    hill_attacks("play 14\ndice 7\ndice 3: 6 5 2\ndice 7\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 2);
    EXPECT_EQ(sp("british", talavera), 4);
    EXPECT_EQ(pile_of(14), "discards");
}

TEST_F(BattlesCards, Card14CostsOnePieceForAnyNumberOfOnesAndOnlyInItsRound) {
    give("britain", {14});
    hill_attacks("play 14\ndice 7: 5\ndice 3: 1 1 1\ndice 7\ndice 6: 5\ndice 6\nretreat to Toledo");
    EXPECT_EQ(sp("british", talavera), 3);
}

TEST_F(BattlesCards, Card14CostsALeaderWhoHasNoSoldiers) {
    give("britain", {14});
    hill_attacks("play 14\ndice 2\ndice 3: 1 2 2\ndice 7\ndice 1", 0);
    EXPECT_EQ(at("hill"), "Force Pool");
}

TEST_F(BattlesCards, Card14MayNotBePlayedInASiege) {
    give("britain", {14});
    hill_besieges("dice 8\ndice 3");
    EXPECT_FALSE(was_offered(14));
}

TEST_F(BattlesCards, Card14WakesItsHolderForACloseBattle) {
    give("britain", {14});
    hill_attacks("dice 7: 5\ndice 7");
    EXPECT_THAT(woke, Contains(14));
}

TEST_F(BattlesCards, Card14LetsItsHolderSleepAtHopelessOdds) {
    give("britain", {14});
    hill_attacks("dice 2\ndice 7: 5", 0);
    EXPECT_TRUE(was_offered(14));
    EXPECT_THAT(woke, Not(Contains(14)));
}

TEST_F(BattlesCards, Card28DisruptsTwoOfTheLoserBeforeTheyFire) {
    give("britain", {28});
    hill_attacks("play 28\ndice 1: 3\ndice 1: 3\ndice 7\ndice 5: 5\nretreat to Toledo");
    EXPECT_THAT(told, HasSubstr("The Allies have the better of it, by 6 to 5."));
    EXPECT_EQ(sp("nord", "Toledo"), 3);
}

TEST_F(BattlesCards, Card28GivesATieToTheFrenchAgainstItsPlayer) {
    give("britain", {28});
    hill_attacks("play 28\ndice 1: 2\ndice 1: 3\ndice 5\ndice 7");
    EXPECT_THAT(told, HasSubstr("The French have the better of it, winning a tie at 5."));
    EXPECT_EQ(at("hill"), "Almaraz");
}

TEST_F(BattlesCards, Card28GivesATieToTheFrenchWhoPlayIt) {
    give("nord", {28});
    blake_attacks("play 28\ndice 1: 1\ndice 1: 5\ndice 5\ndice 7");
    EXPECT_EQ(at("blake"), "Almaraz");
}

TEST_F(BattlesCards, Card28MayNotBePlayedInTheSecondRound) {
    give("britain", {28});
    hill_attacks("dice 7\ndice 7\ndice 7: 5\ndice 7");
    EXPECT_EQ(times_offered(28), 1);
}

TEST_F(BattlesCards, Card29GivesATieToTheBritishWhoPlayIt) {
    give("britain", {29});
    hill_attacks("play 29\ndice 1: 1\ndice 1: 3\ndice 7\ndice 5\nretreat to Toledo");
    EXPECT_EQ(at("hill"), talavera);
}

TEST_F(BattlesCards, Card29GivesATieToTheBritishAgainstItsPlayer) {
    give("nord", {29});
    hill_attacks("play 29\ndice 1: 1\ndice 1: 3\ndice 7\ndice 5\nretreat to Toledo");
    EXPECT_EQ(at("hill"), talavera);
}

TEST_F(BattlesCards, Card29GivesATieAgainstTheSpanishWhoPlayIt) {
    give("spain", {29});
    blake_attacks("play 29\ndice 1: 1\ndice 1: 3\ndice 5\ndice 7");
    EXPECT_EQ(at("blake"), "Almaraz");
}

TEST_F(BattlesCards, Card29GivesATieToTheFrenchWhoPlayItOnTheSpanish) {
    give("nord", {29});
    blake_attacks("play 29\ndice 1: 1\ndice 1: 3\ndice 5\ndice 7");
    EXPECT_EQ(at("blake"), "Almaraz");
}

TEST_F(BattlesCards, Card29MayNotBePlayedInTheSecondRound) {
    give("britain", {29});
    hill_attacks("dice 7\ndice 7\ndice 7: 5\ndice 7");
    EXPECT_EQ(times_offered(29), 1);
}

TEST_F(BattlesCards, Card30TakesThreeDiceFromTheAttackerInTheFirstRound) {
    give("nord", {30});
    hill_attacks("play 30 to cut their dice\ndice 4\ndice 7\ndice 7\ndice 7");
    EXPECT_THAT(pools.at(0), HasSubstr("-3 Fortified Village"));
}

TEST_F(BattlesCards, Card30SoftensTwoKillsToDisruptions) {
    give("nord", {30});
    hill_attacks("play 30 to soften hits\ndice 7: 6 6 6\ndice 7: 5\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 2);
}

TEST_F(BattlesCards, Card30SoftensADisruptionAndAKill) {
    give("nord", {30});
    hill_attacks("play 30 to soften hits\ndice 7: 6 5\ndice 7: 5 5");
    EXPECT_EQ(sp("nord", talavera), 3);
    EXPECT_EQ(at("hill"), "Almaraz");
}

TEST_F(BattlesCards, Card30MayNotBePlayedByTheAttacker) {
    give("britain", {30});
    hill_attacks("dice 7: 5\ndice 7");
    EXPECT_FALSE(was_offered(30));
}

TEST_F(BattlesCards, Card58GivesItsPlayerATieAndThreeDiceForOneRound) {
    give("britain", {58});
    // 1 and 2, and 3 for half of Wellington's 5, against 5 and 1 for half of Marmont's 2.
    wellington_attacks("play 58\ndice 1: 1\ndice 1: 5\ndice 13\ndice 7\ndice 10: 5\ndice 7");
    EXPECT_THAT(pools.at(2), HasSubstr("+3 Seize the High Ground"));
}

TEST_F(BattlesCards, Card58CanBeWonByTheEnemy) {
    give("britain", {58});
    hill_attacks("play 58\ndice 1: 1\ndice 1: 4\ndice 7\ndice 10: 5");
    EXPECT_THAT(pools.back(), HasSubstr("+3 Seize the High Ground"));
}

TEST_F(BattlesCards, Card58DiscardsABattleCardThatWasDeclaredAfterIt) {
    give("britain", {58});
    give("nord", {14});
    hill_attacks("play 58\nplay 14\ndice 1: 6\ndice 1\ndiscard 14\ndice 7: 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(pile_of(14), "discards");
}

TEST_F(BattlesCards, Card58DoesNotOfferToDiscardACardTwice) {
    give("britain", {58, 2});
    give("nord", {14, 60});
    hill_attacks("play 58\nplay 14\nplay 60\nplay 2 against 14\ndice 1: 6\ndice 1");
    EXPECT_THAT(choices(), ElementsAre("take the dice", "discard Turncoats"));
}

TEST_F(BattlesCards, Card58MayNotBePlayedInTheSecondRound) {
    give("britain", {58});
    hill_attacks("dice 7\ndice 7\ndice 7: 5\ndice 7");
    EXPECT_EQ(times_offered(58), 1);
}

TEST_F(BattlesCards, Card60AddsADieInEveryRoundForEachDeserter) {
    give("britain", {60});
    hill_attacks("play 60\ndice 4: 6 6\ndice 9\ndice 5\ndice 9: 5\ndice 5\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 1) << "deserters are not casualties, so there was a tie and no rout";
}

TEST_F(BattlesCards, Card60MayNotBePlayedInASiege) {
    give("sud", {60});
    hill_besieges("dice 8\ndice 3");
    EXPECT_FALSE(was_offered(60));
}

TEST_F(BattlesCards, Card70AddsADieAndWinsATiedRound) {
    give("nord", {70});
    hill_attacks("play 70\ndice 7: 5\ndice 8: 5");
    EXPECT_EQ(at("hill"), "Almaraz");
}

TEST_F(BattlesCards, Card70WinsTheSecondTieForTheAttacker) {
    give("britain", {70});
    hill_attacks("dice 7\ndice 7\nplay 70\ndice 8\ndice 7\nretreat to Toledo");
    EXPECT_EQ(at("hill"), talavera);
}

TEST_F(BattlesCards, Card70CarriesATiedSiegePastItsLastRound) {
    give("britain", {70});
    hill_besieges(
        "play 70\ndice 9: 6\ndice 3\npress on\ndice 8: 6\ndice 3\npress on\ndice 8\ndice 3\n"
        "press on\ndice 8: 6\ndice 3\nflag for Spain\ndice 1");
    EXPECT_EQ(holder("Badajoz"), "spain");
}

TEST_F(BattlesCards, Card70MayNotBePlayedByAPowerOutsideTheBattle) {
    give("spain", {70});
    hill_attacks("dice 7: 5\ndice 7");
    EXPECT_FALSE(was_offered(70));
}

TEST_F(BattlesCards, Card74VoidsTwoDisruptionsAndSendsBackAnAttackerWhoIsAhead) {
    give("nord", {74});
    hill_attacks("play 74\ndice 7: 6 6 5 5\ndice 7");
    EXPECT_EQ(at("hill"), "Almaraz");
    EXPECT_EQ(sp("nord", talavera), 1);
}

TEST_F(BattlesCards, Card74EndsATiedBattleAfterOneRound) {
    give("nord", {74});
    hill_attacks("play 74\ndice 7\ndice 7");
    EXPECT_EQ(at("hill"), "Almaraz");
}

TEST_F(BattlesCards, Card74DoesNotHoldAgainstARout) {
    give("nord", {74});
    hill_attacks("play 74\ndice 7: 6 5 5 5 5\ndice 7\ndice 1: 5\nretreat to Toledo");
    EXPECT_EQ(track("britain-resources"), 2) << "5 and 3 pieces, with nothing off as there is no overrun";
    EXPECT_EQ(at("marmont"), "Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 0);
}

TEST_F(BattlesCards, Card74DeniesAnOverrunItsFlagItsMarchAndTwoOfItsLoot) {
    give("nord", {74});
    hill_attacks("play 74\ndice 7: 6 6 6 6 6\ndice 7\ndice 1: 5");
    EXPECT_EQ(track("britain-resources"), 1) << "5, and 4 pieces, less 2";
    EXPECT_EQ(holder(talavera), "nord");
    EXPECT_THAT(refusal("move Hill to Almaraz"), HasSubstr("can move no further"));
}

TEST_F(BattlesCards, Card74MayNotBePlayedByADefenderWhoseImpulseItIs) {
    army("clausel", 2, "Valladolid");
    put("spanish", 1, "Zamora");
    give("spain", {90});
    give("nord", {74});
    stage(Stage::Impulse, "nord");
    play("move Clausel to Zamora\nplay 90 in Valladolid\nstand\ndice 4\ndice 6: 5");
    EXPECT_FALSE(was_offered(74));
}

TEST_F(BattlesCards, Card87AddsTwoDiceInEveryRound) {
    give("spain", {87});
    blake_attacks("play 87\ndice 9\ndice 7\ndice 9: 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(at("blake"), talavera);
}

TEST_F(BattlesCards, Card87MakesTheFrenchStopAndPayForTheFlag) {
    flag("spain", {"Toledo"});
    put("spanish", 1, "Toledo");
    give("spain", {87});
    stage(Stage::Impulse, "nord");
    play("move Marmont to Toledo\nstand\nplay 87\ndice 7: 6 6\ndice 3");
    EXPECT_EQ(holder("Toledo"), "spain");
    EXPECT_THAT(refusal("move Marmont to Madrid"), HasSubstr("can move no further"));
    play("flag Toledo");
    EXPECT_EQ(track("cp"), 1);
}

TEST_F(BattlesCards, Card87MayNotBePlayedWithoutSpaniards) {
    give("spain", {87});
    hill_attacks("dice 7: 5\ndice 7");
    EXPECT_FALSE(was_offered(87));
}

TEST_F(BattlesCards, Card91AddsTwoDiceAndIgnoresADisruptionInOneRound) {
    give("spain", {91});
    blake_attacks("play 91\ndice 9: 5\ndice 7: 5 5\ndice 6\ndice 6: 5");
    EXPECT_THAT(told, HasSubstr("The French win, having inflicted 2 casualties and suffered 1."));
}

TEST_F(BattlesCards, Card91KeepsTheSpanishFromGoingHomeWithLoot) {
    give("spain", {91, 7});
    blake_attacks("play 91\ndice 9: 6 6 6\ndice 7\nplay 7\ndice 1: 6\nretreat to Toledo");
    EXPECT_EQ(track("spain-resources"), 3);
    EXPECT_EQ(sp("spanish", talavera), 5);
}

TEST_F(BattlesCards, Card91ServesInASiege) {
    army("blake", 5, "Badajoz");
    give("spain", {91});
    stage(Stage::Impulse, "spain");
    play("besiege Badajoz\nplay 91\ndice 9: 6\ndice 3: 5\npress on\ndice 7: 6 6\ndice 3\ndice 1: 6");
    EXPECT_EQ(holder("Badajoz"), "spain");
    EXPECT_EQ(track("spain-resources"), 2);
}

TEST_F(BattlesCards, Card91MayNotBePlayedWithoutSpaniards) {
    give("spain", {91});
    hill_besieges("dice 8\ndice 3");
    EXPECT_FALSE(was_offered(91));
}

TEST_F(BattlesCards, Card96AddsTwoDiceAndIgnoresTwoDisruptions) {
    give("britain", {96});
    hill_attacks("play 96\ndice 9: 5 5\ndice 7: 5 5 5\nretreat to Toledo");
    EXPECT_THAT(told, HasSubstr("The Allies win, having inflicted 2 casualties and suffered 1."));
}

TEST_F(BattlesCards, Card96SparesTheAlliesARoutInALaterRound) {
    give("britain", {96});
    hill_attacks("play 96\ndice 9\ndice 7\ndice 7\ndice 7: 5 5 5");
    EXPECT_THAT(told, HasSubstr("The Allies are spared a rout."));
    EXPECT_EQ(sp("british", "Almaraz"), 4);
}

TEST_F(BattlesCards, Card96AddsThreeToLoot) {
    give("britain", {96});
    hill_attacks("play 96\ndice 9: 6 6 6\ndice 7\ndice 1: 2\nretreat to Toledo");
    EXPECT_EQ(track("britain-resources"), 2);
}

TEST_F(BattlesCards, Card96MayNotBePlayedInASiege) {
    give("britain", {96});
    hill_besieges("dice 8\ndice 3");
    EXPECT_FALSE(was_offered(96));
}

TEST_F(BattlesCards, Card97TurnsTheLargerHalfOfSixesToFivesInEveryRound) {
    give("britain", {97});
    hill_attacks("play 97\ndice 7: 5 5 5\ndice 7: 6 6 6\ndice 4\ndice 4: 6");
    EXPECT_EQ(sp("british", "Almaraz"), 3);
}

TEST_F(BattlesCards, Card97ComesBackWhenWellingtonRoutsAnArmy) {
    give("britain", {97});
    wellington_attacks("play 97\ndice 10: 5 5 5\ndice 7\ndice 1\nretreat to Toledo");
    EXPECT_EQ(pile_of(97), "britain");
}

TEST_F(BattlesCards, Card97IsSpentIfWellingtonMerelyWins) {
    give("britain", {97});
    wellington_attacks("play 97\ndice 10: 5 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(pile_of(97), "british-played");
}

TEST_F(BattlesCards, Card97IsSpentUnderAnotherCommander) {
    give("britain", {97});
    hill_attacks("play 97\ndice 7: 5 5 5\ndice 7\ndice 1\nretreat to Toledo");
    EXPECT_EQ(pile_of(97), "british-played");
}

TEST_F(BattlesCards, Card97MayNotBePlayedTwiceInAnImpulse) {
    flag("spain", {talavera});
    put("sud", 1, "Toledo");
    give("britain", {97});
    wellington_attacks(
        "play 97\ndice 10: 6 6 6 6\ndice 7\ndice 1\nmove Wellington to Toledo\nstand\ndice 10: 6\ndice 3");
    EXPECT_EQ(pile_of(97), "britain");
    EXPECT_EQ(times_offered(97), 1);
}

TEST_F(BattlesCards, Card110FiresFirstAndItsVictimsDoNotReply) {
    give("nord", {110});
    hill_attacks("play 110\ndice 4: 6 5\ndice 5: 5\ndice 7");
    EXPECT_EQ(sp("british", "Almaraz"), 3);
}

TEST_F(BattlesCards, Card110DoesNotPreventTheRoundThatFollows) {
    give("nord", {110});
    hill_attacks("dice 7\ndice 7\nplay 110\ndice 4: 5 5 5\ndice 4: 5 5 5 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(sp("british", talavera), 4);
}

TEST_F(BattlesCards, Card110MayNotBePlayedInASiege) {
    give("sud", {110});
    hill_besieges("dice 8\ndice 3");
    EXPECT_FALSE(was_offered(110));
}

}  // namespace
}  // namespace estafette::wellington
