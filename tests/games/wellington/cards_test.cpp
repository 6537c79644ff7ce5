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

TEST_F(CardPlay, AfrancesadosNeedsMadrid) {
    give("nord", {105});
    impulse("nord", 0);
    play("");
    EXPECT_EQ(refusal("play Afrancesados in Burgos"), "");
    EXPECT_NE(refusal("play Afrancesados in Bayonne"), "");
    EXPECT_NE(refusal("play Afrancesados in Sevilla"), "");
    flag("spain", {"Madrid"});
    play("");
    EXPECT_NE(refusal("play Afrancesados in Burgos"), "");
}

TEST_F(CardPlay, TheMobRisesOnlyInUnfortifiedFrenchHeldSpain) {
    give("spain", {90});
    impulse("spain", 0);
    play("");
    for (const char* place : {"Burgos", "Tarbes", "Murcia"})
        EXPECT_NE(refusal(std::string("play Mob in ") + place), "") << place;
    play("play Mob in Madrid");
    EXPECT_THAT((std::array{sp("spanish", "Madrid"), track("spain-keys")}), ElementsAre(2, 5));
}

TEST_F(CardPlay, RothschildIsBarredToThePowerWithPreemption) {
    give("britain", {57, 17});
    impulse("nord", 0);
    stage(Stage::BetweenImpulses, "nord");
    play("");
    EXPECT_EQ(asked(), "britain");
    EXPECT_THAT(refusal("play House of Rothschild"), HasSubstr("cannot be played now"));
}

TEST_F(CardPlay, RothschildMustPlayOneOfItsTwoCards) {
    give("britain", {57});
    impulse("britain", 0);
    play("play Rothschild\ndeal 77\ndeal 17");
    EXPECT_THAT(choices(), UnorderedElementsAre("play Portuguese Unrest for CP", "play Portuguese Unrest",
                                                "play War Without End"));
}

TEST_F(CardPlay, RothschildDoesNotBringASecondPlusCard) {
    give("nord", {57, 101});
    impulse("nord", 0);
    play("play 101 for CP\nplay Rothschild\ndeal 25\ndeal 17");
    EXPECT_THAT(choices(), ElementsAre("play Portuguese Unrest for CP", "play Portuguese Unrest"));
}

TEST_F(CardPlay, RothschildIsBarredInAPreemptionAtTheEndOfTheFirstRound) {
    give("sud", {57, 17});
    impulse("nord", 0);
    set("round", 1);
    stage(Stage::BetweenImpulses, "nord");
    play("preempt");
    EXPECT_THAT(refusal("play House of Rothschild"), HasSubstr("cannot be played now"));
}

// Each draws a card, and leaves room for the impulse's own.
class MustPlay : public Scene {
public:
    MustPlay() {
        put("nord", 6, "Burgos");
        put("sud", 4, "Sevilla");
        put("british", 5, "Lisbon");
        put("british", 1, "Porto");
        put("spanish", 3, "Cádiz");
        impulse("spain", 0);
    }
    void card(int number, const std::string& script) {
        give("spain", {number});
        play(fmt::format("play {}\n{}", number, script));
        EXPECT_EQ(refusal("play 86 for CP"), "");
    }
};

TEST_F(MustPlay, RussianFrontTakesFiveFrench) {
    card(4, "remove 3 French SP from Burgos\nleave the rest\nremove 2 from Sevilla");
    EXPECT_THAT((std::array{sp("nord", "Burgos"), sp("sud", "Sevilla"), track("appeal")}), ElementsAre(3, 2, 2));
    EXPECT_EQ(pile_of(4), "removed");
}

TEST_F(MustPlay, SpainChoosesIfTheFrenchDecline) {
    give("spain", {5});
    put("nord", 1, "Madrid");
    play("play 5\nleave the rest\nremove 1 from Sevilla\ndecline");
    EXPECT_EQ(asked(), "spain");
    EXPECT_THAT(choices(), UnorderedElementsAre("remove 1 Nord from Burgos", "remove 2 Nord from Burgos",
                                                "remove 1 Nord from Madrid", "remove 1 Sud from Sevilla",
                                                "remove 2 Sud from Sevilla"));
}

TEST_F(MustPlay, DisasterOnTheRhineTakesThreeFrench) {
    card(5, "remove 3 from Burgos");
    EXPECT_THAT((std::array{sp("nord", "Burgos"), sp("sud", "Sevilla"), track("appeal")}), ElementsAre(3, 4, 2));
}

TEST_F(MustPlay, ViceroysOverthrownTakesACardOrElseTwoSpFromTwoDuchies) {
    give("deck", {83});
    give("britain", {98});
    card(6, "decline\nremove 1 from Lisbon");
    EXPECT_THAT((std::array{sp("british", "Lisbon"), sp("british", "Porto"), sp("spanish", "Cádiz")}),
                ElementsAre(4, 0, 3));
    EXPECT_THAT((std::array{pile_of(82), pile_of(98), pile_of(6)}), ElementsAre("discards", "britain", "removed"));
}

TEST_F(MustPlay, ItalianAdventureIsBritainsNextCard) {
    give("nord", {11});
    card(26, "remove 2 from Lisbon");
    play("end\nplay 11 for CP\nend\npass");
    EXPECT_EQ(asked(), "britain");
    EXPECT_THAT((std::array{sp("british", "Lisbon"), track("cp"), track("appeal")}), ElementsAre(3, 2, 1));
    EXPECT_THAT(refusal("play 83 for CP"), HasSubstr("has had its card"));
    EXPECT_EQ(pile_of(26), "removed");
}

TEST_F(MustPlay, TheEmperorBeckonsTakesTheYoungGuardEvenFromAHand) {
    give("sud", {99});
    card(38, "");
    EXPECT_THAT((std::array{track("nord-bonus"), track("sud-bonus"), track("appeal")}), ElementsAre(1, 1, 1));
    EXPECT_THAT((std::array{pile_of(99), pile_of(38)}), ElementsAre("removed", "removed"));
}

TEST_F(MustPlay, CorruptionHalvesMoreThanThreeResourcesAndReshuffles) {
    set("britain-resources", 3);
    set("nord-resources", 4);
    give("discards", {17});
    card(46, "");
    EXPECT_THAT((std::array{track("britain-resources"), track("nord-resources")}), ElementsAre(3, 2));
    EXPECT_THAT((std::array{pile_of(46), pile_of(17)}), ElementsAre("deck", "deck"));
}

TEST_F(MustPlay, CanadaInvadedTakesFourBritish) {
    card(64, "remove 1 from Porto\nremove 3 from Lisbon");
    EXPECT_EQ(sp("british", "Lisbon"), 2);
    EXPECT_EQ(pile_of(64), "removed");
}

}  // namespace
}  // namespace estafette::wellington
