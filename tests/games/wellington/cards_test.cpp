#include "games/wellington/scene.hpp"

namespace estafette::wellington {
namespace {

using CardPlay = Scene;

TEST_F(CardPlay, AnImpulseNeedsACardAndHasRoomForOnePlusCardMore) {
    give("nord", {101, 105, 47});
    impulse("nord", 0);
    play("");
    EXPECT_THAT(refusal("end"), HasSubstr("needs a card"));
    play("play 47 for CP");
    EXPECT_EQ(choices().front(), "end");
    EXPECT_THAT(refusal("play 81 for CP"), HasSubstr("Only a Plus card"));
    play("play German Conscripts for CP");
    EXPECT_EQ(track("cp"), 10);
    EXPECT_THAT(refusal("play 105 for CP"), HasSubstr("only one Plus card"));
    EXPECT_THAT(refusal("buy a card"), HasSubstr("counts as a Plus card"));
}

TEST_F(CardPlay, AResourceBuysACardAndMayEndTheImpulse) {
    impulse("britain", 0);
    play("spend a resource\nend");
    EXPECT_THAT((std::array{track("britain-resources"), cards("britain")}), ElementsAre(0, 2));
    EXPECT_EQ(asked(), "sud");
}

TEST_F(CardPlay, AMustPlayCardCannotBePlayedForCp) {
    give("britain", {17, 4});
    impulse("britain", 0);
    play("");
    EXPECT_EQ(refusal("play 17 for CP"), "");
    EXPECT_EQ(refusal("play 4 for CP"), "Russian Front must be played for its event.");
}

TEST_F(CardPlay, TheLightDivisionsFreeCpComesBackEachBritishImpulse) {
    army("hill", 1, "Elvas");
    give("britain", {98, 17});
    give("sud", {11});
    impulse("britain", 0);
    play("play Light Division on Hill\nflag Cáceres for Spain");
    EXPECT_THAT(refusal("move Hill to Abrantes"), HasSubstr("costs 1 CP"));
    stage(Stage::BetweenImpulses, "nord");
    play("move Hill to Abrantes");
    EXPECT_EQ(track("cp"), 0);
}

TEST_F(CardPlay, HumbuggedLastsToTheEndOfItsPowersNextScheduledImpulse) {
    army("soult", 9, "Sevilla");
    give("britain", {23, 17});
    give("sud", {11});
    impulse("britain", 0);
    play("play Humbugged on Soult\nplay 17 for CP\nend\nplay 11 for CP\nmove Soult to Osuna");
    EXPECT_EQ(sp("sud", "Osuna"), 4);
    EXPECT_EQ(pile_of(23), "in-play");
    play("end");
    EXPECT_EQ(pile_of(23), "discards");
    EXPECT_EQ(table.marker(edition.humbugged, pack.piece("soult")), 0);
}

TEST_F(CardPlay, PassesBlockedCallsOffAMarchAtNoCost) {
    army("clausel", 2, "Avila");
    give("spain", {9});
    impulse("nord", 1);
    play("move Clausel to Madrid\nplay Passes Blocked");
    EXPECT_EQ(at("clausel"), "Avila");
    EXPECT_EQ(refusal("move Clausel to Madrid"), "The way from Avila to Madrid is blocked.");
    EXPECT_EQ(track("cp"), 1);
}

}  // namespace
}  // namespace estafette::wellington
