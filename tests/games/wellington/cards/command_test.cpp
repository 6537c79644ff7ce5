#include "games/wellington/scene.hpp"

namespace estafette::wellington {
namespace {

class CommandCards : public Scene {
public:
    void hold(const char* seat, int card) {
        give(seat, {card});
        impulse(seat, 0);
    }
    // Spain holds Seize the Initiative.
    void after_the_impulse_of(const char* seat) {
        hold("spain", 34);
        set("round", 1);
        stage(Stage::BetweenImpulses, seat);
    }
};

TEST_F(CommandCards, Card25GivesAResourceAndTwoCpAsAPlusCard) {
    hold("britain", 25);
    play("play 25\nbuild 1 in Lisbon");
    EXPECT_THAT((std::array{sp("british", "Lisbon"), track("cp"), track("britain-resources")}), ElementsAre(1, 0, 2));
    EXPECT_EQ(refusal("play 83 for CP"), "");
    EXPECT_THAT(refusal("buy a card"), HasSubstr("counts as a Plus card"));
}

TEST_F(CommandCards, Card25LetsAPartnerMoveInTheMiddleOfTheImpulse) {
    army("blake", 2, "Murcia");
    hold("britain", 25);
    play("play 83 for CP\nplay 25 on Spain\nmove Blake to Lorca");
    EXPECT_EQ(asked(), "spain");
    EXPECT_THAT(refusal("play 82 for CP"), HasSubstr("only move or build"));
    play("end");
    EXPECT_EQ(asked(), "britain");
    EXPECT_THAT((std::array{track("cp"), track("spain-resources"), track("britain-resources")}), ElementsAre(6, 2, 1));
}

TEST_F(CommandCards, Card25MayNotPayForAFlag) {
    army("hill", 1, "Elvas");
    hold("britain", 25);
    play("play 25");
    EXPECT_THAT(refusal("flag Cáceres for Spain"), HasSubstr("only for moving and building"));
    play("play 83 for CP");
    EXPECT_EQ(refusal("flag Cáceres for Spain"), "");
}

TEST_F(CommandCards, Card34GivesAThreeCpImpulseThatHasHadItsPlusCard) {
    after_the_impulse_of("britain");
    play("play 34 on Spain");
    EXPECT_EQ(asked(), "spain");
    EXPECT_EQ(track("cp"), 3);
    EXPECT_THAT(refusal("buy a card"), HasSubstr("counts as a Plus card"));
    EXPECT_EQ(refusal("play 82 for CP"), "");
    EXPECT_THAT(woke, Contains(34));
    play("end");
    EXPECT_EQ(asked(), "sud");
    EXPECT_EQ(pile_of(34), "discards");
}

TEST_F(CommandCards, Card34CanOpenATurn) {
    after_the_impulse_of("nord");
    for (const char* which : {"round", "acting", "scheduled"}) set(which, 0);
    play("play 34 on Spain\nend");
    EXPECT_THAT(told, HasSubstr("1812, round 1: Spain seizes the initiative."));
    EXPECT_THAT(told, HasSubstr("1812, round 1: Britain's impulse."));
}

TEST_F(CommandCards, Card34LetsItsHolderSleepBeforeItsOwnImpulse) {
    after_the_impulse_of("sud");
    play("");
    EXPECT_TRUE(was_offered(34));
    EXPECT_THAT(woke, Not(Contains(34)));
}

TEST_F(CommandCards, Card34MayNotGiveAPowerTwoImpulsesRunning) {
    after_the_impulse_of("britain");
    play("");
    EXPECT_THAT(offered, UnorderedElementsAre("spain: play Seize the Initiative on Spain",
                                              "spain: play Seize the Initiative on Armée du Nord"));
}

TEST_F(CommandCards, Card34MayNotBePlayedDuringAnImpulse) {
    hold("spain", 34);
    play("");
    EXPECT_THAT(refusal("play 34 on Britain"), HasSubstr("cannot be played"));
}

TEST_F(CommandCards, Card44MarchesTwoDuchiesFreeOfAttritionAndInterception) {
    army("hill", 3, "Salamanca");
    army("joseph", 2, "Toledo");
    hold("britain", 44);
    play("play 44 on Hill\nmove Hill to Madrid via Avila");
    EXPECT_EQ(sp("british", "Madrid"), 3);
    EXPECT_THAT(refusal("move Hill to Medinaceli"), HasSubstr("costs 1 CP"));
}

TEST_F(CommandCards, Card44AllowsNoEvasionAndGoesOnAfterAnOverrun) {
    army("hill", 3, "Talavera de la Reina");
    put("nord", 1, "Toledo");
    hold("britain", 44);
    play("play 44 on Hill\nmove Hill to Toledo\ndice 6: 6\ndice 3\nmove Hill to Madrid");
    EXPECT_EQ(at("hill"), "Madrid");
}

TEST_F(CommandCards, Card44StopsAfterALesserVictory) {
    army("hill", 3, "Talavera de la Reina");
    put("nord", 2, "Toledo");
    hold("britain", 44);
    play("play 44 on Hill\nmove Hill to Toledo\ndice 6: 6\ndice 4\nretreat to Aranjuez");
    EXPECT_THAT(refusal("move Hill to Madrid"), HasSubstr("has fought"));
}

TEST_F(CommandCards, Card44PassesAnEmptyFortressWithoutBesiegingIt) {
    army("hill", 3, "Elvas");
    hold("britain", 44);
    play("play 44 on Hill\nmove Hill to Badajoz");
    EXPECT_THAT(refusal("besiege Badajoz"), HasSubstr("must wait"));
    play("move Hill to Zafra");
    EXPECT_EQ(at("hill"), "Zafra");
}

TEST_F(CommandCards, Card44MayNotMoveAPartnersArmyOrAGroup) {
    army("wellington", 3, "Elvas");
    put("hill", "Elvas");
    army("blake", 3, "Murcia");
    hold("britain", 44);
    play("");
    EXPECT_THAT(refusal("play 44 on Blake"), HasSubstr("cannot be played"));
    play("play 44 on Wellington");
    EXPECT_THAT(refusal("move Wellington and Hill to Abrantes"), HasSubstr("costs 2 CP"));
}

TEST_F(CommandCards, Card109MarchesAnyDistanceGatheringUpToNine) {
    army("soult", 4, "Sevilla");
    put("sud", 3, "Córdoba");
    put("sud", 4, "Valdepeñas");
    hold("sud", 109);
    play("play 109\nmove Soult to Medinaceli via Córdoba, Bailén, Valdepeñas, Aranjuez, Madrid");
    EXPECT_THAT((std::array{sp("sud", "Medinaceli"), sp("sud", "Valdepeñas")}), ElementsAre(9, 2));
}

TEST_F(CommandCards, Card109LeavesSoldiersOnlyAtTheStart) {
    army("soult", 4, "Sevilla");
    hold("sud", 109);
    play("play 109\nmove Soult to Córdoba with 3");
    EXPECT_EQ(sp("sud", "Sevilla"), 1);
    EXPECT_THAT(refusal("move Soult to Bailén with 2"), HasSubstr("costs 1 CP"));
}

TEST_F(CommandCards, Card109GathersALeaderWithinSoultsOwnRatingAndKeepsHim) {
    army("soult", 7, "Sevilla");
    army("drouet", 4, "Córdoba");
    hold("sud", 109);
    play("play 109\nmove Soult to Córdoba\nmove Soult and Drouet to Bailén");
    EXPECT_EQ(sp("sud", "Bailén"), 9);
    EXPECT_THAT(refusal("move Soult to Valdepeñas"), HasSubstr("costs 1 CP"));
    EXPECT_EQ(refusal("move Soult and Drouet to Valdepeñas"), "");
}

TEST_F(CommandCards, Card109DoesNotDropNordsSoldiersToMakeRoomForSuds) {
    army("soult", 5, "Sevilla");
    army("clausel", 4, "Sevilla");
    put("sud", 4, "Córdoba");
    hold("sud", 109);
    play("play 109\nmove Soult and Clausel to Bailén via Córdoba");
    EXPECT_THAT((std::array{sp("sud", "Bailén"), sp("nord", "Bailén")}), ElementsAre(5, 4));
}

TEST_F(CommandCards, Card109InNordsHandLetsSudMoveSoult) {
    army("soult", 4, "Sevilla");
    hold("nord", 109);
    play("play 109\nmove Soult to Córdoba\nend");
    EXPECT_EQ(at("soult"), "Córdoba");
    EXPECT_EQ(asked(), "nord");
}

TEST_F(CommandCards, Card109MayNotEnterEnemyCountryOrRiskInterception) {
    army("soult", 4, "Sevilla");
    army("blake", 1, "Ronda");
    hold("sud", 109);
    play("play 109");
    EXPECT_EQ(refusal("move Soult to Córdoba"), "");
    EXPECT_THAT(refusal("move Soult to Osuna"), HasSubstr("costs 1 CP"));
    EXPECT_THAT(refusal("move Soult to Huelva"), HasSubstr("costs 1 CP"));
}

TEST_F(CommandCards, Card109MayNotBePlayedWithSoultOffTheMap) {
    hold("sud", 109);
    play("");
    EXPECT_THAT(refusal("play 109"), HasSubstr("cannot be played"));
}

}  // namespace
}  // namespace estafette::wellington
