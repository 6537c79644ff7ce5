// Section 34, case by case.
#include "field_fixture.hpp"

namespace estafette::last_gamble {
namespace {

using Sambre = Field;

TEST_F(Sambre, Case34_11_And34_16_ItRunsFrom11AmTo1PmNextDayWithTheFrenchFirst) {
    choose("sambre");
    set("schedule", 0);
    play("end\nend\nend");
    EXPECT_EQ(asked(), "french");
    EXPECT_TRUE(has(question().text, "15 June, 11 AM"));
    play_to_the_end();
    EXPECT_TRUE(was_told("16 June, 1 PM\n"));
    EXPECT_FALSE(was_told("16 June, 2 PM"));
    EXPECT_TRUE(match->now().result);
}

TEST_F(Sambre, Case34_12_And34_13_ModeCardsComeAtTheStartAndBonusCardsInTurnTwo) {
    choose("sambre", {});
    EXPECT_EQ(pile_of(105), "removed");
    play("end\nend\nend");
    EXPECT_EQ(cards("french-in-play"), 2);
    EXPECT_EQ(cards("coalition-in-play"), 1);
    EXPECT_EQ(cards("french"), 0);
    wait_for(15, 12, "prussian");
    EXPECT_EQ(cards("french"), 3);
    EXPECT_EQ(cards("prussian") + cards("anglo"), 2);
}

TEST_F(Sambre, Case34_12_TheFrenchDrawAgainOnThe16thAndAreLateForItsFirstDaylightTurn) {
    clear("sambre", 15, 21);
    set("cards", 1);
    put("soye S2722");
    wait_for(16, 0);
    EXPECT_EQ(cards("french-in-play"), 2);
    EXPECT_EQ(pile_of(102), "french-in-play");
    EXPECT_TRUE(may("move Soye to S2721"));
    wait_for(16, 6);
    EXPECT_TRUE(has(refusal("move Soye to S2721"), "late"));
    wait_for(16, 7);
    EXPECT_TRUE(may("move Soye to S2721"));
    EXPECT_FALSE(was_told("to wake"));
}

TEST_F(Sambre, Case34_14_And34_15_OnlyTheFrenchHavePontoonsAndNoLaSouffelUnitComes) {
    choose("sambre");
    wait_for(15, 21);
    for (const char* train : {"french-pontoon-train-1", "french-pontoon-train-2", "french-pontoon-train-3"})
        EXPECT_TRUE(on_map(train));
    for (const char* absent : {"allied-pontoon-train", "rapp", "mandeville"}) EXPECT_EQ(at(absent), "Not in play");
}

TEST_F(Sambre, Case34_2_AlternateCardsHastenVandammeThenThe10thThenThe11thDivision) {
    clear("sambre", 15, 11);
    put("billard SX1015");
    give("french", {129, 132, 133});
    play("play Alternate Reinforcements A");
    EXPECT_TRUE(on_map("vandamme") && on_map("corsin"));
    EXPECT_EQ(at("billard"), "SX1015");
    EXPECT_FALSE(on_map("gengoult"));
    EXPECT_TRUE(has(refusal("play Alternate Reinforcements B"), "for this turn"));
    wait_for(15, 12);
    play("play Alternate Reinforcements B");
    EXPECT_TRUE(on_map("gengoult") && on_map("dupeyroux") && !on_map("dufour"));
    wait_for(15, 13);
    play("play Alternate Reinforcements C");
    EXPECT_TRUE(on_map("dufour") && on_map("lagarde"));
}

TEST_F(Sambre, Case34_2_TheExampleOfTwoInapplicableCards) {
    choose("sambre");
    give("french", {129, 132});
    wait_for(15, 14);
    play("play Alternate Reinforcements A as inapplicable");
    EXPECT_FALSE(on_map("vandamme"));
    wait_for(15, 15);
    const int points = track("coalition-points");
    play("play Alternate Reinforcements B");
    EXPECT_TRUE(was_told("It is inapplicable"));
    EXPECT_FALSE(on_map("dufour"));
    EXPECT_EQ(track("coalition-points"), points);
}

TEST_F(Sambre, Case34_31_NoBridgeStartsDamagedAndNoneOnTheSambreCanBe) {
    clear("sambre", 15, 12, "prussian");
    EXPECT_EQ(std::ranges::count(start.values_of(pack.marker("damaged")), 1), 0);
    put("6th-infantry SX1511");
    EXPECT_EQ(refusal("damage the bridge to SX1512 with 6th Infantry"), "No bridge over the Sambre may be damaged.");
}

TEST_F(Sambre, Case34_32_TheFrenchHaveOneMarchOrderAndTheCoalitionFour) {
    choose("sambre");
    play("end\nend\nend");
    EXPECT_EQ(track("french-march-orders"), 1);
    EXPECT_EQ(track("coalition-march-orders"), 4);
    play("6th Division march to Gosselies\n8th Division march to Gilly");
    EXPECT_EQ(track("french-march-orders"), 0);
    EXPECT_TRUE(has(question().text, "French 6th Division to Gosselies (S1431) by March Order"));
    EXPECT_FALSE(has(question().text, "French 8th Division to Gilly (SX2006) by"));
}

TEST_F(Sambre, Case34_33_ICorpsConcentratesOnOnePlaceButForThoseLeftOut) {
    clear("sambre", 15, 11, "prussian");
    put("12th-infantry S2722 24th-infantry S2721 6th-infantry S2622");
    mark("die", "prussian-i-corps", 6);
    EXPECT_TRUE(may("concentrate at St Amand") && may("concentrate at Fleurus"));
    EXPECT_FALSE(may("concentrate at Ligny"));
    play("concentrate at Fleurus\nconcentrate at Sombref\nhalt 24th Infantry");
    EXPECT_TRUE(has(refusal("move 24th Infantry to S2720"), "initiative"));
    play("end");
    EXPECT_LT(gap("12th-infantry", "S4319"), 16);
    EXPECT_LT(gap("6th-infantry", "S4319"), 17);
    EXPECT_EQ(at("24th-infantry"), "S2721");
    EXPECT_EQ(track("coalition-march-orders"), 4);
    wait_for(15, 12, "prussian");
    EXPECT_FALSE(may("concentrate at Fleurus"));
    set("concentration", 0);
    begin();
    EXPECT_FALSE(may("concentrate at Fleurus"));
}

TEST_F(Sambre, Case34_34_And34_42_OnlyTheTwoSouthernMapsAreInPlayAndNothingLeaves) {
    clear("sambre", 15, 12);
    put("soye S1801 husson S1534 campi SX1616");
    EXPECT_TRUE(has(refusal("move Soye to N2634"), "not a hex of the map in play"));
    EXPECT_TRUE(may("move Husson to SX1301"));
    EXPECT_TRUE(has(refusal("exit Campi"), "Nothing may leave"));
}

TEST_F(Sambre, Case34_35_ThePrussiansAndThenTheFrenchSetUpFreelyAndHidden) {
    choose("sambre");
    EXPECT_EQ(asked(), "prussian");
    for (const char* hex : {"S4319", "SX0608", "SX2712"}) EXPECT_TRUE(may(std::string("place 7th Infantry at ") + hex));
    EXPECT_TRUE(has(refusal("place 7th Infantry at SX1513"), "outside"));
    play("place 7th Infantry at SX2712\nplace Lützow's First Vedette at S2722\nend\nend");
    EXPECT_EQ(at("7th-infantry"), "SX2712");
    EXPECT_TRUE(has(refusal("place Soye at SX2715"), "within 3 hexes"));
    EXPECT_TRUE(has(refusal("place Soye at S1008"), "outside"));
    EXPECT_FALSE(may("place Husson at SX2716"));
    play("place Soye at SX2716\nplace 8th Division at SX3515\nplace Domon and Dumont at SX0316\nend");
    EXPECT_EQ(at("soye"), "SX2716");
    EXPECT_EQ(at("corsin"), "SX3515");
    for (const char* piece : {"soye", "dumont", "7th-infantry", "zieten", "saxe-weimar"}) EXPECT_TRUE(is_hidden(piece));
}

TEST_F(Sambre, Case34_35_EntryHexesAreSealedUntilAllTheReinforcementsHaveCome) {
    choose("sambre");
    play("end\nend");
    EXPECT_FALSE(may("I Cavalry Corps enters at SX2016"));
    play("I Cavalry Corps enters at SX2816\nend");
    EXPECT_LE(gap("pajol", "SX2816"), 1);
    wait_for(15, 20);
    EXPECT_FALSE(was_told("SX2816"));
    wait_for(15, 21);
    EXPECT_TRUE(was_told("The French note of entry hexes is opened: French I Cavalry Corps at SX2816."));
}

TEST_F(Sambre, Case34_35_WithoutTheOptionOnlyRoadblocksArePlaced) {
    choose("sambre", {{"cards", false}, {"free-set-up", false}});
    EXPECT_FALSE(may("place 7th Infantry at S4319"));
    play("end\nend");
    EXPECT_TRUE(has(question().text, "15 June, 11 AM"));
    EXPECT_EQ(at("7th-infantry"), "SX2006");
}

TEST_F(Sambre, Case34_36_TheListedCardsAreRemoved) {
    choose("sambre");
    EXPECT_EQ(numbers_in("removed"), "F4 F5 F9 F29 C2 C4 C7 C23 C25 C26 C29 C31 C29 C29 C29");
}

TEST_F(Sambre, Case34_41_EachTriangleScoresForThePrussiansEachTurnThatTheyHoldIt) {
    clear("sambre", 15, 12);
    put("soye SX1511");
    wait_for(15, 13);
    EXPECT_EQ(track("coalition-points"), 5);
    play("move Soye to Charleroi");
    wait_for(15, 14);
    EXPECT_EQ(track("coalition-points"), 5 + 4);
    EXPECT_EQ(track("french-points"), 0);
}

TEST_F(Sambre, Case34_4_And34_41_QuatreBrasAndFleurusScoreButNotLignySombreffeOrTheSouthernMap) {
    clear("sambre", 16, 13);
    put("soye S2722");
    for (const char* hex : {"S1808", "S3428", "S3922", "S4319", "SX1409", "SX2006", "SX1303"}) mark("control", hex, 1);
    play("end");
    // Gosselies is still the Prussians', and is a triangle.
    EXPECT_EQ(match->now().result.value().text, "A French strategic victory, by 20 points to 1.");
}

TEST_F(Sambre, Case34_5_ARoadblockStopsAllMovementThroughItsHexside) {
    clear("sambre", 15, 12);
    put("soye SX1512 domon SX1512 napoleon SX1512");
    mark("roadblock", "SX1511 - SX1512");
    for (const char* piece : {"Soye", "Domon"}) EXPECT_FALSE(may(fmt::format("move {} to SX1511", piece)));
    mark("roadblock", "SX1511 - SX1512", 0);
    begin();
    EXPECT_TRUE(may("move Soye to SX1511"));
}

TEST_F(Sambre, Case34_51_FiveAndTwoRoadblocksGoAtDefilesNorthOfTheSambre) {
    choose("sambre");
    EXPECT_FALSE(may("place Prussian Roadblock 6 at SX1409 facing SX1408"));
    EXPECT_TRUE(has(refusal("place Roadblock 1 at SX1513 facing SX1514"), "outside"));
    EXPECT_TRUE(has(refusal("place Roadblock 1 at S1720 facing S1719"), "defile"));
    EXPECT_TRUE(has(refusal("place Roadblock 1 at S2722 facing S2721"), "road or trail"));
    play("place Roadblock 1 at SX1409 facing SX1408\nend\nend");
    for (int n = 1; n <= 6; ++n) EXPECT_EQ(on_map(fmt::format("prussian-roadblock-{}", n)), n <= 5);
    for (int n = 1; n <= 3; ++n) EXPECT_EQ(on_map(fmt::format("anglo-allied-roadblock-{}", n)), n <= 2);
    EXPECT_EQ(at("prussian-roadblock-1"), "SX1409");
    EXPECT_TRUE(is_hidden("prussian-roadblock-1"));
}

TEST_F(Sambre, Case34_52_AnArmyBuildsThreeAtNightNearItsUnitsAndAwayFromTheEnemy) {
    clear("sambre", 15, 20);
    put("soye SX1409 husson SX2008 6th-infantry SX2005");
    EXPECT_TRUE(has(refusal("build a roadblock at SX1409 facing SX1408"), "9 PM"));
    wait_for(15, 21);
    EXPECT_TRUE(has(refusal("build a roadblock at SX1513 facing SX1514"), "near enough"));
    EXPECT_TRUE(has(refusal("build a roadblock at SX2006 facing SX1907"), "zone of control"));
    play("build a roadblock at SX1409 facing SX1408\nbuild a roadblock at SX1512 facing SX1511");
    EXPECT_TRUE(has(refusal("build a roadblock at SX1408 facing SX1409"), "already"));
    play("build a roadblock at SX1410 facing SX1511");
    EXPECT_TRUE(has(refusal("build a roadblock at SX1409 facing SX1410"), "all the roadblocks"));
    // Each affects one hexside.
    EXPECT_TRUE(may("move Soye to SX1410"));
}

TEST_F(Sambre, Case34_52_AnAllysUnitIsNearEnoughAndSoIsAnyPieceOfHisThatIsFaceDown) {
    const auto may_build_near = [&](const std::string& piece, int cover) {
        clear("sambre", 15, 21, "prussian");
        put("6th-infantry S2722 " + piece + " SX1406");
        start.apply(PieceTurned{pack.piece(piece), cover});
        return may("build a roadblock at SX1409 facing SX1408");
    };
    EXPECT_TRUE(may_build_near("kempt", 0));
    EXPECT_FALSE(may_build_near("picton", 0));
    EXPECT_TRUE(may_build_near("picton", 900));
}

TEST_F(Sambre, Case34_53_InfantryBehindARoadblockIsDoubledAndCavalryCannotAttackThroughIt) {
    clear("sambre", 15, 12);
    put("6th-infantry S1720 soye S1721 pire S1721 husson S1620");
    mark("roadblock", "S1720 - S1721");
    play("end");
    EXPECT_FALSE(may("attack S1720 with Piré"));
    // Husson has nobody else to fight, so he joins in, and the attack is not only through the roadblock.
    EXPECT_EQ(odds("attack S1720 with Soye"), "11 against 4: 2 to 1");
    put("husson S1026");
    begin();
    play("end");
    EXPECT_EQ(odds("attack S1720"), "6 against 8: 2 to 3");
    dice({1});
    play("attack S1720");
    EXPECT_NE(at("6th-infantry"), "S1720");
    EXPECT_EQ(marked("roadblock", "S1720 - S1721"), 0);
}

TEST_F(Sambre, Case34_53_TheDoublingIsOnTopOfATownsWorth) {
    clear("sambre", 15, 12);
    put("6th-infantry SX1409 soye SX1410");
    mark("roadblock", "SX1409 - SX1410");
    play("end");
    EXPECT_EQ(odds("attack SX1409"), "6 against 12: 1 to 2");
}

TEST_F(Sambre, Case34_53_GunsThatDriveOffItsDefendersClearARoadblock) {
    clear("sambre", 15, 12);
    put("6th-infantry S1720 soye S1721 french-ii-corps-artillery S1722");
    mark("roadblock", "S1720 - S1721", 2);
    play("end");
    dice({2});
    play("bombard S1720");
    EXPECT_EQ(marked("roadblock", "S1720 - S1721"), 0);
}

TEST_F(Sambre, Case34_54_AForceOnTheMoveClearsTheEnemysRoadblockButNotItsOwn) {
    for (const int owner : {1, 2}) {
        clear("sambre", 15, 12);
        put("soye SX1512");
        mark("roadblock", "SX1511 - SX1512", owner);
        play("move 6th Division to Charleroi");
        EXPECT_EQ(marked("roadblock", "SX1511 - SX1512"), owner % 2);
    }
}

TEST_F(Sambre, Case34_54_AMarchIsNotHeldUpByItsOwnHorseAndGunsInFrontOfARoadblock) {
    clear("sambre", 15, 12);
    put("pire SX1512 french-ii-corps-artillery SX1512 soye SX1513");
    mark("roadblock", "SX1511 - SX1512", 2);
    play("II Corps march to Jumet\nend");
    EXPECT_EQ(marked("roadblock", "SX1511 - SX1512"), 0);
    for (const char* piece : {"soye", "pire"}) EXPECT_LE(gap(piece, "SX1303"), 2);
}

TEST_F(Sambre, Case34_54_InfantryBesideAnUndefendedRoadblockClearsItForTwoPoints) {
    clear("sambre", 15, 12);
    put("soye SX1512 domon SX1512 husson SX1513");
    mark("roadblock", "SX1511 - SX1512");
    EXPECT_FALSE(may("clear the roadblock to SX1511 with Domon"));
    EXPECT_FALSE(may("clear the roadblock to SX1511 with Husson"));
    play("clear the roadblock to SX1511 with Soye");
    // Two points are left, for four hexes of road.
    EXPECT_TRUE(may("move Soye to SX1408"));
    EXPECT_FALSE(may("move Soye to SX1407"));
    put("6th-infantry SX1511");
    begin();
    EXPECT_TRUE(has(refusal("clear the roadblock to SX1511 with Soye"), "defended"));
}

}  // namespace
}  // namespace estafette::last_gamble
