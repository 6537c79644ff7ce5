#include "games/wellington/scene.hpp"

namespace estafette::wellington {
namespace {

using Movement = Scene;

TEST_F(Movement, AnArmyTakesAllItsLeaderCanCommandUnlessToldOtherwise) {
    army("clausel", 6, "Burgos");
    impulse("nord", 3);
    play("move Clausel to Vitoria\nmove Clausel with 1 to Pamplona");
    EXPECT_THAT((std::array{sp("nord", "Burgos"), sp("nord", "Vitoria"), sp("nord", "Pamplona")}),
                ElementsAre(2, 3, 1));
    EXPECT_EQ(track("cp"), 1);
    EXPECT_EQ(refusal("move Clausel to Vitoria with 2"), "Clausel can take at most 1 SP from Pamplona.");
}

TEST_F(Movement, LooseSoldiersCostACpForEachInfantryOrCavalryPiece) {
    put("nord", 6, "Burgos");
    impulse("nord", 4);
    play("move a cavalry from Burgos to Lerma\nmove 3 French SP from Burgos to Vitoria");
    EXPECT_EQ(sp("nord", "Lerma"), 2);
    EXPECT_EQ(track("cp"), 1);
    EXPECT_EQ(refusal("move 3 from Vitoria to Burgos"), "That costs 2 CP, and Armée du Nord has 1.");
}

TEST_F(Movement, ARouteMayBeWrittenInSeveralWays) {
    const auto legs = [&](const char* order) {
        Words texts;
        for (const Line& line : read_message(box, order, {edition.britain}, {edition.britain})) {
            texts.push_back(box.language().text_of(box.language().readings(line.words).at(0)));
        }
        return texts;
    };
    for (const char* order : {"move Wellington to Salamanca via Ciudad Rodrigo", "Wellington via Rodrigo to Salamanca",
                              "march Wellington from Almaraz to Ciudad Rodrigo, then Salamanca",
                              "move Wellington to Ciudad Rodrigo and then to Salamanca"}) {
        EXPECT_THAT(legs(order), ElementsAre("move Wellington to Ciudad Rodrigo", "move Wellington to Salamanca"))
            << order;
    }
    EXPECT_THAT(legs("move 2 SP from Lisbon to Almaraz via Fuentes and Rodrigo"),
                ElementsAre("move 2 from Lisbon to Fuentes d'Oñoro", "move 2 from Fuentes d'Oñoro to Ciudad Rodrigo",
                            "move 2 from Ciudad Rodrigo to Almaraz"));
    EXPECT_THAT(legs("move Hill alone to Beja via Evora"),
                ElementsAre("move Hill to Évora with 0", "move Hill to Beja with 0"));
    EXPECT_THAT(legs("move Wellington from Almaraz to Talavera"),
                ElementsAre("move Wellington to Talavera de la Reina"));
}

TEST_F(Movement, AnArmyGroupCostsACpForEachArmyAndMovesUnderItsSeniorLeader) {
    army("wellington", 5, "Fuentes d'Oñoro");
    army("de-espana", 5, "Fuentes d'Oñoro");
    impulse("britain", 2);
    play("move De España and Wellington to Almeida");
    EXPECT_THAT((std::array{sp("british", "Almeida"), sp("spanish", "Almeida"), track("cp")}), ElementsAre(5, 4, 0));
    impulse("spain", 2);
    play("");
    EXPECT_THAT(refusal("move De España and Wellington to Viseu"), HasSubstr("Wellington is senior"));
}

TEST_F(Movement, ARefusalSaysWhereTheLeaderCanGo) {
    army("wellington", 5, "Almaraz");
    impulse("britain", 2);
    play("");
    const Line line = read_message(box, "move Wellington to Zamora", {open.seat}, {open.seat}).at(0);
    const Returned returned = refusal_of(box, table, line, open);
    EXPECT_THAT(returned.reason, HasSubstr("Wellington cannot reach Zamora from Almaraz"));
    EXPECT_THAT(returned.nearest,
                ::testing::IsSupersetOf({"move Wellington to Ciudad Rodrigo", "move Wellington to Cáceres",
                                         "move Wellington to Talavera de la Reina"}));
    EXPECT_EQ(refusal("move Soult to Cáceres"), "Soult is not one of Britain's leaders.");
}

TEST_F(Movement, AnOrderWithAPartLeftUnsaidIsRefusedWithItsReason) {
    put("hill", "Elvas");
    impulse("britain", 2);
    play("");
    EXPECT_EQ(refusal("besiege"), "No army can lay siege now.");
    EXPECT_EQ(refusal("besiege Burgos"), "Britain has no leader at Burgos.");
    EXPECT_EQ(refusal("flag Elvas"), "Elvas is friendly already.");
    EXPECT_EQ(refusal("play 17"), "Britain does not hold Portuguese Unrest.");
    EXPECT_EQ(refusal("intercept"), "That answers a question which has not been asked.");
}

TEST_F(Movement, APassCausesAttritionUnlessBothEndsAreFriendly) {
    army("clausel", 3, "Avila");
    flag("spain", {"Salamanca"});
    impulse("nord", 3);
    play("move Clausel to Madrid\nmove Clausel to Avila\nmove Clausel to Salamanca\ndice 4: 6 6 5");
    EXPECT_EQ(sp("nord", "Salamanca"), 1);
}

TEST_F(Movement, GoingFromUnfriendlyCountryIntoMoreOfItRisksAmbush) {
    army("hill", 1, "Almaraz");
    impulse("britain", 1);
    play("move Hill to Talavera\ndice 2: 6 6");
    EXPECT_EQ(at("hill"), "Force Pool");
}

TEST_F(Movement, FromTheFifthDuchyItIsAForcedMarch) {
    army("marmont", 2, "Bordeaux");
    impulse("nord", 6);
    play(
        "move Marmont to Lerma via Bayonne, San Sebastián, Vitoria, Burgos\ndice 3: 6\nmove Marmont to Burgos\ndice 2");
    EXPECT_EQ(sp("nord", "Burgos"), 1);
}

TEST_F(Movement, SoldiersBringTheirMarchToTheArmyThatPicksThemUp) {
    put("nord", 2, "Bordeaux");
    army("marmont", 1, "Burgos");
    impulse("nord", 5);
    play("move 2 from Bordeaux to Burgos via Bayonne, San Sebastián, Vitoria\nmove Marmont to Lerma\ndice 4");
    EXPECT_EQ(sp("nord", "Lerma"), 3);
}

TEST_F(Movement, TheCommanderOfTwoPowersSharesOutAttrition) {
    army("wellington", 3, "Almaraz");
    army("blake", 3, "Almaraz");
    impulse("britain", 2);
    play("move Wellington and Blake to Talavera\ndice 8: 6 6\nlose 2 Spanish SP");
    EXPECT_THAT((std::array{sp("british", "Talavera de la Reina"), sp("spanish", "Talavera de la Reina")}),
                ElementsAre(3, 1));
}

TEST_F(Movement, AnEnemyFortressStopsAnArmyWhichMayNotBesiegeItAtOnce) {
    army("hill", 4, "Elvas");
    impulse("britain", 3);
    play("move Hill to Badajoz");
    EXPECT_THAT(refusal("move Hill to Mérida"), HasSubstr("can move no further"));
    EXPECT_THAT(refusal("move 2 from Badajoz to Mérida"), HasSubstr("0 SP free"));
    EXPECT_THAT(refusal("besiege Badajoz"), HasSubstr("must wait"));
    EXPECT_THAT(refusal("flag Badajoz"), HasSubstr("by siege"));
}

TEST_F(Movement, AnArmyFlagsAnEmptyDuchyNextToItAndSoldiersOnlyTheirOwn) {
    army("hill", 1, "Almaraz");
    put("british", 1, "Zafra");
    put("sud", 1, "Cáceres");
    impulse("britain", 3);
    play("flag Talavera for Spain\nflag Zafra for Britain");
    EXPECT_THAT((std::array{holder("Talavera de la Reina"), holder("Zafra")}), ElementsAre("spain", "britain"));
    EXPECT_EQ(track("cp"), 1);
    EXPECT_EQ(refusal("flag Cáceres for Spain"), "The enemy is in Cáceres.");
    EXPECT_THAT(refusal("flag Sevilla for Spain"), HasSubstr("no army in it or next to it"));
    EXPECT_EQ(refusal("flag Almaraz"), "That could mean 2 different orders.");
}

TEST_F(Movement, BritainHasOneConvoyOfUpToFivePiecesBetweenFriendlyPorts) {
    army("beresford", 6, "Lisbon");
    impulse("britain", 8);
    play("");
    EXPECT_THAT(refusal("convoy Beresford to Cádiz with 5"), HasSubstr("at most 5"));
    EXPECT_THAT(refusal("convoy 1 from Lisbon to Barcelona"), HasSubstr("must be friendly"));
    EXPECT_EQ(refusal("convoy 1 from Lisbon to Elvas"), "Elvas is not a port.");
    play("convoy Beresford to Cádiz");
    EXPECT_THAT((std::array{sp("british", "Cádiz"), track("cp")}), ElementsAre(4, 3));
    EXPECT_EQ(refusal("convoy 1 from Lisbon to Cádiz"), "Britain has had its one convoy.");
    put("spanish", 1, "Cádiz");
    impulse("spain", 2);
    play("");
    EXPECT_EQ(refusal("convoy 1 from Cádiz to Valencia"), "Only Britain may convoy without a card.");
}

TEST_F(Movement, AConvoyDoesNotRestSoldiersWhoHaveMarched) {
    put("british", 1, "Braga");
    impulse("britain", 6);
    play(
        "move 1 from Braga to Lisbon via Porto, Coimbra, Leiria\nconvoy 1 from Lisbon to Faro\nmove 1 from Faro to "
        "Beja\ndice 1: 6");
    EXPECT_EQ(sp("british", "Beja"), 0);
}

using Building = Scene;

TEST_F(Building, AnSpCostsTwoAndALeaderHalfHisCommandRating) {
    impulse("sud", 8);
    play("build 2 in Tarbes\nrebuild Suchet in Toulouse");
    EXPECT_THAT((std::array{sp("sud", "Tarbes"), track("cp")}), ElementsAre(2, 1));
    EXPECT_THAT(refusal("build 1 in Sevilla"), HasSubstr("not a Home duchy"));
    EXPECT_THAT(refusal("rebuild Drouet in Tarbes"), HasSubstr("Home key"));
}

TEST_F(Building, PiecesComeBackFromTheRegroupBoxForOneCpEach) {
    army("blake", 2, "Regroup Box");
    impulse("spain", 3);
    play("return 2 to Murcia\nreturn Blake to Valencia");
    EXPECT_THAT((std::array{sp("spanish", "Murcia"), track("cp")}), ElementsAre(2, 0));
    EXPECT_EQ(at("blake"), "Valencia");
}

TEST_F(Building, InABesiegedFortressBringsOnABattleAndTheLosersRegroup) {
    put("sud", 3, "Valencia");
    impulse("spain", 4);
    play("build 2 in Valencia\nstand\ndice 2\ndice 5: 5");
    EXPECT_EQ(sp("spanish", "Regroup Box"), 2);
    EXPECT_THAT(refusal("return 2 to Murcia"), HasSubstr("0 SP in the Regroup Box that it can bring now"));
}

using Reactions = Scene;

TEST_F(Reactions, NobodyInterceptsOrEvadesAcrossARiver) {
    army("wellington", 5, "Ciudad Rodrigo");
    flag("spain", {"Ciudad Rodrigo"});
    army("marmont", 2, "Zamora");
    put("nord", 1, "Salamanca");
    impulse("britain", 1);
    play("move Wellington to Salamanca");
    EXPECT_THAT(choices(),
                UnorderedElementsAre("stand", "evade to Avila", "evade to Valladolid", "evade to Lumbrales"));
}

TEST_F(Reactions, InterceptorsDefendWithoutTheGroundAndCannotEvade) {
    army("hill", 2, "Ciudad Rodrigo");
    flag("spain", {"Ciudad Rodrigo"});
    army("marmont", 2, "Valladolid");
    impulse("britain", 1);
    play("move Hill to Salamanca\nintercept with Marmont\ndice 2: 3 3\ndice 5\ndice 6: 5");
    EXPECT_EQ(pools.back(), "2 Marmont, 2 strength, 2 French");
    EXPECT_THAT((std::array{at("marmont"), at("hill")}), ElementsAre("Salamanca", "Ciudad Rodrigo"));
}

TEST_F(Reactions, AnArmyThatFailsToInterceptTriesNoMoreInThatImpulse) {
    army("hill", 2, "Ciudad Rodrigo");
    flag("spain", {"Ciudad Rodrigo", "Lumbrales"});
    army("marmont", 2, "Valladolid");
    impulse("britain", 3);
    play("move Hill to Salamanca\nintercept\ndice 2: 3 2\nmove Hill to Salamanca via Lumbrales");
    EXPECT_EQ(open.kind, Asking::Turn);
    EXPECT_EQ(at("marmont"), "Valladolid");
}

}  // namespace
}  // namespace estafette::wellington
