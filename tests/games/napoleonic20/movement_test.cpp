#include "games/napoleonic20/field.hpp"

namespace estafette::napoleonic20 {
namespace {

TEST_F(Napoleonic20, AUnitMovesOnceAndUpToItsAllowance) {
    deploy("light 1008 reserve 1004");
    play("");
    EXPECT_EQ(endings("move Light").size(), 18);
    EXPECT_TRUE(may("move Res to 1007"));
    EXPECT_TRUE(refuses("move Light to 1011", "cannot reach 1011 from 1008 with 2 movement points"));
    play("move Lt to 1010 via 1009");
    EXPECT_EQ(at("light"), "1010");
    EXPECT_TRUE(refuses("move Light to 1011", "has moved already"));
}

TEST_F(Napoleonic20, FriendsArePassedThroughButNotJoined) {
    deploy("light 1008 first 1009 ksg 2008");
    play("");
    EXPECT_TRUE(may("move Light to 1010"));
    EXPECT_TRUE(refuses("move Light to 1009", "a hex holds one unit"));
    EXPECT_TRUE(refuses("move KSG to 2009", "is not yours"));
    EXPECT_TRUE(refuses("move 1st to 0101", "1st Division cannot reach"));
}

TEST_F(Napoleonic20, ForestStopsAMoveUnlessItIsByRoadAndARoadAddsAPoint) {
    deploy("light 0504 first 0302");
    play("");
    EXPECT_TRUE(may("move Light to 0505"));
    EXPECT_FALSE(may("move Light to 0506"));
    EXPECT_TRUE(may("move 1st to 0602"));
    EXPECT_FALSE(may("move 1st to 0601"));
    EXPECT_FALSE(may("move 1st to 0702"));
}

TEST_F(Napoleonic20, ARiverIsCrossedOnlyByABridgeAndAMinorRiverCostsAPoint) {
    deploy("light 1412 first 1414 third 0812");
    play("");
    EXPECT_FALSE(may("move Light to 1512"));
    EXPECT_TRUE(may("move 1st to 1513"));
    EXPECT_TRUE(may("move 3rd to 0912"));
    EXPECT_FALSE(may("move 3rd to 1011"));
}

TEST_F(Napoleonic20, OneHexIsAlwaysAllowed) {
    deploy("third 0812");
    start_turn("allied", 2, 5);
    EXPECT_EQ(endings("move 3rd"), (Words{"0712", "0713", "0811", "0813", "0912", "0913"}));
}

TEST_F(Napoleonic20, AForcedMarchCostsMoraleAndAddsAPointToEveryUnitButARoutedOne) {
    deploy("light 1008 first 0302 third 1604");
    mark("routed", "third");
    play("force march");
    EXPECT_EQ(morale(), "6:7");
    EXPECT_TRUE(may("move Light to 1011"));
    EXPECT_TRUE(may("move 1st to 0702"));
    EXPECT_FALSE(may("move 3rd to 1607"));
    EXPECT_TRUE(refuses("force march", "already"));
}

TEST_F(Napoleonic20, AForcedMarchComesFirstAndNeverTakesTheLastPoint) {
    deploy("light 1008");
    set_morale(1, 7);
    play("");
    EXPECT_TRUE(refuses("force march", "last point"));
    set_morale(7, 7);
    play("move Light to 1009");
    EXPECT_TRUE(refuses("force march", "before any unit moves"));
}

TEST_F(Napoleonic20, AZoneOfControlStopsAUnitAndHoldsItByDay) {
    deploy("light 1006 first 1009 south-1 1008");
    play("");
    EXPECT_TRUE(may("move Light to 1007"));
    EXPECT_FALSE(may("move Light to 1109"));
    EXPECT_TRUE(refuses("move 1st to 1010", "cannot leave by day"));
    put("light", "0907");
    play("");
    EXPECT_FALSE(may("move Light to 0909"));
}

TEST_F(Napoleonic20, NoZoneCrossesARiverAndARoutedUnitHasNoneAndEntersNone) {
    deploy("light 1412 south-1 1512 first 1009 south-3 1008 third 1706 south-4 1704");
    mark("routed", "south-3");
    mark("routed", "third");
    play("");
    EXPECT_TRUE(may("move Light to 1312"));
    EXPECT_TRUE(may("move 1st to 1010"));
    EXPECT_TRUE(refuses("move 3rd to 1705", "a routed unit may not enter"));
    EXPECT_TRUE(refuses("attack 1512 with Light", "across the river"));
}

TEST_F(Napoleonic20, AtNightUnitsMayLeaveZonesButNotEnterThemAndNobodyFights) {
    deploy("light 1006 first 1009 south-1 1008");
    to_move("allied", 6);
    play("");
    EXPECT_TRUE(may("move 1st to 1011"));
    EXPECT_TRUE(refuses("move Light to 1007", "at night"));
    EXPECT_TRUE(refuses("force march", "at night"));
    EXPECT_TRUE(refuses("attack 1008 with 1st", "no combat at night"));
    play("end");
    EXPECT_EQ(asked(), "french");
}

TEST_F(Napoleonic20, NightEndsRoutsRestsTheArmyAndChargesForLostLinesAndObjectives) {
    deploy("light 1006 south-1 0601 south-3 1501 south-4 1808");
    mark("routed", "light");
    to_move("allied", 6);
    play("end");
    EXPECT_EQ(marked("routed", "light"), 0);
    EXPECT_EQ(morale(), "5:7");
}

TEST_F(Napoleonic20, BrokenUnitsRallyAtNightOnFourAndAreLostOnTwo) {
    for (const char* unit : {"second", "third", "fourth", "fifth", "seventh"}) put(unit, "Broken");
    play("");
    EXPECT_TRUE(refuses("rally 2nd at 0601", "only at night"));
    to_move("allied", 6);
    play("");
    EXPECT_TRUE(refuses("rally 2nd at 0603", "on or beside"));
    play("rally 2nd at 0602 with morale\ndice 1: 3\nleave 7th broken\nend\ndice 1: 4\ndice 1: 3\ndice 1: 2");
    EXPECT_EQ(at("second"), "0602");
    EXPECT_LE(distance("third", "0601"), 1);
    EXPECT_EQ((Words{at("fourth"), at("fifth"), at("seventh")}), (Words{"Broken", "Eliminated", "Broken"}));
    EXPECT_EQ(morale(), "7:7");
}

TEST_F(Napoleonic20, ALullRestoresMoraleUpToSix) {
    deploy("light 1008 first 1004 third 1012");
    set_morale(4, 6);
    play("move Light to 1009\nmove 1st to 1005\nend\nend");
    EXPECT_EQ(morale(), "5:6");
    play("move Light to 1008\nmove 1st to 1004\nmove 3rd to 1013\nend\nend\nforce march\nend");
    EXPECT_EQ(morale(), "4:6");
}

TEST_F(Napoleonic20, MoraleStopsAtTen) {
    set_morale(7, 10);
    start_turn("allied", 2, 11);
    EXPECT_EQ(morale(), "7:10");
}

TEST_F(Napoleonic20, TheDiscardsAreShuffledBackWhenNightEnds) {
    give("discards", {9, 10});
    give("deck", {11});
    to_move("french", 6);
    play("end\ndeal 9");
    EXPECT_EQ((Words{pile_of(9), pile_of(10), pile_of(11)}), (Words{"discards", "deck", "deck"}));
}

TEST_F(Napoleonic20, InfantryBreaksDownIntoTwoCadresAndIsFormedAgain) {
    deploy("light 1008 longa 1004");
    play("");
    EXPECT_TRUE(refuses("split Light to 1009", "optional rule"));
    set("cadres", 1);
    play("");
    EXPECT_FALSE(may("split Longa to 1005"));
    play("split Light to 1009");
    EXPECT_EQ((Words{at("light"), at("allied-cadre-1"), at("allied-cadre-2")}), (Words{"Broken Down", "1008", "1009"}));
    EXPECT_EQ(morale(), "6:7");
    EXPECT_FALSE(may("reform Light at 1009"));
    play("end\nend\nreform Light at 1009");
    EXPECT_EQ((Words{at("light"), at("allied-cadre-1")}), (Words{"1009", "Spare Counters"}));
}

TEST_F(Napoleonic20, FogLiftsOnContactAndFallsAgainAtNight) {
    set("fog-of-war", 1);
    deploy("light 1007 south-1 1604 french-dummy-1 1008");
    for (const char* unit : {"light", "south-1", "french-dummy-1"})
        table.apply(PieceTurned{pack.piece(unit), pack.piece(unit).index + 1});
    play("end");
    EXPECT_EQ(at("french-dummy-1"), "Spare Counters");
    EXPECT_FALSE(is_face_down("light"));
    EXPECT_TRUE(is_face_down("south-1"));
    to_move("allied", 6);
    play("end\nscreen South 1st\nplace South 1st at 1605\nend");
    EXPECT_EQ((Words{at("french-dummy-1"), at("south-1")}), (Words{"1604", "1605"}));
    EXPECT_TRUE(is_face_down("light") && is_face_down("south-1") && is_face_down("french-dummy-1"));
}

TEST(Napoleonic20Pack, APackThatTheRulesCannotPlayIsRefusedWithItsFault) {
    const auto refusal_with = [](const char* where, const Json& value) {
        Json pack = Json::parse(box_with_scenario("vittoria-20")->pack_text());
        pack[Json::json_pointer(where)] = value;
        try {
            open_box(pack.dump());
        } catch (const std::runtime_error& fault) {
            return std::string(fault.what());
        }
        return std::string();
    };
    EXPECT_EQ(refusal_with("/pieces/0/traits/movement", 0),
              "The movement of Centre 1st is 0. It should be from 1 to 20.");
    EXPECT_EQ(refusal_with("/scenarios/0/setup/3/at", "1411"), "In the set-up of Vittoria 20, two units are in 1411.");
}

}  // namespace
}  // namespace estafette::napoleonic20
