#include "games/wellington/cards/set_piece.hpp"

namespace estafette::wellington {
namespace {

using LeaderCards = SetPiece;

TEST_F(LeaderCards, Card23CutsABesiegerToOneDieAndFourSoldiers) {
    army("wellington", 9, "Badajoz");
    impulse("britain", 0);
    give("sud", {23});
    play("besiege\nplay 23 on Wellington\ndice 6\ndice 3");
    EXPECT_EQ(pools.at(0), "1 Wellington, 4 strength, 1 British");
}

TEST_F(LeaderCards, Card23ThinsAMarchAndLastsThroughTheNextScheduledImpulse) {
    army("soult", 9, "Sevilla");
    impulse("sud", 1);
    give("britain", {23});
    play("move Soult to Osuna\nplay 23 on Soult");
    EXPECT_EQ(sp("sud", "Osuna"), 4);
    skip_impulses(4);
    EXPECT_EQ(rating_of("soult"), 1);
    skip_impulses(1);
    EXPECT_EQ(rating_of("soult"), 4);
    EXPECT_EQ(pile_of(23), "discards");
}

TEST_F(LeaderCards, Card23IsDiscardedWithItsLeader) {
    before_talavera();
    give("spain", {23});
    attack_talavera("play 23 on Marmont\ndice 7: 6 6 6 6\ndice 6\ndice 1");
    EXPECT_EQ(at("marmont"), "Force Pool");
    EXPECT_EQ(pile_of(23), "discards");
}

TEST_F(LeaderCards, Card23MayNotBePlayedOnALeaderOffTheMap) {
    before_talavera();
    give("britain", {23});
    play("");
    EXPECT_EQ(refusal("play 23 on Marmont"), "");
    EXPECT_NE(refusal("play 23 on Soult"), "");
}

TEST_F(LeaderCards, Card23WakesItsHolderOnlyForALeaderWithARatingToLose) {
    before_talavera();
    put("marmont", "Force Pool");
    put("joseph", talavera);
    give("spain", {23});
    give("sud", {66});
    attack_talavera("dice 7\ndice 6: 5");
    EXPECT_TRUE(was_offered(23));
    EXPECT_THAT(woke, Not(Contains(23)));
    EXPECT_THAT(woke, Contains(66));
}

TEST_F(LeaderCards, Card32HitsAndRalliesAfterTheDice) {
    before_talavera();
    give("britain", {32});
    attack_talavera("dice 7\ndice 7: 5\nplay 32 on Hill\ndice 2: 6 3\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 2);
    EXPECT_THAT(told, HasSubstr("inflicted 1 casualty and suffered 0"));
}

TEST_F(LeaderCards, Card32BeforeTheDiceTakesAwayReturnFire) {
    before_talavera();
    give("britain", {32});
    attack_talavera("play 32 on Hill\ndice 2: 5 6\ndice 7\ndice 5\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 2);
}

TEST_F(LeaderCards, Card32OnAOneKillsTheLeaderAndNobodyTakesOver) {
    before_talavera();
    put("clausel", talavera);
    give("nord", {32});
    attack_talavera("play 32 on Marmont\ndice 2: 1 2\ndice 7\ndice 5\nretreat to Toledo");
    EXPECT_THAT((std::array{at("marmont"), at("clausel")}), ElementsAre("Regroup Box", "Toledo"))
        << "he was the only casualty";
}

TEST_F(LeaderCards, Card32LeavesAnArmyThatMovesAndFlagsAsIfLed) {
    before_talavera();
    give("britain", {32});
    attack_talavera("dice 7: 6 6 6\ndice 7\nplay 32 on Hill\ndice 2: 6 1\ndice 1: 6");
    EXPECT_EQ(track("britain-resources"), 2);
    EXPECT_THAT(refusal("return Hill to Lisbon"), HasSubstr("cannot come back"));
    play("move 4 from Talavera to Almaraz");
    EXPECT_EQ(track("cp"), 1);
    EXPECT_EQ(refusal("flag Cáceres for Spain"), "");
}

TEST_F(LeaderCards, Card32MayNotBePlayedOnAnAllysLeader) {
    before_talavera();
    give("spain", {32});
    attack_talavera("dice 7\ndice 7: 5");
    EXPECT_FALSE(was_offered(32));
}

TEST_F(LeaderCards, Card32MayNotBePlayedInASiege) {
    before_badajoz();
    give("britain", {32});
    play("besiege\ndice 8\ndice 3");
    EXPECT_FALSE(was_offered(32));
}

TEST_F(LeaderCards, Card33SendsAnEvadingFrenchmanToTheRegroupBox) {
    before_talavera();
    give("spain", {33});
    play("move Hill to Talavera\nevade to Toledo\nplay 33 on Marmont\ndice 7: 5\ndice 5\nretreat to Toledo");
    EXPECT_EQ(at("marmont"), "Regroup Box");
}

TEST_F(LeaderCards, Card33HasARetreatingSpaniardShot) {
    army("blake", 2, "Mérida");
    put("sud", 1, "Badajoz");
    impulse("spain", 1);
    give("sud", {33});
    play("move Blake to Badajoz\nstand\ndice 4\ndice 3: 5\nplay 33 on Blake");
    EXPECT_EQ(at("blake"), "Force Pool");
    EXPECT_EQ(sp("spanish", "Mérida"), 2);
}

TEST_F(LeaderCards, Card33MayNotBePlayedOnARatingOfThreeOrOnAnInterceptor) {
    before_talavera();
    put("marmont", "Toledo");
    put("suchet", talavera);
    give("spain", {33});
    play("move Hill to Talavera\nintercept with Marmont\ndice 2\nevade to Toledo\ndice 2: 6 6");
    EXPECT_EQ(at("suchet"), "Toledo");
    EXPECT_FALSE(was_offered(33));
}

TEST_F(LeaderCards, Card52OnAOneCostsADieForTheImpulse) {
    before_talavera();
    give("sud", {52});
    attack_talavera("play 52 on Hill\ndice 1: 1\ndice 6\ndice 7\ndice 6\ndice 7: 5");
    EXPECT_EQ(rating_of("hill"), 2);
    skip_impulses(1);
    EXPECT_EQ(pile_of(52), "discards");
}

TEST_F(LeaderCards, Card52OnTwoToFourVoidsTheRatingForTheImpulse) {
    before_talavera();
    for (const char* die : {"2", "4"}) {
        give("britain", {52});
        play(std::string("play 52 on Marmont\ndice 1: ") + die);
        EXPECT_EQ(rating_of("marmont"), 0) << die;
        skip_impulses(4);
        EXPECT_EQ(rating_of("marmont"), 2) << die;
    }
}

TEST_F(LeaderCards, Card52OnAFiveRegroupsTheLeaderAsACasualty) {
    before_talavera();
    give("sud", {52});
    attack_talavera("dice 7\ndice 7\nplay 52 on Hill\ndice 1: 5");
    EXPECT_EQ(at("hill"), "Regroup Box");
    EXPECT_EQ(sp("british", "Almaraz"), 4) << "he broke the tie";
    EXPECT_EQ(pile_of(52), "discards");
}

TEST_F(LeaderCards, Card52OnASixKillsALeaderWhoCanBeRebuiltInHisOwnersImpulse) {
    army("soult", 2, "Sevilla");
    impulse("britain", 0);
    give("britain", {52});
    play("play 52 on Soult\ndice 1: 6");
    EXPECT_EQ(at("soult"), "Force Pool");
    skip_impulses(1);
    play("play 84 for CP\nrebuild Soult in Toulouse");
    EXPECT_EQ(at("soult"), "Toulouse");
}

TEST_F(LeaderCards, Card52LeavesNobodyToLeadAnEvasion) {
    before_talavera();
    put("clausel", talavera);
    give("britain", {52});
    play("play 52 on Marmont\ndice 1: 6\nmove Hill to Talavera\nevade to Toledo\ndice 2: 4 3\ndice 7\ndice 5: 5");
    EXPECT_EQ(at("clausel"), talavera) << "his rating would have made it 10";
}

TEST_F(LeaderCards, Card52MayNotBePlayedInABattleOnALeaderElsewhere) {
    before_talavera();
    put("wellington", "Lisbon");
    give("sud", {52});
    attack_talavera("dice 7\ndice 7: 5");
    EXPECT_THAT(offered, Contains("sud: play Leader Wounded on Hill"));
    EXPECT_THAT(offered, Not(Contains("sud: play Leader Wounded on Wellington")));
}

TEST_F(LeaderCards, Card59AddsADieInBattleAndOutlastsTheTurn) {
    before_talavera();
    give("britain", {59});
    attack_talavera("play 59 on Hill\ndice 8\ndice 7: 5");
    skip_to_next_turn();
    EXPECT_EQ(rating_of("hill"), 3);
    EXPECT_EQ(pile_of(59), "in-play");
}

TEST_F(LeaderCards, Card59HelpsAnEvasionAndPutsTheLeaderBeyondCard33) {
    before_talavera();
    give("nord", {59});
    give("spain", {33});
    play("move Hill to Talavera\nevade to Toledo\nplay 59 on Marmont\ndice 2: 3 2");
    EXPECT_EQ(at("marmont"), "Toledo");
    EXPECT_EQ(times_offered("spain: play Leader Disgraced on Marmont"), 1) << "only before he was promoted";
}

TEST_F(LeaderCards, Card59IsDiscardedWithItsLeader) {
    before_talavera();
    give("nord", {59});
    attack_talavera("play 59 on Marmont\ndice 7: 6 6 6 6\ndice 8\ndice 1");
    EXPECT_EQ(rating_of("marmont"), 2);
    EXPECT_EQ(pile_of(59), "discards");
}

TEST_F(LeaderCards, Card59MayNotBePlayedOnAPrintedRatingAboveTwo) {
    put("suchet", "Sevilla");
    put("joseph", "Madrid");
    impulse("sud", 0);
    give("sud", {59, 66});
    play("play 66 on Suchet");
    EXPECT_EQ(refusal("play 59 on Joseph"), "");
    EXPECT_NE(refusal("play 59 on Suchet"), "");
}

TEST_F(LeaderCards, Card66VoidsTheRatingUntilTheImpulseEnds) {
    before_talavera();
    give("sud", {66});
    attack_talavera("play 66 on Hill\ndice 5\ndice 7\ndice 5\ndice 7: 5");
    EXPECT_EQ(rating_of("hill"), 0);
    skip_impulses(1);
    EXPECT_EQ(rating_of("hill"), 2);
}

TEST_F(LeaderCards, Card66SpoilsAnEvasion) {
    before_talavera();
    give("spain", {66});
    play("move Hill to Talavera\nevade to Toledo\nplay 66 on Marmont\ndice 2: 4 3\ndice 7\ndice 5: 5");
    EXPECT_EQ(at("marmont"), talavera);
}

TEST_F(LeaderCards, Card66MayNotBePlayedOnSoldiersWithoutALeader) {
    put("nord", 2, "Valladolid");
    impulse("nord", 1);
    give("spain", {66});
    play("move 2 from Valladolid to Saldaña");
    EXPECT_FALSE(was_offered(66));
}

TEST_F(LeaderCards, Card98AddsADieInBattleAndPaysForOneMove) {
    before_talavera();
    give("britain", {98});
    play("play 98 on Hill");
    attack_talavera("dice 8\ndice 7\ndice 8\ndice 7: 5");
    EXPECT_EQ(track("cp"), 3);
}

TEST_F(LeaderCards, Card98AddsADieInASiegeAndPaysForAFlagInALaterImpulse) {
    before_badajoz();
    give("britain", {98});
    play("play 98 on Hill\nbesiege\ndice 9\ndice 3");
    skip_impulses(4);
    play("flag Zafra for Spain");
    EXPECT_THAT(refusal("move Hill to Elvas"), HasSubstr("costs 1 CP"));
}

TEST_F(LeaderCards, Card98EndsWithTheTurn) {
    before_talavera();
    give("britain", {98});
    play("play 98 on Hill");
    skip_to_next_turn();
    EXPECT_EQ(table.marker(edition.light_division, pack.piece("hill")), 0);
    EXPECT_NE(pile_of(98), "in-play");
}

TEST_F(LeaderCards, Card98IsDiscardedWithItsLeader) {
    before_talavera();
    give("britain", {98});
    give("sud", {52});
    play("play 98 on Hill\nmove Hill to Talavera\nplay 52 on Hill\ndice 1: 6");
    EXPECT_EQ(pile_of(98), "british-played");
}

TEST_F(LeaderCards, Card98MayNotBePlayedOnASpaniard) {
    before_talavera();
    put("blake", "Valencia");
    give("britain", {98});
    play("");
    EXPECT_EQ(refusal("play 98 on Hill"), "");
    EXPECT_NE(refusal("play 98 on Blake"), "");
}

}  // namespace
}  // namespace estafette::wellington
