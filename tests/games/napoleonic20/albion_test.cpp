// Each test is named for its case in the game's exclusive rules.
#include "games/napoleonic20/field.hpp"

namespace estafette::napoleonic20 {
namespace {

// Ramsgate is 2203, Deal 2108, Dover 1812 and Folkestone 1314.
class AlbionStart : public Field {
public:
    AlbionStart() : Field(box_with_scenario("albion-20"), "albion-20") {}

    void set_up(const std::string& then = "") {
        play(
            "place LD at 0304\nplace SD1 at 0311\nplace Dummy 1 at 0310\nplace Kent at 1005\nplace Dummy 2 at 1205\n"
            "land at Deal\nplace II at 2108\nplace Legion at 2009\nplace Dummy at 2008\n" +
            then);
    }
    [[nodiscard]] int count_in(const char* place) const {
        return static_cast<int>(
            std::ranges::count_if(pack.pieces, [&](const PieceInfo& piece) { return at(piece.id.c_str()) == place; }));
    }
    [[nodiscard]] std::string owner(const char* marker, const char* place) const {
        return marked(marker, place) == 0 ? "nobody" : pack[Seat(marked(marker, place) - 1)].id;
    }
    void own(const char* marker, const char* place, const char* seat) {
        mark(marker, place, pack.seat(seat).index + 1);
    }
};

// The French are to move on turn 4, with a marker at Deal.
class Albion : public AlbionStart {
public:
    Albion() {
        clear_for("french", 4);
        own("loc", "2108", "french");
        set("french-markers", 1);
    }
    void fill_pool() {
        for (const char* corps : {"iii", "iv", "v"}) put(corps, "Reinforcement Pool");
    }
    // Whether a corps comes to the port on that roll.
    bool lands_on(int die, int turn = 2) {
        fill_pool();
        set("landings", 0);
        start_turn("french", turn, 0, fmt::format("dice 1: {}", die));
        return count_in("Arriving") == 1;
    }
};

TEST_F(AlbionStart, Case1And2TheStourIsAMinorRiverAndFourUnitsAreElite) {
    const auto stour = std::ranges::find(pack.scenery.courses, "Stour", &Scenery::Course::name);
    ASSERT_NE(stour, pack.scenery.courses.end());
    EXPECT_EQ(pack[stour->terrain].id, "minor-river");
    Words elite;
    for (const PieceInfo& piece : pack.pieces) {
        if (piece.number("elite") != 0) elite.push_back(piece.id);
    }
    EXPECT_EQ(elite, (Words{"guard", "dg", "kent", "hg"}));
}

TEST_F(Albion, Case2OnlyTheImperialGuardCostsMoraleToCommit) {
    deploy("guard 1808 kent 1708");
    battle("attack 1708", {2});
    EXPECT_EQ(morale(), "8:7");
    battle("attack 1808", {4});
    EXPECT_EQ(morale(), "8:7");
    battle("attack 1708", {1});
    EXPECT_EQ(morale(), "8:5");
}

TEST_F(Albion, Case2DoverGivesItsGarrisonThreeAndAnyOtherUnitTwo) {
    deploy("iii 1811 dg 1812");
    battle("attack Dover", {4});
    EXPECT_TRUE(was_told("defence 5 (Dover Garrison 2, its own works +3)"));
    clear_for("french", 4);
    deploy("iii 1811 sd2 1812");
    battle("attack Dover", {3});
    EXPECT_TRUE(was_told("defence 4 (2nd Southern District 2, Fortified +2)"));
}

TEST_F(Albion, Case2TheGarrisonRoutsAsEliteButCannotBeRallied) {
    deploy("iii 1808 dg 1708");
    battle("attack 1708", {4, 3});
    EXPECT_EQ(distance("dg", "1708"), 1);
    clear_for("french", 4);
    mark("routed", "dg", 0);
    deploy("iii 1808 iv 1807 dg 1708");
    battle("attack as required", {6});
    EXPECT_EQ(at("dg"), "Eliminated");
}

TEST_F(AlbionStart, Case3TheBritishSetUpFirstFaceDownWithinTwoHexesOfTheirTowns) {
    play("");
    EXPECT_EQ((Words{asked(), morale(), owner("control", "English Channel")}), (Words{"allied", "8:8", "french"}));
    for (const auto& [unit, hex] : {std::pair{"London District", "0304"},
                                    {"1st Southern District", "0311"},
                                    {"British Dummy 1", "0311"},
                                    {"Kent", "1005"},
                                    {"British Dummy 2", "1005"}}) {
        const Words hexes = endings(fmt::format("place {} at", unit));
        EXPECT_EQ(hexes.size(), pack.grid.within(pack.place(hex), 2).size());
        for (const std::string& each : hexes) EXPECT_LE(pack.grid.distance(pack.place(each), pack.place(hex)), 2);
    }
    EXPECT_TRUE(refuses("place Kent at 0304", "within 2 hexes of 1005 (Canterbury)"));
    EXPECT_EQ(
        (Words{at("dg"), at("sd2"), at("reserve"), at("vol"), at("lon"), at("ed"), at("vii"), at("hg"), at("wd")}),
        (Words{"1812", "Turn 4", "Turn 5", "Turn 6", "Turn 7", "Turn 9", "Turn 9", "Set Aside", "Set Aside"}));
    EXPECT_TRUE(is_face_down("kent") && is_face_down("guard") && !is_face_down("dg") && !is_face_down("sd2"));
}

TEST_F(AlbionStart, Case3TheFrenchLandAtRamsgateFolkestoneOrDeal) {
    play("place LD at 0304\nplace SD1 at 0311\nplace Dummy 1 at 0310\nplace Kent at 1005\nplace Dummy 2 at 1205");
    EXPECT_EQ(endings("land"), (Words{"1314", "2108", "2203"}));
    play("land at Folkstone");
    EXPECT_EQ(owner("loc", "1314"), "french");
    EXPECT_EQ(marked("improved", "1314"), 0);
    EXPECT_TRUE(may("place II at 1312") && may("place Legion at 1312") && may("place Dummy at 1312"));
    EXPECT_FALSE(may("place II at 1311"));
}

TEST_F(AlbionStart, Case3AAPassEndsTheDeploymentAndWithoutFogAllIsTurnedUp) {
    set_up("pass");
    EXPECT_TRUE(was_told("Turn 1: 25 August, afternoon."));
    for (const PieceInfo& piece : pack.pieces) EXPECT_FALSE(is_face_down(piece.id.c_str()));
    EXPECT_EQ((Words{at("allied-dummy-1"), at("french-dummy-1")}), (Words{"Spare Counters", "Spare Counters"}));
}

TEST_F(AlbionStart, Case3AWithFogTheUnitsAndDummiesStayFaceDown) {
    set("fog-of-war", 1);
    set_up("pass");
    EXPECT_TRUE(is_face_down("kent") && is_face_down("allied-dummy-1") && is_face_down("ii"));
    EXPECT_EQ(at("french-dummy-1"), "2008");
}

TEST_F(AlbionStart, Case3BAManeuverMovesTwoUnitsTwoPointsWithTheRoadBonusButNotTheGarrison) {
    set_up();
    EXPECT_FALSE(may("move Dummy to 1707"));
    play("move Dummy to 1808\nend");
    EXPECT_TRUE(refuses("move DG to 1712", "may not move before"));
    play("move Kent to 1207\nmove LD to 0305");
    EXPECT_EQ((Words{asked(), morale()}), (Words{"french", "8:8"}));
    EXPECT_TRUE(may("pass"));
}

TEST_F(AlbionStart, Case3BMovingBesideAnEnemyEndsTheDeploymentAtOnce) {
    set_up("move Legion to 1912");
    EXPECT_TRUE(was_told("Turn 1: France moves."));
}

TEST_F(AlbionStart, Case3CTheFrenchReinforceWithARandomCorpsBesideAMarker) {
    set_up(fmt::format("reinforce\ndeal {}\nplace at 2107", pack.piece("guard").index));
    EXPECT_EQ((Words{at("guard"), morale(), asked()}), (Words{"2107", "8:7", "allied"}));
    EXPECT_TRUE(is_face_down("guard"));
}

TEST_F(AlbionStart, Case3CTheBritishReinforceByComingATurnSoonerAndFromTurn1OnTheMap) {
    set_up("move II to 2107\nend\nreinforce\nmove II to 2108\nend\nreinforce\nmove II to 2107\nend\nreinforce at 0211");
    EXPECT_EQ((Words{at("sd2"), at("reserve"), at("ed"), at("vii"), morale()}),
              (Words{"0211", "Turn 2", "Turn 6", "Turn 9", "5:8"}));
    EXPECT_TRUE(is_face_down("sd2"));
}

TEST_F(AlbionStart, Case3DASecondWaveCostsTwoAndPlacesOrImprovesAMarker) {
    set_up();
    EXPECT_EQ(endings("land"), (Words{"1314", "2203"}));
    play("land at Ramsgate");
    EXPECT_TRUE(endings("land").empty() && endings("improve").empty());
    play("move LD to 0305\nend");
    EXPECT_TRUE(endings("land").empty());
    play("improve Deal");
    EXPECT_EQ((Words{owner("loc", "2203"), morale()}), (Words{"french", "8:4"}));
    EXPECT_EQ(marked("improved", "2108"), 1);
}

TEST_F(Albion, Case3LonAndEdArriveOnOneOrTwoAndViiJoinsThePoolOnTurn9) {
    put("lon", "Turn 7");
    put("ed", "Turn 9");
    put("vii", "Turn 9");
    start_turn("allied", 6);
    start_turn("allied", 7, 0, "dice 1: 3");
    start_turn("allied", 9, 0, "dice 1: 2\ndice 1: 3");
    EXPECT_EQ((Words{at("lon"), at("ed")}), (Words{"Arriving", "Turn 9"}));
    start_turn("french", 9, 0, "dice 1: 1");
    EXPECT_EQ(at("vii"), "Reinforcement Pool");
}

TEST_F(AlbionStart, Case4And5TheFrenchMoveFirstWithNoEventOrSealiftOnTurn1) {
    set_up("pass");
    EXPECT_EQ(asked(), "french");
    EXPECT_EQ(cards("deck"), 12);
    EXPECT_TRUE(purposes.empty());
}

TEST_F(Albion, Case9_86TheFrenchRetreatTowardAPortWithTheirMarker) {
    deploy("ii 1708 kent 1707");
    battle("attack 1707", {1, 3});
    EXPECT_EQ(distance("ii", "2108"), 1);
}

TEST_F(Albion, Case9_86TheBritishRetreatWestOrToTheirMarkerOnlyAtAnInvasionPort) {
    for (const auto& [hex, ways] : {std::pair{"2101", Words{"1607"}}, {"2203", Words{"1607", "1707", "1807"}}}) {
        pace = Pace::Strict;
        clear_for("french", 4);
        own("loc", hex, "allied");
        deploy("ii 1709 kent 1708");
        for (const char* unit : {"ii", "kent"}) mark("battle", unit, 0);
        battle("attack 1708", {}, "no reserves\nno reserves\ndice 1: 4");
        EXPECT_EQ(std::ranges::count(endings("retreat"), "1807"), std::ranges::count(ways, "1807")) << hex;
        EXPECT_TRUE(at("kent") == "1607" || may("retreat to 1607"));
    }
}

TEST_F(Albion, Case11_5ACorpsLandsOnThePortsNumberSpendingOnePoint) {
    mark("control", "English Channel", 0);
    EXPECT_FALSE(lands_on(4));
    EXPECT_TRUE(lands_on(5));
    EXPECT_TRUE(may("move V Corps to 2108") && may("move V Corps to 2107"));
    EXPECT_FALSE(may("move V Corps to 2106"));
    play("end");
    EXPECT_EQ(count_in("Reinforcement Pool"), 3);
}

TEST_F(Albion, Case11_5NoMoreThanTwoCorpsLandInATurn) {
    fill_pool();
    own("loc", "2203", "french");
    own("loc", "1812", "french");
    start_turn("french", 2, 0, "dice 1: 6\ndice 1: 6");
    EXPECT_EQ(count_in("Arriving"), 2);
}

TEST_F(Albion, Case11_51AnImprovedMarkerAddsTwoAndTheChannelOneEitherWay) {
    EXPECT_FALSE(lands_on(3));
    EXPECT_TRUE(lands_on(4));
    mark("improved", "2108");
    EXPECT_FALSE(lands_on(1));
    EXPECT_TRUE(lands_on(2));
    own("control", "English Channel", "allied");
    EXPECT_FALSE(lands_on(3));
    EXPECT_TRUE(lands_on(4));
    EXPECT_EQ(purposes.back(), "the sealift to 2108 (Deal), needing 5 (improved +2, the Channel -1)");
}

TEST_F(Albion, Case11_52TheChannelShiftsOneLevelAtATime) {
    for (const char* expected : {"nobody", "allied", "allied"}) {
        start_turn("allied", 2, 5);
        EXPECT_EQ(owner("control", "English Channel"), expected);
    }
    start_turn("french", 2, 6);
    EXPECT_EQ(owner("control", "English Channel"), "nobody");
    start_turn("french", 2, 7);
    EXPECT_EQ(owner("control", "English Channel"), "allied");
}

TEST_F(Albion, Case11_6TheCounterInvasionIsWithinTwoCoastalHexesOfAFreePortAndStays) {
    start_turn("allied", 2, 8);
    EXPECT_TRUE(endings("land").empty());
    mark("control", "English Channel", 0);
    deploy("ii 1812");
    start_turn("allied", 2, 8);
    EXPECT_TRUE(may("land at Ramsgate") && may("land at 1002") && may("land at 1513"));
    for (const char* hex : {"Deal", "2107", "Dover", "1713", "1102", "0803"})
        EXPECT_FALSE(may(std::string("land at ") + hex)) << hex;
    play("land at Ramsgate");
    EXPECT_EQ((Words{owner("loc", "2203"), morale()}), (Words{"allied", "8:7"}));
    start_turn("allied", 2, 8);
    EXPECT_TRUE(endings("land").empty());
}

TEST_F(Albion, Case11_7TheBritishArriveInTheirAreasOnTheWestEdge) {
    put("sd2", "Turn 4");
    put("reserve", "Turn 5");
    put("hg", "Set Aside");
    start_turn("allied", 4, 9);
    EXPECT_TRUE(may("move SD2 to 0110") && may("move HG to 0103"));
    EXPECT_FALSE(may("move SD2 to 0103") || may("move Res to 0103"));
    for (const RegionInfo& area : pack.regions) {
        for (const Place hex : area.places) EXPECT_TRUE(pack.grid.on_edge(hex, Compass::West));
    }
}

TEST_F(Albion, Case12_1aAUnitEvenADummyMayLeaveForLondon) {
    deploy("french-dummy-1 0203 ld 0105");
    table.apply(PieceTurned{pack.piece("french-dummy-1"), 1});
    play("move Dummy to 0103\nend\nend");
    EXPECT_EQ((Words{at("french-dummy-1"), morale()}), (Words{"0103", "8:8"}));
    play("exit\nend");
    EXPECT_EQ((Words{at("french-dummy-1"), morale()}), (Words{"Eliminated", "7:9"}));
}

TEST_F(Albion, Case12_1bAUnitEvenADummySmashesALandingSite) {
    deploy("allied-dummy-1 2107 ii 2109 iii 2103");
    table.apply(PieceTurned{pack.piece("allied-dummy-1"), 1});
    mark("improved", "2108");
    to_move("allied", 4);
    play("move Dummy 1 to Deal\nend");
    EXPECT_EQ((Words{owner("loc", "2108"), morale()}), (Words{"nobody", "9:7"}));
    EXPECT_EQ(marked("improved", "2108"), 0);
    own("loc", "2203", "allied");
    play("move III to Ramsgate\nend");
    EXPECT_EQ((Words{owner("loc", "2203"), morale()}), (Words{"nobody", "8:8"}));
}

TEST_F(Albion, Case14TheNavyGivesAPointAtNight) {
    set_morale(5, 5);
    to_move("french", 3);
    play("end\nend");
    EXPECT_EQ(morale(), "6:7");
}

TEST_F(Albion, Case14TheSealiftHasTwoMoreAtNight) {
    EXPECT_FALSE(lands_on(1, 3));
    EXPECT_TRUE(lands_on(2, 3));
}

TEST_F(Albion, Case14FavershamAndAshfordAreTheAlliedObjectives) {
    deploy("ii 0304 iii 0311");
    to_move("allied", 3);
    play("end");
    EXPECT_EQ(morale(), "7:8");
}

TEST_F(Albion, Case16_8MilitiaIsEliminatedRoutsFartherAndIsRoutedByAWithdrawal) {
    for (const int option : {0, 1}) {
        set("militia", option);
        const auto attack = [&](const char* units, std::initializer_list<int> dice) {
            clear_for("french", 4);
            set_morale(8, 8);
            mark("routed", "lon", 0);
            deploy(units);
            battle("attack as required", dice);
        };
        attack("iii 1808 lon 1708", {2});
        EXPECT_EQ(marked("routed", "lon"), option);
        EXPECT_EQ(morale(), "8:8");
        attack("iii 1808 lon 1708", {4, 1});
        EXPECT_EQ(distance("lon", "1708"), 1 + 2 * option);
        attack("iii 1808 iv 1807 lon 1708", {6});
        EXPECT_EQ(at("lon"), option == 1 ? "Eliminated" : "Broken");
    }
}

TEST_F(Albion, Case16_8MilitiaCannotBreakDownIntoCadres) {
    deploy("lon 1708");
    set("cadres", 1);
    for (const int option : {0, 1}) {
        set("militia", option);
        start_turn("allied", 2);
        EXPECT_EQ(may("split Lon to 1707"), option == 0);
    }
}

TEST_F(Albion, ANavalActionPlacesTheSpareMarkerAtAnyFreeInvasionPortOrImprovesOne) {
    fill_pool();
    deploy("kent 1314");
    start_turn("french", 2, 4, "dice 1: 1\ndice 1: 1");
    EXPECT_EQ(endings("land"), (Words{"1812", "2203"}));
    EXPECT_TRUE(may("improve Deal"));
    play("land at Dover\ndice 1: 6");
    EXPECT_TRUE(may("move V Corps to Dover"));
    EXPECT_FALSE(may("improve Deal"));
}

TEST_F(Albion, TheDukeOfYorkMarchesOnlyWithNoUnitBroken) {
    put("ld", "Broken");
    start_turn("allied", 2, 1);
    EXPECT_EQ(track("forced"), 0);
    put("ld", "0304");
    start_turn("allied", 2, 1);
    EXPECT_EQ(track("forced"), 1);
}

TEST_F(Albion, AtTheEndALeadOfTwoWins) {
    for (const auto& [allied, expected] : {std::pair{6, "A marginal victory for the French"},
                                           {7, "A draw"},
                                           {9, "A draw"},
                                           {10, "A marginal victory for the British"}}) {
        set_morale(allied, 8);
        to_move("allied", 17);
        play("end");
        EXPECT_EQ(verdict(), expected);
    }
}

}  // namespace
}  // namespace estafette::napoleonic20
