#include "games/wellington/interphase_scene.hpp"

namespace estafette::wellington {
namespace {

// Each draws a card, and leaves room for the impulse's own.
class MustPlayCards : public InterphaseScene {
public:
    MustPlayCards() {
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
    std::string refusal_for_cp(int number) {
        give("spain", {number});
        play("");
        return refusal(fmt::format("play {} for CP", number));
    }
};

TEST_F(MustPlayCards, Card4TakesFiveFrench) {
    card(4, "remove 3 French SP from Burgos\nleave the rest\nremove 2 from Sevilla");
    EXPECT_THAT((std::array{sp("nord", "Burgos"), sp("sud", "Sevilla"), track("appeal")}), ElementsAre(3, 2, 2));
    EXPECT_EQ(pile_of(4), "removed");
}

TEST_F(MustPlayCards, Card4TakesEffectWithoutADrawIfHeldToTheEndOfTheTurn) {
    give("spain", {4});
    finish_turn("remove 5 from Burgos\ndice 1\ndice 2\ndice 1: 1\ndice 2\ndice 1: 6");
    EXPECT_THAT((std::array{track("sud-reinforcements"), track("nord-reinforcements")}), ElementsAre(8, 2));
    EXPECT_THAT(told, Not(HasSubstr("draws a card")));
}

TEST_F(MustPlayCards, Card4MayNotBePlayedForCp) {
    EXPECT_THAT(refusal_for_cp(4), HasSubstr("must be played for its event"));
}

TEST_F(MustPlayCards, Card5LetsSpainChooseIfTheFrenchDecline) {
    give("spain", {5});
    put("nord", 1, "Madrid");
    play("play 5\nleave the rest\nremove 1 from Sevilla\ndecline");
    EXPECT_EQ(asked(), "spain");
    EXPECT_THAT(choices(), UnorderedElementsAre("remove 1 Nord from Burgos", "remove 2 Nord from Burgos",
                                                "remove 1 Nord from Madrid", "remove 1 Sud from Sevilla",
                                                "remove 2 Sud from Sevilla"));
}

TEST_F(MustPlayCards, Card5TakesThreeFrench) {
    card(5, "remove 3 from Burgos");
    EXPECT_THAT((std::array{sp("nord", "Burgos"), sp("sud", "Sevilla"), track("appeal")}), ElementsAre(3, 4, 2));
}

TEST_F(MustPlayCards, Card5MayNotBePlayedForCp) {
    EXPECT_THAT(refusal_for_cp(5), HasSubstr("must be played for its event"));
}

TEST_F(MustPlayCards, Card6TakesACardOrElseTwoSpFromTwoDuchies) {
    give("deck", {83});
    give("britain", {98});
    card(6, "decline\nremove 1 from Lisbon");
    EXPECT_THAT((std::array{sp("british", "Lisbon"), sp("british", "Porto"), sp("spanish", "Cádiz")}),
                ElementsAre(4, 0, 3));
    EXPECT_THAT((std::array{pile_of(82), pile_of(98), pile_of(6)}), ElementsAre("discards", "britain", "removed"));
}

TEST_F(MustPlayCards, Card6LetsAPowerWithoutCardsChooseItsOwnLosses) {
    give("deck", {83, 82});
    card(6, "remove 2 from Lisbon\nremove 2 from Cádiz");
    EXPECT_THAT((std::array{sp("british", "Lisbon"), sp("spanish", "Cádiz")}), ElementsAre(3, 1));
}

TEST_F(MustPlayCards, Card6MayNotBePlayedForCp) {
    EXPECT_THAT(refusal_for_cp(6), HasSubstr("must be played for its event"));
}

TEST_F(MustPlayCards, Card26IsBritainsNextCard) {
    give("nord", {11});
    card(26, "remove 2 from Lisbon");
    play("end\nplay 11 for CP\nend\npass");
    EXPECT_EQ(asked(), "britain");
    EXPECT_THAT((std::array{sp("british", "Lisbon"), track("cp"), track("appeal")}), ElementsAre(3, 2, 1));
    EXPECT_THAT(refusal("play 83 for CP"), HasSubstr("has had its card"));
    EXPECT_EQ(pile_of(26), "removed");
}

TEST_F(MustPlayCards, Card26LetsSudChooseIfBritainDeclines) {
    give("spain", {26});
    play("play 26\ndecline");
    EXPECT_EQ(asked(), "sud");
    EXPECT_THAT(choices(), Contains("remove 2 British from Lisbon"));
}

TEST_F(MustPlayCards, Card26WaitsThroughAPreemption) {
    give("britain", {10, 11, 12});
    card(26, "remove 2 from Lisbon");
    play("end\npreempt");
    EXPECT_EQ(refusal("play 83 for CP"), "");
    EXPECT_EQ(pile_of(26), "in-play");
}

TEST_F(MustPlayCards, Card26MayNotBePlayedForCp) {
    EXPECT_THAT(refusal_for_cp(26), HasSubstr("must be played for its event"));
}

TEST_F(MustPlayCards, Card38TakesTheYoungGuardEvenFromAHand) {
    give("sud", {99});
    card(38, "");
    EXPECT_THAT((std::array{track("nord-bonus"), track("sud-bonus"), track("appeal")}), ElementsAre(1, 1, 1));
    EXPECT_THAT((std::array{pile_of(99), pile_of(38)}), ElementsAre("removed", "removed"));
}

TEST_F(MustPlayCards, Card38LeavesTheFrenchOneBonusDieAndNoYoungGuard) {
    put("soult", "Sevilla");
    put("spanish", 1, "Osuna");
    give("sud", {99});
    card(38, "");
    impulse("sud", 1);
    play("move Soult to Osuna\nstand\ndice 9\ndice 1\ndice 9: 6\ndice 1");
    EXPECT_EQ(sp("spanish", "Osuna"), 0);
    EXPECT_FALSE(was_offered(99));
}

TEST_F(MustPlayCards, Card38LeavesTheYoungGuardToFightUntilItIsPlayed) {
    put("soult", "Sevilla");
    put("spanish", 1, "Osuna");
    give("sud", {99});
    give("spain", {38});
    impulse("sud", 1);
    play("move Soult to Osuna\nstand\ndice 10\ndice 1\nplay 99\ndice 3: 6");
    EXPECT_EQ(pile_of(99), "french-played");
    impulse("spain", 0);
    play("play 38");
    EXPECT_EQ(pile_of(99), "removed");
}

TEST_F(MustPlayCards, Card38TakesTheYoungGuardFromTheHomeDeckUntilTheEaglesComeSouth) {
    card(38, "");
    EXPECT_EQ(pile_of(99), "removed");
    play("play 86\nplace 4 in Tarbes\nplace 4 in Bayonne");
    EXPECT_EQ(pile_of(99), "french-reserve");
    EXPECT_EQ(track("nord-bonus"), 1);
}

TEST_F(MustPlayCards, Card38MayNotBePlayedForCp) {
    EXPECT_THAT(refusal_for_cp(38), HasSubstr("must be played for its event"));
}

TEST_F(MustPlayCards, Card46HalvesMoreThanThreeResourcesAndReshuffles) {
    set("britain-resources", 3);
    set("nord-resources", 4);
    give("discards", {17});
    card(46, "");
    EXPECT_THAT((std::array{track("britain-resources"), track("nord-resources")}), ElementsAre(3, 2));
    EXPECT_THAT((std::array{pile_of(46), pile_of(17)}), ElementsAre("deck", "deck"));
}

TEST_F(MustPlayCards, Card46TakesTheSmallerHalfOfFive) {
    set("sud-resources", 5);
    give("french-played", {104});
    card(46, "");
    EXPECT_EQ(track("sud-resources"), 3);
    EXPECT_EQ(pile_of(104), "french-played");
}

TEST_F(MustPlayCards, Card46MayNotBePlayedForCp) {
    EXPECT_THAT(refusal_for_cp(46), HasSubstr("must be played for its event"));
}

TEST_F(MustPlayCards, Card64TakesFourBritish) {
    card(64, "remove 1 from Porto\nremove 3 from Lisbon");
    EXPECT_EQ(sp("british", "Lisbon"), 2);
    EXPECT_EQ(pile_of(64), "removed");
}

TEST_F(MustPlayCards, Card64LetsNordChooseWhatBritainWillNot) {
    give("spain", {64});
    play("play 64\nremove 3 from Lisbon\ndecline");
    EXPECT_EQ(asked(), "nord");
    EXPECT_THAT(choices(), UnorderedElementsAre("remove 1 British from Lisbon", "remove 1 British from Porto"));
}

TEST_F(MustPlayCards, Card64MayNotBePlayedForCp) {
    EXPECT_THAT(refusal_for_cp(64), HasSubstr("must be played for its event"));
}

TEST_F(MustPlayCards, Card77SkipsThePeaceRollAndLeavesPlay) {
    card(77, "");
    EXPECT_EQ(pile_of(77), "in-play");
    finish_turn("dice 2\ndice 1\ndice 2\ndice 1");
    EXPECT_EQ(track("year"), 1813);
    EXPECT_EQ(pile_of(77), "removed");
}

// Eleven keys add 3, so that a 5 would otherwise do.
TEST_F(MustPlayCards, Card77MakesConquestNeedNine) {
    for (const char* key : {"Madrid", "Salamanca", "Zaragoza", "Córdoba", "Granada"}) put("nord", 1, key);
    card(77, "");
    finish_turn("dice 1: 5\ndice 2\ndice 1\ndice 2\ndice 1");
    EXPECT_THAT(told, HasSubstr("Spain fights on."));
}

TEST_F(MustPlayCards, Card77MayNotBePlayedForCp) {
    EXPECT_THAT(refusal_for_cp(77), HasSubstr("must be played for its event"));
}

}  // namespace
}  // namespace estafette::wellington
