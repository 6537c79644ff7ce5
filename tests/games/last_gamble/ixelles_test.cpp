// Section 36, case by case.
#include "field_fixture.hpp"

namespace estafette::last_gamble {
namespace {

class Ixelles : public Field {
public:
    [[nodiscard]] int strength_of(const char* seat) const {
        int sum = 0;
        for (const PieceInfo& piece : pack.pieces) {
            if (piece.seat != pack.seat(seat) || !on_map(piece.id)) continue;
            sum += marked("reduced", piece.id) != 0 ? piece.number("reduced") : piece.strength.value_or(0);
        }
        return sum;
    }
};

TEST_F(Ixelles, Case36_11_And36_16_ItIsFourteenTurnsWithTheFrenchFirst) {
    choose("ixelles");
    play("end\nend\nend\nend\nend\nend");
    EXPECT_EQ(asked(), "french");
    EXPECT_TRUE(has(question().text, "19 June, 7 AM"));
    play_to_the_end();
    EXPECT_EQ(std::ranges::count(lines_of(told), "The French army's turn"), 14);
    EXPECT_TRUE(was_told("19 June, 8 PM"));
}

TEST_F(Ixelles, Case36_12_And36_13_And36_34_ModeCardsFollowTheLossesAndBonusCardsComeInTurnTwo) {
    choose("ixelles", {});
    play("end\nend\nend\nend\nend");
    EXPECT_EQ(cards("french-in-play"), 0);
    play("end");
    EXPECT_EQ(cards("french-in-play"), 1);
    EXPECT_EQ(cards("coalition-in-play"), 3);
    wait_for(19, 8, "prussian");
    EXPECT_EQ(cards("french"), 2);
    EXPECT_EQ(cards("prussian") + cards("anglo"), 3);
}

TEST_F(Ixelles, Case36_14_And36_15_And36_31_And36_32_And36_33_And36_37_TheStartingTable) {
    choose("ixelles");
    for (const PieceInfo& piece : pack.pieces) {
        EXPECT_TRUE(!on_map(piece.id) || (at(piece.id).starts_with("NX") && piece.word("kind") != "pontoon"))
            << piece.id;
    }
    EXPECT_EQ(std::ranges::count(start.values_of(pack.marker("damaged")), 1), 0);
    EXPECT_EQ(track("french-march-orders"), 1);
    EXPECT_EQ(track("coalition-march-orders"), 1);
    EXPECT_EQ(numbers_in("removed"), "F25 F26 C2 C25 C26");
    clear("ixelles", 19, 8);
    put("soye NX1734");
    EXPECT_FALSE(may("move Soye to N1701"));
}

TEST_F(Ixelles, Case36_2_EachGroupOfAlternatesEntersAtItsHex) {
    const std::vector<std::tuple<bool, int, const char*, Words>> groups{
        {true, 1, "NX1734", {"devilliers", "piat"}},
        {true, 2, "NX1734", {"albert", "guard-hussars", "4th-artillery", "5th-artillery"}},
        {true, 3, "NX4634", {"rapp", "mandeville", "beurmann"}},
        {false, 1, "NX1409", {"2-81st"}},
        {false, 2, "NX2106", {"mckenzie", "marsh", "bodecker"}},
        {false, 3, "NX0705", {"bennigsen", "munro"}},
        {false, 4, "NX0706", {"decken", "beaulieu", "de-berry", "maison-du-roi"}}};
    for (const auto& [french, number, hex, pieces] : groups) {
        clear("ixelles", 19, 9, french ? "french" : "anglo");
        put("soye NX3030 kempt NX1517");
        set(french ? "french-alternates-played" : "coalition-alternates-played", number - 1);
        give(french ? "french" : "anglo", {french ? 129 : 229});
        begin();
        play("play Alternate Reinforcements A");
        for (const std::string& piece : pieces) EXPECT_LE(gap(piece, hex), 1) << piece;
    }
}

TEST_F(Ixelles, Case36_34_EachArmySetsUpWithinItsBoundsTheCoalitionFirst) {
    choose("ixelles");
    EXPECT_EQ(asked(), "prussian");
    EXPECT_TRUE(may("place Blücher at NX1613"));
    EXPECT_FALSE(may("place Blücher at NX1614"));
    play("place IV Corps at NX2107\nend");
    EXPECT_TRUE(may("place Wellington at NX0920"));
    EXPECT_FALSE(may("place Wellington at NX0921"));
    play("end");
    for (const char* from_hal : {"johnstone", "lyon", "dhauw", "de-eerens", "anthing", "estorff"})
        EXPECT_LE(gap(from_hal, "NX0913"), 7);
    for (const char* prussian : {"bulow", "pirch", "zieten", "18th-infantry"}) EXPECT_LE(gap(prussian, "NX1607"), 6);
    for (const char* hex : {"NX1525", "NX1025", "NX2425", "NX1425"})
        EXPECT_TRUE(may(std::string("place Napoleon at ") + hex));
    for (const char* hex : {"NX1524", "NX1325", "NX4028"}) EXPECT_FALSE(may(std::string("place Napoleon at ") + hex));
    EXPECT_TRUE(may("place Grouchy at NX4028"));
    EXPECT_FALSE(may("place Grouchy at NX1525"));
}

TEST_F(Ixelles, Case36_35_And36_36_TheLossesOfThe18thAndOfTheNight) {
    choose("ixelles");
    for (const char* absent : {"thielmann", "8th-infantry", "19th-infantry", "lutzow"})
        EXPECT_EQ(at(absent), "Out of play");
    const std::array before{strength_of("french"), strength_of("anglo"), strength_of("prussian")};
    play("end\nend\nend");
    EXPECT_TRUE(has(refusal("lose Soye"), "not among"));
    play("eliminate Hulot\neliminate Dufour");
    EXPECT_TRUE(has(refusal("eliminate Lagarde"), "more than"));
    play("lose Lagarde");
    EXPECT_FALSE(may("lose Schaeffer"));
    dice({3, 4});
    play("eliminate Bauduin\neliminate Schmitz");
    EXPECT_EQ(track("owed"), 6);
    // Attrition may be overpaid.
    play("eliminate Roguet\nend\nend");
    EXPECT_EQ(before[0] - strength_of("french"), 12 + 12 + 7);
    EXPECT_EQ(before[1] - strength_of("anglo"), 12 + 4);
    EXPECT_EQ(before[2] - strength_of("prussian"), 4);
    EXPECT_EQ(track("french-lost"), 0);
}

TEST_F(Ixelles, Case36_4_And36_41_And36_42_EveryVictoryHexCountsAndPiecesLeaveByTheirOwnSources) {
    clear("ixelles", 19, 20);
    put("soye NX1733 husson NX2102 campi NX1518");
    set("coalition-lost", 10);
    EXPECT_FALSE(may("exit Husson"));
    play("exit Soye\nmove Campi to Ixelles via Vleurgat\nend");
    EXPECT_EQ(at("soye"), "Exited");
    // Ixelles, Vleurgat and 10 SP, against Brussels and Uccle.
    EXPECT_EQ(match->now().result.value().text, "A Coalition marginal victory, by 15 points to 13.");
}

}  // namespace
}  // namespace estafette::last_gamble
