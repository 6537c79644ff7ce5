#include "games/napoleonic20/field.hpp"

namespace estafette::napoleonic20 {
namespace {

TEST(Napoleonic20Pack, TheCombatTableIsThatOfTheFirstEdition) {
    const Edition edition(box_with_scenario("albion-20")->pack());
    const Words rows{"AB AR AR AW N EX EX", "AR AR AW N DW DW DW",  "AR AW N DW DW DW DR",
                     "AR N DW DW DR DR DR", "AW DW DW DR DR DR DB", "N DW DR DR DR DB DB"};
    const Words names{"AB", "AR", "AW", "N", "EX", "DW", "DR", "DB"};
    for (int die = 1; die <= 6; ++die) {
        Words row;
        for (int column = -2; column <= 4; ++column)
            row.push_back(names[static_cast<int>(edition.outcome(die, column))]);
        EXPECT_EQ(joined(row), rows[die - 1]);
        EXPECT_EQ(edition.outcome(die, -9), edition.outcome(die, -2));
        EXPECT_EQ(edition.outcome(die, 9), edition.outcome(die, 4));
    }
}

TEST_F(Napoleonic20, EveryEngagedUnitMustAttackAndEveryEnemyBesideOneBeAttacked) {
    deploy("light 0908 first 0909 south-1 1008 south-3 1009");
    play("end");
    EXPECT_TRUE(refuses("end", "Light Division and 1st Division must attack, and 1008 and 1009 must be attacked"));
    play("attack 1008 with Light");
    EXPECT_TRUE(refuses("attack 1008 with 1st", "1009 must be attacked"));
    EXPECT_TRUE(refuses("attack 1009 with Light", "is not beside"));
    play("attack 1009 with 1st\nend\ndice 1: 2\ndice 1: 2");
    EXPECT_EQ(purposes, (Words{"the attack on 1008, column +1", "the attack on 1009, column +1"}));
}

TEST_F(Napoleonic20, OneUnitBesideTwoAttacksBothAndTheRequiredAttacksCanBeLeftToTheReferee) {
    deploy("second 0909 south-1 1008 south-3 1009");
    battle("attack as required", {3});
    EXPECT_TRUE(was_told("Attack 4 (2nd Division 4) against defence 4 (South 1st 2, South 3rd 2)."));
}

TEST_F(Napoleonic20, InABattleEveryAttackerTouchesEveryDefender) {
    deploy("light 0908 first 0909 third 1010 south-1 1008 south-3 1009");
    play("end\nattack 1008 with Light and 1st");
    EXPECT_TRUE(refuses("attack 1009 with 1st", "must touch every defender"));
}

TEST_F(Napoleonic20, AFortifiedUnitNeedNotAttackNorARoutedOneBeAttacked) {
    deploy("light 0511 south-1 0512 first 1007 south-3 1008");
    mark("routed", "south-3");
    play("begin combat");
    EXPECT_EQ(choices(), (Words{"end", "attack 1008 with 1st Division", "attack 0512 with Light Division"}));
    play("end");
    EXPECT_EQ(asked(), "french");
}

TEST_F(Napoleonic20, OnlyTheBestTerrainCountsAndARiverOnlyIfAllCrossIt) {
    const auto odds = [&](const std::string& units, const std::string& declared, const std::string& order) {
        clear_for("allied", 2);
        for (const PieceInfo& piece : pack.pieces) mark("battle", piece.id, 0);
        deploy(units);
        play("end\n" + declared);
        return box.rules().odds(table, open.seat, box.language().matches(words_of(order), open.choices).at(0));
    };
    EXPECT_EQ(odds("light 0504 south-1 0505", "", "attack 0505"), "3 against 3, column 0");
    EXPECT_EQ(odds("light 0508 south-1 0507 south-3 0509", "attack 0509", "attack 0507"), "3 against 6, column -2");
    EXPECT_EQ(odds("light 0510 south-1 0511", "attack 0511", "commit reserves"), "4 against 4, column 0");
    EXPECT_EQ(odds("light 1414 south-1 1514", "", "attack 1514"), "3 against 3, column 0");
    EXPECT_EQ(odds("light 0811 first 0812 south-1 0912", "attack with Light", "attack with 1st"),
              "6 against 3, column +3");
    EXPECT_EQ(odds("light 0811 first 0911 south-1 0912", "attack with Light", "attack with 1st"),
              "6 against 2, column +4");
}

TEST_F(Napoleonic20, ArtilleryAttacksAtDoubleStrengthAndNeverAdvances) {
    deploy("light 0908 south-reserve 1008");
    to_move("french", 2);
    play("end\nattack 0908");
    EXPECT_TRUE(refuses("advance Sou Res", "never advance"));
    play("end\ndice 1: 2");
    battle("attack 1008", {2});
    EXPECT_EQ(purposes, (Words{"the attack on 0908, column +1", "the attack on 1008, column +1"}));
}

TEST_F(Napoleonic20, EachSideMayBuyReservesTheAttackerFirst) {
    deploy("light 0908 south-1 1008");
    battle("attack 1008 with Light and reserves", {}, "commit reserves\ndice 1: 2");
    EXPECT_TRUE(was_told("Attack 4 (Light Division 3, reserves +1) against defence 3 (South 1st 2, reserves +1)."));
    EXPECT_EQ(morale(), "6:6");
}

TEST_F(Napoleonic20, ABrokenUnitSwingsMoraleAndTheWinnerAdvancesAsOrdered) {
    deploy("light 0908 morillo 0909 south-1 1008");
    battle("attack 1008 with Light, Morillo\nadvance Morillo", {6});
    EXPECT_EQ((Words{at("south-1"), at("morillo"), at("light"), morale()}), (Words{"Broken", "1008", "0908", "8:6"}));
}

TEST_F(Napoleonic20, InAnExchangeTheAttackerLosesAtLeastAsMuchStrength) {
    deploy("second 0908 morillo 0909 longa 1007 south-1 1008");
    battle("attack as required", {1});
    EXPECT_EQ((Words{at("south-1"), at("morillo"), at("longa"), morale()}), (Words{"Broken", "Broken", "1007", "6:6"}));
}

TEST_F(Napoleonic20, ABeatenAttackerWithdrawsAndTheDefenderMayAdvance) {
    deploy("light 0908 south-1 1008");
    battle("attack 1008", {1}, "retreat to 0808\nadvance");
    EXPECT_EQ((Words{at("light"), at("south-1"), morale()}), (Words{"0808", "0908", "7:7"}));
}

TEST_F(Napoleonic20, ARoutCostsMoraleOnlyIfItIsLongerThanTheUnitsAllowance) {
    deploy("light 0908 south-1 1008 first 0904 south-3 1004");
    battle("attack 1008\nattack 1004", {5, 2, 5, 3});
    EXPECT_EQ(distance("south-1", "1008"), 2);
    EXPECT_EQ(distance("south-3", "1004"), 3);
    EXPECT_EQ(marked("routed", "south-1") + marked("routed", "south-3"), 2);
    EXPECT_EQ(morale(), "7:6");
}

TEST_F(Napoleonic20, ARetreatShunsEnemyZonesAndRollsForEachThatItMustEnter) {
    deploy("light 0908 longa 1110 south-1 1008");
    battle("attack as required", {3});
    EXPECT_EQ(at("south-1"), "1108");
    clear_for("allied", 2);
    deploy("light 0908 longa 1109 south-1 1008");
    battle("attack as required", {2, 4});
    EXPECT_EQ(distance("south-1", "1008"), 1);
    clear_for("allied", 2);
    deploy("light 0908 longa 1109 south-1 1008");
    battle("attack as required", {2, 3});
    EXPECT_EQ((Words{at("south-1"), morale()}), (Words{"Broken", "8:6"}));
}

TEST_F(Napoleonic20, ARetreatOverAnUnbridgedRiverIsHazardousToo) {
    deploy("longa 1312 morillo 1313 south-1 1412");
    battle("attack as required", {3, 4});
    EXPECT_TRUE(purposes.back().starts_with("South 1st crossing the river"));
}

TEST_F(Napoleonic20, ARetreatGoesOnThroughFriendsOnlyIfItMust) {
    deploy("light 0908 south-1 1008 south-3 1108 south-4 1109");
    battle("attack 1008", {3});
    EXPECT_EQ(at("south-1"), "1009");
    clear_for("allied", 2);
    deploy("light 0908 south-1 1008 south-3 1108 south-4 1109 ksg 1009");
    battle("attack 1008", {3});
    EXPECT_EQ(distance("south-1", "1008"), 2);
}

TEST_F(Napoleonic20, AUnitWithNoRoomForItsWholeRetreatBreaks) {
    deploy("light 2114 longa 2213 south-1 2214");
    battle("attack as required", {2});
    EXPECT_EQ((Words{at("south-1"), morale()}), (Words{"Broken", "8:6"}));
}

TEST_F(Napoleonic20, CavalryPursuesAlongTheTrailAndMayAdvanceUnbidden) {
    deploy("reserve 0908 south-1 1008");
    battle("attack 1008\npursue", {6, 5});
    EXPECT_EQ(distance("reserve", "1008"), 2);
    for (const auto& [die, hex] : {std::pair{3, "1008"}, {4, "0908"}}) {
        clear_for("allied", 2);
        deploy("reserve 0908 south-3 1008");
        battle("attack 1008", {4, die});
        EXPECT_EQ(at("reserve"), hex);
    }
}

TEST_F(Napoleonic20, CavalryReactsByDisengagingOrCounterchargingAtDoubleStrength) {
    deploy("light 0908 portugal-cavalry 1008");
    takes_defaults = false;
    play("end");
    EXPECT_EQ(endings("disengage"), (Words{"1009", "1108", "1109"}));
    takes_defaults = true;
    play("countercharge\ndice 1: 2");
    EXPECT_EQ(purposes, Words{"the attack on 0908, column +1"});
    EXPECT_TRUE(may("attack 1008 with Light"));
}

TEST_F(Napoleonic20, CavalryCannotDisengageFromCavalryNorChargeWhenRouted) {
    deploy("reserve 0908 portugal-cavalry 1008");
    takes_defaults = false;
    play("end");
    EXPECT_EQ(choices(), (Words{"stand", "countercharge 0908 with Portugal Cavalry"}));
    mark("routed", "portugal-cavalry");
    play("");
    EXPECT_EQ(asked(), "allied");
}

TEST_F(Napoleonic20, ByDefaultCavalryStandsAgainstEvenOddsAndSlipsAwayFromBadOnes) {
    deploy("light 0908 portugal-cavalry 1008");
    play("end");
    EXPECT_EQ(at("portugal-cavalry"), "1008");
    clear_for("allied", 2);
    deploy("second 0908 portugal-cavalry 1008");
    play("end");
    EXPECT_EQ(distance("portugal-cavalry", "0908"), 2);
}

TEST_F(Napoleonic20, AtStrictPaceNoDefaultAnswers) {
    pace = Pace::Strict;
    deploy("light 0908 south-1 1008");
    battle("attack 1008", {}, "no reserves");
    EXPECT_EQ(asked(), "french");
    EXPECT_EQ(choices(), (Words{"no reserves", "commit reserves at 1008"}));
}

}  // namespace
}  // namespace estafette::napoleonic20
