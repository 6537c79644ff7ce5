#include "games/wellington/interphase_scene.hpp"

namespace estafette::wellington {
namespace {

class TreasuryCards : public InterphaseScene {
public:
    void hold(const char* seat, std::initializer_list<int> held) {
        give(seat, held);
        impulse(seat, 0);
    }
};

TEST_F(TreasuryCards, Card18TakesAHomeCardUnseenAndAResource) {
    hold("britain", {18});
    play("play 18\ntake 96");
    EXPECT_EQ(pile_of(96), "britain");
    EXPECT_THAT((std::array{track("britain-resources"), cards("british-reserve")}), ElementsAre(2, 5));
    EXPECT_THAT(told, Not(HasSubstr("Bagpipes")));
}

TEST_F(TreasuryCards, Card18StillPaysWhenTheHomeDeckIsEmpty) {
    give("british-played", {93, 94, 95, 96, 97, 98});
    hold("britain", {18});
    play("play 18");
    EXPECT_THAT((std::array{track("britain-resources"), cards("britain")}), ElementsAre(2, 1));
}

TEST_F(TreasuryCards, Card18MayNotTakeAPlayedCard) {
    give("british-played", {93, 94, 95, 96});
    hold("britain", {18});
    play("play 18");
    EXPECT_THAT(choices(), UnorderedElementsAre("take Damn Good Ground", "take The Light Division"));
}

TEST_F(TreasuryCards, Card50DrawsTwoAndMayPlayOne) {
    hold("britain", {50});
    give("deck", {83});
    play("play 50\ndeal 17\ndeal 13\nplay 17 for CP");
    EXPECT_EQ(track("cp"), 5);
    EXPECT_THAT((std::array{pile_of(13), pile_of(50)}), ElementsAre("britain", "discards"));
    EXPECT_THAT(refusal("play 13 for CP"), HasSubstr("has had its card"));
}

TEST_F(TreasuryCards, Card50MayNotBePlayedWithEvenAHomeCardInHand) {
    hold("britain", {50, 98});
    give("deck", {83});
    play("");
    EXPECT_THAT(refusal("play 50"), HasSubstr("cannot be played"));
    play("play 98 for CP");
    EXPECT_EQ(refusal("play 50"), "");
}

TEST_F(TreasuryCards, Card57MustPlayOneOfItsTwoCards) {
    hold("britain", {57});
    play("play Rothschild\ndeal 77\ndeal 17");
    EXPECT_THAT(choices(), UnorderedElementsAre("play Portuguese Unrest for CP", "play Portuguese Unrest",
                                                "play War Without End"));
}

TEST_F(TreasuryCards, Card57ShufflesItselfAndTheDiscardsButNoHomeCardIntoTheDeck) {
    give("discards", {10});
    give("british-played", {98});
    hold("britain", {57});
    play("play 57\ndeal 17\ndeal 13\nplay 17 for CP");
    EXPECT_THAT((std::array{pile_of(57), pile_of(17), pile_of(10), pile_of(13), pile_of(98)}),
                ElementsAre("deck", "deck", "deck", "britain", "british-played"));
}

TEST_F(TreasuryCards, Card57DoesNotBringASecondPlusCard) {
    hold("nord", {57, 101});
    play("play 101 for CP\nplay Rothschild\ndeal 25\ndeal 17");
    EXPECT_THAT(choices(), ElementsAre("play Portuguese Unrest for CP", "play Portuguese Unrest"));
}

TEST_F(TreasuryCards, Card57MayNotBePlayedByThePowerWithPreemption) {
    give("britain", {57, 17});
    impulse("nord", 0);
    stage(Stage::BetweenImpulses, "nord");
    play("");
    EXPECT_EQ(asked(), "britain");
    EXPECT_THAT(refusal("play House of Rothschild"), HasSubstr("cannot be played now"));
}

TEST_F(TreasuryCards, Card57MayNotBePlayedInAPreemptionAtTheEndOfTheFirstRound) {
    give("sud", {57, 17});
    impulse("nord", 0);
    set("round", 1);
    stage(Stage::BetweenImpulses, "nord");
    play("preempt");
    EXPECT_THAT(refusal("play House of Rothschild"), HasSubstr("cannot be played now"));
}

TEST_F(TreasuryCards, Card89DrawsTwoAndLeavesRoomForTheOrdinaryCard) {
    hold("spain", {89});
    play("play 89\ndeal 47\ndeal 13\nplay 47 in Murcia\nplay 13 for CP");
    EXPECT_THAT((std::array{sp("spanish", "Murcia"), track("cp")}), ElementsAre(4, 4));
    EXPECT_EQ(pile_of(89), "spanish-played");
}

TEST_F(TreasuryCards, Card89MayKeepBoth) {
    hold("spain", {89});
    play("play 89\ndeal 4\ndeal 13\nplay neither");
    EXPECT_THAT((std::array{pile_of(4), pile_of(13)}), ElementsAre("spain", "spain"));
}

TEST_F(TreasuryCards, Card89MayNotFollowAResource) {
    hold("spain", {89});
    play("buy a card");
    EXPECT_THAT(refusal("play 89"), HasSubstr("only one Plus card"));
}

TEST_F(TreasuryCards, Card94IsBritainsCardPlayAndFiveCpToSpain) {
    hold("britain", {94});
    set("round", 1);
    play("play 94\nend\nplay 84 for CP\nend\nplay 94 for CP");
    EXPECT_EQ(asked(), "spain");
    EXPECT_EQ(track("cp"), 5);
    EXPECT_EQ(pile_of(94), "british-played");
    EXPECT_THAT(refusal("play 82 for CP"), HasSubstr("has had its card"));
}

TEST_F(TreasuryCards, Card94CanBeGivenAsAnotherImpulseEndsButWakesNobody) {
    give("britain", {94});
    impulse("sud", 0);
    play("play 84 for CP\nend\nplay 94");
    EXPECT_EQ(pile_of(94), "spain");
    EXPECT_THAT(woke, Not(Contains(94)));
}

TEST_F(TreasuryCards, Card94GoesBackToBritainIfUnusedAtTheEndOfTheTurn) {
    hold("britain", {94});
    play("play 94");
    finish_turn();
    EXPECT_EQ(pile_of(94), "british-reserve");
}

TEST_F(TreasuryCards, Card94MayNotBePlayedAsAnEventBySpain) {
    hold("spain", {94});
    play("");
    EXPECT_THAT(refusal("play 94"), HasSubstr("only for CP"));
}

TEST_F(TreasuryCards, Card104DrawsTwoAndMayPlayOne) {
    hold("sud", {104});
    play("play 104 to draw\ndeal 17\ndeal 13\nplay 13 for CP");
    EXPECT_THAT((std::array{track("cp"), track("sud-resources")}), ElementsAre(4, 1));
    EXPECT_EQ(pile_of(17), "sud");
}

TEST_F(TreasuryCards, Card104TakesBackAPlayedHomeCardWithAResource) {
    give("french-played", {105});
    hold("sud", {104});
    play("play 104 for a Home card\ntake 105");
    EXPECT_THAT((std::array{pile_of(105), pile_of(104)}), ElementsAre("sud", "french-played"));
    EXPECT_THAT((std::array{track("sud-resources"), cards("french-reserve")}), ElementsAre(2, 10));
}

TEST_F(TreasuryCards, Card104MayNotTakeItselfARemovedCardOrAPartners) {
    give("removed", {99});
    give("nord", {105});
    hold("sud", {104});
    play("play 104 for a Home card");
    EXPECT_EQ(choices().size(), 9U);
    for (const std::string card : {"Imperial Favor", "Young Guard", "Afrancesados"})
        EXPECT_THAT(choices(), Not(Contains("take " + card)));
}

}  // namespace
}  // namespace estafette::wellington
