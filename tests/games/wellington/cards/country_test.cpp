#include "games/wellington/scene.hpp"

namespace estafette::wellington {
namespace {

class CountryCards : public Scene {
public:
    void hold(int card, const char* acting = "spain") {
        give("spain", {card});
        impulse(acting, 1);
    }
};

TEST_F(CountryCards, Card35TurnsALoneGarrisonAndFlagsItsDuchy) {
    put("nord", 1, "Toledo");
    hold(35);
    play("play 35 in Toledo");
    EXPECT_THAT((std::array{sp("nord", "Toledo"), sp("spanish", "Toledo")}), ElementsAre(0, 1));
    EXPECT_THAT((std::array{holder("Toledo"), pile_of(35)}), ElementsAre("spain", "discards"));
}

TEST_F(CountryCards, Card35AttacksTheFrenchWhoAreLeft) {
    put("nord", 2, "Toledo");
    hold(35);
    play("play 35 in Toledo\nstand\ndice 1: 6\ndice 3");
    EXPECT_EQ(sp("nord", "Toledo"), 0);
    EXPECT_EQ(holder("Toledo"), "spain");
}

TEST_F(CountryCards, Card35LeavesTheFlagIfTheFrenchHold) {
    put("nord", 2, "Toledo");
    hold(35);
    play("play 35 in Toledo\nstand\ndice 1\ndice 3: 6");
    EXPECT_THAT((std::array{sp("nord", "Toledo"), sp("spanish", "Toledo")}), ElementsAre(1, 0));
    EXPECT_EQ(holder("Toledo"), "nord");
}

TEST_F(CountryCards, Card35FlagsTheDuchyIfBothSidesFall) {
    put("nord", 2, "Toledo");
    hold(35);
    play("play 35 in Toledo\nstand\ndice 1: 6\ndice 3: 6");
    EXPECT_EQ(holder("Toledo"), "spain");
}

TEST_F(CountryCards, Card35CanTakeASoldierWhoIsAboutToMarch) {
    put("nord", 1, "Toledo");
    hold(35, "nord");
    play("move 1 from Toledo to Madrid\nplay 35 in Toledo");
    EXPECT_THAT((std::array{sp("nord", "Madrid"), sp("spanish", "Toledo"), track("cp")}), ElementsAre(0, 1, 1));
}

TEST_F(CountryCards, Card35MayNotBePlayedInAFortressOrOutsideSpain) {
    hold(35);
    play("");
    EXPECT_EQ(refusal("play 35 in Lerma"), "");
    for (const std::string place : {"Burgos", "Tarbes", "Braga"})
        EXPECT_THAT(refusal("play 35 in " + place), HasSubstr("cannot be played")) << place;
}

TEST_F(CountryCards, Card35WakesItsHolderWhenItCouldPinAnInterceptor) {
    army("hill", 3, "Lumbrales");
    flag("britain", {"Lumbrales"});
    put("nord", 1, "Salamanca");
    army("marmont", 2, "Valladolid");
    hold(35, "britain");
    play("move Hill to Salamanca");
    EXPECT_THAT(woke, Contains(35));
}

TEST_F(CountryCards, Card35LetsItsHolderSleepThroughAPeacefulMarch) {
    army("hill", 3, "Elvas");
    hold(35, "britain");
    play("move Hill to Abrantes");
    EXPECT_TRUE(was_offered(35));
    EXPECT_THAT(woke, Not(Contains(35)));
}

TEST_F(CountryCards, Card62AddsADieInEveryRound) {
    put("nord", 1, "Toledo");
    hold(62);
    play("play 62 in Toledo\nstand\ndice 3\ndice 3\ndice 3: 6\ndice 3");
    EXPECT_EQ(sp("spanish", "Toledo"), 2);
    EXPECT_EQ(holder("Toledo"), "spain");
}

TEST_F(CountryCards, Card62RaisesBritishSoldiersInPortugal) {
    flag("sud", {"Porto"});
    hold(62);
    play("play 62 in Porto");
    EXPECT_EQ(sp("british", "Porto"), 2);
    EXPECT_EQ(holder("Porto"), "britain");
}

TEST_F(CountryCards, Card62LeavesTheFlagIfItLoses) {
    put("nord", 1, "Toledo");
    hold(62);
    play("play 62 in Toledo\nstand\ndice 3\ndice 3: 6");
    EXPECT_EQ(sp("spanish", "Regroup Box"), 1);
    EXPECT_EQ(holder("Toledo"), "nord");
}

TEST_F(CountryCards, Card62MayNotBePlayedInAFortressInFranceOrUnderAnAlliedFlag) {
    put("sud", 1, "Murcia");
    hold(62);
    play("");
    EXPECT_EQ(refusal("play 62 in Lerma"), "");
    for (const std::string place : {"Burgos", "Tarbes", "Murcia", "Braga"})
        EXPECT_THAT(refusal("play 62 in " + place), HasSubstr("cannot be played")) << place;
}

TEST_F(CountryCards, Card90TakesAnEmptyKey) {
    hold(90);
    play("play Mob in Madrid");
    EXPECT_THAT((std::array{sp("spanish", "Madrid"), track("spain-keys")}), ElementsAre(2, 5));
    EXPECT_EQ(pile_of(90), "spanish-played");
}

TEST_F(CountryCards, Card90AddsTwoDiceInTheFirstRoundOnly) {
    put("nord", 1, "Toledo");
    hold(90);
    play("play 90 in Toledo\nstand\ndice 4\ndice 3\ndice 2: 6\ndice 3");
    EXPECT_EQ(holder("Toledo"), "spain");
}

TEST_F(CountryCards, Card90RisesAgainstTheFrenchInASpanishDuchy) {
    put("sud", 1, "Murcia");
    hold(90);
    play("play 90 in Murcia\nstand\ndice 4: 6\ndice 3");
    EXPECT_THAT((std::array{sp("sud", "Murcia"), sp("spanish", "Murcia")}), ElementsAre(0, 2));
}

TEST_F(CountryCards, Card90MayNotBePlayedOutsideOpenFrenchHeldSpain) {
    hold(90);
    play("");
    EXPECT_EQ(refusal("play Mob in Lerma"), "");
    for (const std::string place : {"Burgos", "Tarbes", "Murcia"})
        EXPECT_THAT(refusal("play Mob in " + place), HasSubstr("cannot be played")) << place;
}

TEST_F(CountryCards, Card92RollsForFiveDuchiesNeedingFourOrThreeBesideTheAllies) {
    put("british", 1, "Soria");
    hold(92);
    play(
        "play 92\npick Toledo, Zamora, Lerma, Tudela and Osuna\ndice 1: 4\ndice 1: 3\ndice 1: 3\ndice 1: 2\ndice 1: 6");
    EXPECT_THAT((std::array{holder("Toledo"), holder("Zamora"), holder("Lerma"), holder("Tudela"), holder("Osuna")}),
                ElementsAre("spain", "nord", "spain", "nord", "spain"));
    EXPECT_EQ(open.kind, Asking::Turn);
}

TEST_F(CountryCards, Card92WearsDownAnArmyThatItHasJustCutOff) {
    army("clausel", 2, "Lumbrales");
    hold(92);
    play("play 92\npick Salamanca\npick no more\ndice 1: 4\ndice 3: 6");
    EXPECT_EQ(sp("nord", "Lumbrales"), 1);
}

TEST_F(CountryCards, Card92SparesAnArmyWithARoadHome) {
    army("clausel", 2, "Lumbrales");
    hold(92);
    play("play 92\npick Salamanca\npick no more\ndice 1: 3");
    EXPECT_EQ(sp("nord", "Lumbrales"), 2);
    EXPECT_EQ(open.kind, Asking::Turn);
}

TEST_F(CountryCards, Card92GivesGibraltarBackToBritain) {
    flag("sud", {"Gibraltar"});
    hold(92);
    play("play 92\npick Gibraltar\npick no more\ndice 1: 4");
    EXPECT_EQ(holder("Gibraltar"), "britain");
}

TEST_F(CountryCards, Card92MayNotPickAnOccupiedDuchyOrOneOutsideFrenchHeldSpain) {
    put("nord", 1, "Toledo");
    put("british", 1, "Zamora");
    hold(92);
    play("play 92");
    EXPECT_THAT(choices(), Contains("pick Lerma"));
    for (const std::string place : {"Toledo", "Zamora", "Tarbes", "Murcia"})
        EXPECT_THAT(choices(), Not(Contains("pick " + place)));
}

}  // namespace
}  // namespace estafette::wellington
