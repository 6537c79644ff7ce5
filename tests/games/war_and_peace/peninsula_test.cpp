// How the Spanish scenarios are won.
#include "games/war_and_peace/combat.hpp"
#include "games/war_and_peace/reach.hpp"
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
    flag(french, {"Cadiz", "Granada", "Corunna", "Cartagena", "Barcelona"});
    // All but the last are out of reach of supply, so it is 17 against 16.
    EXPECT_EQ(winner_at_the_end(1809, 12), "allies");
    EXPECT_TRUE(has_words(result->text, "tactical"));
    // Each depot is a point more for France and one less for Spain.
    flag(french, {"Saragossa"});
    EXPECT_EQ(winner_at_the_end(1809, 12), "allies");
    flag(french, {"Oporto"});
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

TEST_F(WarAndPeaceSpain, ASeaFortressCannotBeTakenWhileItHasAGarrison) {
    const Table empty = table;
    for (const auto& [city, is_fortress] : {std::pair("Cadiz", true), {"Gibraltar", true}, {"Cartagena", false}}) {
        table = empty;
        const Place place = pack.place(city);
        const Place outside = board().neighbours(place).front();
        fed_army("soult", "french-infantry", 6, pack[outside].id.c_str());
        const auto can_enter = [&] {
            const Board position = board();
            const Column column = position.stack_at(french, outside);
            return Reach(position, column).paths().spent_to(place).has_value();
        };
        EXPECT_TRUE(can_enter()) << city;
        post("spanish-infantry", 1, city);
        EXPECT_EQ(can_enter(), !is_fortress) << city;
        put("cuesta", city);
        EXPECT_EQ(bar_to_attack(board(), french, outside, place), is_fortress ? guarded_by_sea : "") << city;
    }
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
