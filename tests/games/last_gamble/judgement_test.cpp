// The computer's choices in set positions. The ground about S2722 is clear.
#include "computer/contest.hpp"
#include "field_fixture.hpp"
#include "referee/referee.hpp"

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

// On the first night of this game a division has a March Order, and the rest of its corps has none.
TEST_F(GambleComputer, NeverSendsAUnitWhereItHasJustSentIt) {
    Order last;
    const auto watch = [&](const Table& now, const Question& /*question*/, const Order& order) {
        if (order == last && box->language().named_in(order).verb == "send")
            throw std::logic_error(box->language().text_of(order));
        if (now.track(pack.track("day")) > 15) throw GameOver{{.text = "The night is over."}};
        last = order;
    };
    Table campaign = starting_table(pack, "last-gamble-campaign");
    EXPECT_EQ(play_contest(*box, campaign, Pace::Brisk, {Seats::all_seeing(), 100, 64, watch}, 29).playout.result.text,
              "The night is over.");
}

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
