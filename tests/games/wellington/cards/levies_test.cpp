#include "games/wellington/interphase_scene.hpp"

namespace estafette::wellington {
namespace {

class LevyCards : public InterphaseScene {
public:
    void hold(const char* seat, int card) {
        give(seat, {card});
        impulse(seat, 0);
    }
};

TEST_F(LevyCards, Card20ArmsEachHomeDuchyThatTheFrenchStillHold) {
    put("british", 1, "Pamplona");
    flag("britain", {"Tarbes"});
    hold("nord", 20);
    play("play 20");
    for (const char* place : {"Bordeaux", "Bayonne", "Mont-de-Marsan", "Orthez"})
        EXPECT_EQ(sp("nord", place), 1) << place;
    for (const char* place : {"Toulouse", "Perpignan", "Carcassonne"}) EXPECT_EQ(sp("sud", place), 1) << place;
    EXPECT_THAT((std::array{sp("sud", "Tarbes"), track("nord-resources"), track("sud-resources")}),
                ElementsAre(0, 3, 2));
    EXPECT_EQ(pile_of(20), "removed");
}

TEST_F(LevyCards, Card20AnswersAnAlliedFlagOnAKey) {
    flag("spain", {"Toulouse"});
    hold("nord", 20);
    play("");
    EXPECT_EQ(refusal("play 20"), "");
}

TEST_F(LevyCards, Card20AttacksAnInvaderWhoHasNotFlaggedHisDuchy) {
    put("spanish", 1, "Bayonne");
    hold("nord", 20);
    play("play 20\nstand\ndice 3: 6\ndice 1");
    EXPECT_THAT((std::array{sp("nord", "Bayonne"), sp("spanish", "Bayonne")}), ElementsAre(1, 0));
}

TEST_F(LevyCards, Card20StopsWhenAForcePoolIsEmpty) {
    put("british", 1, "Pamplona");
    put("sud", 44, "Sevilla");
    hold("nord", 20);
    play("play 20");
    EXPECT_EQ(sp("sud", "Toulouse"), 1);
    EXPECT_THAT(told, Not(HasSubstr("places 0 SP")));
}

TEST_F(LevyCards, Card20MayNotBePlayedUntilAKeyOfFranceIsThreatened) {
    put("british", 1, "Jaca");
    hold("nord", 20);
    play("");
    EXPECT_THAT(refusal("play 20"), HasSubstr("cannot be played"));
}

TEST_F(LevyCards, Card47RaisesFourOfTheDuchysOwnNation) {
    hold("britain", 47);
    play("play 47 in Murcia");
    EXPECT_THAT((std::array{sp("spanish", "Murcia"), sp("british", "Murcia")}), ElementsAre(4, 0));
}

TEST_F(LevyCards, Card47SalliesFromABesiegedFortress) {
    put("sud", 1, "Valencia");
    hold("spain", 47);
    play("play 47 in Valencia\nstand\ndice 4: 6\ndice 3");
    EXPECT_THAT((std::array{sp("spanish", "Valencia"), sp("sud", "Valencia")}), ElementsAre(4, 0));
}

TEST_F(LevyCards, Card47MayNotBePlayedOutsideAFriendlyHomeDuchy) {
    flag("britain", {"Orthez"});
    hold("nord", 47);
    play("");
    EXPECT_EQ(refusal("play 47 in Tarbes"), "");
    EXPECT_THAT(refusal("play 47 in Madrid"), HasSubstr("cannot be played"));
    EXPECT_THAT(refusal("play 47 in Orthez"), HasSubstr("cannot be played"));
}

TEST_F(LevyCards, Card63GivesEachAllyFourSpAndACard) {
    flag("britain", {"Santander"});
    hold("britain", 63);
    play("play 63\nplace 4 in Porto\nplace 4 in Santander");
    EXPECT_THAT((std::array{sp("british", "Porto"), sp("spanish", "Santander"), cards("britain"), cards("spain")}),
                ElementsAre(4, 4, 2, 2));
}

TEST_F(LevyCards, Card63MayNotPlaceInlandAbroadOrInALostPort) {
    flag("sud", {"Faro"});
    hold("britain", 63);
    play("play 63");
    EXPECT_THAT(choices(), UnorderedElementsAre("place 4 in Lisbon", "place 4 in Porto", "place 4 in Gibraltar",
                                                "place 4 in Portsmouth"));
}

TEST_F(LevyCards, Card86BringsBackHomeCardsAndRaisesFourForEachPower) {
    give("french-played", {101, 105});
    give("removed", {4, 106});
    hold("nord", 86);
    play("play 86\ndeal 106\ndeal 101\nplace 4 in Tarbes\nplace 4 in Bayonne");
    EXPECT_THAT((std::array{pile_of(106), pile_of(101), pile_of(105), pile_of(4)}),
                ElementsAre("sud", "nord", "french-reserve", "removed"));
    EXPECT_THAT((std::array{sp("sud", "Tarbes"), sp("nord", "Bayonne")}), ElementsAre(4, 4));
}

TEST_F(LevyCards, Card86TakesThreeFromOneAppealAndLeavesPlay) {
    hold("nord", 86);
    play("play 86\nplace 4 in Tarbes\nplace 4 in Bayonne");
    finish_turn("dice 1\ndice 2\ndice 1: 4\ndice 2\ndice 1: 6");
    EXPECT_THAT((std::array{track("sud-reinforcements"), track("nord-reinforcements")}), ElementsAre(12, 8));
    play(nobody_reinforces);
    EXPECT_EQ(track("appeal"), 0);
    EXPECT_EQ(pile_of(86), "removed");
}

TEST_F(LevyCards, Card86MayNotPlaceInALostDuchyOrAPartners) {
    flag("britain", {"Tarbes"});
    hold("nord", 86);
    play("play 86");
    EXPECT_THAT(choices(),
                UnorderedElementsAre("place 4 in Toulouse", "place 4 in Perpignan", "place 4 in Carcassonne"));
}

TEST_F(LevyCards, Card101RaisesFourInItsPlayersOwnHomeDuchy) {
    hold("sud", 101);
    play("");
    EXPECT_THAT(refusal("play 101 in Bayonne"), HasSubstr("cannot be played"));
    play("play 101 in Tarbes");
    EXPECT_EQ(sp("sud", "Tarbes"), 4);
    EXPECT_EQ(pile_of(101), "french-played");
}

TEST_F(LevyCards, Card101MayNotBePlayedAfterRussianFront) {
    give("sud", {4});
    hold("sud", 101);
    play("");
    EXPECT_EQ(refusal("play 101 in Tarbes"), "");
    play("play 4");
    EXPECT_THAT(refusal("play 101 in Tarbes"), HasSubstr("cannot be played"));
}

TEST_F(LevyCards, Card105RaisesTwoInADuchyControlledOrOccupied) {
    put("nord", 1, "Soria");
    hold("nord", 105);
    play("");
    EXPECT_EQ(refusal("play Afrancesados in Burgos"), "");
    play("play Afrancesados in Soria");
    EXPECT_EQ(sp("nord", "Soria"), 3);
}

TEST_F(LevyCards, Card105MayNotBePlayedInFranceAPartnersDuchyOrASiege) {
    put("british", 1, "Burgos");
    put("nord", 1, "Valencia");
    hold("nord", 105);
    play("");
    EXPECT_EQ(refusal("play 105 in Lerma"), "");
    for (const std::string place : {"Bayonne", "Sevilla", "Burgos", "Valencia"})
        EXPECT_THAT(refusal("play 105 in " + place), HasSubstr("cannot be played")) << place;
}

TEST_F(LevyCards, Card105MayNotBePlayedWithoutMadrid) {
    flag("spain", {"Madrid"});
    hold("nord", 105);
    play("");
    EXPECT_THAT(refusal("play 105 in Lerma"), HasSubstr("cannot be played"));
}

}  // namespace
}  // namespace estafette::wellington
