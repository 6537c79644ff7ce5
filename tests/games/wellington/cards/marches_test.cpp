#include "games/wellington/cards/set_piece.hpp"

namespace estafette::wellington {
namespace {

using MarchCards = SetPiece;

TEST_F(MarchCards, Card22StopsAGroupsMarchUntilThePowersNextImpulseEnds) {
    before_talavera();
    army("blake", 2, "Almaraz");
    give("sud", {22});
    play("move Hill and Blake to Talavera\nplay 22 on Spain");
    EXPECT_EQ(track("cp"), 3);
    EXPECT_THAT(refusal("move Hill and Blake to Talavera"), HasSubstr("insulted"));
    EXPECT_EQ(refusal("move Hill to Talavera"), "");
    skip_impulses(2);
    EXPECT_EQ(pile_of(22), "in-play");
    skip_impulses(1);
    EXPECT_EQ(pile_of(22), "discards");
    EXPECT_EQ(track("spain-insulted"), 0);
}

TEST_F(MarchCards, Card22MakesEachPowerEvadeByItself) {
    before_talavera();
    army("suchet", 2, talavera);
    give("britain", {22});
    play("play 22 on Nord\nmove Hill to Talavera\nevade to Toledo\ndice 2: 6 6\nevade to Avila\ndice 2: 6 6");
    EXPECT_THAT((std::array{at("suchet"), at("marmont")}), ElementsAre("Toledo", "Avila"));
    EXPECT_THAT((std::array{sp("sud", "Toledo"), sp("nord", "Avila")}), ElementsAre(2, 3));
}

TEST_F(MarchCards, Card22KeepsAnInsultedLeaderOutOfAnInterception) {
    before_talavera();
    put("suchet", "Toledo");
    put("clausel", "Toledo");
    put("drouet", "Toledo");
    give("britain", {22});
    play("play 22 on Nord\nmove Hill to Talavera");
    EXPECT_THAT(choices(), Contains("intercept with Suchet and Drouet"));
    EXPECT_THAT(choices(), Not(Contains("intercept with Suchet and Clausel")));
}

TEST_F(MarchCards, Card22MayNotAnswerAMarchByOnePower) {
    at_valladolid();
    put("clausel", "Valladolid");
    give("spain", {22});
    play("move Marmont and Clausel to Saldaña");
    EXPECT_FALSE(was_offered(22));
}

TEST_F(MarchCards, Card41CostsAttritionInEachDuchyForTheImpulse) {
    at_valladolid();
    give("spain", {41});
    play("move Marmont to Saldaña\nplay 41\ndice 5: 6\nmove Marmont to Burgos\ndice 4: 6");
    EXPECT_EQ(sp("nord", "Burgos"), 2);
    skip_impulses(4);
    EXPECT_EQ(pile_of(41), "discards");
    play("play 81 for CP\nmove Marmont to Vitoria");
    EXPECT_EQ(sp("nord", "Vitoria"), 2);
}

TEST_F(MarchCards, Card41FollowsSoldiersWithoutALeaderAndNobodyElse) {
    at_valladolid();
    put("nord", 2, "León");
    give("spain", {41});
    play(
        "move 2 from León to Saldaña\nplay 41\ndice 2\nmove 2 from Saldaña to Burgos\ndice 2: 6\nmove Marmont to "
        "Saldaña");
    EXPECT_THAT((std::array{sp("nord", "Burgos"), sp("nord", "Saldaña")}), ElementsAre(1, 4));
}

TEST_F(MarchCards, Card41ThinsAnEvasion) {
    before_talavera();
    give("spain", {41});
    play("move Hill to Talavera\nevade to Toledo\ndice 2: 6 6\nplay 41\ndice 4: 6");
    EXPECT_EQ(sp("nord", "Toledo"), 2);
}

TEST_F(MarchCards, Card41ThinsAnInterceptionAndARetreat) {
    before_talavera();
    army("clausel", 2, "Toledo");
    give("spain", {41});
    play(
        "move Hill to Talavera\nintercept with Clausel\ndice 2: 6 6\nplay 41\ndice 3: 6\n"
        "dice 7: 5\ndice 9\nretreat to Toledo\ndice 6: 6");
    EXPECT_EQ(sp("nord", "Toledo"), 3);
}

TEST_F(MarchCards, Card41MayNotBePlayedOnAConvoy) {
    put("british", 2, "Portsmouth");
    impulse("britain", 2);
    give("sud", {41});
    play("convoy 2 from Portsmouth to Lisbon");
    EXPECT_FALSE(was_offered(41));
}

TEST_F(MarchCards, Card41WakesItsHolderForAnArmyButNotForAPicket) {
    at_valladolid();
    put("nord", 1, "León");
    give("spain", {41});
    play("move 1 from León to Zamora");
    EXPECT_THAT(woke, Not(Contains(41)));
    play("move Marmont to Saldaña");
    EXPECT_THAT(woke, Contains(41));
}

TEST_F(MarchCards, Card45AddsACpToEachDuchyForTheImpulse) {
    at_valladolid();
    give("spain", {45});
    play("move Marmont to Saldaña\nplay 45\nmove Marmont to Burgos");
    EXPECT_EQ(track("cp"), 0);
    skip_impulses(4);
    play("play 81 for CP\nmove Marmont to Vitoria");
    EXPECT_EQ(track("cp"), 2);
}

TEST_F(MarchCards, Card45CallsOffAMarchThatCanNoLongerBePaidFor) {
    at_valladolid();
    set("cp", 1);
    give("spain", {45});
    play("move 2 from Valladolid to Saldaña\nplay 45");
    EXPECT_THAT((std::array{sp("nord", "Valladolid"), track("cp")}), ElementsAre(4, 1));
}

TEST_F(MarchCards, Card45CancelsASuccessfulEvasion) {
    before_talavera();
    give("spain", {45});
    play("move Hill to Talavera\nevade to Toledo\ndice 2: 6 6\nplay 45\ndice 7\ndice 7: 5");
    EXPECT_EQ(at("marmont"), talavera);
}

TEST_F(MarchCards, Card45CancelsASuccessfulInterceptionWhichCannotBeTriedAgain) {
    before_talavera();
    put("clausel", "Toledo");
    give("spain", {45});
    play("move Hill to Talavera\nintercept with Clausel\ndice 2: 6 6\nplay 45\nstand\ndice 7\ndice 7: 5");
    EXPECT_EQ(at("clausel"), "Toledo");
    EXPECT_TRUE(Board(edition, table).is_halted(pack.piece("clausel")));
}

TEST_F(MarchCards, Card45MayNotBePlayedOnAFailedEvasionOrARetreat) {
    before_talavera();
    give("spain", {45});
    play("move Hill to Talavera\nevade to Toledo\ndice 2\ndice 7: 5\ndice 7\nretreat to Toledo");
    EXPECT_FALSE(was_offered(45));
}

TEST_F(MarchCards, Card67VoidsAMarchAndItsCpAreLost) {
    at_valladolid();
    put("clausel", "Valladolid");
    give("spain", {67});
    play("move Marmont and Clausel to Saldaña\nplay 67");
    EXPECT_THAT((std::array{sp("nord", "Valladolid"), track("cp")}), ElementsAre(4, 2));
    EXPECT_THAT(refusal("move Clausel to Zamora"), HasSubstr("can move no further"));
    EXPECT_THAT(refusal("move 1 from Valladolid to Zamora"), HasSubstr("0 SP free"));
}

TEST_F(MarchCards, Card67VoidsAnInterceptionBeforeItsRoll) {
    before_talavera();
    put("clausel", "Toledo");
    give("spain", {67});
    play("move Hill to Talavera\nintercept with Clausel\nplay 67\nstand\ndice 7\ndice 7: 5");
    EXPECT_EQ(at("clausel"), "Toledo");
}

TEST_F(MarchCards, Card67VoidsAnEvasionAfterItsRoll) {
    before_talavera();
    give("spain", {67});
    play("move Hill to Talavera\nevade to Toledo\ndice 2: 6 6\nplay 67\ndice 7\ndice 7: 5");
    EXPECT_EQ(at("marmont"), talavera);
}

TEST_F(MarchCards, Card67MayNotBePlayedOnARatingOfThreeOrOnSoldiersAlone) {
    army("suchet", 4, "Sevilla");
    put("drouet", "Sevilla");
    impulse("sud", 3);
    give("spain", {67});
    play("move 2 from Sevilla to Osuna\nmove Suchet and Drouet to Córdoba");
    EXPECT_FALSE(was_offered(67));
}

TEST_F(MarchCards, Card95SendsMarchersNextToTheBritishToTheRegroupBox) {
    at_valladolid();
    put("british", 1, "Zamora");
    give("britain", {95});
    play("move Marmont to Saldaña\nplay 95\ndice 5: 6 6");
    EXPECT_THAT((std::array{sp("nord", "Saldaña"), sp("nord", "Regroup Box")}), ElementsAre(2, 2));
    EXPECT_EQ(pile_of(95), "british-played");
}

TEST_F(MarchCards, Card95CountsTowardsWinningABattle) {
    before_talavera();
    give("britain", {95});
    attack_talavera("play 95\ndice 4: 6\ndice 7\ndice 6\nretreat to Toledo");
    EXPECT_THAT((std::array{sp("nord", "Toledo"), sp("nord", "Regroup Box")}), ElementsAre(2, 1));
}

TEST_F(MarchCards, Card95CountsAsAHitByTheFortress) {
    army("soult", 4, "Elvas");
    put("british", 1, "Évora");
    impulse("sud", 0);
    give("britain", {95});
    play("besiege\nplay 95\ndice 5: 6\ndice 9: 6\ndice 3");
    EXPECT_THAT(told, HasSubstr("Elvas holds."));
}

TEST_F(MarchCards, Card95ThinsAnEvasion) {
    before_talavera();
    give("britain", {95});
    play("move Hill to Talavera\nevade to Toledo\nplay 95\ndice 4: 6\ndice 2: 6 6");
    EXPECT_EQ(sp("nord", "Toledo"), 2);
}

TEST_F(MarchCards, Card95ThinsARetreat) {
    before_talavera();
    give("britain", {95});
    attack_talavera("dice 7: 5\ndice 7\nplay 95\ndice 4: 6 6\nretreat to Toledo");
    EXPECT_THAT((std::array{sp("nord", "Toledo"), sp("nord", "Regroup Box")}), ElementsAre(1, 2));
}

TEST_F(MarchCards, Card95MayNotBePlayedWithOnlySpaniardsNear) {
    at_valladolid();
    put("spanish", 1, "Zamora");
    put("british", 1, "León");
    give("britain", {95});
    play("move Marmont to Saldaña");
    EXPECT_FALSE(was_offered(95));
}

TEST_F(MarchCards, Card95MayNotBePlayedOnceASiegeIsCalledOff) {
    army("soult", 4, "Elvas");
    put("british", 1, "Évora");
    impulse("sud", 0);
    give("britain", {95});
    give("spain", {27});
    play("besiege\nplay 27\nbreak off");
    EXPECT_EQ(times_offered("britain: play The Rifle Brigade"), 1) << "only beforehand";
}

}  // namespace
}  // namespace estafette::wellington
