#include "games/wellington/interphase_scene.hpp"

namespace estafette::wellington {
namespace {

class RaidCards : public InterphaseScene {
public:
    void hold(const char* seat, int card) {
        give(seat, {card});
        impulse(seat, 0);
    }
};

TEST_F(RaidCards, Card19TakesAPieceOrAFlagForEachFiveOrSix) {
    army("clausel", 2, "Toledo");
    hold("britain", 19);
    play("play 19 in Madrid and Toledo\ndice 3: 5\ndice 3: 6 5 4");
    EXPECT_EQ(asked(), "nord");
    EXPECT_THAT(choices(), UnorderedElementsAre("lose a Nord soldier", "lose the flag", "lose Clausel"));
    EXPECT_EQ(holder("Madrid"), "spain");
}

TEST_F(RaidCards, Card19LetsTheOwnerChooseEachLoss) {
    army("clausel", 2, "Toledo");
    hold("britain", 19);
    play("play 19 in Madrid and Toledo\ndice 3: 4 4 4\ndice 3: 6 5 5\nlose Clausel\nlose a soldier\nlose the flag");
    EXPECT_EQ(sp("nord", "Toledo"), 1);
    EXPECT_THAT((std::array{at("clausel"), holder("Toledo"), holder("Madrid")}),
                ElementsAre("Force Pool", "spain", "nord"));
}

TEST_F(RaidCards, Card19ReachesABesieger) {
    put("british", 3, "Badajoz");
    hold("sud", 19);
    play("play 19 in Badajoz and Zafra\ndice 3: 5 6");
    EXPECT_EQ(sp("british", "Badajoz"), 1);
}

TEST_F(RaidCards, Card19MayNotBePlayedOnAGarrisonedFortressOrOnDuchiesApart) {
    put("nord", 1, "Burgos");
    hold("britain", 19);
    play("");
    EXPECT_EQ(refusal("play 19 in Lerma and Valladolid"), "");
    EXPECT_THAT(refusal("play 19 in Lerma and Burgos"), HasSubstr("cannot be played"));
    EXPECT_THAT(refusal("play 19 in Lerma and Toledo"), HasSubstr("cannot be played"));
}

TEST_F(RaidCards, Card56RollsAttritionForPiecesAndFlagsInTwoDuchies) {
    army("hill", 1, "Talavera de la Reina");
    put("nord", 2, "Toledo");
    hold("britain", 56);
    play("play 56 in Toledo and Almaraz\ndice 2: 6 5\ndice 1: 5\ndice 1: 6\nflag Almaraz for Britain");
    EXPECT_EQ(sp("nord", "Toledo"), 1);
    EXPECT_THAT((std::array{holder("Toledo"), holder("Almaraz")}), ElementsAre("nord", "britain"));
}

TEST_F(RaidCards, Card56OnlyRemovesAFlagThatTheEnemyStillStandsOn) {
    army("hill", 1, "Talavera de la Reina");
    put("nord", 2, "Toledo");
    hold("britain", 56);
    play("play 56 in Toledo\ndice 2\ndice 1: 6");
    EXPECT_EQ(holder("Toledo"), "spain");
}

TEST_F(RaidCards, Card56ReachesABesiegerInAnEnemyImpulseWithoutWakingItsHolder) {
    army("drouet", 1, "Zafra");
    put("british", 3, "Badajoz");
    give("sud", {56});
    impulse("britain", 0);
    play("play 83 for CP\nend\nplay 56 in Badajoz\ndice 3: 6");
    EXPECT_EQ(sp("british", "Badajoz"), 2);
    EXPECT_THAT(woke, Not(Contains(56)));
}

TEST_F(RaidCards, Card56MayNotBePlayedOnAFortressOrAwayFromAnArmy) {
    army("hill", 1, "Lerma");
    put("british", 2, "Toledo");
    put("nord", 1, "Burgos");
    hold("britain", 56);
    play("");
    EXPECT_EQ(refusal("play 56 in Valladolid"), "");
    EXPECT_THAT(refusal("play 56 in Burgos"), HasSubstr("cannot be played"));
    EXPECT_THAT(refusal("play 56 in Aranjuez"), HasSubstr("cannot be played"));
}

TEST_F(RaidCards, Card80MakesAWholeGroupRollAttrition) {
    army("soult", 3, "Sevilla");
    army("drouet", 2, "Sevilla");
    hold("britain", 80);
    play("play 80 on Soult\ndice 7: 6 6 5");
    EXPECT_EQ(sp("sud", "Sevilla"), 3);
}

TEST_F(RaidCards, Card80MayNotBePlayedWithoutAnArmy) {
    put("sud", 5, "Sevilla");
    hold("britain", 80);
    play("");
    EXPECT_EQ(refusal("play 80 for CP"), "");
    EXPECT_FALSE(was_offered(80));
}

TEST_F(RaidCards, Card88StrikesEachNeighbourInSpainOnce) {
    put("spanish", 1, "Sangüesa");
    put("spanish", 1, "Jaca");
    put("spanish", 1, "Soria");
    put("nord", 3, "Tudela");
    put("sud", 2, "Tarbes");
    hold("spain", 88);
    play("play 88\ndice 3: 6 6");
    EXPECT_THAT((std::array{sp("nord", "Tudela"), sp("sud", "Tarbes")}), ElementsAre(1, 2));
}

TEST_F(RaidCards, Card88StrikesFromThreeFormationsAtMost) {
    for (const char* place : {"Soria", "Ronda", "Potes", "Cardona"}) put("spanish", 1, place);
    for (const char* place : {"Lerma", "Osuna", "Santander", "Gerona"}) put("nord", 1, place);
    hold("spain", 88);
    play("play 88\npick Soria, Ronda and Potes\ndice 1: 6\ndice 1: 6\ndice 1: 6");
    EXPECT_THAT((std::array{sp("nord", "Lerma"), sp("nord", "Osuna"), sp("nord", "Santander"), sp("nord", "Gerona")}),
                ElementsAre(0, 0, 0, 1));
}

TEST_F(RaidCards, Card88MayNotBePlayedFromBritishFormations) {
    put("british", 1, "Soria");
    put("nord", 3, "Tudela");
    hold("spain", 88);
    play("");
    EXPECT_EQ(refusal("play 88 for CP"), "");
    EXPECT_FALSE(was_offered(88));
}

TEST_F(RaidCards, Card102HalvesLossesJustRolledAndShieldsAPartnerInTheDuchy) {
    put("spanish", 1, "Soria");
    army("clausel", 1, "Tudela");
    put("sud", 4, "Tudela");
    give("nord", {102});
    hold("spain", 88);
    play("play 88\ndice 6: 6 6 6 6\nplay 102\nlose 2 Sud");
    EXPECT_THAT((std::array{sp("nord", "Tudela"), sp("sud", "Tudela")}), ElementsAre(1, 2));
    EXPECT_THAT(woke, Contains(102));
}

TEST_F(RaidCards, Card102LastsForTheTurnAndShieldsOnlyItsPlayer) {
    put("nord", 4, "Madrid");
    put("sud", 4, "Toledo");
    hold("nord", 102);
    play("play 102");
    hold("britain", 19);
    play("play 19 in Madrid and Toledo\ndice 3: 6 6 6\nlose a soldier\ndice 3: 6 6\nlose a soldier\nlose a soldier");
    EXPECT_THAT((std::array{sp("nord", "Madrid"), sp("sud", "Toledo")}), ElementsAre(3, 2));
    EXPECT_EQ(pile_of(102), "in-play");
    finish_turn();
    EXPECT_EQ(track("chasseurs"), 0);
    EXPECT_EQ(pile_of(102), "french-reserve");
}

TEST_F(RaidCards, Card102HalvesACavalryRaid) {
    army("hill", 1, "Talavera de la Reina");
    put("nord", 2, "Toledo");
    give("nord", {102});
    hold("britain", 56);
    play("play 56 in Toledo\ndice 2: 6 6\nplay 102\ndice 1");
    EXPECT_EQ(sp("nord", "Toledo"), 1);
}

TEST_F(RaidCards, Card102HalvesAGuerrillaStrike) {
    army("clausel", 2, "Braga");
    give("nord", {102});
    hold("spain", 92);
    play("play 92\npick no more\ndice 3: 6 6\nplay 102");
    EXPECT_EQ(sp("nord", "Braga"), 1);
}

TEST_F(RaidCards, Card102MayNotBePlayedAgainstOtherAttrition) {
    army("clausel", 2, "Tudela");
    give("nord", {102});
    hold("britain", 80);
    play("play 80 on Clausel\ndice 3: 6 6");
    EXPECT_EQ(sp("nord", "Tudela"), 0);
    EXPECT_FALSE(was_offered(102));
    EXPECT_THAT(woke, Not(Contains(102)));
}

}  // namespace
}  // namespace estafette::wellington
