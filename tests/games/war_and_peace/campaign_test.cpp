// Attrition, supply, movement and arrivals.
#include "games/war_and_peace/forms.hpp"
#include "games/war_and_peace/scene.hpp"
#include "support/scripted_match.hpp"

namespace estafette::war_and_peace {
namespace {

class WarAndPeaceCampaign : public Peninsula {};

TEST(WarAndPeaceWording, AMarchInOneLineStandsForItsSteps) {
    for (const auto& [line, steps] : std::vector<std::pair<const char*, const char*>>{
             {"move Soult to Burgos", "select soult; march to burgos"},
             {"move Soult alone to Burgos", "select soult alone; march to burgos"},
             {"move Soult and Victor with 5I, 1C to K8",
              "select soult alone; add victor; add 5 infantry; add 1 cavalry; march to k8"},
             {"force march Soult to Burgos leaving 1 infantry", "select soult; drop 1 infantry; force march to burgos"},
             {"move Soult to Burgos via K9 (drop 1I), K10",
              "select soult; march via k9; drop 1 infantry; march via k10; march to burgos"},
             {"move all from Madrid to Toledo", "select all at madrid; march to toledo"},
             {"move 2 French cavalry from Madrid to Toledo", "select 2 french cavalry at madrid; march to toledo"},
             {"march via K9", "march via k9"},
             {"place 2I at Warsaw", "place 2 infantry at warsaw"}}) {
        Words said;
        for (const Words& step : form::expand(words_of(line))) said.push_back(joined(step));
        EXPECT_EQ(joined(said, "; "), steps);
    }
}

TEST_F(WarAndPeaceCampaign, OneAttritionDieIsReadAgainstEachHexWithItsOwnModifiers) {
    post("french-infantry", 12, "Bayonne");  // 6, -1 French, -1 at home: 4 on the column for 11 to 15.
    post("french-infantry", 7, "G9");        // 6, -1 French, +1 Spain, +1 unsupplied: 7 on 6 to 10.
    post("french-cavalry", 1, "G9");
    post("french-infantry", 2, "D8");
    stage(Stage::Upkeep, french);
    play("dice 1: 6");
    EXPECT_EQ(sp("french-infantry", "Bayonne"), 11);
    EXPECT_EQ(sp("french-infantry", "G9"), 6);
    EXPECT_EQ(sp("french-cavalry", "G9"), 0);
    EXPECT_EQ(sp("french-infantry", "D8"), 2);
}

TEST_F(WarAndPeaceCampaign, SupplyPassesAlongAChainOfPostsUntilTheEnemyCutsIt) {
    // Madrid is the only French city south of the Ebro.
    for (const char* city : {"Burgos", "Saragossa", "Ciudad Rodrigo"}) flag(coalition, {city});
    post("french-infantry", 1, "Madrid");
    EXPECT_FALSE(supplied("french-infantry", "Madrid"));
    for (const char* hex : {"San Sebastian", "N12", "M12", "K11"}) post("french-infantry", 1, hex);
    EXPECT_TRUE(supplied("french-infantry", "Madrid"));
    for (const char* hex : {"J10", "K9", "K8", "I9", "I8", "J8"}) post("spanish-partisans", 1, hex);
    EXPECT_FALSE(supplied("french-infantry", "Madrid"));
    EXPECT_TRUE(supplied("spanish-partisans", "J10"));
}

TEST_F(WarAndPeaceCampaign, InfantryNeedsALeaderAndMovesOnce) {
    army("soult", "french-infantry", 12, "U14");
    post("french-cavalry", 1, "U14");
    play("");
    EXPECT_FALSE(may("select 1 French infantry at U14"));
    EXPECT_TRUE(may("select 1 French cavalry at U14"));
    play("move Soult to U17 via U15 drop 1 infantry");
    EXPECT_EQ(sp("french-infantry", "U14"), 2);
    EXPECT_EQ(sp("french-infantry", "U15"), 1);
    EXPECT_EQ(sp("french-infantry", "U17"), 9);
    // He may ride back for the two that he could not escort, but not for the one that he dropped.
    play("move Soult to U15\nmove Soult to U14\nmove Soult to T14");
    EXPECT_EQ(sp("french-infantry", "U15"), 1);
    EXPECT_EQ(sp("french-infantry", "T14"), 2);
}

TEST_F(WarAndPeaceCampaign, AForcedMarchMayFallShortAndCostStragglers) {
    army("soult", "french-infantry", 5, "G5");
    // 3 more MP are asked for. A 5, less 1 for the French, grants 1, and 4 + 3 is 7.
    play("force march Soult to G11\ndice 1: 5");
    EXPECT_EQ(at("soult"), "G9");
    EXPECT_EQ(sp("french-infantry", "G9"), 4);
}

TEST_F(WarAndPeaceCampaign, AnOverrunNeedsFourToOneAndADie) {
    army("soult", "french-infantry", 4, "Q16");
    army("victor", "french-infantry", 3, "P17");
    post("spanish-militia", 1, "Q17");
    play("select Victor");
    EXPECT_FALSE(may("march to Q17"));
    play("move Soult to Q17\ndice 1: 4");
    EXPECT_EQ(at("soult"), "Q17");
    EXPECT_EQ(sp("spanish-militia", "Force Pool"), 1);
}

TEST_F(WarAndPeaceCampaign, PartisansStayAtHomeAndTheFrenchKeepOnlyTheCitiesThatTheyGarrison) {
    army("soult", "french-infantry", 2, "Madrid");
    post("spanish-partisans", 1, "N17");
    play("move Soult to Toledo");
    EXPECT_EQ(holder("Madrid"), "coalition");
    EXPECT_EQ(holder("Toledo"), "france");
    stage(Stage::Moving, coalition);
    play("select all at N17");
    EXPECT_TRUE(may("march to M17"));
    EXPECT_FALSE(may("march to O17"));
}

TEST_F(WarAndPeaceCampaign, AForceThatEntrenchesNeitherMovesNorAttacks) {
    duel();
    stage(Stage::Moving, french);
    play("entrench at T15");
    EXPECT_EQ(marked("entrenched", "T15"), 1);
    EXPECT_FALSE(may("select Soult"));
    play("end movement");
    EXPECT_EQ(choices(), Words{"end"});
}

TEST_F(WarAndPeaceCampaign, PartisansAreSetUpOneToAVacantMountain) {
    post("french-infantry", 1, "K8");
    set("stage", 0);
    play("place 1 Spanish partisans at K9");
    EXPECT_EQ(asked(), "coalition");
    for (const char* hex : {"K8", "K9", "K10", "J4"})
        EXPECT_FALSE(may(std::string("place 1 Spanish partisans at ") + hex)) << hex;
    EXPECT_TRUE(may("place 1 Portuguese partisans at J4"));
    takes_defaults = true;
    play("end");
    EXPECT_EQ(sp("spanish-partisans", "Counter Mix"), 6 - 3);
    EXPECT_EQ(sp("portuguese-partisans", "Counter Mix"), 3 - 1);
}

TEST_F(WarAndPeaceCampaign, ReplacementsComeOnlyFromTheForcePoolAndBeginInMay) {
    put("french-infantry", 1, "Force Pool");
    stage(Stage::Upkeep, french);
    play("");
    EXPECT_FALSE(may("place 1 French infantry at Bayonne"));
    date(1809, 5);
    stage(Stage::Upkeep, french);
    play("place 1 French infantry at Toulouse");
    EXPECT_EQ(sp("french-infantry", "Toulouse"), 1);
    EXPECT_FALSE(offers("place 1 French infantry at Toulouse"));
}

TEST_F(WarAndPeaceCampaign, AWholeTurnIsOneMessageAndStandingOrdersAnswerForTheDefender) {
    date(1809, 11);
    put("french-infantry", 1, "Force Pool");
    fed_army("hill", "english-infantry", 5, "T16");
    army("soult", "french-infantry", 6, "T14");
    mark("supply-trains", "T15", 1);
    stage(Stage::Reinforcing, french);
    LoadedDice luck;
    luck.rolls = {{3, 3}};
    Match match = scripted_match(shared_box, "war-and-peace-spain-1809", table, luck);
    const char* time = "2026-01-01T00:00:00Z";
    EXPECT_TRUE(match.submit(1, coalition, "withdraw if outnumbered\nretreat toward U18", time).refused.empty());
    const Outcome outcome = match.submit(0, french, "reinforce Toulouse\nmove Soult to T15\nattack T16\nend", time);
    EXPECT_TRUE(outcome.refused.empty() && outcome.queued.empty());
    table = match.now().table;
    EXPECT_EQ(sp("french-infantry", "Toulouse"), 1);
    EXPECT_EQ(sp("english-infantry", "T16"), 0);
    EXPECT_EQ(pack.grid.distance(pack.place(at("hill")), pack.place("U18")), 2);
    EXPECT_EQ(match.open_questions().at(0).seat, coalition);
}

TEST_F(WarAndPeaceCampaign, AnAttackWrittenBeforeAMoveIsRefusedAndCostsNothing) {
    duel();
    put("victor", "Toulouse");
    stage(Stage::Moving, french);
    LoadedDice luck;
    Match match = scripted_match(shared_box, "war-and-peace-spain-1809", table, luck);
    const Outcome outcome = match.submit(0, french, "attack T16\nmove Victor to T15\nend", "2026-01-01T00:00:00Z");
    EXPECT_TRUE(outcome.done.empty());
    EXPECT_TRUE(has_words(outcome.refused.at(0).reason, "reinforcements, moves, attacks"));
}

}  // namespace
}  // namespace estafette::war_and_peace
