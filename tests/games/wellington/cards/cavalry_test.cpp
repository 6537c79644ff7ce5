#include "games/wellington/talavera.hpp"

namespace estafette::wellington {
namespace {

class CavalryCards : public TalaveraScene {
public:
    // Marmont then has 8 dice.
    void attach_dragoons() {
        give("nord", {106});
        stage(Stage::Impulse, "nord");
        play("play 106 on Marmont");
        stage(Stage::Impulse, "britain");
    }
};

TEST_F(CavalryCards, Card1CancelsTheDiceOfTheBrigade) {
    give("britain", {2});
    give("nord", {1});
    hill_attacks("play 2 for dice\nplay 1\ndice 7: 5\ndice 7");
    EXPECT_THAT(pools.at(0), Not(HasSubstr("Brigade")));
    EXPECT_THAT(woke, Contains(1));
}

TEST_F(CavalryCards, Card1LetsItsHolderSleepWhereThereIsNoCavalry) {
    give("nord", {1});
    hill_attacks("dice 7: 5\ndice 7");
    EXPECT_TRUE(was_offered(1));
    EXPECT_THAT(woke, Not(Contains(1)));
}

TEST_F(CavalryCards, Card1PlayedFirstLeavesTheBrigadeItsOtherUses) {
    give("britain", {1, 14});
    give("nord", {2});
    hill_attacks("play 1\nplay 14\nplay 2 against 14\ndice 7: 5 5\ndice 7\nretreat to Toledo");
    EXPECT_THAT(offered, Not(Contains("nord: play The Cavalry Brigade for dice")));
    EXPECT_EQ(pile_of(14), "discards");
}

TEST_F(CavalryCards, Card1CancelsBothEffectsOfTheCuirassiers) {
    give("britain", {1});
    give("nord", {107});
    hill_attacks("play 107\nplay 1\ndice 7\ndice 7: 5 5");
    EXPECT_EQ(sp("british", "Almaraz"), 4);
}

TEST_F(CavalryCards, Card1CancelsTheDieAndThePursuitOfTheDragoons) {
    attach_dragoons();
    give("britain", {1});
    hill_attacks("play 1\ndice 7\ndice 7: 5");
    EXPECT_EQ(sp("british", "Almaraz"), 4);
}

TEST_F(CavalryCards, Card1LastsForLaterBattlesUntilTheImpulseEnds) {
    attach_dragoons();
    give("britain", {1});
    play("play 1");
    hill_attacks("dice 7\ndice 7: 5");
    EXPECT_EQ(pile_of(1), pack[edition.in_play].id);
    end_the_impulse();
    EXPECT_EQ(pile_of(1), "discards");
    set("cp", 1);
    blake_attacks("dice 7: 5\ndice 8");
    EXPECT_THAT(pools.back(), Not(HasSubstr("square")));
}

TEST_F(CavalryCards, Card1VoidsLancersThatWouldRout) {
    give("britain", {61});
    give("nord", {1});
    hill_attacks("dice 7: 5 5\ndice 7\nplay 61\nplay 1\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 3);
}

TEST_F(CavalryCards, Card1MayNotBePlayedInASiege) {
    give("sud", {1});
    hill_besieges("dice 8\ndice 3");
    EXPECT_FALSE(was_offered(1));
}

TEST_F(CavalryCards, Card2AddsTwoDiceForOneRound) {
    give("spain", {2});
    hill_attacks("play 2 for dice\ndice 9\ndice 7\ndice 7: 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(pile_of(2), "discards");
}

TEST_F(CavalryCards, Card2DiscardsABattleCardBeforeItActs) {
    give("britain", {14});
    give("nord", {2});
    hill_attacks("play 14\nplay 2 against 14\ndice 7: 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(pile_of(14), "discards");
}

TEST_F(CavalryCards, Card2DiscardsALastingBattleCardBetweenRounds) {
    give("spain", {87});
    give("nord", {2});
    blake_attacks("play 87\ndice 9\ndice 7\nplay 2 against 87\ndice 7: 5\ndice 7");
    EXPECT_THAT(pools.at(2), Not(HasSubstr("Militia")));
}

TEST_F(CavalryCards, Card2TurnsARoutIntoARetreat) {
    give("nord", {2});
    hill_attacks("dice 7: 5 5 5\ndice 7\nplay 2 to stop a rout\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 3);
}

TEST_F(CavalryCards, Card2LosesItsDiceToLancers) {
    give("britain", {2});
    give("nord", {61});
    hill_attacks("play 2 for dice\nplay 61\ndice 7: 5\ndice 7");
    EXPECT_THAT(told, HasSubstr("The Cavalry Brigade is cancelled."));
    EXPECT_THAT(woke, Contains(61));
}

TEST_F(CavalryCards, Card2HasItsDiceBackWhenASquareStopsTheLancers) {
    give("britain", {2, 1});
    give("nord", {61});
    hill_attacks("play 2 for dice\nplay 61\nplay 1\ndice 9: 5\ndice 7");
    EXPECT_THAT(pools.at(0), HasSubstr("+2 The Cavalry Brigade"));
}

TEST_F(CavalryCards, Card2CanFollowLancersOnceASquareHasStoppedThem) {
    give("britain", {61});
    give("nord", {2, 1});
    hill_attacks("play 61\nplay 1\nplay 2 for dice\ndice 7: 5\ndice 9");
    EXPECT_THAT(pools.at(1), HasSubstr("+2 The Cavalry Brigade"));
}

TEST_F(CavalryCards, Card2DiscardsNothingOnceLancersCancelIt) {
    give("britain", {14, 61});
    give("nord", {2});
    hill_attacks("play 14\nplay 2 against 14\nplay 61\ndice 7\ndice 3: 6 2 2\ndice 7\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 2);
}

TEST_F(CavalryCards, Card2DiscardsAfterAllWhenASquareStopsTheLancers) {
    give("britain", {14, 61});
    give("nord", {2, 1});
    hill_attacks("play 14\nplay 2 against 14\nplay 61\nplay 1\ndice 7: 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(pile_of(14), "discards");
}

TEST_F(CavalryCards, Card2StopsNoRoutOnceLancersCancelIt) {
    give("britain", {61});
    give("nord", {2});
    hill_attacks("dice 7: 5 5 5\ndice 7\nplay 2 to stop a rout\nplay 61\ndice 1\ndice 1\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 0);
}

TEST_F(CavalryCards, Card2StopsTheRoutAfterAllWhenASquareStopsTheLancers) {
    give("britain", {61});
    give("nord", {2, 1});
    hill_attacks("dice 7: 5 5 5\ndice 7\nplay 2 to stop a rout\nplay 61\nplay 1\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 3);
}

TEST_F(CavalryCards, Card2MayNotBePlayedAfterEnemyLancers) {
    give("britain", {61});
    give("nord", {2});
    hill_attacks("play 61\ndice 7: 5\ndice 7");
    EXPECT_FALSE(was_offered(2));
}

TEST_F(CavalryCards, Card2MayNotBePlayedForDiceInASiege) {
    give("britain", {2});
    hill_besieges("dice 8\ndice 3");
    EXPECT_FALSE(was_offered(2));
}

TEST_F(CavalryCards, Card61RoutsOnAMarginOfTwoHarriesTheRoutedAndAddsToLoot) {
    give("britain", {61});
    hill_attacks("dice 7: 5 5\ndice 7\nplay 61\ndice 2: 6\ndice 1: 3\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 0);
    EXPECT_EQ(track("britain-resources"), 2) << "3, with 3 pieces and 2";
}

TEST_F(CavalryCards, Card61SparesItsSideARoutOnAMarginOfThree) {
    give("nord", {61});
    hill_attacks("dice 7: 5 5 5\ndice 7\nplay 61\nretreat to Toledo");
    EXPECT_EQ(sp("nord", "Toledo"), 3);
}

TEST_F(CavalryCards, Card61CancelsTheBrigadeInASiege) {
    give("britain", {70, 61});
    give("sud", {2});
    hill_besieges("play 70\nplay 2 against 70\nplay 61\ndice 9\ndice 3: 5");
    EXPECT_THAT(pools.at(0), HasSubstr("+1 Massed Grenadiers"));
}

TEST_F(CavalryCards, Card61DoesNotWakeItsHolderForDiceThatAreAlreadyRolled) {
    give("britain", {2});
    give("nord", {61});
    hill_attacks("play 2 for dice\ndice 9: 5\ndice 7");
    EXPECT_EQ(std::ranges::count(woke, 61), 1);
}

TEST_F(CavalryCards, Card61MayNotBePlayedOnASquareThatCameBeforeTheBrigade) {
    give("britain", {1, 2});
    give("nord", {61});
    hill_attacks("play 1\nplay 2 for dice\ndice 9: 5\ndice 7");
    EXPECT_FALSE(was_offered(61));
}

TEST_F(CavalryCards, Card61MayNotBePlayedOnASquareThatCameAfterTheBrigade) {
    give("britain", {1, 2});
    give("nord", {61});
    hill_attacks("play 2 for dice\nplay 1\ndice 9: 5\ndice 7");
    EXPECT_FALSE(was_offered(61));
}

TEST_F(CavalryCards, Card106AddsADieAndItsPursuitCanRout) {
    attach_dragoons();
    hill_attacks("dice 7\ndice 8: 5\ndice 3: 6 5 4\ndice 1");
    EXPECT_EQ(sp("british", "Almaraz"), 1);
}

TEST_F(CavalryCards, Card106AddsToEvasion) {
    attach_dragoons();
    hill_marches("evade to Toledo\ndice 2: 2 3");
    EXPECT_EQ(at("marmont"), "Toledo");
}

TEST_F(CavalryCards, Card106PursuesWhenALateCardWinsTheBattle) {
    attach_dragoons();
    give("nord", {48});
    hill_attacks("dice 7: 5 5\ndice 8: 5\nwait\nplay 48\ndice 3: 6");
    EXPECT_EQ(sp("british", "Almaraz"), 3);
}

TEST_F(CavalryCards, Card106IsDiscardedWithItsLeader) {
    attach_dragoons();
    hill_attacks("dice 7: 6 6 6 6\ndice 8\ndice 1");
    EXPECT_EQ(pile_of(106), pack[edition[pack.card(106)].discards].id);
    EXPECT_EQ(table.marker(edition.dragoons, pack.piece("marmont")), 0);
}

TEST_F(CavalryCards, Card106EndsWithTheTurn) {
    attach_dragoons();
    // With no French flag elsewhere in Spain, neither guerrillas nor conquest are rolled for.
    for (const Place place : edition.map) {
        if (edition[place].home == edition.spain && place != pack.place("Burgos"))
            flag("spain", {pack[place].name.c_str()});
    }
    stage(Stage::TurnEnd, "nord");
    play("dice 1\ndice 2\ndice 1\ndice 2\ndice 1");
    EXPECT_EQ(track("year"), 1813);
    EXPECT_NE(pile_of(106), pack[edition.in_play].id);
    EXPECT_EQ(table.marker(edition.dragoons, pack.piece("marmont")), 0);
}

TEST_F(CavalryCards, Card106MayNotBePlayedOnAnAllyOrOffTheMap) {
    army("hill", 4, "Almaraz");
    give("nord", {106});
    stage(Stage::Impulse, "nord");
    play("");
    EXPECT_EQ(refusal("play 106 on Marmont"), "");
    EXPECT_NE(refusal("play 106 on Hill"), "");
    EXPECT_NE(refusal("play 106 on Soult"), "");
}

TEST_F(CavalryCards, Card107AddsTwoDiceAndKillsTheDisruptedAfterAWonRound) {
    give("nord", {107});
    hill_attacks("play 107\ndice 7: 5\ndice 9: 5 5 5\ndice 1: 2");
    EXPECT_EQ(sp("british", "Almaraz"), 2);
}

TEST_F(CavalryCards, Card107KillsAfterATiedRoundAndAgainInTheNext) {
    give("nord", {107});
    hill_attacks("play 107\ndice 7: 5\ndice 9: 5\ndice 1: 6\ndice 6\ndice 6: 5\ndice 1: 6");
    EXPECT_EQ(sp("british", "Almaraz"), 2);
}

TEST_F(CavalryCards, Card107KillsNobodyAfterALostRound) {
    give("nord", {107});
    hill_attacks("play 107\ndice 7: 5 5\ndice 9: 5\nretreat to Toledo");
    EXPECT_EQ(sp("british", talavera), 4);
}

TEST_F(CavalryCards, Card107KillsNobodyOnceItsSideIsWipedOut) {
    give("nord", {107});
    hill_attacks("play 107\ndice 7: 6 6 6 6\ndice 9: 5 5 5 5\ndice 1: 2");
    EXPECT_EQ(sp("british", talavera), 4);
}

TEST_F(CavalryCards, Card107MayNotBePlayedOnASquare) {
    give("britain", {1});
    give("nord", {107});
    hill_attacks("play 1\ndice 7: 5\ndice 7");
    EXPECT_FALSE(was_offered(107));
}

}  // namespace
}  // namespace estafette::wellington
