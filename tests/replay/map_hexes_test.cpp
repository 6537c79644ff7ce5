#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "replay/map_svg.hpp"
#include "support/pictures.hpp"

namespace estafette {
namespace {

using namespace pictures;
using ::testing::HasSubstr;
using ::testing::Not;

class HexPicture : public ::testing::Test {
protected:
    // Hex 0101 has its centre at (96, 88). Columns are 90 apart and rows 104, and even columns are 52 lower.
    static Json valley() {
        return Json::parse(R"({
          "format": 1, "id": "valley", "title": "Valley", "rules": "none", "pool": "Pool",
          "sides": [{"id": "north"}, {"id": "south"}],
          "seats": [{"id": "red", "name": "Red", "side": "north", "colour": "#aa0000"},
                    {"id": "blue", "name": "Blue", "side": "south", "colour": "#0000aa"}],
          "terrain": [{"id": "clear", "letter": ".", "style": "clear"},
                      {"id": "wood", "name": "Wood", "caption": "2 to enter", "letter": "w", "style": "woods"},
                      {"id": "town", "letter": "T", "style": "town"},
                      {"id": "sea", "letter": "~", "style": "water", "in_play": false},
                      {"id": "bog", "name": "Bog", "letter": "m", "style": "marsh"},
                      {"id": "river", "style": "river"}, {"id": "bridge", "style": "bridge"},
                      {"id": "slope", "style": "slope"}, {"id": "road", "style": "road"}],
          "grid": {"sections": [{"rows": [". w . ~", ". T . .", ". . . -"]}]},
          "hexes": [{"hex": "0202", "name": "Ligny", "badge": "5"}],
          "hexsides": [{"terrain": "river", "name": "Ligne", "between": "0102/0201 0102/0202 0103/0202"},
                       {"terrain": "bridge", "between": "0102/0202"}, {"terrain": "slope", "between": "0302/0303"}],
          "roads": [{"terrain": "road", "through": "west 0102 0202 0302"}],
          "regions": [{"id": "a", "name": "Gate", "style": "area", "hexes": "0301"},
                      {"id": "b", "name": "Namur", "style": "country", "colour": "#00aa00", "hexes": "0101-0103"}],
          "places": [{"name": "Pool", "symbol": "box"}, {"name": "Waiting", "symbol": "box"}],
          "pieces": [{"id": "guard", "name": "Old Guard", "short_name": "OG", "caption": "4-2", "reverse_caption": "2-2",
                      "seat": "blue", "symbol": "infantry", "echelon": "XX", "colour": "#123456"},
                     {"id": "dummy", "name": "Dummy", "seat": "blue", "symbol": "dummy"},
                     {"id": "ney", "name": "Ney", "seat": "blue", "symbol": "leader"},
                     {"id": "hill", "name": "Hill", "seat": "red"}],
          "troops": [{"id": "foot", "name": "Foot", "seat": "blue", "total": 20},
                     {"id": "horse", "name": "Horse", "seat": "blue", "total": 20}],
          "markers": [{"id": "routed", "name": "Routed", "on": "piece", "shows": "name", "colour": "#ffee00"},
                      {"id": "reduced", "name": "Reduced", "on": "piece", "shows": "reverse"},
                      {"id": "flag", "on": "place", "shows": "owner"},
                      {"id": "blown", "name": "Blown", "on": "link", "shows": "name"}]})");
    }

    void open(const Json& json) {
        pack = read_pack(json.dump());
        table = Table(pack);
    }
    void open_plain(int side) {
        Json json = valley();
        json["grid"]["sections"][0]["rows"] = std::vector(side, std::string(side, 'w'));
        open(json);
    }
    void put(const std::string& piece, const std::string& place) {
        table.apply(PieceMoved{pack.piece(piece), table.place_of(pack.piece(piece)), pack.place(place)});
    }
    void mark(const std::string& marker, const std::string& subject) {
        table.apply(MarkerSet{pack.marker(marker), pack.subject_index(pack.marker(marker), subject), 1});
    }
    [[nodiscard]] std::string picture(const MapOptions& options = {}) const {
        return map_svg(view_of(table, {pack.seat("red")}), options);
    }

    Pack pack = read_pack(valley().dump());
    Table table{pack};
};

TEST_F(HexPicture, NumbersEachHexInPlayAndNamesWhatHasAName) {
    const std::string svg = picture();
    for (const Place place : pack.grid.places()) EXPECT_EQ(count_in(svg, ">" + pack[place].id + "<"), 1);
    for (const char* shown : {">Ligny<", ">5<", ">Ligne<", ">Gate<", ">Namur<", ">Waiting<"})
        EXPECT_THAT(svg, HasSubstr(shown));
    for (const char* absent : {">0401<", ">0403<", "Pool"}) EXPECT_THAT(svg, Not(HasSubstr(absent)));
}

TEST_F(HexPicture, TheLegendHasTheTerrainThatTheMapUses) {
    const std::string svg = picture();
    for (const char* shown : {">Wood<", ">2 to enter<", ">bridge<", ">slope<", ">Red<"})
        EXPECT_THAT(svg, HasSubstr(shown));
    EXPECT_THAT(svg, Not(HasSubstr("Bog")));
}

TEST_F(HexPicture, RefersOnlyToWhatItDefines) {
    Json json = valley();
    json["map"]["land"] = {{0, 0, 300, 0, 300, 400, 0, 400}};
    open(json);
    const std::string svg = picture();
    EXPECT_EQ(count_in(svg, "url("), 3);  // The woods, the town and the coast.
    for (std::size_t at = svg.find("url(#"); at != std::string::npos; at = svg.find("url(#", at + 1))
        EXPECT_EQ(count_in(svg, " id=\"" + svg.substr(at + 5, svg.find(')', at) - at - 5) + "\""), 1);
    for (const char* banned : {"<style", " style=", "href"}) EXPECT_THAT(svg, Not(HasSubstr(banned)));
}

TEST_F(HexPicture, ACounterLiesInItsHexWithAllThatIsPrintedOnIt) {
    put("guard", "0202");
    const std::string stack = stack_at(picture(), "0202");
    for (const char* shown : {R"(data-piece="Old Guard")", "translate(186 244)", ">OG<", ">4-2<", ">XX<", "#123456"})
        EXPECT_THAT(stack, HasSubstr(shown));
}

TEST_F(HexPicture, MarkersTurnACounterOverAndLieAcrossIt) {
    put("guard", "0202");
    mark("reduced", "guard");
    mark("routed", "guard");
    mark("flag", "0302");
    mark("blown", "0102 - 0202");
    const std::string svg = picture();
    for (const char* shown : {">2-2<", ">Routed<", "#ffee00", "<title>Old Guard 2-2, Blue, Routed, Reduced<"})
        EXPECT_THAT(stack_at(svg, "0202"), HasSubstr(shown));
    EXPECT_THAT(svg, Not(HasSubstr(">4-2<")));
    EXPECT_THAT(line_with(svg, R"(<g data-place="0302")"), HasSubstr("#aa0000"));
    EXPECT_THAT(svg, HasSubstr(R"svg(transform="translate(141 218)scale(0.75)"><title>Blown<)svg"));
}

TEST_F(HexPicture, AFaceDownCounterShowsNeitherItsNationNorItsKind) {
    const auto hidden = [&](const std::array<std::string, 3>& pieces) {
        int cover = 0;
        for (const std::string& piece : pieces) {
            put(piece, cover < 2 ? "0202" : "Waiting");
            table.apply(PieceTurned{pack.piece(piece), ++cover});
        }
        return picture();
    };
    const std::string first = hidden({"guard", "ney", "dummy"});
    EXPECT_EQ(hidden({"ney", "dummy", "guard"}), first);
    EXPECT_THAT(first, HasSubstr(R"(data-piece="?2")"));
    for (const char* secret : {"Guard", "#123456", "Dummy", "Ney"}) EXPECT_THAT(first, Not(HasSubstr(secret)));
}

TEST_F(HexPicture, APileKeepsToItsHexAndSaysWhatItHides) {
    put("ney", "0202");
    table.apply(TroopsMoved{pack.troop("foot"), pack.pool, pack.place("0202"), 9});
    table.apply(TroopsMoved{pack.troop("horse"), pack.pool, pack.place("0202"), 4});
    const std::string stack = stack_at(picture(), "0202");
    EXPECT_THAT(stack, HasSubstr(">13<"));
    EXPECT_GT(stack.find("Ney"), stack.find("Horse"));
    const drawing::Rect hex = drawing::Rect::around({186, 244}, {104, 104});
    ASSERT_EQ(counters_in(stack).size(), 3U);
    for (const drawing::Rect& counter : counters_in(stack)) {
        EXPECT_NEAR(counter.shared_with(hex).width * counter.shared_with(hex).height, counter.width * counter.height,
                    1);
    }
}

TEST_F(HexPicture, EnemiesInOneHexLieSideBySide) {
    put("guard", "0202");
    put("hill", "0202");
    const std::vector<drawing::Rect> counters = counters_in(stack_at(picture(), "0202"));
    ASSERT_EQ(counters.size(), 2U);
    EXPECT_FALSE(counters[0].meets(counters[1]));
}

TEST_F(HexPicture, ABoxWithNoPositionLiesUnderTheMap) {
    put("guard", "Waiting");
    const std::string svg = picture();
    const drawing::Rect counter = counters_in(stack_at(svg, "Waiting")).at(0);
    EXPECT_GT(counter.top, pack.scenery.height);
    EXPECT_LT(counter.bottom(), number_after(svg, fmt::format(R"(viewBox="0 0 {} )", pack.scenery.width)));
}

TEST_F(HexPicture, FocusLeavesOutWhatIsFarAway) {
    open_plain(40);
    put("guard", "2020");
    put("hill", "0101");
    // Hex 2020 has its centre at (1806, 2116).
    const std::string svg = picture({.focus = {pack.place("2020"), pack.place("Waiting")}});
    EXPECT_THAT(svg.substr(0, svg.find('>')), HasSubstr(R"(viewBox="1206 1686 1200 860")"));
    for (const char* near : {">1417<", ">2624<", ">OG<"}) EXPECT_THAT(svg, HasSubstr(near));
    for (const char* far : {">0101<", ">4040<", "Hill"}) EXPECT_THAT(svg, Not(HasSubstr(far)));
    EXPECT_THAT(picture({.focus = {pack.place("0101")}}), HasSubstr(R"(viewBox="0 0 1200 860")"));
}

TEST_F(HexPicture, ALargeMapStaysLightAndItsSketchHasNoNumbers) {
    open_plain(40);
    const std::string svg = picture();
    EXPECT_LT(count_in(svg, "<") - count_in(svg, "</"), 1600 + 400);
    EXPECT_LT(svg.size(), 1600U * 80);
    EXPECT_THAT(svg, HasSubstr(R"(data-layer="landmarks" display="none")"));
    const std::string sketch = picture({.sketch = true});
    for (const char* absent : {">0101<", "display="}) EXPECT_THAT(sketch, Not(HasSubstr(absent)));
    EXPECT_THAT(picture({.focus = {pack.place("0202")}, .sketch = true}), HasSubstr(R"(display="none")"));
    EXPECT_FALSE(map_is_legible(pack, {}, 1000));
    EXPECT_TRUE(map_is_legible(pack, {.focus = {pack.place("0202")}}, 1000));
}

TEST_F(HexPicture, AScanTakesThePlaceOfThePrint) {
    put("guard", "0202");
    const std::string svg = picture({.underlay = MapUnderlay{"/scan?a=1&b=\"", 800, 600, {0.5, 0, 0, 0.5, 10, -20}}});
    EXPECT_THAT(svg, HasSubstr(R"(<image href="/scan?a=1&amp;b=&quot;" width="800" height="600")"));
    for (const char* shown : {"matrix(0.5 0 0 0.5 10 -20)", ">OG<", ">Waiting<"}) EXPECT_THAT(svg, HasSubstr(shown));
    for (const char* absent : {">0202<", ">Ligny<", "<pattern"}) EXPECT_THAT(svg, Not(HasSubstr(absent)));
}

TEST_F(HexPicture, APacksWordsAndColoursCannotAddMarkup) {
    Json json = valley();
    const std::string bad = "\"><x>";
    for (const char* pointer :
         {"/hexes/0/name", "/hexes/0/badge", "/hexsides/0/name", "/regions/0/name", "/regions/0/colour",
          "/regions/1/name", "/regions/1/colour", "/terrain/1/name", "/terrain/1/caption", "/pieces/0/name",
          "/pieces/0/short_name", "/pieces/0/echelon", "/pieces/0/colour", "/pieces/0/caption", "/markers/0/name",
          "/markers/0/colour", "/title", "/map/credit"})
        json[Json::json_pointer(pointer)] = bad;
    open(json);
    put("guard", "0202");
    mark("routed", "guard");
    EXPECT_THAT(picture(), Not(HasSubstr("<x>")));
}

TEST(MapLettering, ALongNameShrinksAndThenIsCutBetweenLetters) {
    EXPECT_THAT(drawing::fitted_text({}, "Ney", {20}, 60), HasSubstr(R"(font-size="20")"));
    EXPECT_THAT(drawing::fitted_text({}, "Beresford", {20}, 60), HasSubstr(">Beresford<"));
    // At 12 units each letter is 6.85 wide, and the dots are allowed 12.
    EXPECT_THAT(drawing::fitted_text({}, "ééééééééééééé", {20}, 57), HasSubstr(">éééééé…<"));
}

TEST(MapLines, StretchesJoinIntoLinesThatEndAtForks) {
    using Chains = std::vector<std::vector<Point>>;
    const Point a{0, 0};
    const Point b{1, 0};
    const Point c{2, 0};
    const Point d{2, 1};
    const Point e{3, 0};
    EXPECT_TRUE(drawing::chains_of({{b, c}, {b, a}, {a, b}}) == (Chains{{a, b, c}}));
    EXPECT_TRUE(drawing::chains_of({{a, b}, {b, c}, {c, d}, {c, e}}) == (Chains{{a, b, c}, {c, d}, {c, e}}));
    EXPECT_TRUE(drawing::chains_of({{a, b}, {b, c}}, {b}) == (Chains{{a, b}, {b, c}}));
    EXPECT_TRUE(drawing::chains_of({{b, c}, {c, d}, {d, b}}) == (Chains{{b, c, d, b}}));
}

}  // namespace
}  // namespace estafette
