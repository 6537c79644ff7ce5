// Section 37, case by case.
#include <fstream>

#include "field_fixture.hpp"
#include "table/refusal.hpp"

namespace estafette::last_gamble {
namespace {

class OwnStart : public Field {
public:
    void read(const std::string& sheet) {
        choose("campaign");

        start = Table(pack, box->rules().scenario_from(sheet).value());
    }
    std::string fault_in(const std::string& sheet) {
        try {
            read(sheet);
        } catch (const Refusal& fault) {
            return fault.what();
        }
        return {};
    }
};

TEST_F(OwnStart, Case37_1_ForcesStartWhereTheTableHasThemAtAnyTimeListed) {
    read(
        "Force,15 June 9 PM,16 June 2 PM\nStart,16 June 2 PM\nFrench 6th Division,SX1409,S1815\n"
        "Steinmetz,Gosselies,St Amand\nPrussian IV Corps,OM,OM\nWellington,NX1309,N 2632\n");
    EXPECT_EQ(at("bauduin"), "S1815");
    EXPECT_EQ(at("24th-infantry"), "S3423");
    EXPECT_EQ(at("wellington"), "N2632");
    EXPECT_EQ(at("bulow"), "Not in play");
    EXPECT_EQ(at("friant"), "Out of play");
    EXPECT_LE(gap("reille", "S1815"), 2);
    EXPECT_EQ(marked("control", "SX1409"), 1);
    EXPECT_EQ(marked("control", "S4319"), 3);
    EXPECT_EQ(asked(), "french");
    EXPECT_TRUE(has(question().text, "16 June, 2 PM"));
    wait_for(17, 16);
    EXPECT_TRUE(on_map("bulow"));
}

TEST_F(OwnStart, Case37_1_ABlankIsInterpolatedButNeverWithinThreeHexesOfAnEnemy) {
    const std::string sheet = "Force,16 June 8 AM,16 June 10 AM,16 June noon\nStart,,x\nSoye,S1721,,S1809\n";
    read(sheet);
    EXPECT_EQ(at("soye"), "S1815");
    read(sheet + "Kempt,,S1813\n");
    EXPECT_EQ(at("kempt"), "S1813");
    EXPECT_EQ(gap("soye", "S1813"), 4);
}

TEST_F(OwnStart, Case37_1_AnOverstackSpreadsWithinTwoHexesButNotIntoAnEnemyZone) {
    read("Force,16 June 2 PM\nFrench II Corps,S2722\nKempt,S2720\n");
    std::map<std::string, int> units;
    for (const char* unit : {"husson", "campi", "bauduin", "soye", "devilliers", "piat", "gauthier", "jamin", "pire"}) {
        EXPECT_LE(gap(unit, "S2722"), 2);
        EXPECT_GE(gap(unit, "S2720"), 2);
        EXPECT_LE(++units[at(unit)], 2);
    }
}

TEST_F(OwnStart, Case37_1_AColumnTrailsBackAlongTheRoadThatItCameBy) {
    read("Force,16 June 8 AM,16 June 2 PM\nStart,16 June 2 PM\nSteinmetz,S1808,S1815 RM\n");
    EXPECT_EQ(at("12th-infantry"), "S1815");
    EXPECT_EQ(at("24th-infantry"), "S1814");
    EXPECT_EQ(at("1st-westphalian-landwehr"), "S1813");
}

TEST_F(OwnStart, Case37_1_TheFrenchSetUpFirst) {
    read("Force,16 June 8 AM\nStart,16 June 9 AM\nKempt,S2721\nSoye,S2722\n");
    EXPECT_EQ(at("soye"), "S2722");
    EXPECT_EQ(gap("kempt", "S2722"), 4);
}

TEST_F(OwnStart, Case37_2_AlternatesAreThoseOfTheClosestStart) {
    for (const auto& [time, piece] : {std::pair{"16 June 8 AM", "albert"}, {"19 June 8 AM", "piat"}}) {
        read(fmt::format("Force,{}\nSoye,S2722\nFrench 7th Division,OM\n", time));
        set("schedule", 0);
        give("french", {129});
        play("play Alternate Reinforcements A");
        EXPECT_TRUE(on_map(piece));
    }
}

TEST_F(OwnStart, Case37_3_TheDaysOwnRulesApplyAndTheLastDayIsScored) {
    read("Force,15 June 3 PM\nWellington,Brussels\nSoye,S2722\nKempt,S1808\n");
    wait_for(15, 15, "anglo");
    EXPECT_FALSE(may("move Wellington to NX1310"));
    read("Force,18 June 6 AM\nEnd,18 June 7 AM\nWellington,Brussels\nSoye,N1813\n");
    EXPECT_EQ(pile_of(125), "french-deck");
    EXPECT_TRUE(has(refusal("move Soye to N1812"), "late"));
    wait_for(18, 6, "anglo");
    EXPECT_TRUE(may("move Wellington to NX1310"));
    play_to_the_end();
    EXPECT_TRUE(was_told("10 for Mont-St-Jean") && was_told("18 June is scored"));
    EXPECT_FALSE(was_told("for Quatre Bras"));
}

TEST_F(OwnStart, Case37_3_OnlyAStartOnThe15thHasRoadblocksAndTheOrderOfConcentration) {
    const std::string forces = "\nSoye,Charleroi\nSteinmetz,Gosselies\nSaxe-Weimar,Frasnes\n";
    read("Force,15 June 3 PM" + forces);
    set("concentration", 1);
    EXPECT_EQ(asked(), "prussian");
    EXPECT_FALSE(may("place 12th Infantry at Fleurus"));
    EXPECT_TRUE(has(refusal("place Roadblock 1 at SX1511 facing SX1512"), "nearer"));
    play("end\nend");
    // Of the Prussians' usual five, the French are nearer to all but the one at Jumet.
    for (int n = 1; n <= 5; ++n) EXPECT_EQ(on_map(fmt::format("prussian-roadblock-{}", n)), n == 5) << n;
    EXPECT_TRUE(on_map("anglo-allied-roadblock-2"));
    wait_for(15, 15, "prussian");
    EXPECT_TRUE(may("concentrate at Fleurus"));
    read("Force,16 June 3 PM" + forces);
    set("concentration", 1);
    EXPECT_EQ(asked(), "french");
    wait_for(16, 15, "prussian");
    EXPECT_FALSE(may("concentrate at Fleurus"));
}

TEST_F(OwnStart, Case37_3_TheCardsSetAsideAreBackFromNightfallOnThe15th) {
    read("Force,15 June 8 PM\nSoye,S2722\n");
    EXPECT_EQ(numbers_in("set-aside"), "F4 F25 F26 C4 C25 C26 C31");
    read("Force,15 June 9 PM\nSoye,S2722\n");
    EXPECT_EQ(numbers_in("set-aside"), "F4 C4");
}

TEST_F(OwnStart, TheManualsExamplePlaysToItsEnd) {
    std::ifstream file(ESTAFETTE_SOURCE_DIR "/docs/last-gamble-start.csv");
    read({std::istreambuf_iterator<char>(file), {}});
    EXPECT_EQ(at("napoleon"), "S3428");
    RandomChooser chooser(1);
    EXPECT_FALSE(play_out(*box, start, Pace::Brisk, chooser, 1).result.text.empty());
    EXPECT_EQ(turn(), turn_at(16, 20));
}

TEST_F(OwnStart, ASheetIsReadHoweverItWasSavedAndEachFaultHasItsRow) {
    for (const char* time :
         {"June 16th, 2 p.m.", "1815-06-16 14:00", "16/06/1815 14:00:00", "6/16/15 2:00 PM", "16 Jun 14h00"}) {
        read(fmt::format("\xEF\xBB\xBFMy start;\r\n\r\nFORCE;\"{}\"\r\n soye ;s 1815\r\n", time));
        EXPECT_EQ(turn(), turn_at(16, 14)) << time;
        EXPECT_EQ(at("soye"), "S1815");
    }
    EXPECT_FALSE(box->rules().scenario_from("Counter,Strength\nSoye,5\n"));
    const std::string faults = fault_in("Force,16 June 2 PM\nSoyer,S1815\nII Corps,S1815\nSoye,S9999\n");
    EXPECT_TRUE(has(faults, "Row 2: There is no force \"Soyer\". Did you mean")) << faults;
    EXPECT_TRUE(has(faults, "Row 3: \"II Corps\" could be")) << faults;
    EXPECT_TRUE(has(faults, "Row 4: There is no hex or town \"S9999\".")) << faults;
    EXPECT_TRUE(has(fault_in("Force,20 June 2 PM\nSoye,S1815\n"), "Row 1: \"20 June 2 PM\" is not a time"));
    EXPECT_TRUE(has(fault_in("Force,16 June 1 PM,16 June 2 PM\nSoye,S1815\n"), "several times"));
    EXPECT_TRUE(has(fault_in("Force,16 June 2 PM\nSoye,S1815\nKempt,S1815\n"), "Row 3: the enemy is in"));
}

}  // namespace
}  // namespace estafette::last_gamble
