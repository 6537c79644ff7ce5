#include "referee/judgement.hpp"

#include "games/war_and_peace/scene.hpp"

namespace estafette::war_and_peace {
namespace {

class WarAndPeaceJudgement : public Peninsula {
public:
    [[nodiscard]] std::string first_idea() const {
        Ideas ideas;
        box.rules().judgement()->suggest(table, open, ideas);
        return box.language().text_of(ideas.empty() ? open.choices.front()
                                                    : std::ranges::max(ideas, {}, &Idea::promise).order);
    }
    // The orders of its next move, up to the march.
    std::string next_move() {
        const Table before = table;
        std::string script;
        for (int orders = 0; orders < 6 && !has_words(script, "march") && !has_words(script, "end"); ++orders) {
            play(script);
            script += first_idea() + "\n";
            table = before;
        }
        return script;
    }
};

TEST_F(WarAndPeaceJudgement, TakesAFreeCityAndLeavesAGarrisonInItsOwn) {
    flag(coalition, {"Madrid"});
    army("soult", "french-infantry", 6, "Burgos");
    EXPECT_EQ(next_move(), "select Soult\ndrop 1 French infantry\nforce march to Madrid\n");
}

TEST_F(WarAndPeaceJudgement, AttacksAtGoodOddsButNotAtBad) {
    fed_army("soult", "french-infantry", 6, "T15");
    fed_army("cuesta", "spanish-infantry", 4, "T16");
    flag(coalition, {"Bordeaux"});
    stage(Stage::Fighting, french);
    play("");
    EXPECT_EQ(first_idea(), "attack T16 from T15");
    stage(Stage::Fighting, coalition);
    play("");
    ASSERT_TRUE(offers("attack T15 from T16"));
    EXPECT_EQ(first_idea(), "end");
}

TEST_F(WarAndPeaceJudgement, SendsALeaderForTroopsWhoHaveNone) {
    post("french-infantry", 8, "Bordeaux");
    put("victor", "Toulouse");
    EXPECT_EQ(next_move(), "select Victor alone\nmarch to Bordeaux\n");
}

TEST_F(WarAndPeaceJudgement, PlaysACardThatHelps) {
    post("spanish-infantry", 5, "Saragossa");
    fed_army("victor", "french-infantry", 5, "Saragossa");
    give("france", {1});
    stage(Stage::Fighting, french);
    play("");
    EXPECT_EQ(first_idea(), "play Siege Guns on Saragossa");
}

}  // namespace
}  // namespace estafette::war_and_peace
