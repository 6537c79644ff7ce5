#include "table/paths.hpp"

#include <gmock/gmock.h>

#include "table/retreats.hpp"
#include "table/text.hpp"
#include "table/zones.hpp"

namespace estafette {
namespace {

using ::testing::ElementsAre;
using ::testing::UnorderedElementsAre;

// Even columns lie half a hex lower. The wood is 0303.
class OpenField : public ::testing::Test {
public:
    const Pack pack = read_pack(R"({"format": 1, "id": "toy", "title": "Toy", "rules": "toy", "pool": "Pool",
        "places": [{"name": "Pool"}], "sides": [{"id": "red"}, {"id": "blue"}],
        "terrain": [{"id": "clear", "letter": ".", "style": "clear", "traits": {"cost": 1}},
                    {"id": "wood", "letter": "w", "style": "woods", "traits": {"cost": 4}}],
        "grid": {"sections": [{"rows": [".....", ".....", "..w..", ".....", "....."]}]}})");
    Paths paths{pack};

    void search(const char* from, int allowance) {
        paths.clear();
        paths.start(pack.place(from));
        paths.spread(allowance, [&](Place, int, Place to, int spent) {
            return std::optional(spent + pack[pack[to].terrain].number("cost"));
        });
    }
    [[nodiscard]] Words names(const std::vector<Place>& places) const {
        Words all;
        for (const Place place : places) all.push_back(pack[place].name);
        return all;
    }
    [[nodiscard]] Words ends(const char* from, int length, const RetreatJudge& judge) const {
        Words all;
        for (const Retreat& way : retreats_from(pack.grid, pack.place(from), length, judge))
            all.push_back(pack[way.path.back()].name + ":" + std::to_string(way.penalty));
        return all;
    }
};

TEST_F(OpenField, APathGoesRoundWhatIsDearerToCross) {
    search("0302", 9);
    EXPECT_EQ(paths.spent_to(pack.place("0303")), 4);
    EXPECT_EQ(paths.spent_to(pack.place("0304")), 3);
    EXPECT_THAT(names(paths.path_to(pack.place("0304"))), ElementsAre("0302", "0402", "0403", "0304"));
}

TEST_F(OpenField, ASearchEndsWithTheAllowanceAndForgetsTheLastOne) {
    search("0505", 9);
    search("0101", 1);
    EXPECT_EQ(paths.stops().size(), 3);
    EXPECT_FALSE(paths.reaches(pack.place("0505")));
    EXPECT_TRUE(paths.path_to(pack.place("0505")).empty());
}

TEST_F(OpenField, AZoneCoversTheDirectionsThatTheRulesAllow) {
    Zones zones(pack);
    zones.exert(pack.side("red"), pack.place("0303"), [](int direction) { return direction != 0; });
    EXPECT_TRUE(zones.has(pack.side("red"), pack.place("0304")));
    EXPECT_TRUE(zones.has_enemy_of(pack.side("blue"), pack.place("0304")));
    EXPECT_FALSE(zones.has_enemy_of(pack.side("red"), pack.place("0304")));
    EXPECT_FALSE(zones.has(pack.side("red"), pack.place("0302")));
    EXPECT_FALSE(zones.has(pack.side("red"), pack.place("0303")));
}

TEST_F(OpenField, ARetreatTakesTheLeastPenaltyToEachHexAtItsDistance) {
    const RetreatJudge shun_0102 = [&](Place, int, Place to) { return RetreatStep{pack[to].name == "0102" ? 5 : 0}; };
    EXPECT_THAT(ends("0101", 2, shun_0102), UnorderedElementsAre("0301:0", "0302:0", "0202:0", "0103:5"));
}

TEST_F(OpenField, ARetreatGoesOnPastAHexWhereItMayNotEnd) {
    const RetreatJudge friend_in_0102 = [&](Place, int, Place to) -> std::optional<RetreatStep> {
        if (pack[to].name == "0201") return std::nullopt;
        return RetreatStep{.may_end = pack[to].name != "0102"};
    };
    EXPECT_THAT(ends("0101", 1, friend_in_0102), UnorderedElementsAre("0103:0", "0202:0"));
}

TEST_F(OpenField, ARetreatThatCannotGoItsLengthHasNoWay) {
    EXPECT_TRUE(ends("0101", 2, [](Place, int, Place) { return RetreatStep{.may_go_on = false}; }).empty());
    EXPECT_TRUE(ends("0303", 4, [](Place, int, Place) { return RetreatStep{}; }).empty());
}

}  // namespace
}  // namespace estafette
