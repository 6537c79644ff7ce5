// Section 35, case by case.
#include "field_fixture.hpp"

namespace estafette::last_gamble {
namespace {

using GrandCampaign = Field;

TEST_F(GrandCampaign, Case35_11_And35_4_ItIsScoredEachNightAndEndsAt8PmOnThe19th) {
    clear("campaign", 15, 11);
    put("soye S2722");
    for (const char* hex : {"SX1409", "SX2006", "SX1303", "S1808", "S3428", "S1431", "N1813", "N1709", "N2220"})
        mark("control", hex, 1);
    for (int woken = 0; woken < 8; ++woken) play("rest");
    EXPECT_TRUE(was_told("15 June, 9 PM\nThe French side scores"));
    EXPECT_TRUE(was_told("15 June is scored. A French strategic victory, by 20 points to 0."));
    EXPECT_TRUE(was_told("17 June is scored. A draw, by 0 points to 0."));
    EXPECT_TRUE(was_told("19 June, 8 PM"));
    EXPECT_FALSE(was_told("19 June, 9 PM"));
    // The French have the 15th, 16th and 18th, and the Coalition the 19th.
    EXPECT_EQ(match->now().result.value().text, "A French strategic victory, by 9 campaign points to 3.");
}

TEST_F(GrandCampaign, Case35_41_And35_3_EachDayCountsItsOwnSectionsAndLignyCountsFromThe16th) {
    for (const auto& [day, points] : {std::pair{15, 20 + 2}, {16, 30 + 2}, {17, 0}, {18, 30}, {19, 25}}) {
        clear("campaign", day, 20);
        put("soye S2722");
        for (const char* hex : {"SX1409", "SX2006", "SX1303"}) mark("control", hex, 1);
        play("end");
        EXPECT_TRUE(was_told(fmt::format("{} June is scored. {}, by {} points to 0.", day,
                                         points == 0 ? "A draw" : "A Coalition strategic victory", points)))
            << told;
    }
    // An enemy's supply source counts too, and on the 16th only the two triangles on S.
    clear("campaign", 16, 20);
    put("soye S2722");
    mark("control", "S5214", 1);
    play("end");
    EXPECT_TRUE(was_told("by 32 points to 5."));
}

TEST_F(GrandCampaign, Case35_41_TheSouthernTrianglesAddNothingToThe16th) {
    clear("campaign", 15, 19);
    put("soye S2722");
    wait_for(15, 20);
    EXPECT_EQ(track("coalition-points"), 5);
    wait_for(16, 3);
    // Gosselies and Fleurus, at midnight.
    EXPECT_EQ(track("coalition-points"), 2);
}

TEST_F(GrandCampaign, Case35_12_And35_13_And35_16_TheCardsAtTheStart) {
    choose("campaign", {});
    play("end\nend\nend");
    EXPECT_EQ(asked(), "french");
    EXPECT_EQ(cards("french-in-play"), 3);
    EXPECT_EQ(numbers_in("coalition-in-play"), "C2");
    wait_for(15, 12, "prussian");
    EXPECT_EQ(cards("french"), 3);
    EXPECT_EQ(cards("prussian") + cards("anglo"), 2);
}

TEST_F(GrandCampaign, Case35_12_WellingtonRollsFrom6PmAndNothingInBrusselsMovesUntilHeWakes) {
    choose("campaign");
    set("schedule", 0);
    wait_for(15, 17, "anglo");
    EXPECT_FALSE(was_told("Wellington to wake"));
    for (const char* order : {"move Wellington to NX1310", "move Beaulieu to NX0611"})
        EXPECT_TRUE(has(refusal(order), "until Wellington wakes"));
    EXPECT_TRUE(may("move Saxe-Weimar to S1814"));
    wait_for(15, 18);
    dice({3});
    wait_for(15, 18, "anglo");
    EXPECT_TRUE(was_told("Wellington to wake, on 2 or less"));
    EXPECT_FALSE(may("move Wellington to NX1310"));
    wait_for(15, 19);
    dice({3});
    wait_for(15, 19, "anglo");
    EXPECT_TRUE(may("move Wellington to NX1310") && may("move Beaulieu to NX0611"));
}

TEST_F(GrandCampaign, Case35_12_TheFrenchStartLateOnThe16th17thAnd18thWithOrWithoutCards) {
    for (const int day : {16, 17, 18, 19}) {
        clear("campaign", day - 1, 20);
        set("cards", day % 2);
        put("soye S2722");
        wait_for(day, 6);
        EXPECT_EQ(may("move Soye to S2721"), day == 19) << day;
        EXPECT_EQ(cards("french-in-play"), day % 2 * 3);
        EXPECT_EQ(pile_of(102) == "french-in-play", day == 17);
        wait_for(day, 7);
        EXPECT_EQ(was_told("the army's leaders to wake"), day != 19);
    }
}

TEST_F(GrandCampaign, Case35_14_And35_15_And35_31_And35_33_And35_34_TheStartingTable) {
    choose("campaign");
    EXPECT_EQ(at("allied-pontoon-train"), at("wellington"));
    EXPECT_EQ(std::ranges::count(pack.pieces, "pontoon", [](const PieceInfo& piece) { return piece.word("kind"); }), 4);
    EXPECT_EQ(at("rapp"), "Not in play");
    EXPECT_EQ(std::ranges::count(start.values_of(pack.marker("damaged")), 1), 0);
    for (const char* wall : {"NX1211", "NX1312", "NX1511"})
        EXPECT_EQ(pack[pack[pack.place(wall)].terrain].id, "chateau");
    clear("campaign", 16, 12);
    put("soye S1801 husson N1701");
    EXPECT_TRUE(may("move Soye to N2634") && may("move Husson to NX1734"));
}

TEST_F(GrandCampaign, Case35_2_AlternateReinforcementsEnterWhereTheExpansionSays) {
    const std::vector<std::tuple<const char*, int, const char*, const char*>> groups{
        {"french", 0, "albert", "SX1616"},  {"french", 1, "rapp", "SX1016"}, {"anglo", 0, "2-81st", "NX1409"},
        {"anglo", 0, "mckenzie", "NX1409"}, {"anglo", 0, "marsh", "NX1409"}, {"anglo", 1, "decken", "NX0706"},
        {"anglo", 2, "de-berry", "NX0706"}};
    for (const auto& [seat, played, piece, hex] : groups) {
        const bool french = std::string_view(seat) == "french";
        clear("campaign", 16, 12, seat);
        put("soye S2722 kempt N1813");
        set(french ? "french-alternates-played" : "coalition-alternates-played", played);
        give(seat, {french ? 129 : 229});
        begin();
        play("play Alternate Reinforcements A");
        EXPECT_LE(gap(piece, hex), 1) << piece;
        EXPECT_EQ(track(french ? "coalition-points" : "french-points"), 2);
    }
}

TEST_F(GrandCampaign, Case35_32_TheCoalitionHasTwoMarchOrdersButNotForASleepingWellington) {
    choose("campaign");
    wait_for(15, 11, "prussian");
    EXPECT_EQ(track("french-march-orders"), 0);
    EXPECT_EQ(track("coalition-march-orders"), 2);
    EXPECT_TRUE(may("concentrate at Fleurus"));
    play("I Corps march to Ligny");
    wait_for(15, 11, "anglo");
    play("Saxe-Weimar march to Gosselies");
    EXPECT_EQ(track("coalition-march-orders"), 1);
}

TEST_F(GrandCampaign, Case35_35_RemovedCardsReturnOnThe16thButForModeCardsAndUsedAlternates) {
    clear("campaign", 15, 20);
    for (const int card : {129, 132, 133, 134}) EXPECT_EQ(pile_of(card), "french-deck");
    EXPECT_EQ(numbers_in("set-aside"), "F4 F25 F26 C4 C25 C26 C31");
    put("soye S2722");
    give("french", {129});
    play("play Alternate Reinforcements A");
    wait_for(16, 0);
    EXPECT_EQ(numbers_in("set-aside"), "F4 C4");
    EXPECT_EQ(pile_of(125), "french-deck");
    EXPECT_EQ(pile_of(129), "removed");
}

TEST_F(GrandCampaign, Case35_36_ANoteTakesNineCompleteTurnsAcrossMoreThanOneWholeSection) {
    const auto turns_to = [&](const std::string& hex) {
        clear("campaign", 16, 8, "anglo");
        put("wellington NX1309 blucher " + hex);
        const auto delivery = box->rules().courier(start, pack.seat("anglo"), pack.seat("prussian"));
        // It comes in the Coalition's half of the turn after those.
        return delivery ? (delivery->due - 1) / 2 - turn() - 1 : -1;
    };
    EXPECT_EQ(turns_to("SX1409"), 9);
    EXPECT_EQ(turns_to("S4319"), 6);
    EXPECT_EQ(turns_to("NX1310"), -1);
    EXPECT_FALSE(box->rules().courier(start, pack.seat("anglo"), pack.seat("french")));
}

TEST_F(GrandCampaign, Case35_37_TheStrategicReserveComesByItsSchedule) {
    choose("campaign");
    EXPECT_EQ(at("beaulieu"), "NX0610");
    const std::vector<std::tuple<int, int, const char*, Words>> schedule{
        {18, 11, "NX2101", {"mckenzie", "bodecker", "marsh"}},
        {18, 19, "NX0708", {"de-berry", "maison-du-roi"}},
        {19, 11, "NX0708", {"decken", "bennigsen", "munro"}},
        {19, 12, "NX0708", {"bulows-landwehr"}}};
    for (const auto& [day, hour, hex, pieces] : schedule) {
        clear("campaign", day, hour - 1);
        put("soye S2722 kempt N1813");
        set("schedule", 1);
        set("french-arrived-until", turn());
        set("coalition-arrived-until", turn());
        begin();
        wait_for(day, hour);
        for (const std::string& piece : pieces) EXPECT_FALSE(on_map(piece)) << piece;
        wait_for(day, hour, "anglo");
        for (const std::string& piece : pieces) EXPECT_LE(gap(piece, hex), 1) << piece;
    }
}

TEST_F(GrandCampaign, Case35_38_ATrainThatLengthensItsLineMayLoseTheUnitsThatAwaitReorganisation) {
    clear("campaign", 16, 10);
    put("french-ii-corps-baggage S1720 soye Awaiting_reorganisation husson Awaiting_reorganisation");
    play("move II Corps Baggage to S1721\nend");
    EXPECT_FALSE(was_told("left behind"));
    begin();
    play("II Corps march to Quatre Bras\nend");
    EXPECT_EQ(at("french-ii-corps-baggage"), "S1720");
    begin();
    dice({4, 5});
    play("move II Corps Baggage to S1719\nend");
    EXPECT_EQ(at("husson"), "Awaiting reorganisation");
    EXPECT_EQ(at("soye"), "Permanently eliminated");
}

TEST_F(GrandCampaign, Case35_38_AUnitReorganisedWithoutSupplyOrATrainRollsToo) {
    clear("campaign", 16, 10);
    put("reille S1720 soye Awaiting_reorganisation");
    dice({1, 5});
    play("reorganise Soye");
    EXPECT_EQ(at("soye"), "Permanently eliminated");
    put("french-ii-corps-baggage NX1309");
    begin();
    dice({1, 4});
    play("reorganise Soye");
    EXPECT_TRUE(on_map("soye") && was_told("no supply"));
    put("french-ii-corps-baggage S1721");
    begin();
    play("reorganise Soye");
    EXPECT_TRUE(on_map("soye") && !was_told("no supply"));
}

TEST_F(GrandCampaign, Case35_39_SuchetAndDavoutComeOnlyInTheFirst24Hours) {
    clear("campaign", 16, 10);
    put("soye S2722");
    give("french", {120, 124});
    play("play Suchet");
    EXPECT_TRUE(on_map("suchet"));
    EXPECT_EQ(pile_of(120), "removed");
    wait_for(16, 11);
    play("play Davout");
    EXPECT_FALSE(on_map("davout"));
    // For Suchet, and for a turn of two triangles.
    EXPECT_EQ(track("coalition-points"), 2 + 2);
}

TEST_F(GrandCampaign, Case35_39_AfterThe16thAnAlternateCardBringsOnlyTheForcesAtHal) {
    const auto brings = [&](const char* seat, int day, int hour, const char* piece) {
        clear("campaign", day, hour, seat);
        put("soye S2722 kempt N1813 6th-infantry N5108");
        give(seat, {std::string_view(seat) == "french" ? 129 : 229});
        begin();
        play("play Alternate Reinforcements A");
        EXPECT_EQ(track("french-points") + track("coalition-points"), on_map(piece) ? 2 : 0);
        return on_map(piece);
    };
    EXPECT_TRUE(brings("french", 16, 21, "albert"));
    EXPECT_FALSE(brings("french", 17, 0, "albert"));
    EXPECT_TRUE(brings("anglo", 17, 0, "anthing"));
    EXPECT_TRUE(brings("anglo", 18, 20, "johnstone"));
    EXPECT_FALSE(brings("prussian", 18, 12, "anthing"));
    EXPECT_FALSE(brings("anglo", 19, 6, "anthing"));
}

TEST_F(GrandCampaign, Case35_39_ThePrussianHandsTheCardOnInTimeForThatTurn) {
    clear("campaign", 18, 20, "prussian");
    put("soye S2722 kempt N1813 6th-infantry N5108");
    give("prussian", {229});
    play("play Alternate Reinforcements A\nend");
    EXPECT_EQ(pile_of(229), "anglo");
    EXPECT_EQ(track("french-points"), 0);
    play("play Alternate Reinforcements A");
    EXPECT_TRUE(on_map("anthing"));
    EXPECT_EQ(track("french-points"), 2);
}

TEST_F(GrandCampaign, Case35_42_APieceLeavesByItsOwnSupplySource) {
    clear("campaign", 16, 10);
    put("soye SX1615 husson S5115");
    EXPECT_FALSE(may("exit Husson"));
    play("exit Soye");
    EXPECT_EQ(at("soye"), "Exited");
}

}  // namespace
}  // namespace estafette::last_gamble
