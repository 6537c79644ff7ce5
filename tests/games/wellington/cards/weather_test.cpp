#include "games/wellington/cards/set_piece.hpp"

namespace estafette::wellington {
namespace {

using WeatherCards = SetPiece;

TEST_F(WeatherCards, Card3HoldsAllInTheDuchyUntilTheirSidesNextImpulse) {
    at_valladolid();
    put("nord", 1, "Saldaña");
    put("sud", 1, "Saldaña");
    give("spain", {3});
    play("move Marmont to Saldaña\nplay 3");
    EXPECT_THAT(refusal("move Marmont to Burgos"), HasSubstr("weather"));
    EXPECT_THAT(refusal("move 1 from Saldaña to Burgos"), HasSubstr("weather"));
    skip_impulses(1);
    EXPECT_EQ(pile_of(3), "in-play");
    skip_impulses(1);
    EXPECT_EQ(pile_of(3), "discards");
    play("play 84 for CP\nmove 1 from Saldaña to Burgos");
}

TEST_F(WeatherCards, Card3BarsEvasionButNotRetreat) {
    before_talavera();
    give("sud", {3});
    play("move Hill to Talavera\nplay 3\ndice 7: 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(at("marmont"), "Toledo");
}

TEST_F(WeatherCards, Card3KeepsAnEvaderFromEvadingAgain) {
    before_talavera();
    flag("spain", {talavera});
    give("spain", {3});
    play("move Hill to Talavera\nevade to Toledo\ndice 2: 6 6\nplay 3\nmove Hill to Toledo\ndice 7\ndice 7: 5");
    EXPECT_EQ(at("marmont"), "Toledo");
}

TEST_F(WeatherCards, Card3BarsInterceptionOutOfTheMud) {
    at_valladolid();
    army("hill", 2, "León");
    give("spain", {3});
    play("move Marmont to Saldaña\nplay 3\npass");
    skip_impulses(1);
    flag("spain", {"León"});
    play("play 83 for CP\nmove Hill to Ponferrada\nmove Hill to León");
    EXPECT_EQ(asked(), "britain");
}

TEST_F(WeatherCards, Card3MayNotBePlayedOnAFriendOrAConvoy) {
    before_badajoz();
    put("british", 1, "Portsmouth");
    set("cp", 2);
    give("sud", {3});
    play("convoy 1 from Portsmouth to Lisbon");
    give("spain", {3});
    play("move Hill to Elvas");
    EXPECT_FALSE(was_offered(3));
}

TEST_F(WeatherCards, Card3WakesItsHolderOnlyAsAnArmySetsOut) {
    at_valladolid();
    give("spain", {3});
    play("move Marmont to Saldaña\nmove Marmont to Burgos");
    EXPECT_EQ(times_offered("spain: play Mud, Mud & More Mud"), 2);
    EXPECT_EQ(std::ranges::count(woke, 3), 1);
}

TEST_F(WeatherCards, Card9BarsMarchesAndFlagsUntilItsPlayersNextImpulse) {
    army("clausel", 2, "Avila");
    flag("spain", {"Madrid", "Salamanca"});
    impulse("spain", 0);
    give("spain", {9});
    play("play 9 between Avila and Madrid");
    skip_impulses(1);
    play("play 81 for CP");
    EXPECT_THAT(refusal("move Clausel to Madrid"), HasSubstr("is blocked"));
    EXPECT_NE(refusal("flag Madrid"), "");
    EXPECT_EQ(refusal("flag Salamanca"), "");
    skip_impulses(2);
    EXPECT_EQ(pile_of(9), "in-play");
    skip_impulses(1);
    EXPECT_EQ(pile_of(9), "discards");
    EXPECT_THAT(told, HasSubstr("is open again"));
}

TEST_F(WeatherCards, Card9UndoesAnEvasionOverThePass) {
    before_talavera();
    give("spain", {9});
    play("move Hill to Talavera\nevade to Avila\ndice 2: 6 6\nplay 9\ndice 7: 5\ndice 7");
    EXPECT_EQ(at("marmont"), "Toledo") << "nor can he retreat that way";
}

TEST_F(WeatherCards, Card9BarsInterception) {
    before_talavera();
    army("clausel", 2, "Avila");
    give("britain", {9});
    play("play 9 between Avila and Talavera\nmove Hill to Talavera");
    EXPECT_THAT(choices(), ElementsAre("stand", "evade to Toledo"));
}

TEST_F(WeatherCards, Card9MayNotBePlayedOnARiver) {
    impulse("spain", 0);
    give("spain", {9});
    play("");
    EXPECT_EQ(refusal("play 9 between Salamanca and Avila"), "");
    EXPECT_NE(refusal("play 9 between Salamanca and Zamora"), "");
}

TEST_F(WeatherCards, Card10CallsOffAMarchUntilItsPlayersNextImpulse) {
    at_valladolid();
    give("britain", {10});
    play("move Marmont to Lerma\nplay 10");
    EXPECT_EQ(track("cp"), 4);
    EXPECT_THAT(refusal("move Marmont to Lerma"), HasSubstr("is blocked"));
    skip_impulses(1);
    EXPECT_EQ(pile_of(10), "discards");
}

TEST_F(WeatherCards, Card10CutsOffAnAttackersRetreat) {
    at_valladolid();
    put("spanish", 1, "Lerma");
    give("spain", {10});
    play("move Marmont to Lerma\nstand\ndice 8\ndice 4: 5\nplay 10 between Lerma and Valladolid");
    EXPECT_EQ(at("marmont"), "Regroup Box");
}

TEST_F(WeatherCards, Card10IsNegatedByCard100InTheSameMarch) {
    at_valladolid();
    give("spain", {10});
    give("nord", {100});
    play("move Marmont to Lerma\nplay 10\nplay 100");
    EXPECT_EQ(at("marmont"), "Lerma");
    EXPECT_EQ(pile_of(10), "discards");
    EXPECT_THAT(woke, Contains(100));
}

TEST_F(WeatherCards, Card10IsNegatedByCard100OnlyOnItsOwnRiver) {
    at_valladolid();
    give("spain", {10});
    play("move Marmont to Lerma\nplay 10");
    give("nord", {100});
    play("play 100 between Zamora and Salamanca");
    EXPECT_THAT(refusal("move Marmont to Lerma"), HasSubstr("is blocked"));
    give("nord", {100});
    play("play 100 between Valladolid and Lerma");
    EXPECT_EQ(refusal("move Marmont to Lerma"), "");
}

TEST_F(WeatherCards, Card10MayNotBePlayedOnPontoons) {
    at_valladolid();
    give("spain", {10});
    give("nord", {100});
    play("play 100 between Valladolid and Lerma\nmove Marmont to Lerma");
    EXPECT_FALSE(was_offered(10));
}

TEST_F(WeatherCards, Card81HalvesBothSidesInEveryRoundAndStopsARout) {
    before_talavera();
    attack_talavera("play 81\ndice 4\ndice 4\ndice 4: 5 5 5\ndice 4\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 3);
    skip_impulses(1);
    EXPECT_EQ(pile_of(81), "discards");
}

TEST_F(WeatherCards, Card81SparesTheOtherSideARoutToo) {
    before_talavera();
    attack_talavera("play 81\ndice 4\ndice 4: 5 5 5");
    EXPECT_EQ(sp("british", "Almaraz"), 4);
}

TEST_F(WeatherCards, Card81HoldsAnOverrunningArmyUntilItsSidesNextImpulse) {
    before_talavera();
    give("nord", {47});
    attack_talavera("play 81\ndice 4: 6 6 6 6\ndice 4\ndice 1");
    EXPECT_THAT(refusal("move Hill to Almaraz"), HasSubstr("weather"));
    skip_impulses(1);
    EXPECT_TRUE(Board(edition, table).is_mired(edition.allies, pack.place(talavera)));
    skip_impulses(1);
    EXPECT_FALSE(Board(edition, table).is_mired(edition.allies, pack.place(talavera)));
    EXPECT_EQ(pile_of(81), "discards");
}

TEST_F(WeatherCards, Card81LastsFromABattleIntoTheSiegeThatFollows) {
    army("hill", 5, "Elvas");
    put("sud", 1, "Badajoz");
    impulse("britain", 2);
    give("sud", {81});
    play(
        "move Hill to Badajoz\nstand\nplay 81\ndice 4: 6\ndice 2\nbesiege\ndice 4: 6 6 6\ndice 2\nflag for Spain\ndice "
        "1");
    EXPECT_THAT(refusal("move Hill to Elvas"), HasSubstr("weather"));
}

TEST_F(WeatherCards, Card81MayNotBePlayedInRoundTwo) {
    before_talavera();
    attack_talavera("dice 7\ndice 7\ndice 7\ndice 7");
    EXPECT_EQ(times_offered("nord: play Thunder & Lightning"), 1);
    EXPECT_THAT(woke, Not(Contains(81))) << "it is not the weaker side";
}

TEST_F(WeatherCards, Card81MayNotBePlayedOnceASiegeIsCalledOff) {
    before_badajoz();
    give("britain", {43});
    give("sud", {81});
    play("besiege\nplay 43 on the fortress of Badajoz\ndice 1: 6\nflag for Spain\ndice 1");
    EXPECT_FALSE(was_offered(81));
}

TEST_F(WeatherCards, Card100TakesAwayTheRiversDiceAndItsAttritionForAnImpulse) {
    at_valladolid();
    put("spanish", 1, "Lerma");
    give("nord", {100});
    play("play 100 between Valladolid and Lerma\nmove Marmont to Lerma\nstand\ndice 8\ndice 1: 5");
    EXPECT_EQ(sp("nord", "Valladolid"), 4);
    skip_impulses(4);
    play("play 81 for CP\nmove Marmont to Lerma\nstand\ndice 8: 6\ndice 4");
    EXPECT_EQ(pools.back(), "1 strength, +3 river");
}

TEST_F(WeatherCards, Card100CarriesAGroupThatItsPowerLeads) {
    at_valladolid();
    army("drouet", 2, "Valladolid");
    put("spanish", 1, "Lerma");
    give("nord", {100});
    play("play 100 between Valladolid and Lerma\nmove Marmont and Drouet to Lerma\nstand\ndice 11\ndice 1: 5");
    EXPECT_EQ(sp("sud", "Valladolid"), 2);
}

TEST_F(WeatherCards, Card100AllowsAnInterceptionOverTheRiver) {
    army("hill", 4, "Lumbrales");
    flag("spain", {"Lumbrales"});
    army("marmont", 3, "Zamora");
    impulse("britain", 1);
    give("nord", {100});
    play(
        "move Hill to Salamanca\nplay 100 between Salamanca and Zamora\nintercept with Marmont\ndice 2: 3 3\ndice "
        "7\ndice 7: 5");
    EXPECT_EQ(at("marmont"), "Salamanca");
}

TEST_F(WeatherCards, Card100AllowsAnEvasionOverTheRiver) {
    army("hill", 4, "Lumbrales");
    flag("spain", {"Lumbrales"});
    army("marmont", 3, "Salamanca");
    impulse("britain", 1);
    give("nord", {100});
    play("move Hill to Salamanca\nplay 100 between Salamanca and Zamora\nevade to Zamora\ndice 2: 3 3");
    EXPECT_EQ(sp("nord", "Zamora"), 3);
}

TEST_F(WeatherCards, Card100SparesARetreatItsAttrition) {
    at_valladolid();
    put("spanish", 1, "Lerma");
    give("nord", {100});
    play("move Marmont to Lerma\nstand\ndice 8\ndice 4: 5\nplay 100 between Lerma and Valladolid");
    EXPECT_EQ(sp("nord", "Valladolid"), 4);
}

TEST_F(WeatherCards, Card100LetsAnArmyOverTheRiverAnswerACallToBattle) {
    flag("spain", {"Ciudad Rodrigo"});
    army("hill", 2, "Ciudad Rodrigo");
    put("nord", 1, "Almaraz");
    army("drouet", 2, "Cáceres");
    give("sud", {100, 108});
    impulse("britain", 1);
    play("move Hill to Almaraz\nstand\nplay 100 between Almaraz and Cáceres\nplay 108");
    EXPECT_THAT(choices(), Contains("intercept with Drouet"));
}

TEST_F(WeatherCards, Card100MayNotBePlayedForTheOtherFrenchPowersRetreat) {
    at_valladolid();
    put("spanish", 1, "Lerma");
    give("sud", {100});
    play("move Marmont to Lerma\nstand\ndice 8\ndice 4: 5\ndice 5");
    EXPECT_FALSE(was_offered(100));
}

}  // namespace
}  // namespace estafette::wellington
