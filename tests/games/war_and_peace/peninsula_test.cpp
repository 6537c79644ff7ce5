// How the Spanish scenarios are won.
#include "games/war_and_peace/scene.hpp"

namespace estafette::war_and_peace {
namespace {

class WarAndPeaceSpain : public Peninsula {
public:
    explicit WarAndPeaceSpain(const std::string& year = "1809") : Peninsula(year) {
        for (const Place city : PlaceSet(pack, "cities in spain, cities in portugal"))
            mark("control", pack[city].id, 2);
    }

    // Madrid and Burgos, with the posts that supply them.
    void hold_the_road() {
        for (const char* place : {"San Sebastian", "N12", "M12", "Burgos", "K10", "Madrid"})
            post("french-infantry", 1, place);
    }
};

class WarAndPeaceSpain1813 : public WarAndPeaceSpain {
public:
    WarAndPeaceSpain1813() : WarAndPeaceSpain("1813") {}
};

TEST_F(WarAndPeaceSpain, FrenchCitiesNeedSupplyAndOnlyEnglishUnitsDenyTheBonuses) {
    hold_the_road();
    post("french-infantry", 1, "Granada");
    post("english-infantry", 1, "Gibraltar");
    post("portuguese-infantry", 1, "Lisbon");
    EXPECT_EQ(points(french), 5 + 1 + 5 + 5);
    EXPECT_EQ(points(coalition), 5 + 5 + 10);
    post("english-infantry", 1, "Lisbon");
    post("english-infantry", 1, "Cadiz");
    EXPECT_EQ(points(french), 5 + 1);
    post("french-infantry", 1, "Cadiz");
    EXPECT_EQ(points(coalition), 5 + 5 + 9);
}

TEST_F(WarAndPeaceSpain, TheFrenchNeedMadridAndTheirMargin) {
    hold_the_road();
    flag(french, {"Cadiz", "Granada", "Oporto", "Corunna", "Cartagena", "Badajoz"});
    // Those are out of reach of supply, so it is 16 against 15.
    EXPECT_EQ(winner_at_the_end(1809, 12), "allies");
    EXPECT_TRUE(has_words(result->text, "tactical"));
    // Each depot is a point more for France and one less for Spain.
    flag(french, {"Barcelona"});
    EXPECT_EQ(winner_at_the_end(1809, 12), "allies");
    flag(french, {"Saragossa"});
    EXPECT_EQ(winner_at_the_end(1809, 12), "french");
}

TEST_F(WarAndPeaceSpain, EachYearHasItsOwnMarginAndMonths) {
    const Edition edition(pack);
    int column = 0;
    for (const auto& [margin, year, first, months] : {std::tuple(10, 1808, 5, 9),
                                                      {5, 1809, 4, 9},
                                                      {10, 1810, 4, 9},
                                                      {10, 1811, 4, 9},
                                                      {5, 1812, 1, 12},
                                                      {0, 1813, 1, 12}}) {
        const Terms terms(edition, column++);
        EXPECT_EQ(terms.needed, margin) << year;
        EXPECT_EQ(terms.first_month, month_number(year, first)) << year;
        EXPECT_EQ(terms.last_month - terms.first_month + 1, months) << year;
        EXPECT_EQ(terms.first_arrivals, terms.first_month + 1) << year;
    }
}

TEST_F(WarAndPeaceSpain, MadridAndLisbonMakeAMajorVictory) {
    EXPECT_EQ(winner_at_the_end(1809, 12), "allies");
    EXPECT_TRUE(has_words(result->text, "major victory"));
}

TEST_F(WarAndPeaceSpain, EitherSideWinsAtOnceByTakingEverything) {
    flag(coalition, {"Bayonne", "Toulouse", "Bordeaux"});
    EXPECT_EQ(winner_at_the_end(1809, 6), "allies");
    flag(french, {"Bayonne"});
    for (const Place city : PlaceSet(pack, "major")) mark("control", pack[city].id, 1);
    EXPECT_EQ(winner_at_the_end(1809, 6), "french");
}

TEST_F(WarAndPeaceSpain, AMatchGoesToWhoeverScoredMoreAsTheFrench) {
    set("return-match", 1);
    set("stage", 0);
    play("report a score of 9\naccept");
    EXPECT_EQ(points(french), 10);
    EXPECT_EQ(winner_at_the_end(1809, 12), "french");
    set("score-to-beat", match_score(board(), 11, false));
    EXPECT_EQ(winner_at_the_end(1809, 12), "allies");
}

TEST_F(WarAndPeaceSpain1813, HasItsOwnPoints) {
    EXPECT_EQ(points(french), 3 * 2);
    EXPECT_EQ(points(coalition), 5);
    EXPECT_EQ(winner_at_the_end(1813, 12), "french");
    post("english-infantry", 1, "Bordeaux");
    EXPECT_EQ(points(coalition), 5 + 5);
    EXPECT_EQ(winner_at_the_end(1813, 12), "allies");
    hold_the_road();
    EXPECT_EQ(points(french), 2 * 2 + 2 * 3 + 5);
    EXPECT_EQ(points(coalition), 5);
}

}  // namespace
}  // namespace estafette::war_and_peace
