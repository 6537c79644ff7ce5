// What players may write, and the standing order that it is taken for.
#include "games/wellington/standing_scene.hpp"

namespace estafette::wellington {
namespace {

TEST_F(StandingOrders, AreReadInManyWordingsAndEchoedInOne) {
    give("britain", {15, 23, 24, 41, 48, 71});
    begin();
    const std::vector<std::pair<std::string, std::string>> wordings{
        {"always flag for Spain", "always flag for spain"},
        {"stand if it is in Madrid", "stand if it is in Madrid"},
        {"intercept with Hill only if stronger", "intercept with Hill if stronger"},
        {"intercept at 2:1", "intercept if the odds are 2 to 1 or better"},
        {"evade if outnumbered 2 to 1", "evade if the odds are 1 to 2 or worse"},
        {"evade if attacked by Soult", "evade if attacked and Soult is there"},
        {"don't evade if not outnumbered", "never evade unless outnumbered"},
        {"if outnumbered: evade", "evade if outnumbered"},
        {"lose infantry first", "lose soldiers first"},
        {"lose Spaniards first", "lose Spanish first"},
        {"play Sappers if Elvas is besieged", "play Sappers & Pioneers if besieged and it is in Elvas"},
        {"play 23 on Marmont at an interception", "play Humbugged on Marmont at every interception"},
        {"play Hand of God if they play Dragoons", "play The Hand of God if the enemy plays Dragoons"},
        {"play Hand of God when Russian Front is played", "play The Hand of God if Russian Front is played"},
        {"save Rally", "keep Rally!"},
        {"keep Forlorn Hope for a siege", "keep The Forlorn Hope unless at any siege"},
        {"pass for the rest of the round", "pass until the end of the round"},
        {"pass at every march until my next impulse", "pass at every march until my move"},
        {"ask me before every battle", "ask me at every battle"},
        {"always ask me at sieges, once", "ask me at every siege once"}};
    for (const auto& [said, meant] : wordings) {
        EXPECT_THAT(send("britain", said).done, ElementsAre(meant));
        EXPECT_THAT(standing("britain"), ElementsAre(meant));
        EXPECT_THAT(send("britain", "cancel " + meant).done, ElementsAre(HasSubstr("cancel standing order")));
    }
}

TEST_F(StandingOrders, AreNotMadeOfOrdinaryAnswers) {
    army("clausel", 2, "Toledo");
    give("nord", {24});
    begin();
    send("nord", "pass until my move");
    attack();
    EXPECT_NE(reason_against("nord", "intercept with Clausel at Talavera"), "");
    EXPECT_THAT(send("nord", "don't intercept").done, ElementsAre("pass"));
    EXPECT_FALSE(box.standing_language().parse(words_of("keep hand")).standing);
    EXPECT_THAT(reason_against("nord", "cancel my orders"), HasSubstr("no orders waiting"));
    EXPECT_THAT(standing("nord"), ElementsAre("pass until my move"));
}

TEST_F(StandingOrders, AConditionIsNeverDroppedFromTheRestOfItsLine) {
    give("britain", {96, 98});
    begin();
    EXPECT_THAT(reason_against("britain", "if outnumbered: play 96; play 98 on Hill"), HasSubstr("for it alone"));
    EXPECT_THAT(reason_against("britain", "if Madrid is ours: build 1 in Porto; if Lisbon is ours: build 1 in Lisbon"),
                HasSubstr("one condition"));
    EXPECT_THAT(reason_against("britain", "if outnumbered: evade\notherwise: stand"), HasSubstr("with \"unless\""));
    EXPECT_EQ(pile_of(98), "britain");
    EXPECT_EQ(track("cp"), 3);
}

}  // namespace
}  // namespace estafette::wellington
