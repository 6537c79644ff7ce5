// Each scenario's opening against the printed deployment, which is copied here in its own order and notation.
#include <map>

#include "games/war_and_peace/scene.hpp"

namespace estafette::war_and_peace {
namespace {

// By place, then by a leader's name, "(0)" or "(1)" for an unnamed one, or a kind of troops.
using Deployment = std::map<std::string, std::map<std::string, int>>;

std::string troops_meant(const std::string& nation, const std::string& code) {
    static const std::map<std::string, std::string> special{{"CC", "Cossacks"},
                                                            {"GI", "Guard infantry"},
                                                            {"GC", "Guard cavalry"},
                                                            {"LB", "Les Blancs"},
                                                            {"IMP", "Imperial garrison"}};
    static const std::map<std::string, std::string> kinds{
        {"I", "infantry"}, {"C", "cavalry"}, {"M", "militia"}, {"P", "partisan"}};
    return special.contains(code) ? special.at(code) : nation + " " + kinds.at(code);
}

// A line without a colon names the nation of those that follow.
Deployment printed(std::string_view text) {
    Deployment deployment;
    std::string nation;
    for (const std::string& line : parts_of_cell(text, "\n")) {
        const Words halves = parts_of_cell(line, ":");
        if (halves.size() == 1) nation = line;
        for (const std::string& place : halves.size() == 2 ? parts_of_cell(halves[0], ",") : Words()) {
            for (const std::string& item : parts_of_cell(halves[1], ",")) {
                const std::size_t digits = item.find_first_not_of("0123456789");
                deployment[place][digits == 0 ? item : troops_meant(nation, item.substr(digits))] +=
                    digits == 0 ? 1 : std::stoi(item);
            }
        }
    }
    return deployment;
}

// Only those lines of the set-up that have the label.
Deployment set_up(const std::string& scenario, Label label = Label::Published) {
    const Pack& pack = box_with_scenario("war-and-peace-" + scenario)->pack();
    const Scenario& start = pack.scenario("war-and-peace-" + scenario);
    Deployment deployment;
    for (std::size_t i = 0; i < start.setup.size(); ++i) {
        if (start.labels[i] != label) continue;
        if (const auto* troops = std::get_if<TroopsMoved>(&start.setup[i]))
            deployment[pack[troops->to].name][pack[troops->troop].name] += troops->count;
        if (const auto* moved = std::get_if<PieceMoved>(&start.setup[i])) {
            const PieceInfo& piece = pack[moved->piece];
            ++deployment[pack[moved->to].name]
                        [piece.number("unnamed") > 0 ? fmt::format("({})", piece.number("rating")) : piece.name];
        }
    }
    return deployment;
}

void expect_opening(const std::string& scenario, const std::string& text) {
    Deployment wanted = printed(text);
    Deployment found = set_up(scenario);
    for (const auto& [place, forces] : wanted) EXPECT_EQ(found[place], forces) << scenario << " at " << place;
    EXPECT_EQ(found.size(), wanted.size()) << scenario;
    const bool partly_ours = scenario == "spain-1808" || scenario == "spain-1811";
    EXPECT_EQ(set_up(scenario, Label::House).empty(), !partly_ours) << scenario;
}

TEST(WarAndPeaceOpening, Kosciuszko) {
    expect_opening("kosciuszko", R"(Polish
        Minsk: Poniatowski, 4I, 1C
        Pinsk: Kosciuszko, 2I
        Warsaw: (0), 2I, 1C
        Cracow: (0), 1I, 1C
        Grodno, Brest-Litovsk, Posen: (0), 1I
        Force Pool: 5I, 2P
        Russian
        Kiev: Kakhovsky, Kutuzov, Tormazov, 10I, 2C, 1CC
        Riga: Krechnikov, Dolgurkov, 6I, 1C, 1CC
        Smolensk: (0), 3I, 1C, 1CC
        Pskov: (0), 3I, 1C
        Moscow: (0), 2I, 1GI
        St. Petersburg: 2GI, 1GC)");
}

TEST(WarAndPeaceOpening, LaMarseillaiseAndSambreEtMeuse) {
    const std::string april = R"(French
        Paris: 2I
        Lille: (1), 3I
        Amiens: (1), 3I, 1C
        CC18: (0), 3I
        Rheims: Lafayette, Doumouriz, 5I, 1C
        Metz: Kellerman, 4LB
        Verdun: 2I
        Strasbourg: (0), (0), 9I, 1C
        Lyon: (0), 2I
        Grenoble, Dijon, Marseilles, Toulon, Toulouse, Bordeaux, Bayonne: 1I
        Austrian
        EE19: Beaulieu, (0), 5I, 1C
        Milan: 2I
        Prague: (0), 5I, 1C
        Brussels, Namur, Liege, Antwerp, Amsterdam, Coblenz, Mainz, Cologne, Stuttgart, Baden, Ulm, Munich: 1IMP
        Piedmontese
        Turin: Colli, 5I
        Prussian
        Brunswick: Brunswick, 3I, 1C
        Cassel: (0)
        Brunswick
        Brunswick: 2I
        Hessian
        Cassel: 2I)";
    expect_opening("marseillaise", april);
    expect_opening("sambre-et-meuse", april + R"(
        Leader Pool: Desaix, Massena, Moreau, Kleber, Victor, Augereau, Joubert
        Leader Pool: Davidovich, Wurmser, Quasdanovich, Mezaros, Mack, York)");
}

TEST(WarAndPeaceOpening, ItalyAndGermany) {
    expect_opening("1796", R"(French
        P23: Bonaparte, Massena, Augereau, (0), 11I, 1C
        P22: (0), 2I, 1C
        S21, Geneva, Grenoble: 1I
        Lyon: Kellerman, 1I
        Verdun: Moreau, 5I, 1C
        Metz: (0), 5I
        Liege: Jourdan, 5I, 2C
        Coblenz, Mainz: (1), 3I
        Cologne: 2I
        Paris: 5I
        Toulon, Brussels, Namur, Rheims, Antwerp: 1I
        Austrian
        Q24: Beaulieu, 5I, 1C
        Turin, P25, Milan, T24: (0), 1I, 1C
        P27: 1C
        Frankfurt: Charles, 5I, 2C
        DD23, CC24: (0), 5I, 1C
        Ulm: Wurmser, 5I, 2C
        Baden: Quasdanovich, 5I
        Stuttgart: Davidovich, 5I
        Munich: Mezaros, 1I
        Prague, Vienna: 1I
        Piedmontese
        Turin: Colli, 5I)");
}

TEST(WarAndPeaceOpening, Suvarov) {
    expect_opening("suvarov", R"(French
        Paris: Moreau, (0), 10I
        Brussels: Brune, 5I, 1C
        Frankfurt: Jourdan, 5I, 1C
        Strasbourg, Venice: (0), 5I, 1C
        Geneva: Massena, 5I, 1C
        Milan: (0), 2I
        Genoa: 2I
        Toulon, Lyon, Verdun, Antwerp, Amsterdam, Namur, Rheims, Mainz, Cologne, Coblenz, Zurich, Mantua, Florence: 1I
        Austrian
        Trieste: Melas, Kray, 8I, 2C
        Prague: Charles, (0), 8I, 2C
        Ulm: Wurmser, 4I, 1C
        Baden: Quasdanovich, 4I, 1C
        Wurzburg: (0), 4I, 1C
        Munich, Vienna: 2I
        Russian
        Trieste: Suvarov, (0), 5I, 1C, 1CC
        Vienna: Rimsky-Korsakov, (0), 5I, 1C, 1CC
        Russian expeditionary
        North Sea: (0), 4I, Russian Transport
        English
        North Sea: York, 4I, English Transport
        Piedmontese
        Turin: Colli, 2I)");
}

TEST(WarAndPeaceOpening, Spain1808To1810) {
    expect_opening("spain-1808", "");
    expect_opening("spain-1809", R"(French
        Madrid: Joseph, Jourdan, 3I, 1C
        Oporto: Soult, Victor, 5I, 1C
        Barcelona: (0), 1I
        Bayonne: (0), 2I
        K8, K9, K10, L4, Toulouse, Bordeaux, Corunna, Burgos, San Sebastian, Ciudad Rodrigo, Toledo, Talavera: 1I
        Saragossa, Pamplona: 1I
        Force Pool: 3I
        Josefino
        Madrid: 1I
        Swiss
        Oporto: 1I
        Italian
        Barcelona: 1I
        Spanish
        Valencia: Blake, 3I, 2M, 1C
        Seville: Castanos, 3M
        Granada: Cuesta, 3M
        Badajoz: Palafox, 4I, 1C
        Force Pool: 10I, 1C, 2M, 3P
        English
        Lisbon: Wellington, Beresford, Uxbridge, (0), 5I
        Gibraltar: 1I
        KGL
        Lisbon: 1I
        Portuguese
        Lisbon: 1I, 1M
        Vimiero: 1M
        Force Pool: 7I, 1C, 5M, 2P)");
    expect_opening("spain-1810", R"(French
        Madrid: Joseph, Bessieres, 3I
        Ciudad Rodrigo: Marmont, 4I, 1C
        Oporto: Massena, Victor, 8I, 1C
        Barcelona: (0), 1I
        Bayonne: (0), 5I
        K8, K9, K10, L4, Toulouse, Bordeaux, Corunna, Burgos, San Sebastian, Toledo, Talavera, Saragossa: 1I
        Badajoz, Pamplona: 1I
        Force Pool: 5I
        Josefino
        Madrid: 1I
        Swiss
        Oporto: 1I
        Italian
        Barcelona: 1I
        Spanish
        Valencia: Blake, 3I, 2M, 1C
        Cadiz: Castanos, 3M
        Granada: Cuesta, 3M
        Seville: Palafox, 2I, 1C
        Cordoba: 2M
        Force Pool: 14I, 1C, 3P
        English
        G2: Wellington, Uxbridge, 5I
        Lisbon: Beresford, (0)
        Gibraltar: 1I
        KGL
        G2: 1I
        Portuguese
        G2: 2I, 2M
        Lisbon: 1I, 2M
        Vimiero: 2M
        Force Pool: 4I, 1C, 2P)");
}

TEST(WarAndPeaceOpening, Spain1811To1813) {
    expect_opening("spain-1811", R"(French
        Vimiero: Massena, 5I, 1C
        Oporto: 1I
        English
        G2: Wellington, 4I
        Lisbon: Beresford, Hill, 1I
        Gibraltar: (0), 1I
        KGL
        G2: 1I
        Portuguese
        G2: 2I
        Lisbon: 2I, 1C, 2M
        Force Pool: 4I, 4M)");
    const std::string both_years = R"(French
        K10, O16, Toulouse, Bordeaux, San Sebastian: 1I
        Madrid: Joseph
        Force Pool: 5I, 2C
        Italian
        Barcelona, Saragossa: 1I
        Force Pool: 1I, 1C
        Neapolitan
        Pamplona: 1I
        Rhine
        Talavera: 1I
        Josefino
        Madrid: 1I
        Swiss
        Force Pool: 1I
        Spanish
        Force Pool: 4I, 2C
        English
        L4: Wellington, Uxbridge, 1C, 5I
        Lisbon: Beresford
        Force Pool: 1I
        KGL
        L4: 1I
        Portuguese
        L4: 2I
        Lisbon: 2I, 3M
        Oporto, Vimiero, Lagos: 1M
        Force Pool: 4I, 1C
    )";
    expect_opening("spain-1812", both_years + R"(French
        Seville: Soult, 2I, 1C
        K8: Marmont, 2I, 1C
        K9, L6, N7: (0), 2I
        I14: (1), 3I
        H5: (1), 2I
        F7, K16, Pamplona, Bayonne, Burgos, Toledo, Cordoba, Badajoz, Ciudad Rodrigo: 1I
        Polish
        Seville: 1I
        Rhine
        Granada: 1I
        Italian
        I14: 1I, 1C
        Spanish
        L5: La Romana, 2I
        Valencia: Blake, 2I, 1C, 1M
        Cadiz: Castanos, 2I, 4M
        Cartagena: Cuesta, 2I, 4M
        Baylen: Palafox, 2I, 1M
        English
        G3: Hill, 2I
        Gibraltar: (0), 2I
        Portuguese
        G3: 1I)");
    expect_opening("spain-1813", both_years + R"(French
        Madrid, K9: 1I
        Toledo: Soult, 2I, 1C
        L7: Marmont, 2I, 1C
        Valencia: (1), 2I
        Burgos, Bayonne: (0), 2I
        Rhine
        Toledo: 1I
        Italian
        Valencia: 1I, 1C
        K16, I14: 1I
        Spanish
        O7: Castanos, 2I, 1M
        Ciudad Rodrigo: La Romana, 2I, 1C
        Cartagena: Blake, 2I, 1M
        Cadiz: Cuesta, 2I, 4M
        Seville: Palafox, 2I, 4M
        English
        I5: Hill, 2I
        Gibraltar: 1I
        Cartagena: (0), 2I
        Portuguese
        I5: 1I)");
}

TEST(WarAndPeaceOpening, TheLinesAreEntrenchedAndMadridIsSupplied) {
    for (const std::string year : {"1808", "1809", "1810", "1811", "1812", "1813"}) {
        const Pack& pack = box_with_scenario("war-and-peace-spain-" + year)->pack();
        const Table table = starting_table(pack, "war-and-peace-spain-" + year);
        const Edition edition(pack);
        const Terms terms(edition, table.track(edition.scenario) - 1);
        const Board board(edition, terms, table);
        EXPECT_EQ(board.marker(edition.entrenched, pack.place("G2")), year == "1810" || year == "1811" ? 1 : 0) << year;
        EXPECT_TRUE(board.is_supplied(pack.troop("french-infantry"), pack.place("Madrid"))) << year;
    }
}

TEST(WarAndPeaceMap, EachHexThatAScenarioNamesIsOpenGroundWhereItsSetUpImplies) {
    struct Spot {
        const char *scenario, *hex, *city;
        int within;
    };
    for (const auto& [scenario, hex, city, within] : std::vector<Spot>{{"spain-1812", "G2", "Lisbon", 1},
                                                                       {"spain-1812", "G2", "Vimiero", 1},
                                                                       {"spain-1812", "G3", "Badajoz", 1},
                                                                       {"spain-1812", "F7", "Cordoba", 1},
                                                                       {"spain-1812", "H5", "Badajoz", 1},
                                                                       {"spain-1812", "I5", "Ciudad Rodrigo", 2},
                                                                       {"spain-1812", "I14", "Valencia", 1},
                                                                       {"spain-1812", "K8", "Madrid", 1},
                                                                       {"spain-1812", "K9", "Madrid", 1},
                                                                       {"spain-1812", "K10", "Burgos", 2},
                                                                       {"spain-1812", "K16", "Barcelona", 2},
                                                                       {"spain-1812", "L4", "Ciudad Rodrigo", 2},
                                                                       {"spain-1812", "L4", "Oporto", 1},
                                                                       {"spain-1812", "L5", "Ciudad Rodrigo", 1},
                                                                       {"spain-1812", "L6", "Ciudad Rodrigo", 1},
                                                                       {"spain-1812", "L7", "Madrid", 3},
                                                                       {"spain-1812", "N7", "Burgos", 4},
                                                                       {"spain-1812", "O7", "Corunna", 5},
                                                                       {"spain-1812", "O16", "Toulouse", 2},
                                                                       {"1796", "P22", "Toulon", 2},
                                                                       {"1796", "P23", "Genoa", 1},
                                                                       {"1796", "P25", "Genoa", 1},
                                                                       {"1796", "P27", "Florence", 1},
                                                                       {"1796", "Q24", "Genoa", 1},
                                                                       {"1796", "S21", "Grenoble", 1},
                                                                       {"1796", "T24", "Turin", 1},
                                                                       {"1796", "CC18", "Rheims", 1},
                                                                       {"1796", "CC24", "Mainz", 1},
                                                                       {"1796", "DD23", "Coblenz", 1},
                                                                       {"1796", "EE19", "Brussels", 1}}) {
        const Pack& pack = box_with_scenario(std::string("war-and-peace-") + scenario)->pack();
        EXPECT_EQ(pack[pack.place(hex)].name, hex);
        EXPECT_LE(pack.grid.distance(pack.place(hex), pack.place(city)), within) << hex;
    }
}

TEST(WarAndPeaceMap, ThePeninsulaHasFifteenMajorCitiesAndTheSheetsAgree) {
    const Pack& spain = box_with_scenario("war-and-peace-spain-1809")->pack();
    EXPECT_EQ(PlaceSet(spain, "major in spain, major in portugal, major in gibraltar").size(), 15);
    const Pack& middle = box_with_scenario("war-and-peace-1796")->pack();
    const Pack& poland = box_with_scenario("war-and-peace-kosciuszko")->pack();
    EXPECT_EQ(spain[spain.place("Madrid")].id, middle[middle.place("Madrid")].id);
    EXPECT_EQ(poland[poland.place("Posen")].id, middle[middle.place("Posen")].id);
    for (const Pack* sheet : {&spain, &poland}) {
        int shared = 0;
        for (const Place place : sheet->grid.places()) {
            const Place same = middle.places.find((*sheet)[place].id);
            if (!same) continue;
            ++shared;
            EXPECT_EQ((*sheet)[(*sheet)[place].terrain].id, middle[middle[same].terrain].id);
            EXPECT_EQ((*sheet)[place].caption, middle[same].caption);
            for (const Place next : sheet->grid.neighbours(place)) {
                const Place beside = next ? middle.places.find((*sheet)[next].id) : Place();
                if (!beside) continue;
                ASSERT_TRUE(middle.grid.adjacent(same, beside)) << middle[same].id;
                EXPECT_EQ((*sheet)[sheet->grid.link_between(place, next)].features.size(),
                          middle[middle.grid.link_between(same, beside)].features.size());
            }
        }
        EXPECT_GT(shared, 40);
    }
    // Warsaw is 715 miles from Moscow, and Paris 640 from Vienna.
    EXPECT_NEAR(40 * poland.grid.distance(poland.place("Warsaw"), poland.place("Moscow")), 715, 150);
    EXPECT_NEAR(40 * middle.grid.distance(middle.place("Paris"), middle.place("Vienna")), 640, 100);
}

}  // namespace
}  // namespace estafette::war_and_peace
