#include "games/wellington/scene.hpp"

namespace estafette::wellington {
namespace {

// Hill is rated 2 and Marmont 2. The British bonus is 1 and the French 2.
class Odds : public Scene {
public:
    std::string odds_of(const std::string& order) {
        play("");
        return box.rules().odds(table, open.seat, box.language().matches(words_of(order), open.choices).at(0));
    }
};

TEST_F(Odds, AMarchOnTheEnemyCountsOnlyThoseWhoGo) {
    flag("spain", {"Almaraz"});
    army("hill", 4, "Almaraz");
    army("marmont", 3, "Talavera de la Reina");
    impulse("britain", 3);
    EXPECT_EQ(odds_of("move Hill to Talavera with 1"), "4 dice against 7");
    EXPECT_EQ(odds_of("move 2 from Almaraz to Talavera"), "3 dice against 7");
    EXPECT_EQ(odds_of("move Hill to Caceres"), "");
    EXPECT_EQ(odds_of("move Hill to Talavera"), "7 dice against 7");
    play("move Hill to Talavera\nstand\ndice 7: 5\ndice 7");
}

TEST_F(Odds, ASiegeIsTheArmyAgainstTheFortress) {
    army("hill", 4, "Badajoz");
    impulse("britain", 3);
    EXPECT_EQ(odds_of("besiege Badajoz with Hill"), "7 dice against 3");
}

}  // namespace
}  // namespace estafette::wellington
