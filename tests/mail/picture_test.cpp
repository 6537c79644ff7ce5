#include "mail/picture.hpp"

#include <gtest/gtest.h>

#include "games/games.hpp"
#include "replay/map_svg.hpp"
#include "support/sitting.hpp"
#include "table/sight.hpp"

namespace estafette {
namespace {

TEST(Picture, OfAHugeMapShowsTheFrontAndNothingThatIsHidden) {
    Sitting sitting(box_with_scenario("last-gamble-campaign"), "last-gamble-campaign", 1);
    for (const char* seat : {"prussian", "anglo", "french"}) sitting.send(seat, "end");
    const Pack& pack = sitting.pack();
    Outlook outlook = sitting.outlook("anglo");
    const std::vector<Place> focus = focus_of(outlook, sitting.transcript({pack.seat("anglo")}));
    // The army's outpost at Frasnes is nearest to the French, and its reserve is 70 hexes away in Brussels.
    EXPECT_GT(std::ranges::count(focus, pack.place("S1815")), 0);
    for (const Place place : focus) EXPECT_LE(pack.grid.distance(place, pack.place("S1815")), 13);

    const std::string drawn = map_position_svg(outlook.view);
    Random random(1);
    const Table other = redealt(sitting.table(), {pack.seat("anglo")}, [&](int count) { return random.below(count); });
    ASSERT_FALSE(other == sitting.table());
    outlook.view = view_of(other, {pack.seat("anglo")});
    EXPECT_TRUE(map_position_svg(outlook.view) == drawn);
    EXPECT_EQ(drawn.find("Prussian Roadblock"), std::string::npos);
}

}  // namespace
}  // namespace estafette
