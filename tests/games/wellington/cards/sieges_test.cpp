#include "games/wellington/cards/set_piece.hpp"

namespace estafette::wellington {
namespace {

using SiegeCards = SetPiece;

TEST_F(SiegeCards, Card8AddsThreeDiceToRoundOneAndAllowsASecond) {
    before_badajoz();
    give("britain", {8});
    play("besiege\nplay 8\ndice 11\ndice 3: 5\npress on\ndice 8\ndice 3");
    EXPECT_EQ(pools.size(), 4U);
    EXPECT_EQ(pile_of(8), "discards");
}

TEST_F(SiegeCards, Card8RescuesALostRoundAndKeepsItsDiceForTheNext) {
    before_badajoz();
    give("spain", {8});
    play(
        "besiege\ndice 8: 6\ndice 3: 5 5\nplay 8\nbombard next round\ndice 11: 6 6\ndice 3\nflag for Spain\ndice 1: 5");
    EXPECT_EQ(holder("Badajoz"), "spain");
    EXPECT_EQ(track("britain-resources"), 2) << "a round to spare adds 1 for loot";
}

TEST_F(SiegeCards, Card8AfterRoundTwoRollsAtOnceAndAllowsAThird) {
    before_badajoz();
    give("britain", {8});
    play(
        "besiege\ndice 8: 6\ndice 3\npress on\ndice 8\ndice 3: 5 5\nplay 8\ndice 3: 6\npress on\n"
        "dice 8: 6\ndice 3\nflag for Spain\ndice 1");
    EXPECT_EQ(holder("Badajoz"), "spain");
}

TEST_F(SiegeCards, Card8RolledAtOnceIsHalvedByCard27) {
    before_badajoz();
    give("britain", {8});
    give("sud", {27});
    play("besiege\nplay 27\npress on\ndice 4: 6 6\ndice 3\nplay 8\nbombard now\ndice 2: 6\nflag for Spain\ndice 1");
    EXPECT_EQ(holder("Badajoz"), "spain");
}

TEST_F(SiegeCards, Card8MayNotBePlayedInRoundThreeOrByTheFortress) {
    before_badajoz();
    give("britain", {8});
    play("besiege\ndice 8: 6\ndice 3\npress on\ndice 8: 6\ndice 3\npress on\ndice 8\ndice 3");
    EXPECT_EQ(times_offered("britain: play Bombardment"), 6) << "twice before each of two rounds, and once after";
    army("beresford", 5, "Burgos");
    give("nord", {8});
    play("besiege Burgos\ndice 8\ndice 3");
    EXPECT_EQ(times_offered("nord: play Bombardment"), 0);
}

TEST_F(SiegeCards, Card8WakesItsHolderOnlyAfterTheDice) {
    before_badajoz();
    give("britain", {8});
    play("besiege\ndice 8\ndice 3");
    EXPECT_EQ(std::ranges::count(woke, 8), 1);
}

TEST_F(SiegeCards, Card15RollsThreeDiceApartForOneRound) {
    before_badajoz();
    give("britain", {15});
    play("besiege\nplay 15\ndice 8: 6\ndice 3: 6 5 2\ndice 3\npress on\ndice 8\ndice 3");
    EXPECT_THAT(told, HasSubstr("has 2 in all; 3 are needed"));
    EXPECT_EQ(sp("british", "Badajoz"), 5);
}

TEST_F(SiegeCards, Card15CostsOneSoldierHoweverManyOnes) {
    before_badajoz();
    give("britain", {15});
    play("besiege\nplay 15\ndice 8\ndice 3: 1 1 1\ndice 3");
    EXPECT_EQ(sp("british", "Badajoz"), 4);
}

TEST_F(SiegeCards, Card15KillsALeaderWhoHasNoSoldiers) {
    put("wellington", "Badajoz");
    impulse("britain", 0);
    give("britain", {15});
    play("besiege\nplay 15\ndice 5: 6 6 6\ndice 3: 1 2 2\ndice 3");
    EXPECT_EQ(at("wellington"), "Force Pool");
    EXPECT_EQ(holder("Badajoz"), "sud");
}

TEST_F(SiegeCards, Card15MayNotBePlayedByTheFortress) {
    before_badajoz();
    give("sud", {15});
    play("besiege\ndice 8\ndice 3");
    EXPECT_FALSE(was_offered(15));
}

TEST_F(SiegeCards, Card16TakesThreeDiceFromRoundOneOnly) {
    before_badajoz();
    give("nord", {16});
    play("besiege\nplay 16 to cut their dice\ndice 5: 6\ndice 3\npress on\ndice 8\ndice 3");
    EXPECT_EQ(pools.size(), 4U);
    EXPECT_THAT(offered, Not(Contains(HasSubstr("for relief")))) << "nobody is within two duchies";
}

TEST_F(SiegeCards, Card16BringsAnArmyThatDrivesOffTheBesieger) {
    before_badajoz();
    army("drouet", 3, "Zafra");
    give("sud", {16});
    play("besiege\nplay 16 for relief\nintercept with Drouet\ndice 2: 3 3\ndice 7: 5\ndice 8\nretreat to Elvas");
    EXPECT_THAT((std::array{at("hill"), at("drouet")}), ElementsAre("Elvas", "Badajoz"));
}

TEST_F(SiegeCards, Card16EndsTheSiegeIfTheReliefIsOnlyBeaten) {
    before_badajoz();
    army("drouet", 3, "Zafra");
    give("sud", {16});
    play("besiege\nplay 16 for relief\nintercept with Drouet\ndice 2: 3 3\ndice 7\ndice 8: 5");
    EXPECT_EQ(at("drouet"), "Zafra");
    EXPECT_THAT(refusal("besiege Badajoz"), HasSubstr("lays siege once"));
}

TEST_F(SiegeCards, Card16BringsSoldiersFromTwoDuchiesAndTheSiegeGoesOnIfTheyAreOverrun) {
    before_badajoz();
    put("sud", 2, "Don Benito");
    give("sud", {16});
    play(
        "besiege\nplay 16 for relief\nintercept with 2 from Don Benito\ndice 2: 4 3\ndice 4\ndice 8: 6 6\n"
        "dice 8: 6 6 6\ndice 3\nflag for Spain\ndice 1");
    EXPECT_EQ(holder("Badajoz"), "spain");
}

TEST_F(SiegeCards, Card16RatesLeaderlessSoldiersOnlyOne) {
    before_badajoz();
    put("sud", 2, "Don Benito");
    give("sud", {16});
    play("besiege\nplay 16 for relief\nintercept with 2 from Don Benito\ndice 2: 3 3\ndice 8\ndice 3");
    EXPECT_EQ(sp("sud", "Don Benito"), 2);
}

TEST_F(SiegeCards, Card16MayNotBePlayedAfterRoundOne) {
    before_badajoz();
    give("sud", {16});
    play("besiege\ndice 8: 6\ndice 3\npress on\ndice 8\ndice 3");
    EXPECT_EQ(times_offered("sud: play La Sortie/Siege Relief to cut their dice"), 1);
}

TEST_F(SiegeCards, Card21PairsFivesWithinEachRound) {
    before_badajoz();
    give("britain", {21});
    play("besiege\nplay 21\ndice 8: 5 5 5\ndice 3\npress on\ndice 8: 5 5 5\ndice 3\nbreak off");
    EXPECT_THAT(told, HasSubstr("has 2 in all; 3 are needed"));
    EXPECT_EQ(holder("Badajoz"), "sud");
}

TEST_F(SiegeCards, Card21MayNotBePlayedByAnAllyWhoIsNotThere) {
    before_badajoz();
    give("spain", {21});
    play("besiege\ndice 8: 5 5\ndice 3");
    EXPECT_FALSE(was_offered(21));
}

TEST_F(SiegeCards, Card27HalvesTheBesiegersDiceUpwardsInEveryRound) {
    before_badajoz();
    put("british", 1, "Badajoz");
    give("sud", {27});
    play("besiege\nplay 27\npress on\ndice 5: 6\ndice 3\npress on\ndice 5\ndice 3");
    EXPECT_EQ(pools.size(), 4U);
}

TEST_F(SiegeCards, Card27LetsTheBesiegerCallItOffAndKeepHisBattleCard) {
    before_badajoz();
    give("sud", {27});
    give("britain", {21});
    play("besiege\nplay 21\nplay 27\nbreak off");
    EXPECT_EQ(refusal("move Hill to Elvas"), "");
    EXPECT_EQ(pile_of(21), "britain");
}

TEST_F(SiegeCards, Card27HoldsForASecondTryUntilTheImpulseEnds) {
    before_badajoz();
    give("sud", {27});
    play("besiege\nplay 27\nbreak off\nbesiege\ndice 4\ndice 3");
    skip_impulses(4);
    EXPECT_EQ(pile_of(27), "discards");
    play("besiege\ndice 8\ndice 3");
}

TEST_F(SiegeCards, Card27MayNotBePlayedInABattle) {
    before_talavera();
    give("nord", {27});
    attack_talavera("dice 7\ndice 7: 5");
    EXPECT_FALSE(was_offered(27));
}

TEST_F(SiegeCards, Card37MakesAFortOfTwoThatASiegeDestroys) {
    impulse("britain", 0);
    give("britain", {37});
    play("play 37 in Abrantes");
    army("soult", 4, "Abrantes");
    stage(Stage::Impulse, "sud");
    set("cp", 1);
    play("");
    EXPECT_THAT(refusal("flag Abrantes"), HasSubstr("is a fortress"));
    play("besiege\ndice 10: 6 6\ndice 2\ndice 1");
    EXPECT_EQ(holder("Abrantes"), "sud");
    EXPECT_EQ(Board(edition, table).fortress(pack.place("Abrantes")), 0);
    give("sud", {37});
    set("ordinary-played", 0);
    play("");
    EXPECT_EQ(refusal("play 37 in Sevilla"), "") << "the marker is free again";
}

TEST_F(SiegeCards, Card37MayNotBePlayedInAFortressOrAnotherPowersDuchy) {
    impulse("britain", 0);
    give("britain", {37});
    play("");
    EXPECT_EQ(refusal("play 37 in Porto"), "");
    for (const char* order : {"play 37 in Lisbon", "play 37 in Murcia", "play 37 in Madrid"})
        EXPECT_NE(refusal(order), "") << order;
}

TEST_F(SiegeCards, Card37MayNotBePlayedWhileItsFortStands) {
    impulse("britain", 0);
    give("britain", {37});
    play("play 37 in Porto");
    give("britain", {37});
    set("ordinary-played", 0);
    play("");
    EXPECT_EQ(refusal("play 37 for CP"), "");
    EXPECT_FALSE(was_offered(37));
}

TEST_F(SiegeCards, Card43AddsOneToTheSixthAndLaterDice) {
    army("soult", 5, "Sevilla");
    put("nord", 2, "Sevilla");
    impulse("britain", 0);
    give("britain", {43});
    play("play 43 in Sevilla\ndice 8: 5 5 5 5 5 5 6 4\nlose 2 Sud");
    EXPECT_THAT((std::array{sp("sud", "Sevilla"), sp("nord", "Sevilla")}), ElementsAre(3, 2));
}

TEST_F(SiegeCards, Card43TakesAFortressAndFreesAnArmyThatHadFailed) {
    before_badajoz();
    give("britain", {43});
    play("besiege\ndice 8\ndice 3");
    play("play 43 on the fortress of Badajoz\ndice 1: 4\nflag for Spain\ndice 1: 6\nmove Hill to Elvas");
    EXPECT_EQ(holder("Badajoz"), "spain");
    EXPECT_EQ(track("britain-resources"), 2);
}

TEST_F(SiegeCards, Card43TakesAFortressInTheMiddleOfASiege) {
    before_badajoz();
    give("spain", {43});
    play("besiege\ndice 8\ndice 3: 5\nplay 43 on the fortress of Badajoz\ndice 1: 4\nflag for Spain\ndice 1");
    EXPECT_EQ(refusal("move Hill to Elvas"), "");
    EXPECT_THAT(told, Not(HasSubstr("holds")));
}

TEST_F(SiegeCards, Card43MustBeatThePrintedStrength) {
    army("soult", 4, "Gibraltar");
    impulse("sud", 0);
    give("sud", {43});
    play("play 43 on the fortress of Gibraltar\ndice 1: 5");
    EXPECT_EQ(holder("Gibraltar"), "britain");
}

TEST_F(SiegeCards, Card43MayNotTakeAHastyFortOrAnUnbesiegedFortress) {
    before_badajoz();
    army("beresford", 2, "Toledo");
    give("britain", {43});
    table.apply(MarkerSet{edition.hasty_fort, pack.place("Toledo").index, 2});
    play("");
    EXPECT_EQ(refusal("play 43 on the fortress of Badajoz"), "");
    EXPECT_NE(refusal("play 43 on the fortress of Toledo"), "");
    EXPECT_NE(refusal("play 43 on the fortress of Burgos"), "");
}

TEST_F(SiegeCards, Card43DoesNotWakeItsHolderForASmallEnemy) {
    before_talavera();
    give("nord", {43});
    attack_talavera("dice 7\ndice 7: 5");
    EXPECT_TRUE(was_offered(43));
    EXPECT_THAT(woke, Not(Contains(43)));
}

TEST_F(SiegeCards, Card71GivesTheBesiegerASixInRoundOneOnly) {
    before_badajoz();
    give("britain", {71});
    play("besiege\nplay 71\ndice 8\ndice 3: 5 5\npress on\ndice 8: 6\ndice 3\nbreak off");
    EXPECT_THAT(told, HasSubstr("has 2 in all; 3 are needed"));
}

TEST_F(SiegeCards, Card71GivesTheFortressAKillThatTiesTheRound) {
    before_badajoz();
    give("sud", {71});
    play("besiege\nplay 71\ndice 8: 6 6\ndice 3: 5");
    EXPECT_EQ(sp("british", "Badajoz"), 4);
    EXPECT_THAT(refusal("besiege Badajoz"), HasSubstr("lays siege once"));
}

TEST_F(SiegeCards, Card71MayNotBePlayedInRoundTwo) {
    before_badajoz();
    give("britain", {71});
    play("besiege\ndice 8: 6\ndice 3\npress on\ndice 8\ndice 3");
    EXPECT_EQ(times_offered("britain: play Sappers & Pioneers"), 1);
}

}  // namespace
}  // namespace estafette::wellington
