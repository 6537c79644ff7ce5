// The map and the 1812 set-up against the play book, from which every published value here is taken.
#include <gmock/gmock.h>

#include <cmath>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "games/games.hpp"
#include "table/json.hpp"
#include "table/table.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

using ::testing::UnorderedElementsAre;
using ::testing::UnorderedElementsAreArray;

class WellingtonMap : public ::testing::Test {
protected:
    static Json data_file(const std::string& name) {
        return Json::parse(std::ifstream(ESTAFETTE_SOURCE_DIR "/adjudicator/games/wellington/data/" + name));
    }

    static const Pack& pack() { return box_with_scenario("wellington-1812")->pack(); }

    static const PlaceInfo& info(const std::string& place) { return pack()[pack().place(place)]; }

    static Label label_of(const Thing& thing, const std::string& part) {
        return thing.labels.contains(part) ? thing.labels.at(part) : thing.label;
    }

    // The places that a Power can control: the duchies and the Portsmouth box.
    template <class Wanted>
    static Words places_where(Wanted wanted) {
        Words names;
        for (const PlaceInfo& place : pack().places) {
            if (!place.word("home").empty() && wanted(place)) names.push_back(place.name);
        }
        return names;
    }
    static Words duchies() {
        return places_where([](const PlaceInfo& place) { return place.symbol != "box"; });
    }

    static const LinkInfo* line(const std::string& one, const std::string& other) {
        const Link link = pack().links.find(std::min(one, other) + " - " + std::max(one, other));
        return link ? &pack()[link] : nullptr;
    }
    static std::string kind(const std::string& one, const std::string& other) {
        const LinkInfo* link = line(one, other);
        return link != nullptr ? link->kind : "none";
    }
    static Words neighbours(const std::string& of) {
        return places_where([&](const PlaceInfo& place) { return line(of, place.name) != nullptr; });
    }
    static std::map<std::string, int> steps_from(const std::string& start) {
        std::map<std::string, int> steps{{start, 0}};
        Words reached{start};
        for (std::size_t i = 0; i < reached.size(); ++i) {
            for (const std::string& next : neighbours(reached[i])) {
                if (steps.emplace(next, steps[reached[i]] + 1).second) reached.push_back(next);
            }
        }
        return steps;
    }

    static bool ashore(Point point) {
        bool inside = false;
        for (const Scenery::Path& coast : pack().scenery.land) {
            Point from = coast.back();
            for (const Point to : coast) {
                if ((from.y > point.y) != (to.y > point.y) &&
                    point.x < from.x + 1.0 * (point.y - from.y) * (to.x - from.x) / (to.y - from.y)) {
                    inside = !inside;
                }
                from = to;
            }
        }
        return inside;
    }

    [[nodiscard]] Seat holder(const std::string& place) const {
        return Seat(start_.marker(pack().marker("control"), pack().place(place)) - 1);
    }
    [[nodiscard]] Words keys_of(const std::string& seat) const {
        return places_where([&](const PlaceInfo& place) {
            return place.number("key") == 1 && holder(place.name) == pack().seat(seat);
        });
    }
    [[nodiscard]] std::string post_of(const std::string& leader) const {
        return pack()[start_.place_of(pack().piece(leader))].name;
    }

    using Garrison = std::map<std::string, int>;
    [[nodiscard]] Garrison troops_at(const std::string& place) const {
        Garrison garrison;
        for (const Troop troop : pack().troops.ids()) {
            if (const int count = start_.troops(troop, pack().place(place))) garrison[pack()[troop].id] = count;
        }
        return garrison;
    }
    [[nodiscard]] int strength(const std::string& kind_of_troop) const {
        const Troop troop = pack().troop(kind_of_troop);
        return pack()[troop].total - start_.troops(troop, pack().pool);
    }
    [[nodiscard]] int track(const std::string& id) const { return start_.track(pack().track(id)); }
    [[nodiscard]] const Table& start() const { return start_; }

private:
    Table start_{pack(), pack().scenario("wellington-1812")};
};

TEST_F(WellingtonMap, OnlyThePlacesThatThePlayBookNamesArePublished) {
    EXPECT_THAT(places_where(
                    [](const PlaceInfo& place) { return place.label == Label::Published && place.number("key") == 0; }),
                UnorderedElementsAre("Valladolid", "Avila", "León", "Zamora", "Saldaña", "Lerma", "Toledo",
                                     "Talavera de la Reina", "Almaraz", "Cáceres", "Aranjuez", "Mérida", "Lumbrales",
                                     "Fuentes d'Oñoro", "Vitoria", "Palma", "Portsmouth"));
    EXPECT_EQ(info("Regroup Box").symbol, "box");
}

TEST_F(WellingtonMap, TheTwentyFourKeysStartWithTheirOwners) {
    EXPECT_THAT(keys_of("britain"), UnorderedElementsAre("Gibraltar", "Elvas", "Lisbon", "Almeida", "Porto"));
    EXPECT_THAT(keys_of("spain"), UnorderedElementsAre("Valencia", "Cartagena", "Cádiz", "Oviedo"));
    EXPECT_THAT(keys_of("sud"),
                UnorderedElementsAre("Barcelona", "Granada", "Córdoba", "Sevilla", "Badajoz", "Toulouse", "Perpignan"));
    EXPECT_THAT(keys_of("nord"), UnorderedElementsAre("Zaragoza", "San Sebastián", "Burgos", "Madrid", "Salamanca",
                                                      "Ciudad Rodrigo", "Bordeaux", "Bayonne"));
    for (const SeatInfo& seat : pack().seats) EXPECT_EQ(track(seat.id + "-keys"), std::ssize(keys_of(seat.id)));
}

TEST_F(WellingtonMap, SpainHasFifteenKeysAndEachFrenchPowerTwoOfItsFourHomeDuchies) {
    const auto home = [](const std::string& seat, int key) {
        return places_where(
            [&](const PlaceInfo& place) { return place.word("home") == seat && place.number("key") == key; });
    };
    EXPECT_EQ(home("spain", 1).size(), 15U);
    EXPECT_EQ(home("britain", 1).size(), 5U);
    EXPECT_THAT(home("nord", 1), UnorderedElementsAre("Bordeaux", "Bayonne"));
    EXPECT_THAT(home("sud", 1), UnorderedElementsAre("Toulouse", "Perpignan"));
    EXPECT_EQ(home("nord", 0).size(), 2U);
    EXPECT_EQ(home("sud", 0).size(), 2U);
}

TEST_F(WellingtonMap, FortressesHaveStrengthThreeButGibraltarFive) {
    for (const std::string& name : places_where([](const PlaceInfo& place) { return place.symbol == "star"; })) {
        EXPECT_EQ(info(name).number("fortress"), name == "Gibraltar" ? 5 : 3) << name;
    }
    EXPECT_THAT(places_where([](const PlaceInfo& place) {
                    return place.number("fortress") > 0 && label_of(place, "fortress") == Label::Published;
                }),
                UnorderedElementsAre("Ciudad Rodrigo", "Valencia", "Gibraltar"));
    for (const char* open : {"Madrid", "Salamanca", "Valladolid"}) EXPECT_EQ(info(open).number("fortress"), 0) << open;
}

TEST_F(WellingtonMap, TheTutorialsConvoyHasItsPorts) {
    EXPECT_EQ(info("Portsmouth").number("port"), 1);
    EXPECT_EQ(info("Valencia").number("port"), 1);
}

TEST_F(WellingtonMap, OnlyTheLinesThatThePlayBookNamesArePublished) {
    Words published;
    Words of_known_kind;
    for (const LinkInfo& link : pack().links) {
        if (link.label == Label::Published) published.push_back(link.id);
        if (label_of(link, "kind") == Label::Published) of_known_kind.push_back(link.id + ": " + link.kind);
    }
    EXPECT_THAT(published,
                UnorderedElementsAreArray(
                    {"Fuentes d'Oñoro - Lisbon", "Ciudad Rodrigo - Fuentes d'Oñoro", "Almaraz - Ciudad Rodrigo",
                     "Almaraz - Talavera de la Reina", "Talavera de la Reina - Toledo", "Madrid - Toledo",
                     "Ciudad Rodrigo - Salamanca", "Avila - Salamanca", "Salamanca - Zamora", "Salamanca - Valladolid",
                     "Lumbrales - Salamanca", "Avila - Madrid", "Lerma - Madrid"}));
    EXPECT_THAT(of_known_kind,
                UnorderedElementsAre("Ciudad Rodrigo - Salamanca: rough", "Avila - Salamanca: pass",
                                     "Salamanca - Zamora: river", "Avila - Madrid: pass", "Lerma - Madrid: pass"));
}

TEST_F(WellingtonMap, MarmontHasOnlyFourWaysOutOfSalamanca) {
    EXPECT_THAT(neighbours("Salamanca"),
                UnorderedElementsAre("Ciudad Rodrigo", "Avila", "Zamora", "Valladolid", "Lumbrales"));
    EXPECT_EQ(kind("Salamanca", "Valladolid"), "clear");
    EXPECT_EQ(kind("Salamanca", "Lumbrales"), "clear");
}

TEST_F(WellingtonMap, TheTutorialsMarchesMeetNoTerrain) {
    const Words road{"Lisbon", "Fuentes d'Oñoro", "Ciudad Rodrigo", "Almaraz", "Talavera de la Reina",
                     "Toledo", "Madrid"};
    for (std::size_t i = 1; i < road.size(); ++i) EXPECT_EQ(kind(road[i - 1], road[i]), "clear") << road[i];
}

TEST_F(WellingtonMap, NobodyCanInterceptWhereTheTutorialHasNoChanceTo) {
    const std::map<std::string, Words> apart{
        {"Almaraz", {"Avila", "Salamanca", "Elvas"}},
        {"Talavera de la Reina", {"Salamanca", "Ciudad Rodrigo", "Elvas"}},
        {"Toledo", {"Salamanca", "Ciudad Rodrigo", "Elvas"}},
        {"Madrid", {"Salamanca", "Ciudad Rodrigo", "Elvas"}},
        {"Ciudad Rodrigo", {"Elvas", "Lisbon", "Avila", "Valladolid"}},
        {"Valladolid", {"Avila", "Madrid"}},
    };
    for (const auto& [place, others] : apart) {
        for (const std::string& other : others) EXPECT_EQ(kind(place, other), "none") << place << " - " << other;
    }
    for (const char* leader : {"marmont", "clausel", "joseph", "soult", "suchet", "drouet"}) {
        EXPECT_EQ(kind("Fuentes d'Oñoro", post_of(leader)), "none") << leader;
    }
}

TEST_F(WellingtonMap, WellingtonCanGoHomeByLumbralesOrOnByTheRiverToLerma) {
    EXPECT_THAT(neighbours("Lumbrales"),
                ::testing::Contains(::testing::ResultOf(
                    [](const std::string& name) { return info(name).word("region"); }, "portugal")));
    EXPECT_EQ(kind("Valladolid", "Lerma"), "river");
}

TEST_F(WellingtonMap, BurgosAndZaragozaAreWithinTwoDuchiesOfMadrid) {
    const auto steps = steps_from("Madrid");
    EXPECT_LE(steps.at("Burgos"), 2);
    EXPECT_LE(steps.at("Zaragoza"), 2);
}

TEST_F(WellingtonMap, MeridaIsASpanishEnclave) {
    EXPECT_EQ(holder("Mérida"), pack().seat("spain"));
    for (const std::string& next : neighbours("Mérida"))
        EXPECT_EQ(pack()[holder(next)].side, pack().side("french")) << next;
}

TEST_F(WellingtonMap, EveryDuchyButPalmaCanBeReachedOnFoot) {
    const auto steps = steps_from("Lisbon");
    EXPECT_THAT(places_where([&](const PlaceInfo& place) { return !steps.contains(place.name); }),
                UnorderedElementsAre("Palma", "Portsmouth"));
    EXPECT_EQ(info("Palma").number("port"), 1);
}

TEST_F(WellingtonMap, EveryDuchyIsAshoreWithRoomForItsCounters) {
    const Words all = duchies();
    for (const std::string& name : all) {
        const Point here = info(name).point.value_or(Point{});
        EXPECT_TRUE(ashore(here)) << name;
        for (const std::string& other : all) {
            const Point there = info(other).point.value_or(Point{});
            EXPECT_TRUE(other == name || std::hypot(here.x - there.x, here.y - there.y) >= 75)
                << name << " and " << other;
        }
    }
    EXPECT_FALSE(ashore(info("Regroup Box").point.value_or(Point{})));
}

TEST_F(WellingtonMap, NoNameIsSharedOrHoldsAWordOfAnOrder) {
    std::map<Words, std::string> named;
    for (const PlaceInfo& place : pack().places) {
        Words names = place.aliases;
        names.push_back(place.name);
        for (const std::string& name : names) {
            EXPECT_EQ(named.emplace(words_of(name), place.name).first->second, place.name);
            EXPECT_THAT(
                words_of(name),
                ::testing::Each(::testing::Not(::testing::AnyOf(",", "and", "to", "via", "with", "from", "at", "for"))))
                << name;
        }
    }
}

TEST_F(WellingtonMap, EveryItemIsLabelled) {
    // The pack's reader takes a missing label for "house", so this looks in the files.
    const Json map = data_file("map.json");
    const Json setup = data_file("scenarios.json")["scenarios"][0]["setup"];
    EXPECT_EQ(map["map"]["label"], "house");
    for (const Json* list : {&map["places"], &map["links"], &setup}) {
        for (const Json& item : *list) EXPECT_TRUE(item.contains("label")) << item.dump();
    }
    for (const std::string& name : duchies()) EXPECT_EQ(label_of(info(name), "position"), Label::House) << name;
}

TEST_F(WellingtonMap, LeadersStartWhereThePlayBookPutsThem) {
    const std::map<std::string, std::string> posts{{"wellington", "Ciudad Rodrigo"},
                                                   {"de-espana", "Ciudad Rodrigo"},
                                                   {"beresford", "Lisbon"},
                                                   {"marmont", "Valladolid"},
                                                   {"clausel", "Avila"},
                                                   {"joseph", "Madrid"},
                                                   {"blake", "Valencia"}};
    for (const auto& [leader, post] : posts) EXPECT_EQ(post_of(leader), post);
    EXPECT_NE(kind(post_of("suchet"), "Valencia"), "none");
    for (const Piece piece : pack().pieces.ids()) EXPECT_NE(start().place_of(piece), pack().pool) << pack()[piece].name;
}

TEST_F(WellingtonMap, TheTutorialsTroopsAndFlagsAreThePlayBooks) {
    const Garrison nord{{"Valladolid", 2}, {"Avila", 2},     {"Madrid", 1}, {"León", 2},   {"Zamora", 2},
                        {"Saldaña", 1},    {"Salamanca", 1}, {"Lerma", 1},  {"Toledo", 1}, {"Talavera de la Reina", 1},
                        {"Almaraz", 1},    {"Lumbrales", 1}};
    for (const auto& [place, count] : nord) {
        EXPECT_EQ(troops_at(place), (Garrison{{"nord", count}})) << place;
        EXPECT_EQ(holder(place), pack().seat("nord")) << place;
    }
    for (const char* place : {"Cáceres", "Aranjuez"}) {
        EXPECT_EQ(troops_at(place), (Garrison{{"sud", 1}})) << place;
        EXPECT_EQ(holder(place), pack().seat("sud")) << place;
    }
    for (const char* place : {"Lisbon", "Portsmouth", "Palma"})
        EXPECT_EQ(troops_at(place), (Garrison{{"british", 2}})) << place;
    EXPECT_EQ(troops_at("Ciudad Rodrigo"), (Garrison{{"british", 5}, {"spanish", 1}}));
    for (const char* place : {"Fuentes d'Oñoro", "Mérida"}) EXPECT_EQ(troops_at(place), Garrison()) << place;
}

TEST_F(WellingtonMap, ResourcesAndNationalBonusesStartAsPublished) {
    const std::map<std::string, int> tracks{{"year", 1812},       {"britain-resources", 1}, {"spain-resources", 1},
                                            {"sud-resources", 1}, {"nord-resources", 2},    {"britain-bonus", 1},
                                            {"spain-bonus", 0},   {"sud-bonus", 2},         {"nord-bonus", 2}};
    for (const auto& [id, value] : tracks) EXPECT_EQ(track(id), value) << id;
}

TEST_F(WellingtonMap, SpainHasTheLargestArmyAndTheFrenchAreOutnumbered) {
    for (const char* other : {"british", "nord", "sud"}) EXPECT_GT(strength("spanish"), strength(other)) << other;
    EXPECT_LT(strength("nord") + strength("sud"), strength("british") + strength("spanish"));
}

TEST_F(WellingtonMap, EveryDuchyHasOneFlagAndNoEnemyButTheBesiegersOfCiudadRodrigo) {
    const Json setup = data_file("scenarios.json")["scenarios"][0]["setup"];
    std::multiset<std::string> flagged;
    for (const Json& item : setup) {
        for (const std::string& place : texts_field(item, "places")) flagged.insert(place);
    }
    for (const std::string& place : places_where([](const PlaceInfo&) { return true; })) {
        ASSERT_EQ(flagged.count(place), 1U) << place;
        const Side side = place == "Ciudad Rodrigo" ? pack().side("allies") : pack()[holder(place)].side;
        for (const auto& troops : troops_at(place))
            EXPECT_EQ(pack()[pack()[pack().troop(troops.first)].seat].side, side) << place;
        for (const PieceInfo& leader : pack().pieces) {
            EXPECT_TRUE(post_of(leader.id) != place || pack()[leader.seat].side == side) << leader.name;
        }
    }
}

}  // namespace
}  // namespace estafette
