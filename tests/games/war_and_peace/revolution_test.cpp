// La Marseillaise, Sambre et Meuse, 1796 and Suvarov.
#include "games/war_and_peace/attrition.hpp"
#include "games/war_and_peace/reach.hpp"
#include "games/war_and_peace/scene.hpp"

namespace estafette::war_and_peace {
namespace {

class WarAndPeace1792 : public Scene {
public:
    explicit WarAndPeace1792(const std::string& scenario = "marseillaise") : Scene(scenario) {}

    // The start of a French turn, with the dice and answers given.
    void french_turn(int year, int month, const std::string& script) {
        date(year, month);
        set("arrived", 0);
        mark("supply-trains", "Paris", 1);
        mark("supply-trains", "Lyon", 1);
        mark("supply-trains", "Rheims", 1);
        stage(Stage::Upkeep, french);
        play(script);
    }
};

class WarAndPeaceSambre : public WarAndPeace1792 {
public:
    WarAndPeaceSambre() : WarAndPeace1792("sambre-et-meuse") { takes_defaults = true; }

    // Brussels, Antwerp and Cologne add 3.
    void intervene() { french_turn(1793, 1, "dice 1: 3\nplace British A at Toulon Roads"); }
    void draw_leader(const char* leader, const std::string& script) {
        put(leader, "Leader Pool");
        french_turn(1793, 1, script + "\ndice 1: 1");
    }
};

class WarAndPeace1796 : public Scene {
public:
    WarAndPeace1796() : Scene("1796") {}
};

class WarAndPeace1799 : public Scene {
public:
    WarAndPeace1799() : Scene("suvarov") {}
};

TEST_F(WarAndPeace1792, ImperialGarrisonsNeverMoveStarveOrFightInTheField) {
    army("beaulieu", "austrian-infantry", 2, "Namur");
    post("imperial-garrison", 1, "Namur");
    fed_army("french-f", "french-infantry", 2, "DD19");
    EXPECT_EQ(attrition_loss(board(), coalition, pack.place("Namur"), 9), 0);
    stage(Stage::Fighting, french);
    play("attack Namur");
    EXPECT_TRUE(has_words(open.text, "2 against 2"));
    stage(Stage::Moving, coalition);
    play("move Beaulieu to Liege");
    EXPECT_EQ(sp("imperial-garrison", "Namur"), 1);
    stage(Stage::Moving, french);
    mark("fought", "DD19", 0);
    play("move French F to Namur\nend movement\nend\ndice 1: 1");
    EXPECT_EQ(sp("imperial-garrison", "Out of Play"), 1);
}

TEST_F(WarAndPeace1792, PrussiansAndAustriansKeepApart) {
    army("brunswick", "prussian-infantry", 2, "Cassel");
    army("beaulieu", "austrian-infantry", 2, "EE24");
    stage(Stage::Moving, coalition);
    play("select Brunswick");
    EXPECT_FALSE(may("march to EE24"));
    EXPECT_TRUE(may("march to Frankfurt"));
    EXPECT_TRUE(std::ranges::none_of(choices(), [](const std::string& order) { return order.starts_with("force"); }));
    play("select Beaulieu");
    EXPECT_FALSE(may("march to Magdeburg") || may("force march to Magdeburg") || may("march to GG26"));
}

TEST_F(WarAndPeace1792, APrussianDoesNotJoinAnAustrianAndMakesWayIfHeMust) {
    fed_army("french-f", "french-infantry", 3, "T15");
    fed_army("austrian-a", "austrian-infantry", 3, "T16");
    post("prussian-infantry", 1, "T17");
    for (const char* hex : {"U15", "U16", "S15", "S16"}) post("french-infantry", 1, hex);
    stage(Stage::Fighting, french);
    play("attack T16 from T15\ndice 2: 3 4\nfight on\nstay out\nstay out\nstay out\nstay out\ndice 2: 4 4");
    EXPECT_FALSE(rolled_for("to join"));
    EXPECT_EQ(sp("austrian-infantry", "T17"), 1);
    EXPECT_EQ(sp("prussian-infantry", "T17") + sp("prussian-infantry", "Force Pool"), 0);
}

TEST_F(WarAndPeace1792, PiedmontLivesOnTurinAndLeavesTheWarWithIt) {
    army("colli", "piedmontese-infantry", 2, "Milan");
    EXPECT_FALSE(supplied("piedmontese-infantry", "Venice"));
    stage(Stage::Moving, coalition);
    play("select Colli");
    EXPECT_FALSE(may("march to Mantua"));
    army("kellerman", "french-infantry", 1, "S22");
    stage(Stage::Moving, french);
    play("move Kellerman to Turin");
    EXPECT_EQ(at("colli"), "Out of Play");
    EXPECT_EQ(sp("piedmontese-infantry", "Out of Play"), 2);
}

TEST_F(WarAndPeace1792, PiedmonteseDrivenOutOfSupplyAreGoneForGood) {
    fed_army("french-f", "french-infantry", 3, "T15");
    fed_army("austrian-a", "piedmontese-infantry", 3, "T16");
    stage(Stage::Fighting, french);
    play("attack T16\ndice 2: 4 4\nretreat to T17");
    EXPECT_EQ(sp("piedmontese-infantry", "Out of Play"), 2);
}

TEST_F(WarAndPeace1792, OnlyLesBlancsHaveMoraleTwoAndNobodyHasTheFrenchModifier) {
    EXPECT_EQ(board().morale(pack.troop("french-infantry")), 1);
    EXPECT_EQ(board().morale(pack.troop("les-blancs")), 2);
    post("french-infantry", 5, "Paris");
    EXPECT_EQ(attrition_loss(board(), french, pack.place("Paris"), 6), 1);
    EXPECT_EQ(attrition_loss(board(), french, pack.place("Paris"), 5), 0);
    set("levee", 1);
    EXPECT_EQ(attrition_loss(board(), french, pack.place("Paris"), 5), 1);
    put("kellerman", "Paris");
    play("force march Kellerman to AA12\ndice 1: 1");
    EXPECT_TRUE(rolled_for("(+1 levée en masse)"));
}

TEST_F(WarAndPeace1792, ALeaderWhoWithdrawsMayBeReplacedAndStirsTheRevolution) {
    fed_army("lafayette", "french-infantry", 3, "T15");
    fed_army("austrian-a", "austrian-infantry", 3, "T16");
    stage(Stage::Fighting, coalition);
    play("attack T15\ndice 2: 4 5\nfight on\nwithdraw\ndice 2\nretreat to T14\ndice 1: 6\nstay");
    EXPECT_EQ(at("lafayette"), "Out of Play");
    EXPECT_EQ(at("french-a"), "T14");
    french_turn(1792, 5, "dice 1: 6");
    EXPECT_TRUE(offers("declare the levée"));
}

TEST_F(WarAndPeace1792, TheLeveeDoublesArrivalsAndLaMarseillaiseFollowsIt) {
    put("french-infantry", 8, "Force Pool");
    flag(coalition, {"Verdun"});
    french_turn(1792, 6, "dice 1: 5");
    EXPECT_EQ(sp("french-infantry", "Paris"), 1);
    EXPECT_TRUE(was_told("due at Brussels is forfeited"));
    french_turn(1792, 7, "dice 1: 6\ndeclare the levee");
    EXPECT_EQ(sp("french-infantry", "Paris"), 1 + 2);
    EXPECT_TRUE(offers("place 2 French infantry at Lyon"));
    EXPECT_EQ(track("marseillaise"), 0);
    french_turn(1792, 8, "dice 1: 5");
    fed_army("french-f", "french-infantry", 3, "T15");
    fed_army("austrian-a", "austrian-infantry", 3, "T16");
    stage(Stage::Fighting, french);
    play("attack T16\ndice 2: 3 3");
    EXPECT_TRUE(was_told("The roll comes to 7."));
}

TEST_F(WarAndPeace1792, OnlyAustriansWinByTakingParisAndTheFrenchWinAtVienna) {
    const Table before = table;
    for (const auto& [troops, city, side] : {std::tuple("prussian-infantry", "Paris", "nobody yet"),
                                             {"austrian-infantry", "Paris", "coalition"},
                                             {"french-infantry", "Vienna", "french"}}) {
        table = before;
        post(troops, 1, city);
        stage(Stage::Fighting, french);
        play("end");
        EXPECT_EQ(winner(), side) << troops;
    }
}

TEST_F(WarAndPeace1792, TenCitiesCountLessThoseLostInFranceAndTheFrenchWinTies) {
    flag(french, {"Brussels", "Antwerp", "Amsterdam", "Genoa", "Turin"});
    flag(coalition, {"Verdun"});
    EXPECT_EQ(winner_at_the_end(1792, 12), "french");
    flag(coalition, {"Lille"});
    EXPECT_EQ(winner_at_the_end(1792, 12), "coalition");
}

TEST_F(WarAndPeaceSambre, ItGoesOnTo1795AndDrawsLeadersOnlyFrom1793) {
    put("mack", "Leader Pool");
    post("austrian-infantry", 1, "Vienna");
    french_turn(1792, 12, "dice 1: 6");
    EXPECT_EQ(at("mack"), "Leader Pool");
    EXPECT_EQ(track("intervention"), 0);
    EXPECT_EQ(winner_at_the_end(1792, 12, "end\ndice 1: 1"), "nobody yet");
    EXPECT_EQ(winner_at_the_end(1795, 12), "coalition");
    draw_leader("mack", "");
    EXPECT_EQ(at("mack"), "Vienna");
    french_turn(1795, 1, "dice 1: 1");
    EXPECT_EQ(at("bonaparte"), "Leader Pool");
}

TEST_F(WarAndPeaceSambre, AFrenchLeaderReplacesAnotherAndYorkWaitsForHisCountry) {
    put("kellerman", "Metz");
    put("french-f", "Lille");
    draw_leader("moreau", "supersede Kellerman");
    EXPECT_EQ(at("moreau"), "Metz");
    EXPECT_EQ(at("kellerman"), "Out of Play");
    draw_leader("kleber", "");
    EXPECT_EQ(at("french-f"), "Counter Mix");
    draw_leader("york", "place York at Antwerp");
    EXPECT_EQ(sp("english-infantry", "Antwerp"), 1);
    stage(Stage::Moving, coalition);
    play("");
    EXPECT_FALSE(may("select York"));
}

TEST_F(WarAndPeaceSambre, ASixBringsInBritainSpainAndTheVendee) {
    post("french-infantry", 1, "Nantes");
    EXPECT_TRUE(board().is_neutral(pack.place("Burgos")));
    intervene();
    EXPECT_FALSE(board().is_neutral(pack.place("Burgos")));
    for (const auto& [troops, place, count] : {std::tuple("english-infantry", "Toulon Roads", 2),
                                               {"english-infantry", "Force Pool", 4},
                                               {"dutch-infantry", "Amsterdam", 3},
                                               {"hanoverian-infantry", "Hannover", 3},
                                               {"spanish-infantry", "San Sebastian", 2},
                                               {"spanish-infantry", "Barcelona", 3},
                                               {"spanish-infantry", "Burgos", 3},
                                               {"spanish-cavalry", "Burgos", 1},
                                               {"spanish-infantry", "Pamplona", 1},
                                               {"spanish-infantry", "Saragossa", 1},
                                               {"chouan-militia", "Nantes", 2},
                                               {"chouan-militia", "Force Pool", 4},
                                               {"chouan-partisans", "Force Pool", 2},
                                               {"chouan-partisans", "Counter Mix", 0},
                                               {"french-infantry", "Nantes", 0}})
        EXPECT_EQ(sp(troops, place), count) << troops << " at " << place;
    EXPECT_EQ(at("castanos") + at("cuesta") + at("chouan-leader"), "BarcelonaBurgosForce Pool");
}

TEST_F(WarAndPeaceSambre, BritishArrivalsBeginTheTurnAfterAndAPortThatTheyHoldFeedsTheSpanish) {
    intervene();
    const auto coalition_turn = [&](int month) {
        date(1793, month);
        set("arrived", 0);
        stage(Stage::Reinforcing, coalition);
        play("");
    };
    coalition_turn(1);
    EXPECT_FALSE(may("place 1 English infantry at Hannover"));
    coalition_turn(2);
    EXPECT_TRUE(may("place 1 English infantry at Toulon Roads") && may("place Chouan Leader at Nantes"));
    EXPECT_FALSE(supplied("spanish-infantry", "Toulon"));
    play("end reinforcements\nland British A at Toulon");
    EXPECT_TRUE(supplied("spanish-infantry", "Toulon"));
}

TEST_F(WarAndPeaceSambre, SpaniardsOutOfSupplyMustMarchBack) {
    army("castanos", "spanish-infantry", 2, "Q17");
    set("intervention", 1);
    flag(french, {"San Sebastian", "Burgos"});
    stage(Stage::Moving, coalition);
    play("end movement");
    EXPECT_TRUE(supplied("spanish-infantry", at("castanos").c_str()));
}

// The booklet keeps only Prussians and Austrians apart. It ties "units" to supply, and names leaders apart from those.
TEST_F(WarAndPeaceSambre, AMinorPowersLeaderMayEscortAustriansAndOnlyTroopsAreTiedToSupply) {
    set("intervention", 1);
    stage(Stage::Moving, coalition);
    for (const char* leader : {"chouan-leader", "castanos", "colli", "york"}) put(leader, "Ulm");
    post("austrian-infantry", 4, "Ulm");
    const Place ulm = pack.place("Ulm");
    const Board position = board();
    for (const Piece leader : position.leaders_at(coalition, ulm)) {
        Column column{coalition, ulm, {leader}};
        column.troops[pack.troop("austrian-infantry")] = 4;
        EXPECT_TRUE(Reach(position, column).paths().spent_to(pack.place("Munich"))) << pack[leader].id;
        EXPECT_FALSE(position.would_stray(column, pack.place("Munich"))) << pack[leader].id;
        column.troops[pack.troop("spanish-infantry")] = 1;
        EXPECT_TRUE(position.would_stray(column, pack.place("Munich"))) << pack[leader].id;
    }
}

TEST_F(WarAndPeaceSambre, EachChouanCityCostsAReplacement) {
    put("french-infantry", 9, "Force Pool");
    post("chouan-militia", 1, "Nantes");
    post("chouan-militia", 1, "Tours");
    french_turn(1792, 6, "dice 1: 1\nplace 1 French infantry at Paris");
    EXPECT_EQ(choices(), Words{"end reinforcements"});
}

TEST_F(WarAndPeaceSambre, EachSevenBringsEmigresAndTheSecondAnUprising) {
    set("intervention", 1);
    army("beaulieu", "austrian-infantry", 1, "Ulm");
    army("kellerman", "french-infantry", 1, "Paris");
    french_turn(1793, 2, "dice 1: 4\nno levee");
    EXPECT_EQ(sp("austrian-infantry", "Ulm"), 2);
    EXPECT_EQ(sp("french-infantry", "Paris"), 2);
    french_turn(1793, 3, "dice 1: 4\nno levee");
    EXPECT_FALSE(may("select Kellerman"));
    french_turn(1793, 4, "dice 1: 1");
    EXPECT_EQ(sp("french-infantry", "Paris"), 2);
    french_turn(1793, 5, "dice 1: 1");
    EXPECT_EQ(sp("french-infantry", "Paris"), 3);
}

TEST_F(WarAndPeace1796, GenevaIsFrenchButTheRestOfSwitzerlandAndPrussiaAreNeutral) {
    EXPECT_FALSE(board().is_neutral(pack.place("Geneva")));
    EXPECT_TRUE(board().is_neutral(pack.place("Zurich")) && board().is_neutral(pack.place("Cassel")));
    EXPECT_TRUE(supplied("french-infantry", "Amsterdam") && supplied("austrian-infantry", "Milan"));
    date(1796, 8);
    stage(Stage::Upkeep, coalition);
    play("");
    EXPECT_EQ(board().leaders_at(coalition, pack.place("Munich")).size(), 1U);
    EXPECT_EQ(sp("austrian-infantry", "Munich"), 1);
}

TEST_F(WarAndPeace1796, FranceWinsWithSevenCitiesAndMunichOrPrague) {
    flag(french, {"Genoa", "Milan", "Turin", "Mantua", "Venice", "Ulm", "Innsbruck"});
    EXPECT_EQ(winner_at_the_end(1797, 10), "draw");
    army("moreau", "french-infantry", 1, "Ulm");
    play("move Moreau to Munich");
    EXPECT_EQ(winner(), "french");
}

TEST_F(WarAndPeace1796, AustriaNeedsViennaUnbesiegedAndAPresenceInFour) {
    flag(french, {"Genoa", "Milan", "Turin", "Mantua", "Venice", "Ulm"});
    EXPECT_EQ(winner_at_the_end(1797, 10), "draw");
    post("french-infantry", 2, "Ulm");
    post("austrian-infantry", 1, "Ulm");
    EXPECT_EQ(winner_at_the_end(1797, 10), "coalition");
    post("austrian-infantry", 1, "Vienna");
    post("french-infantry", 1, "Vienna");
    EXPECT_EQ(winner_at_the_end(1797, 10), "draw");
}

TEST_F(WarAndPeace1799, EachTransportLandsItsOwnArmyByAmsterdamAndSuppliesIt) {
    army("york", "english-infantry", 2, "North Sea");
    put("english-transport", "North Sea");
    army("russian-c", "russian-expeditionary-infantry", 2, "North Sea");
    put("russian-transport", "North Sea");
    stage(Stage::Moving, coalition);
    play("land Russian Transport at II20");
    EXPECT_EQ(at("york") + at("russian-c"), "North SeaII20");
    EXPECT_TRUE(supplied("russian-expeditionary-infantry", "II21"));
    EXPECT_FALSE(supplied("russian-infantry", "II21"));
    EXPECT_FALSE(may("land York at Amsterdam") || may("land York at II21"));
    play("move Russian C to II21");
    EXPECT_FALSE(may("land York at II20"));
}

TEST_F(WarAndPeace1799, AnOverrunTransportFleesOrIsLostWithItsReplacements) {
    put("english-transport", "II20");
    post("english-infantry", 1, "II22");
    put("english-infantry", 1, "Force Pool");
    army("brune", "french-infantry", 1, "Amsterdam");
    play("move Brune to II20");
    EXPECT_EQ(at("english-transport"), "II22");
    date(1799, 4);
    stage(Stage::Reinforcing, coalition);
    play("");
    EXPECT_TRUE(offers("place 1 English infantry at II22"));
    army("moreau", "french-infantry", 6, "II21");
    mark("supply-trains", "II21", 1);
    stage(Stage::Moving, french);
    play("move Moreau to II22");
    EXPECT_EQ(at("english-transport"), "Out of Play");
    stage(Stage::Reinforcing, coalition);
    play("");
    EXPECT_EQ(choices(), Words{"end reinforcements"});
}

TEST_F(WarAndPeace1799, AustriaNeedsSixOfTwelveAndFranceAllButOne) {
    EXPECT_EQ(winner_at_the_end(1799, 12), "draw");
    flag(coalition, {"Milan"});
    EXPECT_EQ(winner_at_the_end(1799, 12), "coalition");
    flag(french, {"Milan", "Turin", "Ulm", "Innsbruck", "Prague"});
    EXPECT_EQ(winner_at_the_end(1799, 6), "french");
}

TEST_F(WarAndPeace1799, In1800RussiaGoesAndBonaparteAndDesaixCome) {
    set("into-1800", 1);
    army("suvarov", "russian-infantry", 2, "Trieste");
    date(1799, 12);
    stage(Stage::Fighting, coalition);
    play("end");
    EXPECT_EQ(at("suvarov") + at("bonaparte"), "Out of PlayParis");
    EXPECT_EQ(sp("russian-infantry", "Trieste"), 0);
    put("bonaparte", "Dijon");
    date(1800, 6);
    stage(Stage::Reinforcing, french);
    play("end reinforcements");
    EXPECT_EQ(at("desaix"), "Dijon");
    EXPECT_EQ(winner_at_the_end(1800, 12), "draw");
    flag(coalition, {"Paris"});
    EXPECT_EQ(winner_at_the_end(1799, 12), "draw");
}

}  // namespace
}  // namespace estafette::war_and_peace
