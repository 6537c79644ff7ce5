#include "games/wellington/talavera.hpp"

namespace estafette::wellington {
namespace {

using SpoilsCards = TalaveraScene;

TEST_F(SpoilsCards, Card7GivesACardAndAResourceBesidesLootAfterARout) {
    give("britain", {7});
    hill_attacks("dice 7: 5 5 5\ndice 7\nplay 7\ndeal 17\ndice 1: 6\nretreat to Toledo");
    EXPECT_EQ(track("britain-resources"), 3);
    EXPECT_EQ(pile_of(17), "britain");
    EXPECT_THAT(woke, Contains(7));
}

TEST_F(SpoilsCards, Card7RewardsTheTakerOfAFortressWhoeverPlaysIt) {
    give("spain", {7});
    hill_besieges("dice 8: 6 6 6\ndice 3\nflag for Spain\nplay 7\ndeal 17\ndice 1");
    EXPECT_EQ(track("britain-resources"), 2);
    EXPECT_EQ(pile_of(17), "britain");
}

TEST_F(SpoilsCards, Card7CostsTheSpanishAttrition) {
    give("spain", {7});
    blake_attacks("dice 7: 6 6 6 6\ndice 7\nplay 7\ndice 6: 6\ndice 1");
    EXPECT_EQ(track("spain-resources"), 2);
    EXPECT_EQ(sp("spanish", talavera), 4);
}

TEST_F(SpoilsCards, Card7MayNotBePlayedAfterAPlainVictory) {
    give("britain", {7});
    hill_attacks("dice 7: 5 5\ndice 7\nretreat to Toledo");
    EXPECT_FALSE(was_offered(7));
}

TEST_F(SpoilsCards, Card7MayNotBePlayedOnSoldiersWhoHadNoLeader) {
    put("marmont", "Force Pool");
    give("britain", {7});
    hill_attacks("dice 7: 6 6 6\ndice 5");
    EXPECT_FALSE(was_offered(7));
}

TEST_F(SpoilsCards, Card51CancelsAnEvasion) {
    give("spain", {51});
    hill_marches("evade to Toledo\ndice 2: 6 6\nplay 51\ndice 7\ndice 7: 5");
    EXPECT_EQ(at("marmont"), talavera);
}

TEST_F(SpoilsCards, Card51CancelsARetreatAndLootCountsBothBattles) {
    give("britain", {51});
    hill_attacks("dice 7: 6 6\ndice 7\nplay 51\ndice 7: 6 6\ndice 5\ndice 1: 4");
    EXPECT_EQ(at("marmont"), "Force Pool");
    EXPECT_EQ(track("britain-resources"), 2);
}

TEST_F(SpoilsCards, Card51ComesAfterRoutLossesAndLoot) {
    give("britain", {51});
    hill_attacks("dice 7: 5 5 5\ndice 7\ndice 1: 6\nplay 51\ndice 7: 6\ndice 2\ndice 1: 4");
    EXPECT_EQ(track("britain-resources"), 3);
}

TEST_F(SpoilsCards, Card51CancelsARetreatThatACardForcedAndTheNewBattleIsWithoutThatCard) {
    give("nord", {74, 51});
    hill_attacks("play 74\ndice 7\ndice 7\nplay 51\ndice 7: 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(at("hill"), talavera);
}

TEST_F(SpoilsCards, Card51MayNotBePlayedOnAnInterceptionOrOnItsOwnSide) {
    army("clausel", 2, "Toledo");
    give("britain", {51});
    hill_marches("intercept with Clausel\ndice 2: 6 6\ndice 7\ndice 10: 5");
    EXPECT_EQ(at("hill"), "Almaraz");
    EXPECT_FALSE(was_offered(51));
}

TEST_F(SpoilsCards, Card51WakesAWinnerWhoHasMoreDice) {
    give("britain", {51});
    hill_attacks("dice 7: 6\ndice 7");
    EXPECT_THAT(woke, Contains(51));
}

TEST_F(SpoilsCards, Card51LetsAWinnerWhoHasFewerDiceSleep) {
    give("britain", {51});
    hill_attacks("dice 7: 5 5\ndice 7: 6");
    EXPECT_TRUE(was_offered(51));
    EXPECT_THAT(woke, Not(Contains(51)));
}

TEST_F(SpoilsCards, Card68CancelsAttritionOfEveryCauseInADuchy) {
    army("hill", 4, "Salamanca");
    give("britain", {68});
    play("move Hill to Avila\ndice 5: 6\nplay 68\ndice 5: 6 6\npass");
    EXPECT_EQ(sp("british", "Avila"), 4);
}

TEST_F(SpoilsCards, Card68DoesNotReachTheNextDuchy) {
    army("hill", 4, "Zamora");
    give("britain", {68});
    play("move Hill to León\ndice 5: 6\nplay 68\nmove Hill to Saldaña\ndice 5: 6");
    EXPECT_EQ(sp("british", "Saldaña"), 3);
}

TEST_F(SpoilsCards, Card68LeavesTurncoatsWithNoDeserters) {
    give("britain", {60});
    give("sud", {68});
    hill_attacks("play 60\ndice 4: 6 6\nplay 68\ndice 7: 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 3);
}

TEST_F(SpoilsCards, Card68DeniesTheLootOfABattleButNotOfAnEvent) {
    give("britain", {75});
    give("nord", {68});
    hill_attacks("dice 7: 5 5 5\ndice 7\nplay 75\ndice 1: 6\nplay 68\nretreat to Toledo");
    EXPECT_EQ(track("britain-resources"), 2);
}

TEST_F(SpoilsCards, Card68MayNotBePlayedOnTheLootOfASiege) {
    give("sud", {68});
    hill_besieges("dice 8: 6 6 6\ndice 3\nflag for Spain\ndice 1: 6");
    EXPECT_EQ(track("britain-resources"), 2);
    EXPECT_FALSE(was_offered(68));
}

TEST_F(SpoilsCards, Card75GivesACardAndAResourceWhenAnArmyIsDestroyed) {
    give("nord", {75});
    hill_attacks("dice 4: 5\ndice 7: 6 6\nplay 75\ndeal 17\ndice 1", 1);
    EXPECT_EQ(track("nord-resources"), 3);
    EXPECT_EQ(pile_of(17), "nord");
}

TEST_F(SpoilsCards, Card75MayNotBePlayedAfterASiege) {
    give("britain", {75});
    hill_besieges("dice 8: 6 6 6\ndice 3\nflag for Spain\ndice 1");
    EXPECT_FALSE(was_offered(75));
}

TEST_F(SpoilsCards, Card82DoublesTheCostOfTheWinnersMarches) {
    give("nord", {82});
    hill_attacks("dice 7: 6 6 6 6\ndice 7\nplay 82\ndice 1\nmove Hill to Almaraz");
    EXPECT_EQ(track("cp"), 0);
}

TEST_F(SpoilsCards, Card82TakesTwoFromEvasion) {
    give("nord", {82});
    hill_attacks("dice 7: 5\ndice 7\nplay 82\nretreat to Toledo");
    end_the_impulse();
    stage(Stage::Impulse, "nord");
    set("cp", 1);
    play("move Marmont to Talavera\nevade to Almaraz\ndice 2: 3 4\ndice 7\ndice 7: 5");
    EXPECT_THAT(told, HasSubstr("That makes 8 ")) << "7, 2 for Hill and 1 for a friendly duchy, less 2";
}

TEST_F(SpoilsCards, Card82LastsFromASiegeToTheEndOfTheWinnersNextImpulse) {
    give("nord", {82});
    hill_besieges("dice 8: 6 6 6\ndice 3\nflag for Spain\nplay 82\ndice 1");
    end_the_impulse();
    stage(Stage::BetweenImpulses, "nord");
    set("cp", 3);
    play("move Hill to Elvas");
    EXPECT_EQ(track("cp"), 1);
    end_the_impulse();
    EXPECT_EQ(pile_of(82), "discards");
    EXPECT_EQ(table.marker(edition.scum, pack.piece("hill")), 0);
}

TEST_F(SpoilsCards, Card82TellsHowLongItLastsForEachArmyOfAGroup) {
    army("hill", 4, "Almaraz");
    army("blake", 2, "Almaraz");
    give("nord", {82});
    play("move Hill and Blake to Talavera\nstand\ndice 10: 5\ndice 7\nplay 82\nretreat to Toledo");
    EXPECT_THAT(told, HasSubstr("Britain's next scheduled impulse, Hill's army pays double"));
    EXPECT_THAT(told, HasSubstr("Spain's next scheduled impulse, Blake's army pays double"));
}

TEST_F(SpoilsCards, Card82MayNotBePlayedOnWinnersWhoHaveNoLeader) {
    put("marmont", "Force Pool");
    give("britain", {82});
    hill_attacks("dice 7\ndice 5: 5");
    EXPECT_FALSE(was_offered(82));
}

TEST_F(SpoilsCards, Card84SendsTheLargerHalfAndALeaderToTheRegroupBox) {
    give("britain", {84});
    hill_attacks("dice 7: 5\ndice 7\nplay 84 on Marmont\nretreat to Toledo");
    EXPECT_EQ(at("marmont"), "Regroup Box");
    EXPECT_EQ(sp("nord", "Regroup Box"), 2);
    EXPECT_EQ(sp("nord", "Toledo"), 1);
}

TEST_F(SpoilsCards, Card84LeavesALeaderRatedAboveTwo) {
    give("nord", {84});
    wellington_attacks("dice 10\ndice 7: 6\nplay 84");
    EXPECT_EQ(at("wellington"), "Almaraz");
    EXPECT_EQ(sp("british", "Almaraz"), 1);
    EXPECT_EQ(sp("british", "Regroup Box"), 2);
}

TEST_F(SpoilsCards, Card84MayNotBePlayedOnSoldiersWhoHaveNoLeader) {
    put("marmont", "Force Pool");
    give("britain", {84});
    hill_attacks("dice 7: 5\ndice 5\nretreat to Toledo");
    EXPECT_FALSE(was_offered(84));
}

}  // namespace
}  // namespace estafette::wellington
