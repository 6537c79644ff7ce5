#include "games/wellington/cards/set_piece.hpp"

namespace estafette::wellington {
namespace {

using CancellingCards = SetPiece;

TEST_F(CancellingCards, Card24CancelsAnEventWhichStillCountsAsTheImpulsesCard) {
    impulse("britain", 0);
    give("britain", {13});
    give("sud", {24});
    play("play 13\nplay 24 against 13");
    EXPECT_THAT((std::array{pile_of(13), pile_of(24)}), ElementsAre("discards", "discards"));
    EXPECT_EQ(track("atrocity"), 0);
    EXPECT_THAT(refusal("play 83 for CP"), HasSubstr("has had its card"));
    EXPECT_THAT(woke, Contains(24));
}

TEST_F(CancellingCards, Card24CancelsCpButDoesNotWakeItsHolderForThem) {
    impulse("britain", 0);
    give("britain", {98});
    give("sud", {24});
    play("play 98 for CP\nplay 24 against 98");
    EXPECT_EQ(track("cp"), 0);
    EXPECT_EQ(pile_of(98), "british-played");
    EXPECT_THAT(woke, Not(Contains(24)));
}

TEST_F(CancellingCards, Card24CancelsItsOwnPlayersMustPlayCard) {
    impulse("sud", 0);
    give("sud", {24, 38});
    play("play 38\nplay 24 against 38");
    EXPECT_EQ(track("sud-bonus"), 2);
    EXPECT_EQ(pile_of(38), "discards");
    EXPECT_EQ(cards("sud"), 1) << "nor does it draw a card";
}

TEST_F(CancellingCards, Card24TakesACardThatIsNotAHomeCard) {
    impulse("britain", 0);
    give("britain", {24});
    give("sud", {100, 103});
    play("play 24 on Sud");
    EXPECT_EQ(pile_of(84), "britain");
    EXPECT_EQ(cards("sud"), 2);
}

TEST_F(CancellingCards, Card24MayNotTakeFromAHandOfHomeCards) {
    impulse("britain", 0);
    give("britain", {24});
    give("sud", {100});
    give("discards", {84});
    play("");
    EXPECT_EQ(refusal("play 24 on Spain"), "");
    EXPECT_NE(refusal("play 24 on Sud"), "");
    EXPECT_NE(refusal("play 24 on Britain"), "");
}

TEST_F(CancellingCards, Card24CancelsCard42SoTheBattleCardStands) {
    before_talavera();
    give("britain", {70, 24});
    give("nord", {42});
    attack_talavera("play 70\nplay 42 against 70\nplay 24 against 42\ndice 8\ndice 7\nretreat to Toledo");
    EXPECT_EQ(at("hill"), talavera);
    for (const int card : {70, 42, 24}) EXPECT_EQ(pile_of(card), "discards") << card;
}

TEST_F(CancellingCards, Card24CancelsCard55SoTheBattleCardIsNotTurned) {
    before_talavera();
    give("britain", {70, 24});
    give("nord", {55});
    attack_talavera("play 70\nplay 55 against 70\nplay 24 against 55\ndice 8\ndice 7\nretreat to Toledo");
    EXPECT_EQ(at("hill"), talavera);
}

TEST_F(CancellingCards, Card24MayNotCancelACardTwice) {
    before_talavera();
    give("britain", {70});
    give("nord", {42});
    give("spain", {24});
    attack_talavera("play 70\nplay 42 against 70\ndice 7\ndice 7: 5");
    EXPECT_EQ(times_offered("spain: play The Hand of God against Massed Grenadiers"), 1)
        << "not again once it is cancelled";
}

TEST_F(CancellingCards, Card42DiscardsABattleCard) {
    before_talavera();
    give("britain", {96});
    give("sud", {42});
    attack_talavera("play 96\nplay 42 against 96\ndice 7\ndice 7: 5");
    EXPECT_EQ(pile_of(96), "british-played");
    EXPECT_THAT(woke, Contains(42));
}

TEST_F(CancellingCards, Card42DiscardsAResponseInASiege) {
    before_badajoz();
    give("sud", {27});
    give("spain", {42});
    play("besiege\nplay 27\nplay 42 against 27\ndice 8\ndice 3");
    EXPECT_EQ(pile_of(27), "discards");
}

TEST_F(CancellingCards, Card42CancelsCard24SoThatCard55Stands) {
    before_talavera();
    give("britain", {70, 24});
    give("nord", {55});
    give("sud", {42});
    attack_talavera("play 70\nplay 55 against 70\nplay 24 against 55\nplay 42 against 24\ndice 7\ndice 8");
    EXPECT_EQ(at("hill"), "Almaraz") << "the French now win the tie";
    for (const int card : {70, 55, 24, 42}) EXPECT_EQ(pile_of(card), "discards") << card;
}

TEST_F(CancellingCards, Card42DoesNotWakeItsHolderForAnAllysCard) {
    before_talavera();
    give("britain", {70});
    give("spain", {42});
    attack_talavera("play 70\ndice 8\ndice 7: 5");
    EXPECT_TRUE(was_offered(42));
    EXPECT_THAT(woke, Not(Contains(42)));
}

TEST_F(CancellingCards, Card42MayNotBePlayedOutsideCombatOrOnItsPlayersOwnCard) {
    before_talavera();
    give("britain", {66, 70});
    give("sud", {42});
    play("play 66 on Marmont");
    give("britain", {42});
    attack_talavera("play 70\ndice 8\ndice 5: 5");
    EXPECT_FALSE(was_offered(42));
}

TEST_F(CancellingCards, Card55TurnsTheDefendersCard) {
    before_talavera();
    give("nord", {30});
    give("spain", {55});
    attack_talavera("play 30 to cut their dice\nplay 55 against 30\ndice 7\ndice 4: 5");
    EXPECT_THAT(told, HasSubstr("Fortified Village now works for Britain."));
}

TEST_F(CancellingCards, Card55WinsEitherDuelWithoutARoll) {
    before_talavera();
    for (const char* card : {"28", "29"}) {
        give("britain", {28, 29});
        give("nord", {55});
        attack_talavera(fmt::format("play {0}\nplay 55 against {0}\ndice 5\ndice 7", card));
        EXPECT_EQ(at("hill"), "Almaraz") << card;
        give("discards", {28, 29});
        skip_impulses(4);
        set("cp", 1);
    }
}

TEST_F(CancellingCards, Card55WinsTheHighGroundWithoutARoll) {
    before_talavera();
    give("britain", {58});
    give("nord", {55});
    attack_talavera("play 58\nplay 55 against 58\ndice 7\ndice 10: 5");
    EXPECT_EQ(at("hill"), "Almaraz");
}

TEST_F(CancellingCards, Card55GivesConscriptsToTheOtherSide) {
    before_talavera();
    give("britain", {73});
    give("nord", {55});
    attack_talavera("play 73\nplay 55 against 73\ndice 7\ndice 9: 5");
    EXPECT_THAT((std::array{sp("british", "Almaraz"), sp("nord", talavera)}), ElementsAre(4, 5));
}

TEST_F(CancellingCards, Card55GivesTheFortressTheForlornHopesDice) {
    before_badajoz();
    give("britain", {15});
    give("sud", {55});
    play("besiege\nplay 15\nplay 55 against 15\ndice 8: 6\ndice 3\ndice 3: 6 1 1");
    EXPECT_EQ(sp("british", "Badajoz"), 4);
}

TEST_F(CancellingCards, Card55GivesTheFortressAKillForAPairOfFives) {
    before_badajoz();
    give("britain", {21});
    give("sud", {55});
    play("besiege\nplay 21\nplay 55 against 21\ndice 8: 5 5 5 5 5 5\ndice 3: 5 5");
    EXPECT_EQ(holder("Badajoz"), "sud");
    EXPECT_EQ(sp("british", "Badajoz"), 4);
}

TEST_F(CancellingCards, Card55DiscardsAHomeBattleCard) {
    before_talavera();
    give("britain", {96});
    give("nord", {55});
    attack_talavera("play 96\nplay 55 against 96\ndice 7\ndice 7: 5");
    EXPECT_THAT((std::array{pile_of(96), pile_of(55)}), ElementsAre("british-played", "discards"));
}

TEST_F(CancellingCards, Card55DiscardsAHomeBattleCardThatIsStillAtWork) {
    before_talavera();
    give("britain", {97});
    give("nord", {55});
    attack_talavera("play 97\ndice 7\ndice 7\nplay 55 against 97\ndice 7\ndice 7: 6");
    EXPECT_EQ(sp("british", "Almaraz"), 3) << "the 6 stays a kill";
}

TEST_F(CancellingCards, Card55MayNotTurnAResponseOrAResolvedCard) {
    before_talavera();
    give("britain", {60, 66});
    give("nord", {55});
    attack_talavera("play 60\nplay 66 on Marmont\ndice 4\ndice 7\ndice 5\ndice 7\ndice 5");
    EXPECT_EQ(times_offered("nord: play Outflanked! against Turncoats"), 1) << "only in round 1";
    EXPECT_EQ(times_offered("nord: play Outflanked! against Commander's Health"), 0);
}

TEST_F(CancellingCards, Card78CancelsEachOfItsFiveCards) {
    at_valladolid();
    stage(Stage::Impulse, "britain");
    for (const int card : {4, 5, 38, 39, 85}) {
        give("britain", {card});
        give("sud", {78});
        set("ordinary-played", 0);
        woke.clear();
        play(fmt::format("play {0}\nplay 78 against {0}", card));
        EXPECT_THAT((std::array{pile_of(card), pile_of(78)}), ElementsAre("discards", "discards")) << card;
        EXPECT_THAT(woke, Contains(78)) << card;
    }
    EXPECT_THAT((std::array{sp("nord", "Valladolid"), track("nord-bonus"), cards("britain")}), ElementsAre(4, 2, 1));
    for (const char* effect : {"appeal", "nord-dissent", "french-reaction"}) EXPECT_EQ(track(effect), 0) << effect;
    EXPECT_EQ(pile_of(99), "french-reserve");
}

TEST_F(CancellingCards, Card78CanItselfBeCancelledByCard24) {
    impulse("britain", 0);
    give("britain", {38, 24});
    give("sud", {78});
    play("play 38\nplay 78 against 38\nplay 24 against 78");
    EXPECT_EQ(track("sud-bonus"), 1);
    EXPECT_EQ(pile_of(38), "removed");
}

TEST_F(CancellingCards, Card78PlacesFourBritishInAKeyThatTheFrenchMarchOn) {
    army("soult", 4, "Braga");
    flag("sud", {"Braga"});
    impulse("sud", 1);
    give("spain", {78});
    play("move Soult to Porto\nplay 78 in Porto\nstand\ndice 10\ndice 5: 5");
    EXPECT_EQ(sp("british", "Porto"), 4);
    EXPECT_THAT(woke, Contains(78));
}

TEST_F(CancellingCards, Card78MayNotPlaceMenOutsideAFriendlyBritishKey) {
    flag("sud", {"Porto"});
    impulse("britain", 0);
    give("britain", {78});
    play("");
    EXPECT_EQ(refusal("play 78 in Gibraltar"), "");
    for (const char* order : {"play 78 in Porto", "play 78 in Braga", "play 78 in Cádiz"})
        EXPECT_NE(refusal(order), "") << order;
}

TEST_F(CancellingCards, Card78MayNotCancelAnotherCardOrCp) {
    impulse("britain", 0);
    give("britain", {77, 85});
    give("sud", {78});
    play("play 77\ndeal 17\nplay 85 for CP");
    EXPECT_FALSE(was_offered(78));
}

}  // namespace
}  // namespace estafette::wellington
