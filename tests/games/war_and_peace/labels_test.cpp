// What we supplied ourselves is not passed off as the booklet's.
#include "games/war_and_peace/scene.hpp"

namespace estafette::war_and_peace {
namespace {

const Pack& pack_of_scenario(const std::string& scenario) {
    return box_with_scenario("war-and-peace-" + scenario)->pack();
}

TEST(WarAndPeaceLabels, OurCellsInPublishedTablesAreHouse) {
    for (const auto& [scenario, id, cell] : {std::tuple("spain-1811", "partisans-1811", "1/Times"),
                                             {"spain-1811", "scenarios", "Goals/1811"},
                                             {"kosciuszko", "schedule", "2/At"},
                                             {"marseillaise", "nations-1792", "france/Supply"},
                                             {"sambre-et-meuse", "schedule-1792", "9/Every"},
                                             {"suvarov", "nations-1799", "france/Supply"},
                                             {"suvarov", "nations-1799", "england/Supply"}}) {
        const PrintedTable& table = pack_of_scenario(scenario).table(id);
        const auto label = table.labels.find(cell);
        EXPECT_TRUE(label != table.labels.end() && label->second == Label::House) << id << " " << cell;
    }
}

TEST(WarAndPeaceLabels, OnlyLeadersInTheBookletArePublished) {
    for (const auto& [scenario, leader, label] : {std::tuple("spain-1808", "moore", Label::House),
                                                  {"spain-1808", "spanish-a", Label::House},
                                                  {"spain-1809", "british-a", Label::Published},
                                                  {"kosciuszko", "polish-e", Label::Published},
                                                  {"kosciuszko", "polish-f", Label::House},
                                                  {"1796", "austrian-i", Label::Published},
                                                  {"1796", "austrian-j", Label::House}}) {
        const Pack& pack = pack_of_scenario(scenario);
        EXPECT_EQ(pack[pack.piece(leader)].label, label) << leader;
    }
}

}  // namespace
}  // namespace estafette::war_and_peace
