#include "games/wellington/scene.hpp"

namespace estafette::wellington {
namespace {

// It is Britain's impulse in the first round, when nobody preempts.
class IntrigueCards : public Scene {
public:
    IntrigueCards() {
        impulse("britain", 0);
        set("round", 1);
    }
};

TEST_F(IntrigueCards, Card65SwapsItselfForACardThatMayBePlayedAtOnce) {
    give("britain", {65});
    give("sud", {104});
    play("play 65 on Sud\nplay 84 for CP");
    EXPECT_EQ(track("cp"), 5);
    EXPECT_THAT((std::array{pile_of(65), pile_of(104)}), ElementsAre("sud", "sud"));
}

TEST_F(IntrigueCards, Card65IsTheVictimsNextCardForTwoCp) {
    give("britain", {65});
    give("sud", {17});
    play("play 65 on Sud\ndeal 84\nkeep it\nend");
    EXPECT_EQ(asked(), "sud");
    EXPECT_EQ(track("cp"), 2);
    EXPECT_THAT((std::array{pile_of(84), pile_of(65)}), ElementsAre("britain", "discards"));
    EXPECT_THAT(refusal("play 17 for CP"), HasSubstr("has had its card"));
}

TEST_F(IntrigueCards, Card65BindsNobodyOnceItIsLost) {
    give("britain", {65, 76});
    give("sud", {17});
    play("play 65 on Sud\ndeal 84\nkeep it\nplay 76 on Sud\ndiscard 65\nend");
    EXPECT_EQ(track("cp"), 0);
    EXPECT_EQ(refusal("play 17 for CP"), "");
}

TEST_F(IntrigueCards, Card65MayNotBePlayedOnItsPlayerOrAHandOfHomeCards) {
    give("britain", {65});
    give("sud", {104});
    give("deck", {84});
    play("");
    EXPECT_EQ(refusal("play 65 on Nord"), "");
    EXPECT_THAT(refusal("play 65 on Sud"), HasSubstr("cannot be played"));
    EXPECT_THAT(refusal("play 65 on Britain"), HasSubstr("cannot be played"));
}

TEST_F(IntrigueCards, Card76SeesThreeCardsOfAHandAndDiscardsOne) {
    give("britain", {76});
    give("sud", {10, 13, 17, 104});
    play("play 76 on Sud\ndeal 10\ndeal 13\ndeal 17\ndiscard 13");
    EXPECT_EQ(pile_of(13), "discards");
    EXPECT_THAT((std::array{cards("sud"), cards("britain")}), ElementsAre(4, 1));
    EXPECT_THAT(told, HasSubstr("looks at 3 of"));
    EXPECT_THAT(told, Not(HasSubstr("Portuguese Unrest")));
}

TEST_F(IntrigueCards, Card76BuysOneOfTheTopThreeAndOrdersTheOthers) {
    give("britain", {76});
    play("play 76 on the deck\ndeal 10\ndeal 13\ndeal 17\ntake 13\nput 10 next\nplay 83 for CP\nend\nbuy a card");
    EXPECT_THAT((std::array{pile_of(13), pile_of(10), pile_of(17)}), ElementsAre("britain", "sud", "deck-2"));
    EXPECT_EQ(track("britain-resources"), 0);
}

TEST_F(IntrigueCards, Card76PutsBackAllThreeWithoutAResource) {
    give("britain", {76});
    set("britain-resources", 0);
    play("play 76 on the deck\ndeal 10\ndeal 13\ndeal 17\nput 13 next\nput 17 next");
    EXPECT_THAT((std::array{pile_of(13), pile_of(17), pile_of(10)}), ElementsAre("deck-1", "deck-2", "deck-3"));
}

TEST_F(IntrigueCards, Card76MayNotFollowAResource) {
    give("britain", {76});
    play("buy a card");
    EXPECT_THAT(refusal("play 76 on the deck"), HasSubstr("only one Plus card"));
}

TEST_F(IntrigueCards, Card83DiscardsOneCardOfEachKindAndDrawsOne) {
    give("sud", {17, 104, 105});
    play("play 83 on Sud\ndeal 104\ndeal 17\ndeal 13");
    EXPECT_THAT((std::array{pile_of(104), pile_of(17), pile_of(13)}), ElementsAre("french-played", "discards", "sud"));
    EXPECT_EQ(cards("sud"), 3);
}

TEST_F(IntrigueCards, Card83StillGivesACardToAnEmptyHand) {
    play("play 83 on Britain\ndeal 13");
    EXPECT_EQ(pile_of(13), "britain");
    EXPECT_EQ(cards("discards"), 1);
}

TEST_F(IntrigueCards, Card83MayNotFollowTheImpulsesOrdinaryCard) {
    give("britain", {17});
    play("play 17 for CP");
    EXPECT_THAT(refusal("play 83 on Sud"), HasSubstr("has had its card"));
}

}  // namespace
}  // namespace estafette::wellington
