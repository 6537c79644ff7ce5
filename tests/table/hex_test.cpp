#include "table/hex.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "table/json.hpp"
#include "table/pack.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Pack hex_pack(std::string_view changes = "{}") {
    Json json = Json::parse(R"({
      "format": 1, "id": "hexes", "title": "Hexes", "rules": "none", "pool": "Pool", "places": [{"name": "Pool"}],
      "terrain": [
        {"id": "clear", "letter": ".", "style": "clear"},
        {"id": "forest", "letter": "f", "style": "woods", "traits": {"defence": 1}},
        {"id": "sea", "letter": "~", "style": "water", "in_play": false},
        {"id": "slope", "style": "slope"}, {"id": "road", "style": "road"}],
      "grid": {"sections": [{"rows": [". . f ~", ". f . ~", ". . . ."]}]}})");
    json.merge_patch(Json::parse(changes));
    return read_pack(json.dump());
}

std::string hex_fault(std::string_view changes) {
    try {
        hex_pack(changes);
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return "";
}

std::vector<std::string> around(const Pack& pack, std::string_view hex) {
    std::vector<std::string> numbers;
    for (const Place place : pack.grid.neighbours(pack.place(hex))) numbers.push_back(place ? pack[place].id : "");
    return numbers;
}

TEST(HexMap, EvenColumnsLieLower) {
    EXPECT_THAT(around(hex_pack(), "0202"), ElementsAre("0201", "0302", "0303", "0203", "0103", "0102"));
}

TEST(HexMap, OddColumnsMayLieLower) {
    EXPECT_THAT(around(hex_pack(R"({"grid": {"shifted": "odd"}})"), "0202"),
                ElementsAre("0201", "0301", "0302", "0203", "0102", "0101"));
}

TEST(HexMap, LetteredRowsOfPointedHexesMayRunNorth) {
    const Pack pack = hex_pack(R"({"grid": {"tops": "pointed", "numbering": "lettered-rows", "rows_from": "south",
        "sections": [{"first_row": 26, "rows": ["...", "...", "..."]}]}})");
    EXPECT_THAT(around(pack, "AA2"), ElementsAre("BB2", "BB3", "AA3", "Z3", "Z2", "AA1"));
    EXPECT_EQ(pack.grid.direction_name(2), "east");
}

TEST(HexMap, SectionsJoin) {
    const Pack pack = hex_pack(R"({"grid": {"sections": [{"prefix": "N", "rows": ["..", ".."]},
        {"prefix": "SX", "top": 2, "left": 1, "rows": ["..", ".."]}]}})");
    EXPECT_TRUE(pack.grid.adjacent(pack.place("N0202"), pack.place("SX0101")));
    EXPECT_EQ(pack.grid.distance(pack.place("N0101"), pack.place("SX0202")), 4);
}

TEST(HexMap, NeighboursShareTheCornersOfTheirHexside) {
    for (const int kind : {0, 1, 2, 3}) {
        const HexGrid grid({.columns = 4, .rows = 4, .pointed = kind > 1, .odd_shifted = kind % 2 == 1});
        const Hex hex = grid.hex_at(1, 2);
        for (int direction = 0; direction < hex_directions; ++direction) {
            EXPECT_EQ(grid.corner(hex, direction), grid.corner(neighbour(hex, direction), opposite(direction) + 1));
        }
    }
}

TEST(HexMap, TheSeaIsNoPlaceAndItsShoreIsNoEdge) {
    const Pack pack = hex_pack();
    EXPECT_EQ(pack.grid.places().size(), 10);
    EXPECT_FALSE(pack.places.find("0401"));
    EXPECT_FALSE(pack.grid.on_edge(pack.place("0302")));
    EXPECT_TRUE(pack.grid.on_edge(pack.place("0301"), Compass::North));
    EXPECT_FALSE(pack.grid.has(pack.pool));
    EXPECT_FALSE(pack.grid.adjacent(pack.place("0101"), pack.pool));
    EXPECT_EQ(pack.grid.within(pack.place("0101"), 1).size(), 3);
}

TEST(HexMap, ALineAlongAHexsideLeansEitherWay) {
    EXPECT_THAT(hex_line({0, 0}, {3, 0}), ElementsAre(Hex{0, 0}, Hex{1, 0}, Hex{2, 0}, Hex{3, 0}));
    EXPECT_THAT((std::vector{hex_line({0, 0}, {1, 1})[1], hex_line({0, 0}, {1, 1}, Lean::OtherWay)[1]}),
                testing::UnorderedElementsAre(Hex{1, 0}, Hex{0, 1}));
}

TEST(HexMap, ANamedHexKeepsItsNumberAndGainsAnAlias) {
    const Pack pack = hex_pack(R"({"hexes": [{"hex": "0302", "name": "Deal", "traits": {"port": 1}},
        {"hex": "0302", "terrain": "forest", "traits": {"port": 2}}]})");
    const PlaceInfo& deal = pack[pack.place("0302")];
    EXPECT_EQ(deal.name, "0302");
    EXPECT_EQ(deal.caption, "Deal");
    EXPECT_THAT(deal.aliases, ElementsAre("Deal"));
    EXPECT_EQ(deal.number("port"), 2);
    EXPECT_EQ(pack[deal.terrain].number("defence"), 1);
}

TEST(HexMap, TownsMayGoByTheirNames) {
    const Pack pack = hex_pack(R"({"grid": {"towns_by": "name"}, "hexes": [{"hex": "0202", "name": "Ligny"}]})");
    EXPECT_EQ(pack[pack.place("0202")].name, "Ligny");
    EXPECT_EQ(pack[pack.place("Ligny")].id, "0202");
}

TEST(HexMap, HexsidesAndRoadsAreFeaturesOfLinks) {
    const Pack pack = hex_pack(R"({"hexsides": [{"terrain": "slope", "between": "0202/0102"}],
        "roads": [{"terrain": "road", "through": "west 0102 0202 0302"}],
        "regions": [{"id": "a", "hexes": "0301-0402 0101 0301"}]})");
    const LinkInfo& link = pack[pack.grid.link_between(pack.place("0102"), pack.place("0202"))];
    EXPECT_EQ(link.id, "0102 - 0202");
    EXPECT_TRUE(link.has(pack.terrain("road")));
    EXPECT_EQ(link.features.front().first, pack.place("0202"));
    EXPECT_THAT(pack[pack.region("a")].places, ElementsAre(pack.place("0101"), pack.place("0301"), pack.place("0302")));
}

TEST(HexMap, AFaultIsNamed) {
    const std::vector<std::pair<std::string_view, std::string_view>> faults{
        {R"({"grid": {"sections": [{"rows": ["..", "."]}]}})", "Row 2 has 1 hexes"},
        {R"({"grid": {"sections": [{"rows": [".x"]}]}})", "Hex 0201 has the letter \"x\""},
        {R"({"grid": {"sections": [{"rows": []}]}})", "\"rows\" is empty"},
        {R"({"grid": {"sections": [{"left": 200, "rows": ["."]}]}})", "at most 200 hexes each way"},
        {R"({"grid": {"sections": [{"rows": ["."]}, {"prefix": "N", "rows": ["."]}]}})", "N0101 lies on top"},
        {R"({"grid": {"sections": [{"rows": ["."]}, {"top": 1, "rows": ["."]}]}})", "Two hexes are numbered 0101"},
        {R"({"grid": null})", "no \"grid\""},
        {R"({"hexes": [{"hex": "0909"}]})", "no hex \"0909\""},
        {R"({"hexes": [{"hex": "0101", "terrain": "road"}]})", "not a kind of hex"},
        {R"({"hexsides": [{"terrain": "slope", "between": "0101/0301"}]})", "0101 and 0301 are not neighbours"},
        {R"({"roads": [{"terrain": "road", "through": "west 0202 0302"}]})", "0202 is not on the west edge"},
        {R"({"regions": [{"id": "a", "hexes": "0401"}]})", "no hex that is in play"}};
    for (const auto& [changes, cause] : faults) EXPECT_THAT(hex_fault(changes), HasSubstr(cause));
}

}  // namespace
}  // namespace estafette
