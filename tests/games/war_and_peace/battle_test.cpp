#include "games/war_and_peace/scene.hpp"

namespace estafette::war_and_peace {
namespace {

class WarAndPeaceBattle : public Peninsula {};

TEST_F(WarAndPeaceBattle, DemoralisationCountsInTheNextRoundAndBreaksAForce) {
    duel();
    // 7 + 1 is a D1. Then 5 against 4 adds 2, and 6 + 2 is another.
    play("attack T16\ndice 2: 3 4\nfight on\nstand\ndice 2: 3 3\ndice 2\ndice 2\nretreat to T17");
    EXPECT_EQ(sp("french-infantry", "T15"), 4);
    EXPECT_EQ(sp("english-infantry", "T17"), 3);
    EXPECT_EQ(choices(), (Words{"stay", "advance"}));
}

TEST_F(WarAndPeaceBattle, SupplyMountainsRiversAndWorksAllCount) {
    flag(coalition, {"Ciudad Rodrigo"});
    army("soult", "french-infantry", 10, "H3");
    fed_army("hill", "english-infantry", 2, "G2");
    mark("entrenched", "G2");
    fed_army("victor", "french-infantry", 3, "L8");
    fed_army("moore", "english-infantry", 3, "M8");
    const auto odds = [&](const char* order) {
        stage(Stage::Fighting, french);
        play("");
        return box.rules().odds(table, french, box.language().matches(words_of(order), open.choices).at(0));
    };
    EXPECT_EQ(odds("attack G2"), "5 against 4, at 1 to 1, dice +0");
    EXPECT_EQ(odds("attack M8"), "3 against 3, at 1 to 1, dice -2");
}

TEST_F(WarAndPeaceBattle, AtFourToOneTheSmallerForceIsRemovedAndItsLeaderEscapes) {
    fed_army("soult", "french-infantry", 8, "T15");
    fed_army("british-a", "english-infantry", 2, "T16");
    post("english-infantry", 1, "Lisbon");
    stage(Stage::Fighting, coalition);
    play("");
    EXPECT_FALSE(may("attack T15"));
    stage(Stage::Fighting, french);
    play("attack T16\ndice 2\nadvance");
    EXPECT_EQ(sp("english-infantry", "Force Pool"), 2);
    EXPECT_EQ(at("british-a"), "Lisbon");
}

TEST_F(WarAndPeaceBattle, MoreCavalryPursuesAWithdrawal) {
    duel();
    post("french-cavalry", 1, "T15");
    play("attack T16\ndice 2: 3 3\nlose 1 French infantry\nfight on\nwithdraw\ndice 2\ndice 2\nretreat to T17");
    EXPECT_EQ(sp("english-infantry", "T17"), 3);
}

TEST_F(WarAndPeaceBattle, ANeighbourJoinsOnFiveWithItsLeader) {
    duel();
    fed_army("moore", "english-infantry", 4, "T17");
    play("attack T16\ndice 2: 3 3\nfight on\nstand\njoin\ndice 1: 3\ndice 2: 3 3");
    EXPECT_TRUE(was_told("Round 2: 5 against 8, at 2 to 3."));
    EXPECT_TRUE(rolled_for("+2 Moore"));
}

TEST_F(WarAndPeaceBattle, ATwelveHitsTheCommanderWhoComesBackWhenHealed) {
    duel();
    play("attack T16\ndice 2: 3 3\nbreak off\ndice 2: 6 6\ndice 1: 1\ndice 2: 6 6\ndice 1: 6");
    EXPECT_EQ(at("soult"), "Wounded");
    EXPECT_EQ(at("hill"), "Out of Play");
    EXPECT_EQ(at("british-a"), "T16");
    stage(Stage::Upkeep, french);
    play("");
    EXPECT_EQ(at("soult"), "T15");
}

TEST_F(WarAndPeaceBattle, ASiegeGrowsEachTurnUntilTheCityFalls) {
    post("spanish-militia", 2, "Saragossa");
    army("soult", "french-infantry", 2, "L13");
    play("move Soult to Saragossa\nend movement\nend\ndice 1: 2");
    EXPECT_EQ(marked("siege", "Saragossa"), 2);
    EXPECT_FALSE(may("select all at Saragossa"));
    stage(Stage::Fighting, french);
    play("end\ndice 1: 2");
    EXPECT_EQ(holder("Saragossa"), "france");
    EXPECT_EQ(marked("siege", "Saragossa"), 0);
}

TEST_F(WarAndPeaceBattle, ASiegeNeedsALeaderAsManySPAsTheGarrisonAndSupply) {
    post("spanish-infantry", 2, "Granada");
    post("french-cavalry", 2, "D8");
    army("soult", "french-infantry", 1, "D9");
    play("select 2 French cavalry at D8");
    EXPECT_FALSE(offers("march to Granada"));
    play("select Soult");
    EXPECT_FALSE(offers("march to Granada"));
    post("french-infantry", 1, "D9");
    play("move Soult to Granada\nend movement\nend");
    EXPECT_TRUE(was_told("The besiegers of Granada are out of supply"));
    EXPECT_EQ(marked("siege", "Granada"), 1);
}

TEST_F(WarAndPeaceBattle, AnAssaultDoublesTheGarrisonWhichSurrendersIfBroken) {
    army("palafox", "spanish-infantry", 3, "Saragossa");
    fed_army("soult", "french-infantry", 6, "L13");
    mark("supply-trains", "Saragossa", 1);
    stage(Stage::Fighting, french);
    play("attack Saragossa\nshelter\nadvance");
    EXPECT_TRUE(has_words(refusal("assault Saragossa"), "not yet breached"));
    mark("siege", "Saragossa", 2);
    play("assault Saragossa\ndice 2: 3 3\ndice 2\ndice 2");
    EXPECT_TRUE(was_told("Round 1: 6 against 6"));
    EXPECT_EQ(holder("Saragossa"), "france");
    EXPECT_EQ(sp("spanish-infantry", "Force Pool"), 3);
}

TEST_F(WarAndPeaceBattle, AGarrisonJoinsItsReliefOnlyFromTheSecondRound) {
    post("french-infantry", 2, "Saragossa");
    fed_army("hill", "english-infantry", 5, "Saragossa");
    fed_army("soult", "french-infantry", 6, "L13");
    stage(Stage::Fighting, french);
    play("attack Saragossa\ndice 2: 3 3\nfight on\nstand\njoin from Saragossa\ndice 1: 5\ndice 2: 1 3");
    EXPECT_TRUE(was_told("Round 1: 6 against 5"));
    EXPECT_TRUE(was_told("Round 2: 7 against 4"));
}

TEST_F(WarAndPeaceBattle, ABeatenSortieGoesBackInside) {
    post("french-infantry", 4, "Saragossa");
    fed_army("wellington", "english-infantry", 5, "Saragossa");
    stage(Stage::Fighting, french);
    play("sally from Saragossa\ndice 2: 3 4\ndice 2");
    EXPECT_EQ(sp("french-infantry", "Saragossa"), 2);
    EXPECT_EQ(marked("siege", "Saragossa"), 1);
}

}  // namespace
}  // namespace estafette::war_and_peace
