#include "games/wellington/scene.hpp"

namespace estafette::wellington {
namespace {

// Hill is in Lisbon with 6 SP, and Britain has the Admiralty card and 2 CP.
class SeaLanding : public Scene {
public:
    SeaLanding() {
        army("hill", 6, "Lisbon");
        impulse("britain", 2);
        give("britain", {93});
    }
    void land(const std::string& script) { play("play 93 for an assault\nland " + script); }
};

TEST_F(SeaLanding, AnOpenPortFiresTwoDiceAndTheArmyMayFlagAndGoOn) {
    land("Hill at Santander\ndice 2: 6 5\nflag Santander for Spain\nmove Hill to Bilbao");
    EXPECT_THAT((std::array{sp("british", "Bilbao"), track("cp")}), ElementsAre(5, 0));
}

TEST_F(SeaLanding, AFortressFiresFourDiceAndHaltsTheArmy) {
    land("Hill at Barcelona\ndice 4: 6 6");
    EXPECT_EQ(sp("british", "Barcelona"), 4);
    EXPECT_THAT(refusal("besiege Barcelona"), HasSubstr("must wait"));
}

TEST_F(SeaLanding, Card37GivesAPortFourDice) {
    table.apply(MarkerSet{edition.hasty_fort, pack.place("Santander").index, 2});
    land("Hill at Santander\ndice 4: 6");
    EXPECT_EQ(sp("british", "Santander"), 5);
}

TEST_F(SeaLanding, TheBatteriesCanSinkTheWholeForce) {
    put("nord", 1, "Santander");
    land("1 from Lisbon at Santander\ndice 2: 6 6");
    EXPECT_THAT((std::array{sp("british", "Santander"), sp("nord", "Santander")}), ElementsAre(0, 1));
}

TEST_F(SeaLanding, DisruptionsCountInTheBattleAndABeatenForceRegroups) {
    put("nord", 1, "Santander");
    land("Hill at Santander\ndice 2: 5\nstand\ndice 8\ndice 3");
    EXPECT_EQ(at("hill"), "Regroup Box");
    EXPECT_EQ(sp("british", "Regroup Box"), 6);
}

TEST_F(SeaLanding, AnOverrunOnTheBeachAllowsASiege) {
    put("sud", 1, "Barcelona");
    land(
        "Hill at Barcelona\ndice 4\nstand\ndice 9: 6\ndice 3\nbesiege\ndice 9: 6 6 6\ndice 3\nflag for Britain\ndice "
        "1");
    EXPECT_EQ(holder("Barcelona"), "britain");
}

TEST_F(SeaLanding, TheGarrisonMayEvade) {
    put("nord", 1, "Santander");
    land("Hill at Santander\ndice 2\nevade to Bilbao\ndice 2: 6 6");
    EXPECT_EQ(sp("nord", "Bilbao"), 1);
}

TEST_F(SeaLanding, ItCanBeIntercepted) {
    army("suchet", 2, "Tortosa");
    land("Hill at Tarragona\ndice 2\nintercept with Suchet\ndice 2: 3 2\ndice 9\ndice 7: 5");
    EXPECT_THAT((std::array{at("suchet"), at("hill")}), ElementsAre("Tarragona", "Regroup Box"));
}

TEST_F(SeaLanding, AFriendlyPortThatTheEnemyBesiegesDoesNotFire) {
    put("sud", 1, "Cádiz");
    land("Hill at Cádiz with 2\ndice 5: 6\ndice 3");
    EXPECT_THAT((std::array{sp("british", "Cádiz"), sp("sud", "Cádiz")}), ElementsAre(2, 0));
}

TEST_F(SeaLanding, ItNeedsTheCardAndGoesFromAFriendlyPortToAnUnfriendlyOne) {
    army("beresford", 1, "Elvas");
    play("");
    EXPECT_THAT(refusal("land Hill at Santander"), HasSubstr("needs the Admiralty"));
    play("play 93 for an assault");
    EXPECT_EQ(refusal("land 5 from Lisbon at Santander"), "");
    EXPECT_THAT(refusal("land 6 from Lisbon at Santander"), HasSubstr("at most 5"));
    EXPECT_THAT(refusal("land Hill at Santander with 7"), HasSubstr("at most 6"));
    EXPECT_THAT(refusal("land Hill at Madrid"), HasSubstr("Madrid is not a port"));
    EXPECT_THAT(refusal("land Beresford at Santander"), HasSubstr("Elvas is not a port"));
    EXPECT_THAT(refusal("land Hill at Porto"), HasSubstr("by convoy"));
}

}  // namespace
}  // namespace estafette::wellington
