#include "games/wellington/scene.hpp"

namespace estafette::wellington {
namespace {

class Start1813 : public Scene {
public:
    Start1813() { table = Table(pack, pack.scenario("wellington-1813")); }

    // In the order of play: Britain, Sud, Spain, Nord.
    [[nodiscard]] std::array<int, power_count> each(const std::string& which) const {
        return {track("britain-" + which), track("sud-" + which), track("spain-" + which), track("nord-" + which)};
    }
};

TEST_F(Start1813, HasThePlayBooksKeysResourcesAndBonuses) {
    EXPECT_THAT(each("keys"), ElementsAre(5, 4, 8, 7));
    EXPECT_THAT(each("resources"), ElementsAre(3, 0, 1, 1));
    EXPECT_THAT(each("bonus"), ElementsAre(1, 1, 0, 1));
    EXPECT_EQ(box.rules().fault_in(table), "");
}

TEST_F(Start1813, TheFrenchHoldMadridAndValenciaButNotAndalusiaOrTheFrontier) {
    EXPECT_THAT((std::array{holder("Madrid"), holder("Valencia")}), ElementsAre("nord", "sud"));
    for (const char* key : {"Sevilla", "Córdoba", "Granada", "Badajoz", "Ciudad Rodrigo"})
        EXPECT_EQ(holder(key), "spain") << key;
}

TEST_F(Start1813, FourCardsAreOutOfPlayAndTwoOfThemWeighOnTheAppeal) {
    for (const int card : {4, 6, 38, 99}) EXPECT_EQ(pile_of(card), "removed") << card;
    EXPECT_THAT((std::array{cards("removed"), track("appeal")}), ElementsAre(4, 2 + 1));
}

TEST_F(Start1813, BritainMovesFirstWithTheScoreAtFifteenToEighteenAndAHalf) {
    play("");
    EXPECT_THAT(told, HasSubstr("1813, round 1: Britain's impulse."));
    EXPECT_THAT(told, HasSubstr("the Allies have 15 and the French 18½."));
}

TEST_F(Start1813, WithResourcesTheAlliesHaveTwentyOneCardsToSeventeen) {
    play("");
    const auto means = [&](const std::string& seat) { return cards(seat.c_str()) + track(seat + "-resources"); };
    EXPECT_EQ(means("britain") + means("spain"), 21);
    EXPECT_EQ(means("sud") + means("nord"), 17);
}

TEST_F(Start1813, SoultAndMarmontAreAbsentAndClauselIsAtBayonne) {
    EXPECT_THAT((std::array{at("soult"), at("marmont"), at("clausel"), at("blake")}),
                ElementsAre("Force Pool", "Force Pool", "Bayonne", Not("Force Pool")));
    EXPECT_GT(sp("nord", "Bayonne"), 0);
    impulse("sud", 5);
    play("rebuild Soult in Toulouse");
    EXPECT_EQ(track("cp"), 0);
}

TEST_F(Start1813, GermanConscriptsAreNoLongerToBeHad) {
    give("nord", {101});
    impulse("nord", 0);
    play("");
    EXPECT_THAT(refusal("play 101 in Bayonne"), HasSubstr("cannot be played"));
}

TEST_F(Start1813, EveryPieceStandsInFriendlyCountryAndSpaniardsUnderTheirOwnFlag) {
    const Board board(edition, table);
    for (const Place place : edition.map) {
        EXPECT_FALSE(board.has_enemy(board.side_of(board.controller(place)), place)) << pack[place].name;
        EXPECT_TRUE(board.soldiers(edition.spain, place) == 0 || board.controller(place) == edition.spain)
            << pack[place].name;
    }
}

TEST_F(Start1813, EveryLeaderOnTheMapHasSoldiersAndCanLeadThemAll) {
    const Board board(edition, table);
    for (const Piece leader : edition.leaders.ids()) {
        if (!board.is_on_map(leader)) continue;
        const int soldiers = board.soldiers(edition[leader].power, board.place_of(leader));
        EXPECT_GT(soldiers, 0) << pack[leader].name;
        EXPECT_LE(soldiers, edition[leader].command) << pack[leader].name;
    }
}

TEST_F(Start1813, EveryFrenchDuchyIsJoinedToFrance) {
    const Board board(edition, table);
    std::vector<Place> reached{pack.place("Bayonne")};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Road& road : edition[reached[next]].roads) {
            if (board.controls(edition.french, road.to) && std::ranges::count(reached, road.to) == 0)
                reached.push_back(road.to);
        }
    }
    for (const Place place : edition.map)
        EXPECT_EQ(std::ranges::count(reached, place) == 1, board.controls(edition.french, place)) << pack[place].name;
}

}  // namespace
}  // namespace estafette::wellington
