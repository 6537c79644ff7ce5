#include "games/war_and_peace/poland.hpp"

#include "games/war_and_peace/force.hpp"
#include "games/war_and_peace/scene.hpp"

namespace estafette::war_and_peace {
namespace {

class WarAndPeacePoland : public Scene {
public:
    WarAndPeacePoland() : Scene("kosciuszko") {}
};

TEST_F(WarAndPeacePoland, InMayThePolesNeitherEnterRussiaNorAttackAndNobodyEntersPrussia) {
    army("poniatowski", "polish-infantry", 2, "Minsk");
    put("polish-a", "Posen");
    post("russian-infantry", 2, "MM44");
    play("select Poniatowski");
    EXPECT_FALSE(may("march to Vilna"));
    play("end movement");
    EXPECT_FALSE(may("attack MM44"));
    date(1792, 6);
    play("");
    EXPECT_TRUE(may("attack MM44"));
    stage(Stage::Moving, french);
    play("select Poniatowski");
    EXPECT_TRUE(may("march to Vilna"));
    play("select Polish A");
    EXPECT_TRUE(has_words(refusal("march to Breslau"), "neutral"));
}

TEST_F(WarAndPeacePoland, RussiansKeepToSupplyByLeavingPosts) {
    army("kakhovsky", "russian-infantry", 5, "GG44");
    stage(Stage::Moving, coalition);
    play("select Kakhovsky");
    EXPECT_TRUE(may("march to GG43"));
    EXPECT_FALSE(may("march to GG42"));
    play("move Kakhovsky to GG41 leaving 1 infantry");
    EXPECT_EQ(sp("russian-infantry", "GG41"), 4);
}

TEST_F(WarAndPeacePoland, RussiansOutOfSupplyGoOnlyTheShortestWayBack) {
    army("kakhovsky", "russian-infantry", 5, "GG41");
    stage(Stage::Moving, coalition);
    play("select Kakhovsky");
    EXPECT_FALSE(may("march to GG40"));
    EXPECT_TRUE(may("march to GG42"));
    EXPECT_TRUE(may("march to GG44"));
}

TEST_F(WarAndPeacePoland, KutuzovIsATwoOnlyWithASmallerForceThanKakhovskys) {
    army("kakhovsky", "russian-infantry", 5, "Kiev");
    army("kutuzov", "russian-infantry", 4, "GG46");
    EXPECT_EQ(board().rating(pack.piece("kutuzov")), 2);
    post("russian-infantry", 1, "GG46");
    EXPECT_EQ(board().rating(pack.piece("kutuzov")), 1);
    put("kutuzov", "Kiev");
    const Battle battle = battle_for(board(), french, pack.place("GG47"), pack.place("Kiev"));
    EXPECT_EQ(commander_of(board(), battle, coalition), pack.piece("kakhovsky"));
}

TEST_F(WarAndPeacePoland, ThePolesDrawSupplyFromTheirCitiesAndFromKievIfTheyTakeIt) {
    EXPECT_TRUE(supplied("polish-infantry", "MM44"));
    EXPECT_FALSE(supplied("polish-infantry", "GG49"));
    flag(french, {"Kiev"});
    EXPECT_TRUE(supplied("polish-infantry", "GG49"));
    EXPECT_FALSE(supplied("russian-infantry", "GG49"));
}

TEST_F(WarAndPeacePoland, ALeaderWhoMobilisesHoldsHisHexStillAndLeadsNoAttack) {
    date(1792, 6);
    army("kosciuszko", "polish-infantry", 2, "Pinsk");
    put("polish-a", "Grodno");
    put("polish-b", "Vilna");
    post("russian-infantry", 2, "JJ42");
    stage(Stage::Reinforcing, french);
    play("mobilise Kosciuszko\ndice 1: 2\nmobilize Polish A\ndice 1: 3");
    EXPECT_EQ(sp("polish-infantry", "Pinsk"), 3);
    EXPECT_EQ(sp("polish-infantry", "Grodno"), 0);
    EXPECT_FALSE(may("mobilise Kosciuszko") || may("mobilise Polish B"));
    takes_defaults = true;
    play("end reinforcements");
    EXPECT_FALSE(may("select Kosciuszko") || may("select all at Pinsk"));
    play("end movement");
    EXPECT_FALSE(may("attack JJ42 with Kosciuszko"));
    play("end");
    EXPECT_EQ(marked("mobilising", "kosciuszko"), 0);
}

TEST_F(WarAndPeacePoland, TheScheduleBeginsInJuneAndIsForfeitWhereTheEnemyIs) {
    date(1792, 6);
    put("polish-infantry", 5, "Force Pool");
    put("polish-partisans", 2, "Force Pool");
    post("russian-infantry", 1, "Cracow");
    stage(Stage::Upkeep, french);
    play("");
    EXPECT_EQ(sp("polish-infantry", "Warsaw"), 1);
    EXPECT_TRUE(was_told("due at Cracow is forfeited"));
    EXPECT_TRUE(may("place 2 Polish infantry at Warsaw") && may("place 1 partisan at Kiev") &&
                may("place 1 partisan at WW45"));
    EXPECT_FALSE(may("place 1 partisan at Cracow") || may("place 1 partisan at Moscow"));
    stage(Stage::Upkeep, coalition);
    set("arrived", 0);
    play("");
    for (const auto& [city, count] :
         {std::pair("Riga", 1), {"Kiev", 1}, {"Smolensk", 1}, {"Moscow", 2}, {"St. Petersburg", 2}})
        EXPECT_EQ(sp("russian-infantry", city), count) << city;
}

TEST_F(WarAndPeacePoland, TheAllianceRollBeginsInJulyAndASecondSevenEndsTheWar) {
    const auto roll_of = [&](int die) {
        stage(Stage::Upkeep, french);
        play(fmt::format("dice 1: {}", die));
    };
    date(1792, 7);
    roll_of(2);  // Less 2 for Warsaw.
    EXPECT_EQ(track("alliance-1"), 1);
    flag(coalition, {"Minsk", "Grodno", "Brest-Litovsk", "Posen"});
    roll_of(6);  // 6 + 4 - 3.
    EXPECT_EQ(track("alliance-2"), 1);
    EXPECT_EQ(winner(), "nobody yet");
    roll_of(5);
    EXPECT_EQ(winner(), "russians");
}

TEST_F(WarAndPeacePoland, AFieldVictoryThatCostsTheLoserFiveEarnsAPoint) {
    fed_army("russian-a", "russian-infantry", 20, "GG42");
    fed_army("polish-a", "polish-infantry", 5, "GG41");
    stage(Stage::Fighting, coalition);
    play("attack GG41");
    EXPECT_EQ(track("alliance-2"), 1);
}

TEST_F(WarAndPeacePoland, RussiaWinsAtOnceWithWarsawAndThreeOthers) {
    flag(coalition, {"Minsk", "Grodno", "Brest-Litovsk"});
    army("kakhovsky", "russian-infantry", 1, "II38");
    for (const char* hex : {"GG46", "GG43", "GG41", "HH40", "HH39", "HH38"}) post("russian-infantry", 1, hex);
    stage(Stage::Moving, coalition);
    play("move Kakhovsky to Warsaw");
    EXPECT_EQ(winner(), "russians");
}

TEST_F(WarAndPeacePoland, PointsAreForCitiesAndTheAllianceAndThePolesWinTies) {
    EXPECT_EQ(points(french), 2 + 5 + 2);
    flag(coalition, {"Minsk", "Grodno", "Brest-Litovsk"});
    flag(french, {"Riga"});
    EXPECT_EQ(points(french), 2 + 2 + 1 + 2);  // The alliance points are 3 all.
    post("polish-infantry", 2, "Warsaw");
    post("russian-infantry", 1, "Warsaw");
    EXPECT_EQ(alliance_points(board(), french), 1 + 1);
    EXPECT_EQ(points(french), 1 + 2 + 1);
    EXPECT_EQ(points(coalition), 3 + 2);
    EXPECT_EQ(winner_at_the_end(1792, 12), "russians");
    flag(french, {"Kiev"});
    set("alliance-2", 5);
    EXPECT_EQ(winner_at_the_end(1792, 12), "poles");
}

TEST_F(WarAndPeacePoland, InAMatchAWinAsThePolesBeatsAnyScore) {
    set("return-match", 1);
    set("stage", 0);
    play("report a loss with 10\naccept");
    EXPECT_EQ(winner_at_the_end(1792, 12), "poles");
    set("score-to-beat", match_score(board(), 10, true));
    EXPECT_EQ(winner_at_the_end(1792, 12), "russians");
    set("score-to-beat", match_score(board(), 9, true));
    EXPECT_EQ(winner_at_the_end(1792, 12), "draw");
}

}  // namespace
}  // namespace estafette::war_and_peace
