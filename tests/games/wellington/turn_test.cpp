#include "games/wellington/scene.hpp"

namespace estafette::wellington {
namespace {

using Rounds = Scene;

TEST_F(Rounds, TheDealIsSixCardsAndThreeBritishOrTwoOtherHomeCards) {
    set("round", 0);
    play("");
    EXPECT_THAT((std::array{cards("britain"), cards("sud"), cards("spain"), cards("nord")}), ElementsAre(9, 8, 8, 8));
    EXPECT_THAT((std::array{cards("deck"), cards("french-reserve"), track("round")}), ElementsAre(62, 8, 1));
    EXPECT_EQ(asked(), "britain");
}

TEST_F(Rounds, AMulliganKeepsMustPlayCardsAndDrawsOneFewer) {
    give("britain", {98, 4, 10, 11, 12});
    give("sud", {13});
    set("stage", static_cast<int>(Stage::Mulligans));
    play("mulligan");
    EXPECT_THAT((std::array{cards("britain"), cards("discards"), windows}), ElementsAre(4, 3, 1));
    EXPECT_THAT((std::array{pile_of(4), pile_of(98)}), ElementsAre("britain", "britain"));
}

TEST_F(Rounds, ThePowerWithMostCardsMayPreemptButNotBesideItsOwnImpulse) {
    impulse("nord", 0);
    give("sud", {10, 11, 12, 13});
    give("britain", {17});
    stage(Stage::BetweenImpulses, "nord");
    play("preempt\nplay 10 for CP\nend");
    EXPECT_THAT((std::array{asked(), std::to_string(track("round"))}), ElementsAre("britain", "3"));
    play("play 17 for CP\nend");
    EXPECT_EQ(open.kind, Asking::Turn);
    EXPECT_EQ(asked(), "sud");
}

TEST_F(Rounds, NobodyPreemptsInTheFirstRoundOrOnATie) {
    impulse("britain", 0);
    give("nord", {10});
    set("round", 1);
    stage(Stage::BetweenImpulses, "britain");
    play("");
    EXPECT_EQ(asked(), "sud");
    give("spain", {11});
    set("round", 2);
    stage(Stage::BetweenImpulses, "britain");
    play("");
    EXPECT_EQ(asked(), "sud");
}

// The French garrison all that they hold, so that no guerrillas roll, and hold 11 keys of Spain.
class YearEnd : public Scene {
public:
    YearEnd() {
        for (const Place place : edition.map) {
            const Duchy& duchy = edition[place];
            if (!duchy.in_spain || !Board(edition, table).controls(edition.french, place)) continue;
            if (duchy.key) put("nord", 1, pack[place].name.c_str());
            if (!duchy.key) flag("spain", {pack[place].name.c_str()});
        }
        stage(Stage::TurnEnd, "nord");
    }
    static constexpr const char* no_conquest_or_peace = "dice 1: 4\ndice 1: 5\n";
    static constexpr const char* reinforcement_rolls = "dice 2: 3 4\ndice 1: 1\ndice 2\ndice 1: 6\n";
    void free(std::initializer_list<const char*> places) {
        for (const char* place : places)
            table.apply(TroopsMoved{pack.troop("nord"), pack.place(place), pack.pool, sp("nord", place)});
        flag("spain", places);
    }
    [[nodiscard]] std::string ending() const { return result ? result->text : "the game goes on"; }
};

TEST_F(YearEnd, ComesAfterOneImpulseOfTheLastPowerWithCards) {
    give("spain", {10, 11});
    stage(Stage::BetweenImpulses, "nord");
    play("play 10 for CP\nend\ndice 1: 5");
    EXPECT_THAT(ending(), HasSubstr("Spain is conquered"));
}

TEST_F(YearEnd, GuerrillasNeedFourOrThreeBesideAlliedTroops) {
    flag("nord", {"Braga", "Lerma", "Toledo"});
    put("spanish", 1, "Soria");
    play("dice 1: 4\ndice 1: 3\ndice 1: 3\ndice 1: 6");
    EXPECT_THAT((std::array{holder("Braga"), holder("Lerma"), holder("Toledo")}),
                ElementsAre("britain", "spain", "nord"));
}

TEST_F(YearEnd, TwelveKeysConquerSpainOnAFour) {
    flag("sud", {"Valencia"});
    play("dice 1: 4");
    EXPECT_THAT(ending(), HasSubstr("The French win: Spain is conquered"));
}

TEST_F(YearEnd, WarWithoutEndCannotBeSatOnAndBarsPeace) {
    flag("sud", {"Valencia"});
    give("britain", {77});
    play(std::string("dice 1: 4\n") + reinforcement_rolls);
    EXPECT_EQ(track("year"), 1813);
    EXPECT_EQ(pile_of(77), "removed");
}

// The play book's 1813 start: 5, 8, 4 and 7 keys, 3, 1, 0 and 1 Resources, and a score of 15 to 18½.
TEST_F(YearEnd, PeaceIsDecidedOnPointsAsThePlayBookCountsThem) {
    free({"Granada", "Córdoba", "Sevilla", "Badajoz", "Ciudad Rodrigo"});
    flag("sud", {"Valencia"});
    set("britain-resources", 3);
    set("sud-resources", 0);
    set("nord-resources", 0);  // Madrid pays it one.
    play("dice 1: 6");
    EXPECT_THAT(ending(), HasSubstr("The French win: peace is made, and they have 18½ points to 15."));
    EXPECT_EQ(result.value_or(Result()).first, edition.nord);
}

TEST_F(YearEnd, WithoutMadridThereIsNoConquestRoll) {
    free({"Madrid"});
    play("dice 1: 6");
    EXPECT_THAT(ending(), HasSubstr("peace is made"));
    EXPECT_EQ(track("spain-resources"), 2);
}

TEST_F(YearEnd, SpainIsLiberatedWhenTheFrenchHoldNoKeyOfIt) {
    free({"Barcelona", "Granada", "Córdoba", "Sevilla", "Badajoz", "Zaragoza", "San Sebastián", "Burgos", "Madrid",
          "Salamanca", "Ciudad Rodrigo"});
    play("");
    EXPECT_THAT(ending(), HasSubstr("The Allies win: Spain is liberated. Spain is first"));
}

// Nord: 2 Home keys, 5 Spanish keys twice, 2 Resources and the bonus. Sud: 2, 5 twice, 1 Resource and no bonus.
TEST_F(YearEnd, In1814AFrenchPowerScoresFourForAllItsHomeDuchies) {
    free({"Madrid"});
    flag("britain", {"Tarbes"});
    set("year", 1814);
    play("");
    EXPECT_THAT(ending(), HasSubstr("Armée du Nord is first, with 17 points to Armée du Sud's 12½."));
}

TEST_F(YearEnd, ResourcesAreCappedAndCardsOverEightExchanged) {
    set("nord-resources", 5);
    give("britain", {98, 10, 11, 12, 13});
    play(std::string(no_conquest_or_peace) + reinforcement_rolls);
    EXPECT_THAT((std::array{track("nord-resources"), track("britain-resources"), cards("britain")}),
                ElementsAre(5, 2, 11));
    EXPECT_EQ(track("cp"), 7 + 6) << "the roll, and the value of card 85, the tenth";
    EXPECT_THAT((std::array{track("sud-reinforcements"), track("nord-reinforcements")}), ElementsAre(12, 4));
}

TEST_F(YearEnd, ReinforcementsArriveInOneHomeKeyAndDeploymentsKeepToFriendlyCountry) {
    army("hill", 7, "Porto");
    put("british", 4, "Portsmouth");
    put("nord", 1, "Elvas");
    play(std::string(no_conquest_or_peace) + reinforcement_rolls);
    EXPECT_THAT(refusal("build 1 in Braga"), HasSubstr("Home key"));
    EXPECT_THAT(refusal("build 1 in Elvas"), HasSubstr("free of the enemy"));
    EXPECT_THAT(refusal("deploy Hill to Salamanca"), HasSubstr("no such route"));
    EXPECT_EQ(refusal("move Hill to Braga"), "That is done only in an impulse.");
    play("build 2 in Lisbon\ndeploy Hill to Almeida\ndeploy 2 from Lisbon to Viseu\ndeploy 1 from Porto to Braga");
    EXPECT_EQ(track("cp"), 2) << "the third deployment costs 1";
    EXPECT_THAT(refusal("build 1 in Porto"), HasSubstr("one duchy, which is Lisbon"));
    EXPECT_EQ(refusal("deploy Hill to Lisbon"), "Hill has deployed already.");
    play("convoy 4 from Portsmouth to Porto");
    EXPECT_EQ(track("cp"), 1) << "a reinforcement CP buys a whole convoy";
    play("end\nend\nend\nend");
    EXPECT_THAT(open.text, HasSubstr("Britain's impulse"));
}

TEST_F(YearEnd, WithNoHomeKeyReinforcementsArriveNearestToOne) {
    flag("britain", {"Toulouse", "Perpignan"});
    play(std::string(no_conquest_or_peace) + reinforcement_rolls + "end");
    EXPECT_EQ(refusal("build 1 in Carcassonne"), "");
    EXPECT_NE(refusal("build 1 in Barcelona"), "");
}

TEST_F(YearEnd, SuddenDeathComesWithAllTheKeysOfFrance) {
    flag("britain", {"Toulouse", "Perpignan", "Bordeaux", "Bayonne"});
    impulse("britain", 0);
    play("play 83 for CP\nend");
    EXPECT_THAT(ending(), HasSubstr("The Allies win: they hold the keys of France. Britain is first, with 9 points"));
}

TEST_F(YearEnd, SuddenDeathComesWithAllTheKeysOfPortugal) {
    flag("sud", {"Lisbon", "Porto", "Elvas", "Almeida"});
    impulse("britain", 0);
    play("play 83 for CP\nend");
    EXPECT_THAT(ending(), HasSubstr("the keys of Portugal"));
}

TEST_F(YearEnd, SuddenDeathComesWithAllTheKeysOfSpain) {
    flag("sud", {"Valencia", "Cartagena", "Cádiz", "Oviedo"});
    impulse("britain", 0);
    play("play 83 for CP\nend");
    EXPECT_THAT(ending(), HasSubstr("the keys of Spain"));
}

}  // namespace
}  // namespace estafette::wellington
