// The series rules. The ground about S2722 is clear, with no road, and the highway runs north through S1721 and S1815.
#include "field_fixture.hpp"
#include "support/sitting.hpp"

namespace estafette::last_gamble {
namespace {

class Series : public Field {
public:
    Series() { clear("campaign", 16, 10); }

    // A French attack on the hex, with one die.
    void fight(const std::string& hex, int die) {
        begin();
        play("end");
        dice({die});
        play("attack " + hex);
    }
};

TEST_F(Series, TheMapHasEveryHexThatTheSourceNamesAndItsTownsAreJoinedByRoads) {
    for (const auto& [hex, name] : {std::pair{"S3423", "St Amand"},
                                    {"S4319", "Sombreffe"},
                                    {"S3428", "Fleurus"},
                                    {"S3922", "Ligny"},
                                    {"SX0608", "Marchienne"},
                                    {"SX2712", "Châtelet"},
                                    {"NX0610", "Anderlecht"}})
        EXPECT_EQ(pack[pack.place(hex)].caption, name);
    Paths roads(pack);
    roads.start(pack.place("SX1616"));
    roads.spread(999, [&](Place from, int direction, Place /*to*/, int spent) {
        const LinkInfo& link = pack[pack.grid.links(from)[direction]];
        return link.has(pack.terrain("road")) || link.has(pack.terrain("trail")) ? std::optional(spent + 1)
                                                                                 : std::nullopt;
    });
    for (const char* hex :
         {"S3423", "S4319", "S3428", "S3922", "SX0608", "SX2712", "S1433", "SX1016", "N1709", "NX1409", "NX0706",
          "NX0610", "NX2101", "NX0708", "NX1734", "NX4634", "NX2106", "NX0705", "NX1607"})
        EXPECT_TRUE(roads.reaches(pack.place(hex))) << hex;
    const std::vector<Place>& south = pack[pack.region("south-bank")].places;
    for (const char* hex : {"SX0608", "SX2712", "SX1016", "SX1616"})
        EXPECT_EQ(std::ranges::count(south, pack.place(hex)), 1);
}

TEST_F(Series, ACommanderReachesFourHexesAndAnOfficerThree) {
    put("ney S2716 reille S2720 soye S2723 husson S2724 vandamme S2712 billard S2711");
    for (const char* corps : {"french-ii-corps", "french-iii-corps"}) mark("die", corps, 4);
    // Ney commands one officer. Reille comes first in the pack, and Vandamme is no nearer.
    EXPECT_TRUE(may("move Soye to S2823"));
    EXPECT_TRUE(has(refusal("move Husson to S2823"), "out of command"));
    EXPECT_FALSE(may("move Billard to S2710"));
    mark("die", "french-iii-corps", 3);
    mark("die", "french-ii-corps", 3);
    begin();
    EXPECT_TRUE(may("move Husson to S2823") && may("move Billard to S2710"));
}

TEST_F(Series, AUnitWhoseNameIsShortForAVillagesCanStillBeOrdered) {
    put("campi SX2702 soye SX2701");
    play("move Campi to SX2602");
    EXPECT_EQ(at("campi"), "SX2602");
    EXPECT_EQ(at("soye"), "SX2701");
}

TEST_F(Series, MovementPaysForRoadsWoodsRiversMudAndNight) {
    put("soye S1721 husson S2722 pire S2412 french-ii-corps-artillery S2921 campi SX1612");
    EXPECT_TRUE(may("move Soye to S1813"));
    EXPECT_FALSE(may("move Soye to S1812"));
    EXPECT_TRUE(may("move Husson to S3122"));
    EXPECT_FALSE(may("move Husson to S3222"));
    EXPECT_TRUE(may("move Piré to S2313"));
    EXPECT_FALSE(may("move Campi to SX1811"));
    EXPECT_TRUE(may("move II Corps Artillery to S2621"));
    set("weather", static_cast<int>(Weather::Mud));
    begin();
    EXPECT_FALSE(may("move II Corps Artillery to S2621"));
    set("hour", 21);
    begin();
    EXPECT_TRUE(may("move Husson to S2922"));
    EXPECT_FALSE(may("move Husson to S3022"));
}

TEST_F(Series, AStackHasNoRoadMarchAndIsLimitedByDivisionLeaderAndWalls) {
    put("soye S1721 bauduin S1721 husson S2722 campi S2722 piat S2721 pire S2721 reille S2721 jamin S1911 gauthier "
        "S1910");
    EXPECT_TRUE(may("move S1721 to S1817"));
    EXPECT_FALSE(may("move S1721 to S1816"));
    EXPECT_EQ(refusal("move Piat to S2722"), "That hex would be overstacked.");
    EXPECT_FALSE(may("move Gauthier to Gémioncourt"));
    play("move Reille, Piat and Piré to S2722");
    clear("campaign", 16, 10, "prussian");
    put("12th-infantry S2722 24th-infantry S2722 1st-westphalian-landwehr S2721 6th-infantry S2721 kempt S2723");
    begin();
    EXPECT_TRUE(may("move 1st Westphalian to S2722"));
    EXPECT_FALSE(may("move 6th Infantry to S2722"));
    EXPECT_TRUE(has(refusal("move 6th Infantry to S2723"), "do not stack"));
}

TEST_F(Series, AZoneOfControlStopsAUnitAndHoldsItUntilNight) {
    put("soye S2724 husson S2821 kempt S2722");
    EXPECT_TRUE(has(refusal("move Husson to S2921"), "zone of control"));
    play("move Soye to S2723");
    EXPECT_FALSE(may("move Soye to S2724"));
    set("hour", 21);
    begin();
    EXPECT_TRUE(may("move Husson to S2921"));
    EXPECT_FALSE(may("move Soye to S2723"));
}

TEST_F(Series, AFormationMovesOnOneOrderAndAMarchCarriesItselfOutWithNoMessage) {
    put("soye S1433 bauduin S1433 husson S1434 reille S1434 french-ii-corps-baggage S1434");
    play("move II Corps to Quatre Bras");
    EXPECT_LT(gap("soye", "S1808"), 22);
    EXPECT_LE(gap("reille", at("soye")), 3);
    EXPECT_GE(gap("french-ii-corps-baggage", "S1808"), gap("husson", "S1808"));
    play("II Corps march to Quatre Bras\nend");
    EXPECT_GE(turn(), turn_at(16, 13));
    EXPECT_LE(turn(), turn_at(16, 16));
    for (const char* unit : {"soye", "bauduin", "husson"}) EXPECT_LE(gap(unit, "S1808"), 2);
    EXPECT_FALSE(has(question().text, "Marching"));
    EXPECT_EQ(marked("control", "S1431"), 1);
}

TEST_F(Series, OnlyAMarchOrderDoesWithoutCommandAndNoMarchEntersAnEnemyZone) {
    put("soye S1721 billard S2722 kempt S1815");
    set("french-march-orders", 1);
    for (const char* corps : {"french-ii-corps", "french-iii-corps"}) mark("die", corps, 6);
    play("send Billard to Ligny\nmarch Soye to Quatre Bras\nend");
    EXPECT_EQ(at("billard"), "S2722");
    EXPECT_NE(at("soye"), "S1721");
    EXPECT_GE(gap("soye", "S1815"), 2);
}

TEST_F(Series, ARestingArmyIsWokenByDawnByTheEnemyOrAtItsOwnRequest) {
    put("soye S1433 kempt S1808");
    wait_for(16, 10, "anglo");
    play("rest\nend\nend");
    EXPECT_EQ(asked(), "french");
    play("Soye march to Frasnes\nend");
    play("move Soye to S1812\nend");
    EXPECT_EQ(asked(), "anglo");
    begin();
    play("rest for 2 turns\nrest");
    EXPECT_EQ(turn(), turn_at(16, 13));
    play("rest");
    EXPECT_EQ(turn(), turn_at(17, 6));
    play("ask me at every turn\nrest\nrest");
    EXPECT_EQ(turn(), turn_at(17, 7));
}

TEST_F(Series, PiecesAreShownWithinThreeHexesOfOpenGroundAndHiddenAgainOutOfSight) {
    put("soye S2724 kempt S2721 pack S2720 husson S1914 best S2414");
    int cover = 100;
    for (const char* id : {"soye", "kempt", "pack", "husson", "best"})
        start.apply(PieceTurned{pack.piece(id), ++cover});
    play("move Husson to S2114\nend");
    EXPECT_FALSE(is_hidden("soye") || is_hidden("kempt"));
    EXPECT_TRUE(is_hidden("pack") && is_hidden("best"));
    play("move Kempt to S2719\nend");
    EXPECT_TRUE(is_hidden("soye"));
    set("weather", static_cast<int>(Weather::Rain));
    begin();
    play("end");
    EXPECT_TRUE(is_hidden("kempt"));
}

TEST_F(Series, AVedetteScreensLikeAnyHiddenForceAndGivesWay) {
    put("pire S2724 kempt S2719");
    EXPECT_FALSE(may("deploy Piré's Vedette at S2720"));
    play("deploy Piré's Vedette at S2722\nend");
    EXPECT_FALSE(may("move Kempt to S2723"));
    play("move Kempt to S2721\nend");
    EXPECT_EQ(gap("pires-vedette", "S2722"), 2);
    play("recall Piré's Vedette");
    EXPECT_FALSE(on_map("pires-vedette"));
}

TEST_F(Series, OddsRoundDownWithTerrainAndCombinedArms) {
    put("soye S2723 pire S2622 french-ii-corps-artillery S2822 kempt S2722 husson S2224 domon S2224 pack S2223");
    play("end");
    EXPECT_EQ(odds("attack S2722"), "16 against 5, +1 for combined arms: 4 to 1");
    EXPECT_EQ(odds("attack Mellet"), "6 against 6: 1 to 1");
}

TEST_F(Series, EveryEngagedEnemyIsAttackedThoughNobodyNeedAttackATown) {
    put("soye S2722 kempt S2721 pack S2821 husson S2224 best S2223");
    play("end");
    EXPECT_EQ(odds("attack S2721"), "6 against 9: 2 to 3");
    dice({6});
    play("end");
    EXPECT_EQ(gap("soye", "S2722"), 2);
    EXPECT_FALSE(was_told("Husson attacks"));
}

TEST_F(Series, ResultsRetreatEliminateExchangeAndShock) {
    put("reille S2724 soye S2723 bauduin S2723 best S2722");
    fight("S2722", 2);  // 13 against 3: Dr4.
    EXPECT_EQ(gap("best", "S2722"), 4);
    fight("S2722", 1);
    EXPECT_EQ(at("best"), "Casualties");
    EXPECT_EQ(track("coalition-lost"), 3);
    fight("S2722", 6);
    EXPECT_EQ(at("best"), "Casualties");
    EXPECT_EQ(marked("reduced", "soye"), 1);
    put("best Not_in_play kempt S2722");
    fight("S2722", 5);  // 13 against 5: shock, at initiative 3 against 4.
    EXPECT_EQ(gap("soye", "S2723"), 1);
    put("husson S2721");
    mark("reduced", "kempt");
    fight("S2722", 4);  // Dr2, with zones all round.
    EXPECT_EQ(at("kempt"), "Permanently eliminated");
}

TEST_F(Series, AChateauTurnsARetreatIntoShock) {
    put("soye S1912 bauduin S1912 kempt S1911");
    fight("Gémioncourt", 2);
    EXPECT_TRUE(was_told("13 against 10: 1 to 1") && was_told("Shock"));
    EXPECT_EQ(at("kempt"), "S1911");
}

TEST_F(Series, OnlyUnitsInCommandInSupplyAndInGoodHeartAdvance) {
    const auto is_offered = [&] {
        fight("S2722", 1);
        return question().kind == Asking::Option;
    };
    put("soye S2723 bauduin S2723 best S2722 reille S2723");
    EXPECT_FALSE(is_offered());
    put("french-ii-corps-baggage S1721");
    EXPECT_TRUE(is_offered());
    play("advance");
    EXPECT_EQ(at("soye") + at("reille"), "S2722S2722");
    mark("losses", "french-ii-corps", 19);
    EXPECT_FALSE(is_offered());
    mark("losses", "french-ii-corps", 18);
    put("reille S1721");
    EXPECT_FALSE(is_offered());
}

TEST_F(Series, GunsFireFirstAndAtHalfStrengthAtThreeHexes) {
    put("french-ii-corps-artillery S2724 guard-foot-artillery S2421 kempt S2722 soye S2921 pack S3021");
    play("end");
    EXPECT_EQ(odds("bombard S2722"), "strength 9");
    dice({5});
    play("bombard S2722 with II Corps Artillery");
    EXPECT_EQ(gap("kempt", "S2722"), 1);
    begin();
    play("end");
    dice({5});
    play("bombard S2722");
    EXPECT_EQ(marked("reduced", "kempt"), 1);
}

TEST_F(Series, AChargeRidesThroughOrLeavesItsTargetInSquare) {
    put("guyot S2723 kempt S2722 pire S3022 pack S3021");
    play("end");
    EXPECT_FALSE(may("charge S3021"));
    dice({4});
    play("charge S2722");
    EXPECT_EQ(at("guyot"), "S2721");
    put("pire Not_in_play");
    begin();
    dice({6});
    play("charge S2722");
    EXPECT_EQ(at("guyot"), "Casualties");
    EXPECT_TRUE(has(refusal("move Kempt to S2721"), "no movement left"));
}

TEST_F(Series, TheDefendersChoicesHaveDefaultsAndStandingOrders) {
    put("soye S2723 vivian S2722");
    fight("S2722", 1);
    EXPECT_EQ(gap("vivian", "S2722"), 2);
    EXPECT_FALSE(was_told("Result"));
    begin();
    say("anglo", "never retire\nretreat toward Ligny");
    dice({2});
    play("attack S2722");
    EXPECT_EQ(gap("vivian", "S3922"), 10);
    begin();
    say("anglo", "ask me at every attack");
    play("attack S2722");
    EXPECT_EQ(asked(), "anglo");
    EXPECT_TRUE(may("stand") && may("retire"));
}

TEST_F(Series, LossesDemoraliseAndAUnitRecoversThenReturnsReduced) {
    put("soye S2723 bauduin S2723 best S2722 picton S1808 allied-reserve-baggage S1807");
    mark("losses", "british-5th-division", 4);
    fight("S2722", 1);
    EXPECT_TRUE(was_told("British 5th Division: demoralised."));
    EXPECT_EQ(track("french-points"), 2);
    EXPECT_FALSE(may("reorganise Best"));
    wait_for(16, 12, "anglo");
    dice({5, 4});
    play("reorganise Best\nreorganise British 5th Division");
    EXPECT_EQ(at("best"), "S1808");
    EXPECT_EQ(marked("reduced", "best"), 1);
    EXPECT_TRUE(was_told("no longer demoralised"));
}

TEST_F(Series, ALoneTrainIsTakenAndALoneLeaderRunsForIt) {
    put("soye S2724 wellington S2722 allied-reserve-baggage S2722 kempt S1808");
    dice({3});
    play("move Soye to S2723\nend");
    EXPECT_EQ(at("wellington"), "S1808");
    EXPECT_EQ(track("french-points"), 2);
    begin();
    dice({2});
    play("move Soye to S2723\nend");
    EXPECT_EQ(track("french-points"), 7);
}

TEST_F(Series, PontoonsCrossRiversAndBridgesCanBeDamagedAndRepaired) {
    put("french-pontoon-train-1 SX1712 soye SX1712 husson N5109 french-ii-corps-artillery N5109 campi N5109");
    EXPECT_FALSE(may("move Soye to SX1811"));
    play("lay Pontoon 1 to SX1811\nmove Soye to SX1811");
    dice({3, 3});
    play("damage the bridge to N5209 with Husson");
    EXPECT_EQ(marked("damaged", "N5109 - N5209"), 1);
    play("repair the bridge to N5209 with Campi");
    EXPECT_EQ(marked("damaged", "N5109 - N5209"), 0);
}

TEST_F(Series, TheWeatherIsRolledAtDawnNoonAnd3Pm) {
    clear("campaign", 17, 11);
    put("soye S2722");
    begin();
    dice({4});
    wait_for(17, 14);
    EXPECT_TRUE(has(question().text, "rain"));
    wait_for(17, 15);
    EXPECT_TRUE(has(question().text, "fair"));
}

TEST_F(Series, ASmallLeadIsASmallVictoryWhateverTheRatio) {
    for (const auto& [lost, level] :
         {std::pair{3, "A draw"}, {6, "marginal"}, {14, "marginal"}, {15, "tactical"}, {30, "strategic"}}) {
        clear("campaign", 17, 20);
        put("soye S2722");
        set("coalition-lost", lost);
        play("end");
        EXPECT_TRUE(was_told(level)) << lost;
    }
}

TEST_F(Series, AForkAtAnyQuestionPlaysToTheEnd) {
    Sitting sitting(box, "last-gamble-ixelles", 3);
    int orders = 0;
    int forks = 0;
    sitting.play_until([&] {
        const Question& asked_now = sitting.match.open_questions().at(0);
        if (asked_now.kind == Asking::Turn && orders++ % 20 != 0) return false;
        RandomChooser chooser(orders);
        EXPECT_FALSE(sitting.match.fork(asked_now.seat, chooser, orders).result.text.empty());
        return ++forks == 8;
    });
    EXPECT_GE(forks, 4);
}

TEST_F(Series, ARulingMayMovePiecesButNotBreakTheTable) {
    put("soye S2722 kempt S1808");
    EXPECT_TRUE(say("french", "propose move Kempt to S2720").taken());
    for (const char* seat : {"anglo", "prussian"}) say(seat, "agree");
    EXPECT_EQ(at("kempt"), "S2720");
    for (const char* change : {"move Kempt to S2722", "set Hour to 23", "move French II Corps to S1808"})
        EXPECT_FALSE(say("french", std::string("propose ") + change).taken()) << change;
}

}  // namespace
}  // namespace estafette::last_gamble
