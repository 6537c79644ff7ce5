// Each test is named for its case in the game's exclusive rules.
#include "games/napoleonic20/field.hpp"

namespace estafette::napoleonic20 {
namespace {

// The printed set-up, on the real map.
class VittoriaStart : public Field {
public:
    VittoriaStart() : Field(box_with_scenario("vittoria-20"), "vittoria-20") {}
};
using Vittoria = Napoleonic20;

TEST_F(VittoriaStart, Case1And2TheAlliesShareOneSeatAndOneMoraleAndTheSpanishAreYellow) {
    for (const char* unit : {"morillo", "longa", "giron"}) {
        EXPECT_EQ(pack[pack.piece(unit)].seat, pack[pack.piece("portuguese")].seat);
        EXPECT_EQ(pack[pack.piece(unit)].face.colour, "#e3b422");
    }
    EXPECT_EQ(pack.seats.size(), 2);
}

TEST_F(VittoriaStart, Case2TheKsgThe1stAndTheLightAreEliteAndNoneIsAGuard) {
    Words elite;
    for (const PieceInfo& piece : pack.pieces) {
        if (piece.number("elite") != 0) elite.push_back(piece.id);
        EXPECT_EQ(piece.number("guard"), 0);
    }
    EXPECT_EQ(elite, (Words{"ksg", "first", "light"}));
}

TEST_F(Vittoria, Case2AnEliteUnitRoutsTwoHexesLessAndRalliesWithOneMore) {
    deploy("light 0908 ksg 1008 third 0904 south-1 1004");
    battle("attack 1008\nattack 1004", {5, 2, 2});
    EXPECT_EQ(distance("ksg", "1008"), 1);
    EXPECT_EQ(marked("routed", "ksg"), 0);
    EXPECT_EQ(morale(), "7:7");
    put("first", "Broken");
    to_move("allied", 6);
    play("rally 1st at 0601\ndice 1: 3");
    EXPECT_EQ(at("first"), "0601");
}

TEST_F(VittoriaStart, Case3TheSetUp) {
    play("");
    std::istringstream printed(
        "centre-1 1508 centre-2 1411 ksg 1708 portugal-6 1509 portugal-cavalry 1308 portugal-4 1703 south-1 1109 "
        "south-3 1112 south-5-6 1110 south-4 1011 south-reserve 1407 portuguese 0513 morillo 0613 light 0712 "
        "fourth 0511 second 0412 reserve 0311 seventh 0704 third 0806 first Arriving fifth Arriving longa Arriving");
    for (std::string unit, hex; printed >> unit >> hex;) EXPECT_EQ(at(unit.c_str()), hex) << unit;
    EXPECT_EQ((Words{at("sixth"), at("giron"), at("north"), morale()}),
              (Words{"Set Aside", "Set Aside", "Turn 7", "7:7"}));
    EXPECT_TRUE(was_told("Turn 1: 21 June, morning."));
}

TEST_F(VittoriaStart, Case4And5TheAlliesMoveFirstAndDrawNoEventOnTurn1) {
    play("");
    EXPECT_EQ(asked(), "allied");
    EXPECT_EQ(cards("deck"), 12);
    play("end");
    EXPECT_EQ(asked(), "french");
    EXPECT_EQ(cards("deck"), 11);
}

TEST_F(Vittoria, Case4_1TheFrenchRollForSuddenDeathAfterTurns9And10) {
    to_move("french", 8);
    play("end\nend\nend\ndice 1: 3\nend\nend\ndice 1: 5");
    EXPECT_EQ(track("turn"), 11);
    play("end\nend");
    EXPECT_EQ(verdict(), "A draw");
    for (const auto& [turn, die] : {std::pair{9, 2}, {10, 4}}) {
        to_move("french", turn);
        play(fmt::format("end\ndice 1: {}", die));
        EXPECT_EQ(verdict(), "A draw");
    }
}

TEST_F(Vittoria, Case6_10TheTreasureIsWorthTwoOnTheFirstDayAndIsTakenOnce) {
    deploy("light 1709 first 1907");
    play("move Light to 1809\ndice 1: 4");
    EXPECT_EQ(morale(), "9:6");
    play("move 1st to 1908\ndice 1: 4");
    EXPECT_EQ(morale(), "9:5");
}

TEST_F(Vittoria, Case6_10OnTheSecondDayTheTreasureIsWorthOneAndThereIsNoPanic) {
    deploy("light 1709");
    to_move("allied", 7);
    play("move Light to 1809\ndice 1: 4");
    EXPECT_EQ(morale(), "8:7");
}

TEST_F(Vittoria, Case6_10PassingThroughCountsButOnlyByAnOrderThatSaysSo) {
    deploy("light 1808");
    play("");
    EXPECT_TRUE(refuses("move Light to 1810", "via 1809"));
    play("move Light via 1809 to 1810\ndice 1: 6");
    EXPECT_EQ((Words{at("light"), morale()}), (Words{"1810", "9:6"}));
}

// Panic comes "if" a unit passes through either hex, and a looting roll "each time" that it does.
TEST_F(Vittoria, Case6_10AMoveThroughBothHexesIsOnePanicAndTwoLootingRolls) {
    deploy("light 1709");
    set("forced", 1);
    play("move Light via 1809 to 1908\ndice 1: 4\ndice 1: 3");
    EXPECT_EQ((Words{at("light"), morale()}), (Words{"Broken", "9:6"}));
}

// A friend in 1709 closes the way round 1809. The rout, which is beyond the unit's allowance, costs 1 by itself.
TEST_F(Vittoria, Case6_10ARoutThroughBothHexesIsOnePanic) {
    deploy("light 1711 south-1 1710 centre-1 1709");
    battle("attack 1710", {6, 3}, "retreat to 1908\ndice 1: 6\ndice 1: 6");
    EXPECT_EQ((Words{at("south-1"), morale()}), (Words{"1908", "7:5"}));
}

TEST_F(Vittoria, Case6_10ALooterLeavesTheMapAtNoCostAndCanBeRallied) {
    deploy("light 1808");
    to_move("allied", 7);
    set("treasure", 1);
    play("move Light to 1810 via 1809\ndice 1: 3");
    EXPECT_EQ((Words{at("light"), morale()}), (Words{"Broken", "7:7"}));
}

TEST_F(Vittoria, Case6_10TheFrenchPanicAndLootOnlyWhenTheyRetreatThere) {
    deploy("south-3 1907");
    to_move("french", 2);
    play("move South 3rd to 1908\nend");
    EXPECT_EQ(morale(), "7:7");
    deploy("light 1608 south-1 1709");
    battle("attack 1709", {3}, "retreat to 1809\ndice 1: 2");
    EXPECT_EQ((Words{at("south-1"), morale()}), (Words{"Broken", "7:6"}));
}

TEST_F(Vittoria, Case6_10AnAlliedRetreatThereRollsOnlyForLootingAndAnAdvanceEnters) {
    deploy("light 1910 south-1 2010");
    battle("attack 2010", {1}, "retreat to 1809\ndice 1: 4");
    EXPECT_EQ((Words{at("light"), morale()}), (Words{"1809", "7:7"}));
    clear_for("allied", 2);
    deploy("light 1709 south-1 1809");
    battle("attack 1809\nadvance Light", {3, 4});
    EXPECT_EQ((Words{at("light"), morale()}), (Words{"1809", "9:6"}));
}

TEST_F(Vittoria, Case9_86EachSideRetreatsTowardOneOfItsLinesOfCommunication) {
    pace = Pace::Strict;
    deploy("light 1007 south-1 1008");
    battle("attack 1008", {}, "no reserves\nno reserves\ndice 1: 3");
    EXPECT_EQ(endings("retreat"), (Words{"1009", "1109"}));
    clear_for("allied", 2);
    for (const char* unit : {"light", "south-1"}) mark("battle", unit, 0);
    deploy("light 1008 south-1 1007");
    battle("attack 1007", {}, "no reserves\nno reserves\ndice 1: 1");
    EXPECT_EQ(at("light"), "0909");
}

TEST_F(VittoriaStart, Case9_86TheLinesOfCommunicationAreOnThePrintedEdges) {
    const Edition edition(pack);
    const auto is_on = [&](Place hex, Compass one, Compass other) {
        return pack.grid.on_edge(hex, one) || pack.grid.on_edge(hex, other);
    };
    EXPECT_EQ(edition[pack.seat("french")].locs.size(), 3);
    for (const Place hex : edition[pack.seat("french")].locs) EXPECT_TRUE(is_on(hex, Compass::East, Compass::South));
    for (const Place hex : edition[pack.seat("allied")].locs) EXPECT_TRUE(is_on(hex, Compass::West, Compass::North));
}

TEST_F(VittoriaStart, Case11_5TheLeftColumnEntersAtBOnTurn1AsAGroup) {
    play("");
    EXPECT_FALSE(may("move 1st to 2001"));
    play("move 1st to 1501");
    EXPECT_TRUE(refuses("end", "5th Division and Longa must enter at Area B"));
    play("move 5th to 1401\nmove Longa to 1301");
    EXPECT_TRUE(may("end"));
}

TEST_F(VittoriaStart, Case11_5OrElseAtCOnTurn2) {
    play("end\nend");
    EXPECT_FALSE(may("move 1st to 1501"));
    EXPECT_TRUE(refuses("end", "must enter at Area C"));
    play("move 1st to 2001\nmove 5th to 1901\nmove Longa to 2101");
    EXPECT_TRUE(may("end"));
}

TEST_F(Vittoria, Case11_5The6thComesByEventAtANoSoonerThanTurn3AndGironAtB) {
    put("sixth", "Set Aside");
    put("giron", "Set Aside");
    start_turn("french", 1, 1);
    start_turn("allied", 2, 2);
    EXPECT_FALSE(may("move 6th to 0110"));
    EXPECT_TRUE(may("move Giron to 1502"));
    EXPECT_FALSE(may("move Giron to 1503"));
    play("end\nend");
    EXPECT_TRUE(may("move 6th to 0110"));
    EXPECT_EQ(pile_of(1), "removed");
}

TEST_F(Vittoria, Case11_5TheArmyOfTheNorthRollsForMoraleOnTurn6AndFreeFromTurn7) {
    put("north", "Turn 7");
    start_turn("french", 5);
    EXPECT_FALSE(may("call Nor"));
    start_turn("french", 6, 0, "call Nor\ndice 1: 3");
    EXPECT_EQ(morale(), "7:6");
    EXPECT_FALSE(may("call Nor"));
    start_turn("french", 7, 0, "dice 1: 2\nmove Nor to 2014");
    EXPECT_EQ(morale(), "7:6");
    start_turn("french", 8);
    EXPECT_EQ(purposes.size(), 2);
    for (const Place hex : pack[pack.region("d")].places) EXPECT_TRUE(pack.grid.on_edge(hex, Compass::South));
}

TEST_F(Vittoria, Case14TheObjectivesAreArmezAndVittoria) {
    deploy("light 1110 south-1 1808");
    to_move("allied", 6);
    play("end\nend");
    EXPECT_TRUE(was_told("Allied morale falls to 6, for the enemy in 1808 (Vittoria)."));
    EXPECT_TRUE(was_told("French morale falls to 6, for the enemy in 1110 (Armez)."));
}

TEST_F(Vittoria, Case14_1HoldingArmezGivesTheFrenchAnExtraPoint) {
    deploy("south-1 1110");
    to_move("allied", 6);
    play("end\nend");
    EXPECT_EQ(morale(), "8:9");
}

TEST_F(Vittoria, Case15MoraleOfZeroEndsTheGameAtOnce) {
    const auto fight = [&](int allied, int french, const char* units, int die) {
        clear_for("allied", 2);
        for (const PieceInfo& piece : pack.pieces) mark("battle", piece.id, 0);
        set_morale(allied, french);
        deploy(units);
        battle("attack as required", {die});
        return verdict();
    };
    const char* strong = "light 0908 morillo 0909 south-1 1008";
    EXPECT_EQ(fight(3, 1, strong, 6), "A decisive victory for the Anglo-Allies");
    EXPECT_EQ(fight(2, 1, strong, 6), "A marginal victory for the Anglo-Allies");
    EXPECT_EQ(fight(1, 1, strong, 1), "A marginal victory for the Anglo-Allies");
    EXPECT_EQ(fight(1, 1, "longa 0908 south-5-6 1008", 1), "A decisive victory for the French");
}

TEST_F(Vittoria, Case15AtTheEndTheFrenchWinWithAnyLeadAndAllElseIsADraw) {
    for (const auto& [allied, expected] :
         {std::pair{6, "A marginal victory for the French"}, {7, "A draw"}, {10, "A draw"}}) {
        set_morale(allied, 7);
        to_move("french", 11);
        play("end");
        EXPECT_EQ(verdict(), expected);
    }
}

TEST_F(Vittoria, Case16_8LightInfantryMayDisengageButNotCountercharge) {
    takes_defaults = false;
    for (const char* unit : {"light", "longa", "third"}) {
        for (const int option : {0, 1}) {
            clear_for("french", 2);
            set("light-infantry", option);
            deploy(std::string(unit) + " 0908 south-1 1008");
            play("end");
            EXPECT_EQ(may("disengage to 0808"), option == 1 && unit != std::string("third")) << unit;
            EXPECT_FALSE(may("countercharge"));
        }
    }
}

TEST_F(Vittoria, Case16_9And16_9_1SpanishUnitsRoutFartherAndAreEliminatedWhenTheyBreak) {
    for (const int option : {0, 1}) {
        set("spanish-quality", option);
        clear_for("allied", 2);
        deploy("morillo 0908 south-1 1008 longa 0904 south-5-6 1004");
        battle("attack 1008\nattack 1004", {1, 1, 1});
        EXPECT_EQ(distance("morillo", "0908"), 1 + option);
        EXPECT_EQ(at("longa"), option == 1 ? "Eliminated" : "Broken");
        mark("routed", "morillo", 0);
    }
}

TEST_F(Vittoria, AnEventForOneSideWaitsForItsTurnAndLastsThroughIt) {
    deploy("light 1008 south-1 1604");
    start_turn("french", 2, 4, "");
    EXPECT_FALSE(may("move South 1st to 1607"));
    play("end");
    EXPECT_TRUE(may("move Light to 1011"));
    EXPECT_EQ(morale(), "7:7");
    give("deck", {6});
    play("end");
    EXPECT_EQ(pile_of(4), "discards");
    EXPECT_EQ(endings("move South 1st").size(), 6);
}

TEST_F(Vittoria, AnEventAddsToTheFirstAttackOnly) {
    deploy("light 0908 south-1 1008 first 0904 south-3 1004");
    start_turn("allied", 2, 3);
    battle("attack 1004\nattack 1008", {1, 2});
    EXPECT_EQ(purposes, (Words{"the attack on 1004, column +2", "the attack on 1008, column +1"}));
}

TEST_F(Vittoria, EventsRallyRecoverHastenCavalryAndMoveMoraleShortOfTheLastPoint) {
    deploy("light 1008 reserve 1604 third Broken fourth Broken");
    mark("routed", "light");
    start_turn("allied", 2, 9);
    EXPECT_EQ(marked("routed", "light"), 0);
    start_turn("allied", 2, 10);
    EXPECT_TRUE(may("move Res to 1608") && !may("move Light to 1011"));
    start_turn("allied", 2, 8, "rally 3rd at 0601\ndice 1: 4");
    EXPECT_FALSE(may("rally 4th at 0602") || may("move 3rd to 0602"));
    set_morale(2, 7);
    start_turn("allied", 2, 12);
    start_turn("allied", 2, 12);
    EXPECT_EQ(morale(), "1:7");
}

}  // namespace
}  // namespace estafette::napoleonic20
