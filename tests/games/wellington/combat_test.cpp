#include "games/wellington/scene.hpp"

namespace estafette::wellington {
namespace {

// Hill with 4 SP attacks Marmont with 3 at Talavera, over clear ground: 7 dice against 7.
class Battle : public Scene {
public:
    Battle() {
        flag("spain", {"Almaraz"});
        army("hill", 4, "Almaraz");
        army("marmont", 3, talavera);
        impulse("britain", 3);
    }
    static constexpr const char* talavera = "Talavera de la Reina";
    void attack(const std::string& script) { play("move Hill to Talavera\nstand\n" + script); }
};

TEST_F(Battle, TheWinnerStopsAndTheLoserMayDivideInRetreat) {
    attack("dice 7: 5\ndice 7\nretreat 1 to Avila\nretreat to Toledo");
    EXPECT_THAT((std::array{sp("nord", "Avila"), sp("nord", "Toledo")}), ElementsAre(1, 2));
    EXPECT_EQ(holder(talavera), "nord");
    EXPECT_THAT(refusal("move Hill to Almaraz"), HasSubstr("can move no further"));
    EXPECT_EQ(refusal("flag Talavera for Spain"), "");
}

TEST_F(Battle, TheDefenderRetreatsToFriendlyDuchiesFirst) {
    flag("spain", {"Toledo"});
    attack("dice 7: 5\ndice 7");
    EXPECT_EQ(at("marmont"), "Avila");
}

TEST_F(Battle, WithNoRetreatTheLoserGoesToTheRegroupBox) {
    put("spanish", 1, "Toledo");
    put("spanish", 1, "Avila");
    play("move Hill to Talavera\ndice 7: 6\ndice 7");
    EXPECT_EQ(at("marmont"), "Regroup Box");
    EXPECT_EQ(sp("nord", "Regroup Box"), 2);
}

TEST_F(Battle, ASecondTieSendsTheAttackerBack) {
    attack("dice 7: 5\ndice 7: 6\ndice 6\ndice 6");
    EXPECT_EQ(at("hill"), "Almaraz");
    EXPECT_THAT((std::array{sp("british", "Almaraz"), sp("nord", talavera)}), ElementsAre(3, 3));
}

TEST_F(Battle, AMarginOfTwoIsNoRout) {
    attack("dice 7: 5 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 3);
}

TEST_F(Battle, AMarginOfThreeTurnsDisruptionsToKillsAndBringsALootRoll) {
    attack("dice 7: 5 5 5\ndice 7\ndice 1: 5\nretreat to Toledo");
    EXPECT_THAT((std::array{sp("nord", "Toledo"), track("britain-resources")}), ElementsAre(0, 2));
    EXPECT_EQ(at("marmont"), "Toledo") << "leaders are the last to be lost";
}

TEST_F(Battle, APlainOverrunLetsTheWinnerGoOnButFlagsNothing) {
    attack("dice 7: 6 6 6 6\ndice 7\ndice 1: 3");
    EXPECT_EQ(holder(talavera), "nord");
    EXPECT_EQ(track("britain-resources"), 1);
    EXPECT_EQ(refusal("move Hill to Almaraz"), "");
}

TEST_F(Battle, LootOfTwelveIsTwoResources) {
    put("nord", 2, talavera);
    attack("dice 7: 6 6 6 6 6 6 6\ndice 9\nflag for Spain\ndice 1: 6");
    EXPECT_EQ(holder(talavera), "spain");
    EXPECT_EQ(track("britain-resources"), 3);
}

TEST_F(Battle, AnArmyGroupHasADieForEachSubordinateAndSharesItsLosses) {
    army("blake", 5, "Almaraz");
    play("move Hill and Blake to Talavera\nstand\ndice 12\ndice 7: 6 6");
    EXPECT_EQ(pools.at(0), "2 Hill, 1 Blake, 9 strength") << "fewer than half are British";
    EXPECT_THAT((std::array{sp("british", "Almaraz"), sp("spanish", "Almaraz")}), ElementsAre(3, 4));
}

TEST_F(Battle, TwoPowersLossesAreEvenedOutOverTheWholeBattle) {
    army("blake", 2, "Almaraz");
    play("move Hill and Blake to Talavera\nstand\ndice 10\ndice 7: 6 5 5 5\ndice 1");
    EXPECT_THAT((std::array{sp("british", "Almaraz"), sp("spanish", "Almaraz")}), ElementsAre(2, 0));
}

TEST_F(Battle, ALeaderRemovedByAWoundCannotComeBackInThatImpulse) {
    army("blake", 1, "Almaraz");
    give("sud", {52});
    play(
        "move Hill and Blake to Talavera\nstand\nplay Leader Wounded on Hill\ndice 1: 5\ndice 6: 6 6 6 6 6\ndice "
        "7\ndice 1: 6\ndice 6");
    EXPECT_THAT((std::array{track("britain-resources"), track("spain-resources")}), ElementsAre(1, 2))
        << "Blake commands now";
    EXPECT_THAT(refusal("return Hill to Lisbon"), HasSubstr("cannot come back"));
}

TEST_F(Battle, BagpipesSpareTheAlliesARout) {
    give("britain", {96});
    attack("play Bloody Bagpipes\ndice 9\ndice 7: 5 5 5 5 5 5");
    EXPECT_EQ(sp("british", "Almaraz"), 4);
    EXPECT_EQ(pile_of(96), "british-played");
}

TEST_F(Battle, MassedGrenadiersAddADieAndWinATie) {
    give("britain", {70});
    attack("play Massed Grenadiers\ndice 8\ndice 7\nretreat to Toledo");
    EXPECT_EQ(at("hill"), talavera);
}

TEST_F(Battle, BattleCardsAreForPowersInItAndSiegeCardsAreNotForIt) {
    give("sud", {70});
    give("nord", {71, 21});
    give("britain", {8});
    attack("dice 7\ndice 7: 5");
    for (const int card : {70, 71, 21, 8}) EXPECT_FALSE(was_offered(card)) << card;
}

TEST_F(Battle, AGraveWoundVoidsTheRatingForTheImpulse) {
    give("sud", {52});
    give("britain", {17});
    attack("play Leader Wounded on Hill\ndice 1: 3\ndice 5\ndice 7: 5\nplay 17 for CP\nend");
    EXPECT_EQ(table.marker(edition.wounded, pack.piece("hill")), 0);
    EXPECT_EQ(pile_of(52), "discards");
}

TEST_F(Battle, ALeaderKilledByAWoundIsACasualtyAndNobodyTakesHisPlace) {
    put("clausel", talavera);
    give("spain", {52});
    attack("play Leader Wounded on Marmont\ndice 1: 6\ndice 7\ndice 5\nretreat to Toledo");
    EXPECT_THAT((std::array{at("marmont"), at("clausel")}), ElementsAre("Force Pool", "Toledo"));
}

TEST_F(Battle, ARetreatingFrenchLeaderWhoIsDisgracedGoesToTheRegroupBox) {
    give("spain", {33});
    attack("dice 7: 5\ndice 7\nplay Leader Disgraced on Marmont\nretreat to Toledo");
    EXPECT_EQ(at("marmont"), "Regroup Box");
    EXPECT_EQ(sp("nord", "Toledo"), 3);
}

TEST_F(Battle, ABlockedPassIsNoWayToRetreat) {
    give("spain", {9});
    attack("dice 7: 5\ndice 7\nplay Passes Blocked between Talavera and Avila");
    EXPECT_EQ(at("marmont"), "Toledo");
}

using Field = Scene;

TEST_F(Field, ARiverGivesThreeDiceAndARetreatOverItCostsAttrition) {
    army("marmont", 4, "Zamora");
    put("spanish", 1, "Salamanca");
    flag("spain", {"Salamanca"});
    impulse("nord", 1);
    play("move Marmont to Salamanca\nstand\ndice 8\ndice 4: 5\ndice 5: 6");
    EXPECT_EQ(sp("nord", "Zamora"), 3);
}

TEST_F(Field, ARiverHelpsAGarrisonEvenInAnUnfriendlyDuchy) {
    army("marmont", 4, "Zamora");
    put("spanish", 1, "Salamanca");
    impulse("nord", 1);
    play("move Marmont to Salamanca\nstand\ndice 8: 6\ndice 4");
    EXPECT_EQ(pools.back(), "1 strength, +3 river");
}

TEST_F(Field, AMarchIsCalledOffIfTheMobDrivesTheArmyElsewhere) {
    army("marmont", 2, "Valladolid");
    put("spanish", 1, "León");
    put("spanish", 1, "Zamora");
    give("spain", {90});
    impulse("nord", 1);
    play("move Marmont to Zamora\nplay Mob in Valladolid\nevade to Salamanca\ndice 2: 6 6");
    EXPECT_EQ(at("marmont"), "Salamanca");
    EXPECT_EQ(track("cp"), 1);
}

TEST_F(Field, TheSpanishDriftHomeWithTheirLoot) {
    army("blake", 4, "Valencia");
    put("drouet", "Castellón");
    impulse("spain", 1);
    play("move Blake to Castellón\nstand\ndice 6: 6\ndice 2\ndice 1: 6\ndice 5: 6");
    EXPECT_THAT((std::array{track("spain-resources"), sp("spanish", "Castellón")}), ElementsAre(2, 3));
}

TEST_F(Field, AMobBehindTheFrenchCutsOffTheirRetreat) {
    army("suchet", 2, "Castellón");
    army("blake", 4, "Valencia");
    give("spain", {90});
    impulse("sud", 1);
    play("move Suchet to Valencia\nstand\nplay Mob in Castellón\ndice 7\ndice 6: 5");
    EXPECT_EQ(holder("Castellón"), "spain");
    EXPECT_EQ(at("suchet"), "Regroup Box");
}

// Hill with 5 SP before Badajoz: 8 dice against 3.
class Siege : public Scene {
public:
    Siege() {
        army("hill", 5, "Badajoz");
        impulse("britain", 1);
    }
    [[nodiscard]] bool may_go_on() const { return refusal("move Hill to Elvas").empty(); }
};

TEST_F(Siege, EndsWhenTheBesiegerDoesNotOutscoreTheFortress) {
    play("besiege Badajoz\ndice 8: 6 5 5\ndice 3: 5");
    EXPECT_EQ(holder("Badajoz"), "sud");
    EXPECT_EQ(sp("british", "Badajoz"), 5);
    EXPECT_FALSE(may_go_on());
    EXPECT_THAT(refusal("besiege Badajoz"), HasSubstr("lays siege once"));
}

TEST_F(Siege, ThatTakesAllItsRoundsStopsTheArmy) {
    play(
        "besiege\ndice 8: 6\ndice 3\npress on\ndice 8: 6\ndice 3\npress on\ndice 8: 6\ndice 3\nflag for Britain\ndice "
        "1: 5");
    EXPECT_EQ(holder("Badajoz"), "britain");
    EXPECT_THAT((std::array{track("britain-keys"), track("sud-keys"), track("britain-resources")}),
                ElementsAre(6, 6, 1));
    EXPECT_FALSE(may_go_on());
}

TEST_F(Siege, WithAHitToSpareIsAnOverrun) {
    play(
        "besiege\ndice 8: 6\ndice 3\npress on\ndice 8: 6\ndice 3\npress on\ndice 8: 6 6\ndice 3\nflag for Spain\ndice "
        "1: 6");
    EXPECT_EQ(track("britain-resources"), 2);
    EXPECT_TRUE(may_go_on());
}

TEST_F(Siege, MayBeBrokenOffBetweenRounds) {
    play("besiege\ndice 8: 6 6\ndice 3: 6\nbreak off");
    EXPECT_EQ(holder("Badajoz"), "sud");
    EXPECT_EQ(sp("british", "Badajoz"), 4);
    EXPECT_FALSE(may_go_on());
}

TEST_F(Siege, IsByOneArmyOfAGroup) {
    army("blake", 6, "Badajoz");
    put("british", 3, "Badajoz");
    play("besiege Badajoz\ndice 9\ndice 3");
    EXPECT_EQ(pools.at(0), "2 Hill, 6 strength, 1 British");
}

TEST_F(Siege, SappersGiveTheBesiegerASixAndASecondRound) {
    give("britain", {71});
    play("besiege\nplay Sappers\ndice 8\ndice 3: 5 5\npress on\ndice 8: 6 6\ndice 3\nflag for Spain\ndice 1");
    EXPECT_EQ(holder("Badajoz"), "spain");
}

TEST_F(Siege, BombardmentsDiceCanBeRolledAtOnce) {
    give("spain", {8});
    play("besiege\ndice 8: 6 6\ndice 3: 5 5\nplay Bombardment\nbombard now\ndice 3: 6\nflag for Spain\ndice 1: 4");
    EXPECT_EQ(track("britain-resources"), 2) << "it fell in the first round, so loot adds 2";
}

TEST_F(Siege, MassedGrenadiersCarryOnAfterOneTie) {
    give("britain", {70});
    play("besiege\nplay Massed Grenadiers\ndice 9\ndice 3\npress on\ndice 8\ndice 3");
    EXPECT_EQ(pools.size(), 4U);
}

TEST_F(Field, GibraltarRollsFiveDiceAndNeedsFiveHits) {
    army("soult", 9, "Gibraltar");
    impulse("sud", 0);
    play("besiege\ndice 15: 6 6 6 6\ndice 5\npress on\ndice 15\ndice 5");
    EXPECT_EQ(holder("Gibraltar"), "britain");
}

}  // namespace
}  // namespace estafette::wellington
