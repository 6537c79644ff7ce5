// The computer's choices in set positions. The ground about S2722 is clear.
#include "field_fixture.hpp"

namespace estafette::last_gamble {
namespace {

class GambleComputer : public Field {
public:
    GambleComputer() { clear("sambre", 16, 13); }

    // Its orders until the French turn is over.
    std::string french_turn() {
        std::string orders;
        begin();
        for (int given = 0; given < 50 && !match->now().result && asked() == "french"; ++given) {
            const std::string order = match->computer_order(pack.seat("french"), given, 100);
            play(order);
            orders += order + '\n';
        }
        return orders;
    }
};

TEST_F(GambleComputer, TakesAnObjectiveThatIsLeftEmpty) {
    put("soye S1811");
    french_turn();
    EXPECT_EQ(marked("control", "S1808"), 1);
}

TEST_F(GambleComputer, DoesNotCloseWithAnEnemyFiveTimesAsStrong) {
    put("penne S2724 maitland S2721 byng S2721");
    french_turn();
    EXPECT_GT(gap("penne", "S2721"), 1);
    EXPECT_TRUE(on_map("penne"));
}

// At 3 to 1 a 1 is only a retreat.
TEST_F(GambleComputer, CutsTheRetreatOfALoneUnit) {
    put("soye S2724 bauduin S2720 6th-infantry S2722");
    french_turn();
    EXPECT_TRUE(was_told("There is no retreat from S2722."));
}

TEST_F(GambleComputer, PlaysTheCardThatFreesACorpsAndKeepsOneThatWouldCostPoints) {
    put("soye S2724 bauduin S2724 6th-infantry S2722");
    mark("die", "french-ii-corps", 4);
    give("french", {108, 111});
    EXPECT_TRUE(has(french_turn(), "attack S2722"));
    EXPECT_NE(pile_of(108), "french");
    EXPECT_EQ(pile_of(111), "french");
}

}  // namespace
}  // namespace estafette::last_gamble
