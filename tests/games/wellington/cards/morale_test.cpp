#include "games/wellington/talavera.hpp"

namespace estafette::wellington {
namespace {

using MoraleCards = TalaveraScene;

TEST_F(MoraleCards, Card31CountsItsLossesInDecidingTheWinner) {
    give("nord", {31});
    hill_attacks("dice 7: 5\ndice 7\nplay 31\ndice 5: 6 6");
    EXPECT_EQ(sp("british", "Almaraz"), 2);
    EXPECT_THAT(woke, Contains(31));
}

TEST_F(MoraleCards, Card31CanBePlayedOnItsOwnSide) {
    give("britain", {31});
    hill_attacks("dice 7\ndice 7\nplay 31 on our own side\ndice 5: 6");
    EXPECT_EQ(sp("british", "Almaraz"), 3);
}

TEST_F(MoraleCards, Card31IsUndoneByARally) {
    give("britain", {31});
    give("nord", {48});
    hill_attacks("dice 7\ndice 7: 5\nplay 31\ndice 4: 6 6\nplay 48");
    EXPECT_EQ(sp("nord", talavera), 3);
    EXPECT_EQ(at("hill"), "Almaraz");
}

TEST_F(MoraleCards, Card31IsUndoneByARearGuardThoughItLeftNobody) {
    give("britain", {31});
    give("nord", {49});
    hill_attacks("dice 7\ndice 7: 5\nplay 31\ndice 4: 6 6 6 6\nplay 49");
    EXPECT_EQ(at("marmont"), talavera);
    EXPECT_EQ(sp("nord", talavera), 3);
    EXPECT_THAT(woke, Contains(49));
}

TEST_F(MoraleCards, Card31AndPanicAddUpToARout) {
    give("britain", {31, 54});
    hill_attacks("dice 7: 5\ndice 7\nplay 31\ndice 4: 6\nplay 54\ndice 3: 6\ndice 1\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 0);
}

TEST_F(MoraleCards, Card31AndPanicAreBothUndoneByOneRearGuard) {
    give("britain", {31, 54});
    give("nord", {49});
    hill_attacks("dice 7: 6\ndice 7\nplay 31\ndice 3: 6\nplay 54\ndice 2: 6\nplay 49\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 2);
}

TEST_F(MoraleCards, Card31AndPanicAreBothUndoneByOneRally) {
    give("britain", {31, 54});
    give("nord", {48});
    hill_attacks("dice 7: 6\ndice 7\nplay 31\ndice 3: 6\nplay 54\ndice 2: 6\nplay 48\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 2);
}

TEST_F(MoraleCards, Card31IsNotUndoneByItsOwnSidesRally) {
    give("britain", {31, 48});
    hill_attacks("dice 7\ndice 7: 5\nplay 31\ndice 4: 6\nplay 48\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 2);
}

TEST_F(MoraleCards, Card31MayNotBePlayedOnASideThatHasRallied) {
    give("britain", {31});
    give("nord", {48});
    hill_attacks("play 48\ndice 7: 6\ndice 7");
    EXPECT_THAT(offered, Contains("britain: play Sauve qui peut! on our own side"));
    EXPECT_THAT(offered, Not(Contains("britain: play Sauve qui peut!")));
}

TEST_F(MoraleCards, Card31MayNotBePlayedOnASideWithARearGuard) {
    give("britain", {31});
    give("nord", {49});
    hill_attacks("play 49\ndice 7: 6\ndice 7");
    EXPECT_THAT(offered, Contains("britain: play Sauve qui peut! on our own side"));
    EXPECT_THAT(offered, Not(Contains("britain: play Sauve qui peut!")));
}

TEST_F(MoraleCards, Card31MayNotBePlayedInASiege) {
    give("sud", {31});
    hill_besieges("dice 8\ndice 3");
    EXPECT_FALSE(was_offered(31));
}

TEST_F(MoraleCards, Card48CancelsDisruptionsAndSoTurnsTheBattle) {
    give("sud", {48});
    hill_attacks("dice 7: 6 5 5 5\ndice 7: 5 5\nplay 48");
    EXPECT_EQ(sp("nord", talavera), 2);
    EXPECT_EQ(at("hill"), "Almaraz");
    EXPECT_THAT(woke, Contains(48));
}

TEST_F(MoraleCards, Card48CancelsTheDisruptionsOfALaterRoundToo) {
    give("nord", {48});
    hill_attacks("dice 7: 5\ndice 7\nplay 48\ndice 7: 5 5 5\ndice 7");
    EXPECT_EQ(at("hill"), "Almaraz");
}

TEST_F(MoraleCards, Card48LetsItsHolderSleepWithNothingToCancel) {
    give("nord", {48});
    hill_attacks("dice 7: 6\ndice 7");
    EXPECT_TRUE(was_offered(48));
    EXPECT_THAT(woke, Not(Contains(48)));
}

TEST_F(MoraleCards, Card48MayNotBePlayedInASiege) {
    give("britain", {48});
    hill_besieges("dice 8\ndice 3: 5");
    EXPECT_FALSE(was_offered(48));
}

TEST_F(MoraleCards, Card49CancelsRoutLossesButNotTheDefeatOrTheLootRoll) {
    give("nord", {49});
    hill_attacks("dice 7: 6 5 5\ndice 7\nplay 49\ndice 1: 6\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 2);
    EXPECT_EQ(track("britain-resources"), 2);
}

TEST_F(MoraleCards, Card49CancelsTheAttritionThatLancersAddToARout) {
    give("britain", {61});
    give("nord", {49});
    hill_attacks("dice 7: 5 5\ndice 7\nplay 61\nplay 49\ndice 1\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 3);
}

TEST_F(MoraleCards, Card49MayNotBePlayedInASiege) {
    give("britain", {49});
    hill_besieges("dice 8\ndice 3: 6");
    EXPECT_FALSE(was_offered(49));
}

TEST_F(MoraleCards, Card54AddsOneFromTheSixthDieAndCanRout) {
    put("nord", 3, talavera);
    give("britain", {54});
    hill_attacks("dice 7: 5\ndice 10\nplay 54\ndice 7: 6 5 5 5 5 5 4\ndice 1\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 3) << "two to the panic, and one to the rout";
}

TEST_F(MoraleCards, Card54FallsOnAnAttackerWhoHasTiedTwice) {
    give("nord", {54});
    hill_attacks("dice 7\ndice 7\ndice 7\ndice 7\nplay 54\ndice 5: 6");
    EXPECT_EQ(sp("british", "Almaraz"), 3);
}

TEST_F(MoraleCards, Card54IsUndoneByARallyThatLeavesATieToFightOut) {
    give("britain", {54});
    give("nord", {48});
    hill_attacks("dice 7: 5\ndice 7\nplay 54\ndice 4: 6 6\nplay 48\ndice 7\ndice 7: 5");
    EXPECT_EQ(sp("nord", talavera), 3);
    EXPECT_EQ(at("hill"), "Almaraz");
}

TEST_F(MoraleCards, Card54IsUndoneByARearGuardAndItsRoutWithIt) {
    give("britain", {54});
    give("nord", {49});
    hill_attacks("dice 7: 5\ndice 7\nplay 54\ndice 4: 6 6\nplay 49\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 3);
}

TEST_F(MoraleCards, Card54MayNotBePlayedAfterARally) {
    give("britain", {54});
    give("nord", {48});
    hill_attacks("dice 7: 6\ndice 7\nplay 48\nretreat to Toledo");
    EXPECT_FALSE(was_offered(54));
}

TEST_F(MoraleCards, Card54MayNotBePlayedAfterARearGuardThatAnsweredSauveQuiPeut) {
    give("britain", {31, 54});
    give("nord", {49});
    hill_attacks("dice 7: 6\ndice 7\nplay 31\ndice 3: 6\nplay 49\nretreat to Toledo");
    EXPECT_FALSE(was_offered(54));
}

TEST_F(MoraleCards, Card54MayNotBePlayedOnceACardHasLeftATieToFightOut) {
    give("britain", {79});
    give("nord", {54});
    hill_attacks("dice 7: 5\ndice 7: 6 6\nwait\nplay 79\ndice 6: 5\ndice 6\nretreat to Toledo");
    EXPECT_EQ(times_offered(54), 1) << "only while the French were ahead";
}

TEST_F(MoraleCards, Card79HalvesTheDeadOfBothSidesOverAllRoundsAndSoStopsARout) {
    put("nord", 3, talavera);
    give("nord", {79});
    hill_attacks("dice 7: 6 6\ndice 10: 6 6\ndice 5: 6 6 6\ndice 8\nplay 79\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 3) << "five dead are three";
    EXPECT_EQ(sp("british", talavera), 3);
}

TEST_F(MoraleCards, Card79BringsBackTheLeaderOfAnArmyThatWasOverrun) {
    give("nord", {79});
    hill_attacks("dice 7: 6 6 6 6 6\ndice 7\nplay 79\nretreat to Toledo");
    EXPECT_EQ(at("marmont"), "Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 1);
}

TEST_F(MoraleCards, Card79CancelsAnOverrunThoughItSavesNobody) {
    give("britain", {79});
    flag("spain", {"Toledo"});
    put("spanish", 1, "Toledo");
    stage(Stage::Impulse, "nord");
    play("move Marmont to Toledo\nstand\ndice 7: 6 6\ndice 1\nplay 79");
    EXPECT_EQ(holder("Toledo"), "spain");
    EXPECT_THAT(refusal("move Marmont to Madrid"), HasSubstr("can move no further"));
}

TEST_F(MoraleCards, Card79MayNotBePlayedBeforeAnyoneIsKilled) {
    give("nord", {79});
    hill_attacks("dice 7: 5 5\ndice 7");
    EXPECT_FALSE(was_offered(79));
}

TEST_F(MoraleCards, Card99RollsThreeMoreDiceWhoseFoursCancelDisruptions) {
    give("sud", {99});
    hill_attacks("dice 7: 5 5\ndice 7\nplay 99\ndice 3: 4 4 6");
    EXPECT_EQ(sp("british", "Almaraz"), 3);
    EXPECT_THAT(told, HasSubstr("The French win, having inflicted 1 casualty and suffered 0."));
}

TEST_F(MoraleCards, Card99CanCauseARout) {
    give("nord", {99});
    hill_attacks("dice 7\ndice 7: 5\nplay 99\ndice 3: 5 5\ndice 1");
    EXPECT_EQ(sp("british", "Almaraz"), 1);
}

TEST_F(MoraleCards, Card99LeavesItsHoldersHandWhenTheEmperorBeckons) {
    give("nord", {99});
    give("britain", {38});
    play("play 38");
    EXPECT_EQ(pile_of(99), pile_of(38));
    EXPECT_NE(pile_of(99), "nord");
}

TEST_F(MoraleCards, Card99MayNotBePlayedWithoutAFrenchLeader) {
    put("marmont", "Force Pool");
    give("nord", {99});
    hill_attacks("dice 7: 5\ndice 5");
    EXPECT_FALSE(was_offered(99));
}

}  // namespace
}  // namespace estafette::wellington
