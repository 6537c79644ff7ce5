#include "replay/map_svg.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "games/games.hpp"
#include "replay/map_space.hpp"
#include "support/pictures.hpp"

namespace estafette {
namespace {

using namespace pictures;
using ::testing::HasSubstr;
using ::testing::Not;

class MapPicture : public ::testing::Test {
protected:
    // An invented game, to show that the picture needs nothing but a pack.
    static Json skirmish() {
        return Json::parse(R"({
          "format": 1, "id": "skirmish", "title": "Skirmish", "rules": "none", "pool": "Pool",
          "map": {"width": 1200, "height": 900, "credit": "Drawn from memory", "land": [[0,0, 900,0, 900,900, 0,900]],
                  "captions": [{"text": "The Deep", "x": 1050, "y": 450}]},
          "sides": [{"id": "north", "name": "North"}, {"id": "south", "name": "South"}],
          "seats": [{"id": "red", "name": "Red", "side": "north", "colour": "#aa0000"},
                    {"id": "gold", "name": "Gold", "side": "south", "colour": "#fd0"}],
          "places": [{"name": "Pool", "symbol": "box"}, {"name": "Reserve", "symbol": "box", "x": 1050, "y": 700},
                     {"name": "Mill", "x": 300, "y": 500}, {"name": "Ford", "x": 500, "y": 700},
                     {"name": "Castle", "x": 600, "y": 500, "symbol": "star", "badge": "4", "traits": {"walls": 4}}],
          "link_kinds": [{"id": "road", "name": "Road", "colour": "#111111"},
                         {"id": "path", "name": "Path", "colour": "#222222", "stroke": "dashed"}],
          "links": [{"between": ["Mill", "Castle"], "kind": "road"},
                    {"between": ["Mill", "Ford"], "kind": "path", "bend": [320, 680]}],
          "pieces": [{"id": "ney", "name": "Ney", "caption": "3-6", "seat": "red"},
                     {"id": "guard", "name": "Guard", "strength": 4, "seat": "gold"},
                     {"id": "dummy", "name": "Dummy", "seat": "gold"}],
          "troops": [{"id": "foot", "name": "Foot", "seat": "red", "total": 20}],
          "markers": [{"id": "flag", "name": "Flag", "on": "place", "shows": "owner"},
                      {"id": "fire", "name": "Fire", "on": "place", "shows": "name"},
                      {"id": "cut", "name": "Cut", "on": "link", "shows": "name"},
                      {"id": "tired", "name": "Tired", "on": "piece", "shows": "name"},
                      {"id": "moved", "name": "Moved", "on": "piece"}]})");
    }

    static std::string picture_of(const Json& json) {
        const Pack pack = read_pack(json.dump());
        return map_svg(view_of(Table(pack), {}));
    }

    void put(const std::string& piece, const std::string& place) {
        table.apply(PieceMoved{pack.piece(piece), table.place_of(pack.piece(piece)), pack.place(place)});
    }
    void mark(const std::string& marker, const std::string& subject, int value = 1) {
        table.apply(MarkerSet{pack.marker(marker), pack.subject_index(pack.marker(marker), subject), value});
    }
    [[nodiscard]] std::string picture(Seats seats = {}) const { return map_svg(view_of(table, seats)); }

    Pack pack = read_pack(skirmish().dump());
    Table table{pack};
};

TEST_F(MapPicture, IsOneSelfContainedElement) {
    put("ney", "Mill");
    const std::string svg = picture();
    EXPECT_TRUE(svg.starts_with(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 900")"));
    EXPECT_TRUE(svg.ends_with("</svg>\n"));
    for (const char* banned : {"<style", " style=", "<script", "href"}) EXPECT_THAT(svg, Not(HasSubstr(banned)));
}

TEST_F(MapPicture, NamesWhatIsOnTheMapAndNothingInThePool) {
    const std::string svg = picture();
    for (const char* shown : {">Mill<", ">Castle<", ">4<", ">Reserve<", ">The Deep<", ">Drawn from memory<"})
        EXPECT_THAT(svg, HasSubstr(shown));
    for (const char* absent : {"Pool", "Ney", "Foot"}) EXPECT_THAT(svg, Not(HasSubstr(absent)));
}

TEST_F(MapPicture, DrawsLinksByKindAndExplainsThem) {
    const std::string svg = picture();
    EXPECT_THAT(svg, HasSubstr(R"(d="M300 500Q450 500 600 500" fill="none" stroke="#111111" stroke-width="4"/>)"));
    EXPECT_THAT(svg,
                HasSubstr(R"(d="M300 500Q320 680 500 700" fill="none" stroke="#222222" stroke-width="4" stroke-dash)"));
    for (const char* entry : {">Road<", ">Path<", ">Red<", ">Gold<", ">Walls<", ">Walls rating<"})
        EXPECT_THAT(svg, HasSubstr(entry));
}

TEST_F(MapPicture, APlaceTakesItsHoldersColour) {
    mark("flag", "Mill", 1);
    mark("flag", "Castle", 2);
    const std::string svg = picture();
    EXPECT_THAT(symbol_at(svg, "Mill"), HasSubstr("#aa0000"));
    EXPECT_THAT(symbol_at(svg, "Castle"), HasSubstr("#ffdd00"));
    EXPECT_THAT(symbol_at(svg, "Castle"), HasSubstr("<title>Castle: Gold</title>"));
    EXPECT_THAT(symbol_at(svg, "Ford"), HasSubstr("<title>Ford</title>"));
    EXPECT_THAT(svg, Not(HasSubstr("Flag")));
}

TEST_F(MapPicture, SeatsDifferByMoreThanColour) {
    pack.seats[pack.seat("gold")].colour = pack[pack.seat("red")].colour;
    const auto shape_when_held_by = [&](int value) {
        mark("flag", "Mill", value);
        const std::string symbol = symbol_at(picture(), "Mill");
        return symbol.substr(symbol.find("</title>"));
    };
    EXPECT_NE(shape_when_held_by(1), shape_when_held_by(2));
}

TEST_F(MapPicture, CountersShowRatingsAndStrength) {
    put("ney", "Mill");
    put("guard", "Reserve");
    table.apply(TroopsMoved{pack.troop("foot"), pack.pool, pack.place("Ford"), 13});
    const std::string svg = picture();
    EXPECT_THAT(stack_at(svg, "Mill"), HasSubstr(">Ney</text>"));
    EXPECT_THAT(stack_at(svg, "Mill"), HasSubstr(">3-6<"));
    EXPECT_THAT(stack_at(svg, "Mill"), HasSubstr(R"(<g data-counter="" data-piece="Ney")"));
    EXPECT_THAT(stack_at(svg, "Reserve"), HasSubstr("<title>Guard 4, Gold</title>"));
    EXPECT_THAT(stack_at(svg, "Ford"), HasSubstr(">13<"));
}

TEST_F(MapPicture, ShowsOnlyTheMarkersThatThePackShows) {
    put("ney", "Mill");
    mark("tired", "ney");
    mark("moved", "ney");
    mark("fire", "Ford");
    mark("cut", "Castle - Mill");
    const std::string svg = picture();
    for (const char* shown : {">Tired<", ">Fire<", ">Cut<"}) EXPECT_THAT(svg, HasSubstr(shown));
    EXPECT_THAT(svg, Not(HasSubstr("Moved")));
}

TEST_F(MapPicture, FaceDownPiecesCannotBeToldApartButByTheirOwner) {
    const auto hide = [&](const std::string& at_mill, const std::string& at_ford) {
        put(at_mill, "Mill");
        put(at_ford, "Ford");
        table.apply(PieceTurned{pack.piece(at_mill), 1});
        table.apply(PieceTurned{pack.piece(at_ford), 2});
    };
    hide("guard", "dummy");
    const std::string before = picture({pack.seat("red")});
    EXPECT_THAT(before, Not(HasSubstr("Guard")));
    EXPECT_THAT(before, HasSubstr("Gold, face down"));
    EXPECT_THAT(picture({pack.seat("gold")}), HasSubstr(">Guard 4, Gold, face down<"));
    hide("dummy", "guard");
    EXPECT_EQ(picture({pack.seat("red")}), before);
}

TEST_F(MapPicture, APacksWordsAndColoursCannotAddMarkup) {
    Json json = skirmish();
    json["title"] = "\"><script>&\x01";
    json["map"]["credit"] = json["map"]["captions"][0]["text"] = json["link_kinds"][0]["name"] = "<script>";
    json["places"][1]["name"] = json["places"][4]["badge"] = json["seats"][0]["name"] = "\"><script>";
    json["seats"][0]["colour"] = "\"/><script>";
    json["link_kinds"][0]["colour"] = "url(other.svg)";
    const std::string svg = picture_of(json);
    EXPECT_THAT(svg, HasSubstr("Map of &quot;&gt;&lt;script&gt;&amp; \""));
    for (const char* banned : {"<script", "url(", "\x01"}) EXPECT_THAT(svg, Not(HasSubstr(banned)));
}

TEST_F(MapPicture, SurvivesOddPacksAndMarkers) {
    Json json = skirmish();
    json["map"]["width"] = 1'000'000'000;
    json["places"][2]["x"] = -1'000'000'000;
    EXPECT_THAT(picture_of(json), HasSubstr(">Mill<"));
    json.erase("map");
    EXPECT_THAT(picture_of(json), HasSubstr(">Skirmish<"));

    View view = view_of(table, {});
    view.place_marks[pack.place("Mill")].push_back({pack.marker("flag"), 99});
    EXPECT_THAT(symbol_at(map_svg(view), "Mill"), HasSubstr("<title>Mill</title>"));
}

TEST_F(MapPicture, ANameTakesItsOwnSideUnlessThatIsCovered) {
    drawing::Space space({400, 400});
    const drawing::Rect symbol{185, 185, 30, 30};
    space.take_home(symbol);
    const drawing::Rect below = space.beside(symbol, {80, 20}, drawing::direction_named("below"));
    EXPECT_GE(below.top, symbol.bottom());
    EXPECT_LE(space.beside(symbol, {80, 20}, drawing::direction_named("left")).right(), symbol.left);
    space.take(below, drawing::Weight::Lettering);
    EXPECT_FALSE(space.beside(symbol, {80, 20}, {0, 1}).meets(below));
    space.release(below, drawing::Weight::Lettering);
    EXPECT_TRUE(space.beside(symbol, {80, 20}, {0, 1}) == below);
}

TEST_F(MapPicture, AMapOfManyPlacesStillKeepsItsNamesOffItsSymbols) {
    Json json = skirmish();
    json["map"] = Json::object();
    for (int i = 0; i < 420; ++i)
        json["places"].push_back(
            {{"name", fmt::format("P{}", i)}, {"x", 1400 + i % 20 * 100}, {"y", 100 + i / 20 * 100}});
    const std::vector<drawing::Rect> name = lettering_in(line_with(picture_of(json), R"(<g data-place="P21"><text)"));
    ASSERT_EQ(name.size(), 1U);
    EXPECT_FALSE(name[0].meets(drawing::Rect::around({1500, 200}, {28, 28})));
    EXPECT_TRUE(name[0].meets(drawing::Rect::around({1500, 200}, {50, 50})));
}

TEST_F(MapPicture, OnlyThePositionDiffersFromViewToView) {
    const auto board = [](const std::string& svg) { return svg.substr(0, svg.find(R"(<g data-layer="position">)")); };
    const std::string before = picture();
    put("ney", "Mill");
    put("guard", "Reserve");
    mark("flag", "Castle", 2);
    const View view = view_of(table, {});
    const MapOptions options{.arrows = {{pack.place("Mill"), pack.place("Ford")}}, .battles = {pack.place("Ford")}};
    EXPECT_EQ(map_svg(view, options), board(before) + map_position_svg(view, options) + "</svg></svg>\n");
}

TEST_F(MapPicture, ArrowsThatJoinEndToEndAreOne) {
    using enum MapArrow::Kind;
    const Place mill = pack.place("Mill");
    const Place ford = pack.place("Ford");
    const Place castle = pack.place("Castle");
    const auto drawn = [&](const std::vector<MapArrow>& arrows, std::string_view kind) {
        return count_in(map_position_svg(view_of(table, {}), {.arrows = arrows}),
                        fmt::format(R"(data-arrow="{}")", kind));
    };
    EXPECT_EQ(drawn({{ford, mill}, {mill, castle}}, "move"), 1);
    EXPECT_EQ(drawn({{ford, mill}, {mill, ford}}, "move"), 2);
    EXPECT_EQ(drawn({{ford, mill}, {mill, castle, Move, pack.seat("red")}}, "move"), 2);
    EXPECT_EQ(drawn({{ford, mill}, {mill, castle, Retreat}}, "retreat"), 1);
    EXPECT_EQ(drawn({{ford, mill, Attack}, {mill, castle, Attack}}, "attack"), 2);
    EXPECT_EQ(drawn({{ford, ford}, {pack.pool, mill}, {Place(), mill}}, "move"), 0);
}

TEST_F(MapPicture, ABoxHoldsAllItsCountersHoweverMany) {
    Json json = skirmish();
    for (int i = 0; i < 40; ++i) json["pieces"].push_back({{"id", fmt::format("corps-{}", i)}, {"seat", "red"}});
    pack = read_pack(json.dump());
    table = Table(pack);
    for (const PieceInfo& piece : pack.pieces) put(piece.id, "Reserve");
    const std::vector<drawing::Rect> counters = counters_in(stack_at(picture(), "Reserve"));
    ASSERT_EQ(counters.size(), 43U);
    const drawing::Rect box = drawing::Rect::around({1050, 700}, {270, 140});
    for (const drawing::Rect& counter : counters) EXPECT_TRUE(box.meets(counter.grown(-1)));
}

TEST_F(MapPicture, AGameWithNoMapHasABoxForEachPlaceInUse) {
    Json json = skirmish();
    json.erase("map");
    json.erase("links");
    for (Json& place : json["places"]) place = {{"name", place["name"]}};
    pack = read_pack(json.dump());
    table = Table(pack);
    EXPECT_THAT(picture(), HasSubstr("There is no map."));
    put("ney", "Mill");
    const std::string svg = picture();
    EXPECT_THAT(svg, HasSubstr(">Mill<"));
    EXPECT_THAT(stack_at(svg, "Mill"), HasSubstr(">Ney<"));
    for (const char* absent : {"There is no map.", "Ford", "Pool"}) EXPECT_THAT(svg, Not(HasSubstr(absent)));
}

TEST_F(MapPicture, NothingCollidesAtTheStartOfWellington) {
    const Pack& game = box_with_scenario("wellington-1812")->pack();
    for (const Scenario& scenario : game.scenarios) {
        const std::string svg = map_svg(view_of(Table(game, scenario), {}));
        std::vector<std::pair<std::string, drawing::Rect>> earlier;
        for (const PlaceInfo& place : game.places) {
            if (place.symbol == "box") continue;
            std::vector<drawing::Rect> boxes = counters_in(stack_at(svg, place.id));
            const std::vector<drawing::Rect> name =
                lettering_in(line_with(svg, "<g data-place=\"" + place.id + "\"><text"));
            EXPECT_FALSE(name.empty()) << place.name;
            boxes.insert(boxes.end(), name.begin(), name.end());
            boxes.push_back(drawing::Rect::around(drawing::spot_of(*place.point), {24, 24}));
            for (const drawing::Rect& box : boxes) {
                for (const auto& [other_name, other] : earlier)
                    EXPECT_FALSE(box.meets(other)) << scenario.id << ": " << place.name << " and " << other_name;
                earlier.emplace_back(place.name, box.grown(-1));
            }
        }
        EXPECT_GT(earlier.size(), 240U);
    }
}

}  // namespace
}  // namespace estafette
