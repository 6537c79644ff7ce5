// The Common cards, by their numbers: hearts are 1 to 13, diamonds 14 to 26 and the jokers 27 and 28.
#include "games/war_and_peace/cards.hpp"

#include "games/war_and_peace/hands.hpp"
#include "games/war_and_peace/scene.hpp"

namespace estafette::war_and_peace {
namespace {

class WarAndPeaceCard : public Peninsula {
public:
    // The duel, with one card for a side.
    void duel_with(const char* hand, int card, const std::string& script) {
        duel();
        give(hand, {card});
        play("attack T16\n" + script);
        EXPECT_EQ(pile_of(card), "discards");
    }
    void siege() {
        post("spanish-infantry", 3, "Saragossa");
        fed_army("soult", "french-infantry", 6, "Saragossa");
        stage(Stage::Fighting, french);
    }
    [[nodiscard]] bool came_to(int total) const { return was_told(fmt::format("The roll comes to {}.", total)); }
};

TEST_F(WarAndPeaceCard, IsDrawnOnNoMoreThanTheBestLeaderInPlay) {
    set("common-cards", 1);
    army("soult", "french-infantry", 1, "Bayonne");
    put("napoleon", "Wounded");
    mark("wound", "napoleon", 5);
    for (const auto& [die, held] : {std::pair(3, 0), std::pair(2, 1)}) {
        stage(Stage::Upkeep, french);
        play(fmt::format("dice 1: {}", die));
        EXPECT_EQ(cards("france"), held);
    }
}

TEST_F(WarAndPeaceCard, AHandOverItsPowersLimitsDiscardsAndAnEmptyDeckIsReshuffled) {
    set("common-cards", 1);
    army("soult", "french-infantry", 1, "Bayonne");
    post("spanish-infantry", 1, "Cadiz");
    EXPECT_EQ(hand_limit(board(), coalition), 1);
    post("english-infantry", 1, "Lisbon");
    EXPECT_EQ(hand_limit(board(), coalition), 3 + 1);
    for (int card = 1; card <= 28; ++card) give(card <= 4 ? "france" : "discards", {card});
    stage(Stage::Upkeep, french);
    play("dice 1: 1\ndeal 9\ndiscard Depots");
    EXPECT_EQ(cards("france"), 4);
    EXPECT_EQ(cards("deck"), 23);
    EXPECT_EQ(pile_of(9), "france");
}

TEST_F(WarAndPeaceCard, EachPowerKeepsToItsOwnLimitAndDrawsByItsOwnLeaders) {
    set("common-cards", 1);
    army("wellington", "english-infantry", 1, "Lisbon");
    army("castanos", "spanish-infantry", 1, "Cadiz");
    give("england", {1, 2, 5});
    // A 2 is beyond Castanos, so the card is England's although only Spain has room.
    stage(Stage::Upkeep, coalition);
    play("dice 1: 2\ndeal 9\ndiscard Siege Guns");
    EXPECT_EQ(pile_of(9), "england");
    stage(Stage::Upkeep, coalition);
    play("dice 1: 1\ndeal 10");
    EXPECT_EQ(pile_of(10), "spain");
    put("wellington", "Out of Play");
    give("discards", {2, 5});
    stage(Stage::Upkeep, coalition);
    play("dice 1: 1\ndeal 11");
    EXPECT_EQ(choices(), (Words{"discard Grand Redoubt", "discard Hold the Line!"}));
}

TEST_F(WarAndPeaceCard, SupplyTrainsCanSaveAForceFromFourToOne) {
    // Unsupplied, 3 SP count 1½ against 6.
    army("soult", "french-infantry", 3, "G9");
    fed_army("hill", "english-infantry", 6, "G10");
    give("france", {3});
    stage(Stage::Fighting, coalition);
    play("attack G9\nplay Supply Trains on G9\ndice 2: 2 3");
    EXPECT_TRUE(was_told("6 against 3, at 2 to 1"));
    EXPECT_EQ(woke, std::vector{3});
}

TEST_F(WarAndPeaceCard, LeaderIncapacitatedIsPlayedAtAnyTime) {
    set("common-cards", 1);
    army("soult", "french-infantry", 1, "Bayonne");
    give("spain", {24});
    const Table before = table;
    for (const Stage phase : {Stage::Reinforcing, Stage::Moving, Stage::Fighting}) {
        stage(phase, coalition);
        play("");
        EXPECT_TRUE(may("play Leader Incapacitated on Soult"));
    }
    table = before;
    stage(Stage::Upkeep, french);
    play("play Leader Incapacitated on Soult");
    EXPECT_FALSE(rolled_for("a card"));
    EXPECT_EQ(marked("incapacitated", "soult"), 1);
}

TEST_F(WarAndPeaceCard, StartingHandsAreWhatThePlayersAgree) {
    post("french-infantry", 1, "Bayonne");
    post("english-infantry", 1, "Lisbon");
    set("common-cards", 1);
    set("starting-hands", 1);
    set("stage", 0);
    play("deal 4 and 0\nreject\ndeal 1 and 3\naccept");
    EXPECT_EQ(cards("france"), 1);
    EXPECT_EQ(cards("england"), 3);
}

TEST_F(WarAndPeaceCard, ALeaderPlaysNoMoreInABattleThanHisRating) {
    give("england", {16});
    duel_with("england", 15, "play Damn Good Ground\ndice 2: 3 4");
    EXPECT_EQ(std::ranges::count(offered, "coalition: play Fortified Town"), 1);
}

TEST_F(WarAndPeaceCard, ALeaderRatedZeroMustBeatTheEnemysRatingOrDiscard) {
    for (const auto& [die, total] : {std::pair(2, 8), std::pair(3, 7)}) {
        const Table before = table;
        mark("incapacitated", "hill");
        duel_with("england", 16, fmt::format("play Fortified Town\ndice 1: {}\ndice 2: 3 3", die));
        EXPECT_TRUE(came_to(total));
        table = before;
    }
}

TEST_F(WarAndPeaceCard, SiegeGunsAddTwoUpToFive) {
    siege();
    give("france", {1});
    play("play Siege Guns on Saragossa");
    EXPECT_EQ(marked("siege", "Saragossa"), 3);
    mark("siege", "Saragossa", 4);
    give("france", {1});
    play("play Siege Guns");
    EXPECT_EQ(marked("siege", "Saragossa"), 5);
}

TEST_F(WarAndPeaceCard, DefensesBreachedLowersTheGarrisonsMorale) {
    siege();
    mark("siege", "Saragossa", 2);
    give("france", {2});
    play("assault Saragossa\nplay Defenses Breached\ndice 2: 1 2");
    EXPECT_TRUE(came_to(3 + 2 + 2 - 0));
}

TEST_F(WarAndPeaceCard, SupplyTrainsSaveOneHexAndSupplyIt) {
    post("french-infantry", 5, "G9");
    post("french-infantry", 5, "D8");
    give("france", {3});
    stage(Stage::Upkeep, french);
    play("dice 1: 4\nplay Supply Trains on G9");
    EXPECT_EQ(sp("french-infantry", "G9"), 5);
    EXPECT_EQ(sp("french-infantry", "D8"), 4);
    EXPECT_TRUE(supplied("french-infantry", "G9"));
}

TEST_F(WarAndPeaceCard, DepotsTakeOneOffTheAttritionDie) {
    post("french-infantry", 5, "G9");
    give("france", {4});
    stage(Stage::Upkeep, french);
    play("dice 1: 4\nplay Depots");
    EXPECT_EQ(sp("french-infantry", "G9"), 5);
    EXPECT_EQ(woke, std::vector{4});
}

TEST_F(WarAndPeaceCard, WagonTransportTakesOneOffAForcedMarch) {
    army("soult", "french-infantry", 5, "G5");
    give("france", {5});
    play("force march Soult to G11\nplay Wagon Transport\ndice 1: 3");
    EXPECT_EQ(at("soult"), "G11");
}

TEST_F(WarAndPeaceCard, TheSoundOfTheGunsAddsTwoToJoin) {
    fed_army("british-a", "english-infantry", 1, "T17");
    duel_with("england", 6, "dice 2: 3 3\nfight on\nstand\njoin\nplay Sound of the Guns\ndice 1: 3\ndice 2: 3 3");
    EXPECT_TRUE(was_told("The force in T17 joins"));
}

TEST_F(WarAndPeaceCard, PontoonTrainsBridgeAHexForOnePlayerTurn) {
    army("soult", "french-infantry", 2, "L8");
    give("france", {7});
    play("play Pontoon Trains on L8\nmove Soult to M8");
    EXPECT_EQ(marked("spent", "soult"), 1);
    play("end");
    EXPECT_EQ(marked("pontoons", "L8"), 0);
}

TEST_F(WarAndPeaceCard, ACavalryRaidComesOnlyAtTheStartOfAPhase) {
    army("soult", "french-cavalry", 1, "G9");
    post("spanish-infantry", 5, "G10");
    put("victor", "Bayonne");
    give("france", {8});
    play("move Victor to Toulouse");
    EXPECT_FALSE(may("play Cavalry Raid on G10"));
    // 5, +1 for less cavalry, -1 at home.
    play("end movement\nplay Cavalry Raid on G10\ndice 1: 5");
    EXPECT_EQ(sp("spanish-infantry", "G10"), 4);
}

TEST_F(WarAndPeaceCard, BrokenBridgesFoilAForcedMarchOrAJoining) {
    army("victor", "french-infantry", 5, "G5");
    give("england", {9});
    play("force march Victor to G11\nplay Broken Bridges");
    EXPECT_EQ(at("victor"), "G8");
    fed_army("moore", "english-infantry", 1, "T17");
    duel_with("france", 9, "dice 2: 3 3\nfight on\nstand\njoin\nplay Broken Bridges\ndice 2: 2 3");
    EXPECT_TRUE(was_told("The force in T17 does not come up"));
}

TEST_F(WarAndPeaceCard, GrandRedoubtSoftensTheResultAfterTheDice) {
    duel_with("england", 10, "dice 2: 4 5\nplay Grand Redoubt");
    EXPECT_TRUE(was_told("Defender: D1."));
    EXPECT_EQ(sp("english-infantry", "T16"), 4);
}

TEST_F(WarAndPeaceCard, HoldTheLineTakesOffOneLevel) {
    duel_with("england", 11, "dice 2: 4 5\nplay Hold the Line");
    EXPECT_TRUE(was_told("morale is back to 1"));
    EXPECT_TRUE(offers("fight on"));
}

TEST_F(WarAndPeaceCard, RallyToTheColorsTakesOffEveryLevel) {
    duel_with("england", 12, "dice 2: 3 4\nwait\nfight on\nstand\ndice 2: 3 3\nplay Rally to the Colors");
    EXPECT_TRUE(was_told("morale is back to 2"));
}

TEST_F(WarAndPeaceCard, TwelvePoundersNeedAGoodLeaderAndBeatMoraleByTwo) {
    give("england", {13});
    duel();
    const Table before = table;
    play("attack T16\ndice 2: 3 3");
    EXPECT_FALSE(was_offered("Twelve"));
    for (const auto& [die, total] : {std::pair(3, 6), std::pair(4, 7)}) {
        table = before;
        told.clear();
        give("france", {13});
        play(fmt::format("attack T16\nplay Twelve-Pounders\ndice 1: {}\ndice 2: 2 3", die));
        EXPECT_TRUE(came_to(total));
    }
}

TEST_F(WarAndPeaceCard, SkirmishersSendADiceCardBackForTheTurn) {
    give("france", {17});
    duel_with("england", 14, "play Massed Grenadiers\nplay Skirmishers\ndice 2: 3 3");
    EXPECT_TRUE(came_to(7));
    EXPECT_EQ(pile_of(17), "france");
    EXPECT_EQ(std::ranges::count(offered, "france: play Massed Grenadiers"), 1);
}

TEST_F(WarAndPeaceCard, DamnGoodGroundLastsTheBattle) {
    duel_with("england", 15, "play Damn Good Ground\ndice 2: 3 4\nfight on\nstand\ndice 2: 3 3");
    EXPECT_TRUE(came_to(7) && came_to(6));
}

TEST_F(WarAndPeaceCard, FortifiedTownLastsOneRound) {
    duel_with("england", 16, "play Fortified Town\ndice 2: 3 4\nfight on\nstand\ndice 2: 3 4");
    EXPECT_TRUE(came_to(7) && came_to(8));
}

TEST_F(WarAndPeaceCard, MassedGrenadiersAddTwoAndCostOne) {
    duel_with("france", 17, "play Massed Grenadiers\ndice 2: 2 2");
    EXPECT_TRUE(came_to(7));
    EXPECT_EQ(sp("french-infantry", "T15"), 4);
}

TEST_F(WarAndPeaceCard, CuirassiersAddTwoAndAreLostUnlessTheyDemoralise) {
    post("french-cavalry", 1, "T15");
    const Table before = table;
    for (const auto& [die, left] : {std::pair(2, 0), std::pair(3, 1)}) {
        table = before;
        duel_with("france", 18, fmt::format("play Cuirassiers Charge\ndice 2: 2 {}\nlose 1 French infantry", die));
        EXPECT_EQ(sp("french-cavalry", "T15"), left);
    }
}

TEST_F(WarAndPeaceCard, HumbuggedBarsTheDefendersCards) {
    duel();
    give("france", {19});
    give("england", {10, 15, 23});
    play("play Humbugged on T16\nattack T16\ndice 2: 3 4");
    EXPECT_EQ(offered, Words());
}

TEST_F(WarAndPeaceCard, SauveQuiPeutForcesARetreatAndCostsTheVictorsRating) {
    duel_with("france", 20, "dice 2: 3 4\nplay Sauve qui Peut\ndice 2\ndice 2\nretreat to T17");
    EXPECT_EQ(sp("english-infantry", "T17"), 5 - 1 - 2);
}

TEST_F(WarAndPeaceCard, RideThemDownCostsAWithdrawalOne) {
    duel_with("france", 21, "dice 2: 3 3\nfight on\nwithdraw\ndice 2\ndice 2\nretreat to T17\nplay Ride Them Down");
    EXPECT_EQ(sp("english-infantry", "T17"), 5 - 1 - 1);
}

TEST_F(WarAndPeaceCard, BagpipesKeepMoraleButNotTheMen) {
    duel_with("england", 22, "dice 2: 4 5\nplay Bagpipes");
    EXPECT_TRUE(was_told("morale is back to 2"));
    EXPECT_EQ(sp("english-infantry", "T16"), 3);
}

TEST_F(WarAndPeaceCard, FortuneChangesAnyRollByOne) {
    duel_with("england", 23, "dice 2: 3 4\nplay Fortune to subtract 1");
    EXPECT_TRUE(came_to(7));
    post("french-infantry", 5, "G9");
    give("england", {23});
    stage(Stage::Upkeep, french);
    play("dice 1: 3\nplay Fortune to add 1");
    EXPECT_EQ(sp("french-infantry", "G9"), 4);
}

TEST_F(WarAndPeaceCard, LeaderIncapacitatedRatesHimZero) {
    duel_with("england", 24, "play Leader Incapacitated on Soult\ndice 2: 4 4");
    EXPECT_TRUE(came_to(7));
}

TEST_F(WarAndPeaceCard, RemountsComeTwiceAndTheNextClassThreeTimes) {
    post("english-infantry", 1, "Lisbon");
    give("england", {25, 26});
    stage(Stage::Reinforcing, coalition);
    play("play Cavalry Remounts at Lisbon\nplay Call Up the Next Class");
    for (const auto& [horse, foot] : {std::pair(2, 5), std::pair(2, 7), std::pair(2, 7)}) {
        mark("supply-trains", "Lisbon", 2);
        stage(Stage::Upkeep, coalition);
        play("");
        EXPECT_EQ(sp("english-cavalry", "Lisbon"), horse);
        EXPECT_EQ(sp("english-infantry", "Lisbon"), foot);
    }
}

TEST_F(WarAndPeaceCard, AJokerCancelsACardAndBothGoIntoTheDeck) {
    duel();
    give("france", {17});
    give("england", {27});
    play("attack T16\nplay Massed Grenadiers\nplay Red Joker\ndice 2: 3 3");
    EXPECT_TRUE(came_to(7));
    EXPECT_EQ(cards("deck"), 28);
}

TEST_F(WarAndPeaceCard, AJokerDoublesAPowersReplacements) {
    date(1809, 11);
    put("french-infantry", 9, "Force Pool");
    give("france", {28});
    stage(Stage::Reinforcing, french);
    takes_defaults = true;
    play("play Black Joker at Bayonne\nend reinforcements");
    EXPECT_EQ(sp("french-infantry", "Bayonne"), 2 * 3);
    EXPECT_EQ(pile_of(28), "deck");
}

}  // namespace
}  // namespace estafette::war_and_peace
