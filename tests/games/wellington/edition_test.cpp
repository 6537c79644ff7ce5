#include "games/wellington/edition.hpp"

#include <gtest/gtest.h>

#include "games/games.hpp"
#include "table/refusal.hpp"

namespace estafette::wellington {
namespace {

TEST(WellingtonEdition, AMarkerOnTheWrongKindOfThingIsRefusedByName) {
    Pack pack = read_pack(box_with_scenario("wellington-1812")->pack_text());
    for (const Marker marker : pack.markers.ids()) {
        const Subject right = pack[marker].on;
        pack.markers[marker].on = right == Subject::Places ? Subject::Pieces : Subject::Places;
        try {
            const Edition edition(pack);
            ADD_FAILURE() << pack[marker].id;
        } catch (const Refusal& refusal) {
            EXPECT_TRUE(std::string(refusal.what()).starts_with("The marker \"" + pack[marker].id + "\" belongs on a "))
                << refusal.what();
        }
        pack.markers[marker].on = right;
    }
}

}  // namespace
}  // namespace estafette::wellington
