#include "games/wellington/talavera.hpp"

namespace estafette::wellington {
namespace {

using ReservesCards = TalaveraScene;

TEST_F(ReservesCards, Card11AddsARoundAndCallsSoldiersAsIfRatedTwo) {
    put("nord", 2, "Madrid");
    give("sud", {11});
    hill_attacks("dice 7: 5\ndice 7\nplay 11\nintercept with 2 from Madrid\ndice 2: 3 3\ndice 7\ndice 8: 5 5");
    EXPECT_EQ(sp("nord", talavera), 5);
    EXPECT_EQ(at("hill"), "Almaraz");
}

TEST_F(ReservesCards, Card11AddsAThirdRoundAndLootFollowsThat) {
    give("britain", {11});
    hill_attacks("dice 7\ndice 7\ndice 7: 6\ndice 7\nplay 11\ndice 7: 6 6\ndice 6\ndice 1: 5\nretreat to Toledo");
    EXPECT_EQ(track("britain-resources"), 2);
}

TEST_F(ReservesCards, Card11MayNotBePlayedAfterARout) {
    give("nord", {11});
    hill_attacks("dice 7: 5 5 5\ndice 7\ndice 1");
    EXPECT_FALSE(was_offered(11));
}

TEST_F(ReservesCards, Card11MayNotBePlayedAfterASideIsWipedOut) {
    give("nord", {11});
    hill_attacks("dice 7: 6 6 6 6\ndice 7: 5 5 5\ndice 1");
    EXPECT_FALSE(was_offered(11));
}

TEST_F(ReservesCards, Card11WakesTheLoserAndNotTheWinner) {
    give("nord", {11});
    give("britain", {36});
    hill_attacks("dice 7: 5\ndice 7");
    EXPECT_THAT(woke, Contains(11));
    EXPECT_TRUE(was_offered(36));
    EXPECT_THAT(woke, Not(Contains(36)));
}

TEST_F(ReservesCards, Card12AddsASoldierForGoodAndADieForTheRound) {
    give("britain", {12});
    hill_attacks("play 12 on Hill\ndice 9\ndice 7\ndice 8: 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(sp("british", talavera), 5);
}

TEST_F(ReservesCards, Card12AddsASoldierOfTheLeadersPowerInAnyRound) {
    put("drouet", talavera);
    give("nord", {12});
    hill_attacks("dice 7\ndice 8\nplay 12 on Drouet\ndice 7\ndice 10");
    EXPECT_EQ(sp("sud", talavera), 1);
}

TEST_F(ReservesCards, Card12MayNotBePlayedWithoutALeader) {
    put("marmont", "Force Pool");
    give("nord", {12});
    hill_attacks("dice 7: 5\ndice 5");
    EXPECT_FALSE(was_offered(12));
}

TEST_F(ReservesCards, Card12MayNotBePlayedWithAnEmptyForcePool) {
    put("nord", sp("nord", "Force Pool"), "Bayonne");
    give("nord", {12});
    hill_attacks("dice 7: 5\ndice 7");
    EXPECT_FALSE(was_offered(12));
}

TEST_F(ReservesCards, Card36CallsSoldiersAsIfRatedOneAndAssuresASecondRound) {
    put("nord", 2, "Madrid");
    put("nord", 1, "Toledo");
    give("nord", {36});
    hill_attacks(
        "dice 7: 5\ndice 7\nplay 36\nintercept with 2 from Madrid\ndice 2: 3 3\n"
        "intercept with 1 from Toledo\ndice 2: 3 4\ndice 7\ndice 7: 5 5");
    EXPECT_EQ(sp("nord", "Madrid"), 2);
    EXPECT_EQ(sp("nord", talavera), 4);
}

TEST_F(ReservesCards, Card36PutsOffARout) {
    give("nord", {36});
    hill_attacks("dice 7: 5 5 5\ndice 7\nplay 36\ndice 7\ndice 4: 5\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 3);
}

TEST_F(ReservesCards, Card36MayNotBePlayedAfterTheSecondRound) {
    give("nord", {36});
    hill_attacks("dice 7\ndice 7\ndice 7: 5\ndice 7");
    EXPECT_EQ(times_offered(36), 1);
}

TEST_F(ReservesCards, Card40CallsSoldiersAsIfRatedOneWhoSufferAttritionInAPass) {
    put("british", 2, "Avila");
    give("britain", {40});
    hill_attacks("play 40\nintercept with 2 from Avila\ndice 2: 4 5\ndice 2: 6\ndice 8: 5\ndice 7\nretreat to Toledo");
    EXPECT_THAT(told, HasSubstr("That makes 9 "));
    EXPECT_EQ(sp("british", talavera), 5);
}

TEST_F(ReservesCards, Card40CallsAnArmyToTheSecondRound) {
    army("clausel", 2, "Madrid");
    give("nord", {40});
    hill_attacks("dice 7\ndice 7\nplay 40\nintercept with Clausel\ndice 2: 3 3\ndice 7\ndice 10");
    EXPECT_EQ(at("clausel"), talavera);
}

TEST_F(ReservesCards, Card40MayNotBePlayedInASiege) {
    army("beresford", 3, "Elvas");
    give("britain", {40});
    hill_besieges("dice 8\ndice 3");
    EXPECT_FALSE(was_offered(40));
}

TEST_F(ReservesCards, Card40WakesItsHolderOnlyForThreePiecesOrMore) {
    put("british", 3, "Ciudad Rodrigo");
    put("nord", 2, "Madrid");
    give("britain", {40});
    give("nord", {53});
    hill_attacks("dice 7: 5\ndice 7");
    EXPECT_THAT(woke, Contains(40));
    EXPECT_TRUE(was_offered(53));
    EXPECT_THAT(woke, Not(Contains(53)));
}

TEST_F(ReservesCards, Card53CallsSoldiersAsIfRatedTwoAndFreeOfAttrition) {
    put("british", 2, "Avila");
    give("britain", {53});
    hill_attacks("play 53\nintercept with 2 from Avila\ndice 2: 4 4\ndice 9: 5\ndice 7\nretreat to Toledo");
    EXPECT_THAT(told, HasSubstr("That makes 9 "));
    EXPECT_EQ(sp("british", talavera), 6);
}

TEST_F(ReservesCards, Card53MayNotBePlayedWithNobodyWithinTwoDuchies) {
    army("beresford", 3, "Fuentes d'Oñoro");
    give("britain", {53});
    hill_attacks("dice 7: 5\ndice 7");
    EXPECT_FALSE(was_offered(53));
}

TEST_F(ReservesCards, Card73AddsTwoSoldiersToABattle) {
    give("nord", {73});
    hill_attacks("play 73 on Marmont\ndice 7\ndice 9\ndice 7\ndice 9");
    EXPECT_EQ(sp("nord", talavera), 5);
}

TEST_F(ReservesCards, Card73AddsTwoSoldiersToASiege) {
    give("britain", {73});
    hill_besieges("play 73 on Hill\ndice 10\ndice 3");
    EXPECT_EQ(sp("british", "Badajoz"), 7);
}

TEST_F(ReservesCards, Card73MayNotBePlayedInTheSecondRound) {
    give("britain", {73});
    hill_attacks("dice 7\ndice 7\ndice 7: 5\ndice 7");
    EXPECT_EQ(times_offered(73), 1);
}

TEST_F(ReservesCards, Card73MayNotBePlayedForAFortress) {
    give("sud", {73});
    hill_besieges("dice 8\ndice 3");
    EXPECT_FALSE(was_offered(73));
}

TEST_F(ReservesCards, Card108LetsAPowerOutsideTheBattleCallSoldiersAsIfRatedTwo) {
    put("sud", 3, "Aranjuez");
    give("sud", {108});
    hill_attacks("play 108\nintercept with 3 from Aranjuez\ndice 2: 3 3\ndice 7\ndice 10: 5");
    EXPECT_THAT(told, HasSubstr("That makes 9 "));
    EXPECT_EQ(sp("sud", talavera), 3);
}

TEST_F(ReservesCards, Card108MayNotBePlayedInASiege) {
    army("soult", 3, "Zafra");
    give("sud", {108});
    hill_besieges("dice 8\ndice 3");
    EXPECT_FALSE(was_offered(108));
}

}  // namespace
}  // namespace estafette::wellington
