#include "games/wellington/interphase_scene.hpp"

namespace estafette::wellington {
namespace {

class PoliticsCards : public InterphaseScene {
public:
    void event(const char* seat, int card, const std::string& target = "") {
        give(seat, {card});
        impulse(seat, 0);
        play(fmt::format("play {}{}", card, target));
    }
    // Spain holds the card as Britain marches and ends its impulse.
    void hold_in_another_impulse(int card) {
        give("spain", {card});
        put("british", 1, "Elvas");
        impulse("britain", 0);
        play("play 83 for CP\nmove 1 from Elvas to Abrantes\nend\npass");
        EXPECT_EQ(asked(), "sud");
    }
};

TEST_F(PoliticsCards, Card13AddsADieInEachRoundOfItsPlayersBattles) {
    put("nord", 1, "Toledo");
    put("spanish", 1, "Madrid");
    event("nord", 13);
    set("cp", 1);
    play("move 1 from Toledo to Madrid\nstand\ndice 4\ndice 1\ndice 4: 6\ndice 1");
    EXPECT_EQ(sp("spanish", "Madrid"), 0);
}

TEST_F(PoliticsCards, Card13DoesNotHelpAPartner) {
    put("sud", 1, "Toledo");
    put("spanish", 1, "Madrid");
    event("nord", 13);
    impulse("sud", 1);
    play("move 1 from Toledo to Madrid\nstand\ndice 3: 6\ndice 1");
    EXPECT_THAT(pools.at(0), Not(HasSubstr("Atrocity")));
}

TEST_F(PoliticsCards, Card13MayNotAddToASiege) {
    army("clausel", 2, "Valencia");
    event("nord", 13);
    play("besiege Valencia\ndice 6\ndice 3");
    EXPECT_THAT(pools.at(0), Not(HasSubstr("Atrocity")));
}

TEST_F(PoliticsCards, Card13IsDiscardedAtTheEndOfTheTurn) {
    event("nord", 13);
    EXPECT_EQ(pile_of(13), "in-play");
    finish_turn();
    EXPECT_EQ(track("atrocity"), 0);
    EXPECT_EQ(pile_of(13), "deck");
}

TEST_F(PoliticsCards, Card17LeavesBritainOnlyGibraltarAndPortsmouth) {
    event("nord", 17);
    impulse("britain", 6);
    play("");
    EXPECT_THAT(refusal("build 1 in Lisbon"), HasSubstr("Unrest"));
    EXPECT_THAT(refusal("rebuild Hill in Porto"), HasSubstr("Unrest"));
    EXPECT_EQ(refusal("build 1 in Gibraltar"), "");
    EXPECT_EQ(refusal("build 1 in Portsmouth"), "");
}

TEST_F(PoliticsCards, Card17DoesNotStopEventsOrReinforcementsAndLeavesPlay) {
    event("nord", 17);
    set("ordinary-played", 0);
    event("britain", 47, " in Porto");
    finish_turn();
    play("build 1 in Lisbon");
    EXPECT_THAT((std::array{sp("british", "Porto"), sp("british", "Lisbon"), track("unrest")}), ElementsAre(4, 1, 0));
    EXPECT_EQ(pile_of(17), "removed");
}

TEST_F(PoliticsCards, Card17MayNotBePlayedInAnotherPowersImpulse) {
    hold_in_another_impulse(17);
    EXPECT_FALSE(was_offered(17));
}

TEST_F(PoliticsCards, Card39HoldsTheFrenchAtHomeUntilBothHaveHadAnImpulse) {
    army("suchet", 1, "Toulouse");
    army("clausel", 1, "Bayonne");
    put("nord", 1, "San Sebastián");
    give("britain", {10});
    give("sud", {11});
    set("preempted", 1);
    event("britain", 39);
    play("end\nplay 84 for CP");
    EXPECT_THAT(refusal("move Suchet to Carcassonne"), HasSubstr("Royalist dissent"));
    play("end\nplay 82 for CP\nend\nplay 81 for CP");
    EXPECT_THAT(refusal("move Clausel to Orthez"), HasSubstr("Royalist dissent"));
    EXPECT_EQ(refusal("move 1 from San Sebastián to Bayonne"), "");
    EXPECT_EQ(track("appeal"), 0);
    play("end\nplay 10 for CP\nend\nplay 11 for CP");
    EXPECT_EQ(refusal("move Suchet to Carcassonne"), "");
    EXPECT_EQ(track("appeal"), 1);
    EXPECT_EQ(pile_of(39), "removed");
}

TEST_F(PoliticsCards, Card39StillLetsTheFrenchInterceptAndEvade) {
    army("clausel", 1, "Bayonne");
    put("nord", 1, "Orthez");
    put("british", 1, "Tarbes");
    flag("britain", {"Tarbes"});
    event("britain", 39);
    set("cp", 1);
    play("move 1 from Tarbes to Orthez\nintercept with Clausel\ndice 2\nevade to Bayonne\ndice 2: 6 6");
    EXPECT_EQ(sp("nord", "Bayonne"), 2);
}

TEST_F(PoliticsCards, Card39MayNotBePlayedInAnotherPowersImpulse) {
    hold_in_another_impulse(39);
    EXPECT_FALSE(was_offered(39));
}

TEST_F(PoliticsCards, Card72GivesEachAllyADieAndThenLeavesPlay) {
    event("spain", 72);
    finish_turn("dice 1\ndice 3: 2 2 2\ndice 1\ndice 3\ndice 1");
    EXPECT_THAT((std::array{track("cp"), track("spain-reinforcements")}), ElementsAre(6, 3));
    play(nobody_reinforces);
    EXPECT_THAT((std::array{track("britain-reinforcement-dice"), track("spain-reinforcement-dice")}),
                ElementsAre(0, 0));
    EXPECT_EQ(pile_of(72), "removed");
}

TEST_F(PoliticsCards, Card72InFrenchHandsTakesADieFromBritainAlone) {
    event("sud", 72);
    finish_turn("dice 1\ndice 1: 5\ndice 1\ndice 2\ndice 1");
    EXPECT_THAT((std::array{track("cp"), track("spain-reinforcements")}), ElementsAre(5, 2));
}

TEST_F(PoliticsCards, Card72MayNotBePlayedInAnotherPowersImpulse) {
    hold_in_another_impulse(72);
    EXPECT_FALSE(was_offered(72));
}

// Clausel needs 9, less 2 for himself and 1 for a friendly duchy, and now 1 more.
TEST_F(PoliticsCards, Card85TakesOneFromFrenchReactionsOnceInAGame) {
    army("clausel", 1, "Madrid");
    put("british", 1, "Talavera de la Reina");
    flag("britain", {"Talavera de la Reina"});
    event("britain", 85);
    set("ordinary-played", 0);
    event("britain", 85);
    set("cp", 1);
    play("move 1 from Talavera de la Reina to Toledo");
    EXPECT_THAT(open.text, HasSubstr("Clausel needs 7"));
}

TEST_F(PoliticsCards, Card85RemovesDragoonsThatAreInPlay) {
    army("clausel", 1, "Madrid");
    event("nord", 106, " on Clausel");
    event("britain", 85, " against 106");
    EXPECT_EQ(pile_of(106), "removed");
    EXPECT_EQ(Board(edition, table).battle_rating(pack.piece("clausel")), 2);
}

TEST_F(PoliticsCards, Card85RemovesChasseursThatAreInPlay) {
    event("nord", 102);
    event("britain", 85, " against 102");
    EXPECT_EQ(pile_of(102), "removed");
    EXPECT_EQ(track("chasseurs"), 0);
}

TEST_F(PoliticsCards, Card85MissesTheNextDealAndItsPenaltyStays) {
    event("britain", 85);
    finish_turn();
    EXPECT_EQ(pile_of(85), "in-play");
    play(nobody_reinforces);
    EXPECT_EQ(pile_of(85), "deck");
    EXPECT_EQ(track("french-reaction"), -1);
}

TEST_F(PoliticsCards, Card85MayNotRemoveAnyOtherCard) {
    give("britain", {85});
    give("removed", {106});
    impulse("britain", 0);
    play("");
    EXPECT_EQ(refusal("play 85 against 102"), "");
    EXPECT_THAT(refusal("play 85 against 103"), HasSubstr("cannot be played"));
    EXPECT_THAT(refusal("play 85 against 106"), HasSubstr("cannot be played"));
}

}  // namespace
}  // namespace estafette::wellington
