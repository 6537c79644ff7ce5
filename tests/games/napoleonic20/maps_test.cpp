#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "games/games.hpp"

// The two maps against what the published rules say of them.
namespace estafette::napoleonic20_maps {
namespace {

using Hexes = std::set<std::string>;

class MapOf : public ::testing::Test {
protected:
    explicit MapOf(std::string_view scenario) : pack(box_with_scenario(scenario)->pack()), grid(pack.grid) {}

    [[nodiscard]] std::vector<Place> hexes(const std::string& numbers) const {
        std::istringstream stream(numbers);
        std::vector<Place> places;
        for (std::string number; stream >> number;) places.push_back(pack.place(number));
        return places;
    }
    [[nodiscard]] Place named(const std::string& name) const {
        const auto has_name = [&](Place place) { return std::ranges::count(pack[place].aliases, name) > 0; };
        const auto found = std::ranges::find_if(grid.places(), has_name);
        return found == grid.places().end() ? Place() : *found;
    }
    // With no `word`, those where the trait is a number other than 0.
    [[nodiscard]] Hexes with(std::string_view trait, std::string_view word = {}) const {
        Hexes found;
        for (const Place place : grid.places()) {
            if (word.empty() ? pack[place].number(trait) != 0 : pack[place].word(trait) == word)
                found.insert(pack[place].id);
        }
        return found;
    }
    [[nodiscard]] bool has(Link link, std::string_view terrain) const { return pack[link].has(pack.terrain(terrain)); }
    [[nodiscard]] bool crossable(Link link) const {
        return !has(link, "river") || has(link, "bridge") || has(link, "ford");
    }

    template <class Passable>
    [[nodiscard]] std::set<Place> reach(Place start, const Passable& passable) const {
        std::set<Place> reached{start};
        for (std::vector<Place> open{start}; !open.empty();) {
            const Place at = open.back();
            open.pop_back();
            for (const Place next : grid.neighbours(at)) {
                if (next && passable(grid.link_between(at, next)) && reached.insert(next).second) open.push_back(next);
            }
        }
        return reached;
    }
    [[nodiscard]] std::set<Place> by_road_from(Place start) const {
        return reach(start, [&](Link link) { return has(link, "road"); });
    }
    [[nodiscard]] bool area_is_on(std::string_view area, Compass edge) const {
        return std::ranges::all_of(pack[pack.region(area)].places,
                                   [&](Place place) { return grid.on_edge(place, edge); });
    }

    void expect_a_sound_map() const {
        EXPECT_EQ(reach(grid.places().front(), [&](Link link) { return crossable(link); }).size(),
                  grid.places().size());
        for (const Link link : pack.links.ids()) {
            const bool wet = has(link, "river") || has(link, "minor-river");
            const bool crossing = has(link, "bridge") || has(link, "ford");
            EXPECT_TRUE(wet || !crossing) << pack[link].id;
            EXPECT_TRUE(crossing || !wet || !has(link, "road")) << pack[link].id;
        }
    }

    const Pack& pack;
    const HexGrid& grid;
};

class VittoriaMap : public MapOf {
protected:
    VittoriaMap() : MapOf("vittoria-20") {}
};

class AlbionMap : public MapOf {
protected:
    AlbionMap() : MapOf("albion-20") {}
};

TEST_F(VittoriaMap, EveryHexCanBeReachedAndEveryRoadHasItsBridges) {
    expect_a_sound_map();
}

TEST_F(VittoriaMap, TheObjectivesAndBaggageAreInTheirPrintedHexes) {
    EXPECT_EQ(named("Vittoria"), pack.place("1808"));
    EXPECT_EQ(named("Armez"), pack.place("1110"));
    EXPECT_EQ(with("objective", "allied"), Hexes{"1808"});
    EXPECT_EQ(with("objective", "french"), Hexes{"1110"});
    EXPECT_EQ(pack[pack.region("baggage")].places, hexes("1809 1908"));
    for (const Place park : hexes("1809 1908")) EXPECT_TRUE(grid.adjacent(park, named("Vittoria")));
}

// Hill's column had already crossed, and Reille's 4th Division covered the Bilbao road.
TEST_F(VittoriaMap, TheZadorraPartsTheArmiesAsItDidThatMorning) {
    const std::set<Place> left_bank = reach(named("Vittoria"), [&](Link link) { return !has(link, "river"); });
    for (const Place place : hexes("1508 1411 1708 1509 1308 1109 1112 1110 1011 1407 0513 0613 0712"))
        EXPECT_TRUE(left_bank.contains(place)) << pack[place].id;
    for (const Place place : hexes("1703 0511 0412 0311 0704 0806"))
        EXPECT_FALSE(left_bank.contains(place)) << pack[place].id;
}

TEST_F(VittoriaMap, TheBridgesOfTheBattleAreAtTheirVillages) {
    for (const char* village : {"La Puebla", "Nanclares", "Villodas", "Tres Puentes", "Arriaga", "Gamarra", "Durana"}) {
        const auto bridges = [&](Link link) { return link && has(link, "river") && has(link, "bridge"); };
        EXPECT_TRUE(std::ranges::any_of(grid.links(named(village)), bridges)) << village;
    }
    EXPECT_EQ(pack[pack.place("0613")].terrain, pack.terrain("rough"));  // Morillo is on the Heights of Puebla.
}

TEST_F(VittoriaMap, LinesOfCommunicationAreOnTheirEdgesAndLeadToVittoria) {
    const std::set<Place> roads = by_road_from(named("Vittoria"));
    EXPECT_EQ(with("loc", "french").size(), 3U);
    for (const std::string& number : with("loc", "french")) {
        const Place place = pack.place(number);
        EXPECT_TRUE(grid.on_edge(place, Compass::East) || (grid.on_edge(place, Compass::South) && number > "1800"))
            << number;
        EXPECT_TRUE(roads.contains(place)) << number;
    }
    EXPECT_GE(with("loc", "allied").size(), 2U);
    for (const std::string& number : with("loc", "allied")) {
        const Place place = pack.place(number);
        EXPECT_TRUE(grid.on_edge(place, Compass::West) || grid.on_edge(place, Compass::North)) << number;
        EXPECT_TRUE(roads.contains(place)) << number;
    }
}

TEST_F(VittoriaMap, EachEntryAreaIsOnItsEdgeAndHasRoomForTheLeftColumn) {
    EXPECT_TRUE(area_is_on("a", Compass::West));
    EXPECT_TRUE(area_is_on("b", Compass::North));
    EXPECT_TRUE(area_is_on("c", Compass::North));
    EXPECT_TRUE(area_is_on("d", Compass::South));
    for (const char* area : {"b", "c"}) EXPECT_GE(pack[pack.region(area)].places.size(), 3U);
}

TEST_F(AlbionMap, EveryHexCanBeReachedAndEveryRoadHasItsBridges) {
    expect_a_sound_map();
}

TEST_F(AlbionMap, TheTownsAreInTheirPrintedHexes) {
    EXPECT_EQ((std::vector{named("Faversham"), named("Ashford"), named("Canterbury"), named("Dover")}),
              hexes("0304 0311 1005 1812"));
    EXPECT_EQ(with("objective", "allied"), (Hexes{"0304", "0311"}));
    EXPECT_EQ(pack[named("Dover")].terrain, pack.terrain("fortified"));
}

TEST_F(AlbionMap, TheFourInvasionPortsAreOnTheCoastInOrder) {
    Hexes ports;
    int northing = 0;
    for (const char* name : {"Ramsgate", "Deal", "Dover", "Folkstone"}) {
        const PlaceInfo& port = pack[named(name)];
        ports.insert(port.id);
        EXPECT_EQ(port.number("port") + port.number("coast"), 2) << name;
        EXPECT_GT(port.point->y, northing) << name;
        northing = port.point->y;
    }
    EXPECT_EQ(with("invasion"), ports);
    ports.erase("1812");
    EXPECT_EQ(with("landing"), ports);
}

TEST_F(AlbionMap, TheCoastIsEveryHexThatTouchesTheSea) {
    for (const Place place : grid.places()) {
        bool touches = false;
        for (int side = 0; side < hex_directions; ++side)
            touches = touches || grid.terrain_at(neighbour(grid.hex_of(place), side)) == pack.terrain("sea");
        EXPECT_EQ(pack[place].number("coast") != 0, touches) << pack[place].id;
    }
    for (const std::string& port : with("port")) EXPECT_TRUE(with("coast").contains(port)) << port;
}

TEST_F(AlbionMap, EachSetUpHasRoomAndTheFrenchLandClearOfTheBritish) {
    for (const Place landing : {named("Ramsgate"), named("Deal"), named("Folkstone")}) {
        EXPECT_GE(grid.within(landing, 2).size(), 3U);
        for (const Place camp : hexes("0304 0311 1005")) EXPECT_GT(grid.distance(landing, camp), 2 + 2 + 1);
        EXPECT_GT(grid.distance(landing, named("Dover")), 2 + 1);
    }
}

TEST_F(AlbionMap, TheBritishComeFromTheWestEdgeAndRoadsJoinEveryPortToLondon) {
    EXPECT_EQ(with("london"), Hexes{"0103"});
    EXPECT_EQ(with("loc", "allied").size(), 2U);
    EXPECT_TRUE(with("loc", "allied").contains("0103"));
    EXPECT_TRUE(area_is_on("a", Compass::West));
    EXPECT_TRUE(area_is_on("b", Compass::West));
    const std::set<Place> roads = by_road_from(pack.place("0103"));
    for (const std::string& number : with("loc", "allied"))
        EXPECT_TRUE(grid.on_edge(pack.place(number), Compass::West));
    for (const Hexes& some : {with("loc", "allied"), with("port"), with("objective", "allied")}) {
        for (const std::string& number : some) EXPECT_TRUE(roads.contains(pack.place(number))) << number;
    }
}

TEST_F(AlbionMap, TheStourIsAMinorRiverFromAshfordByCanterburyToSandwich) {
    for (const Link link : pack.links.ids()) EXPECT_FALSE(has(link, "river")) << pack[link].id;
    for (const char* town : {"Ashford", "Canterbury", "Sandwich"}) {
        const auto wet = [&](Link link) { return link && has(link, "minor-river"); };
        EXPECT_TRUE(std::ranges::any_of(grid.links(named(town)), wet)) << town;
    }
}

}  // namespace
}  // namespace estafette::napoleonic20_maps
