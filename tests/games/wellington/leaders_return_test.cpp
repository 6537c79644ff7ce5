#include "games/wellington/interphase_scene.hpp"

namespace estafette::wellington {
namespace {

using LeadersReturn = InterphaseScene;

TEST_F(LeadersReturn, ReplacementCostsHalfTheCommandRatingRoundedUp) {
    impulse("sud", 10);
    play("rebuild Suchet in Toulouse");
    EXPECT_EQ(track("cp"), 7);
    play("rebuild Soult in Perpignan");
    EXPECT_EQ(track("cp"), 2);
    EXPECT_THAT((std::array{at("suchet"), at("soult")}), ElementsAre("Toulouse", "Perpignan"));
}

TEST_F(LeadersReturn, FromTheRegroupBoxItCostsOne) {
    put("soult", "Regroup Box");
    impulse("sud", 1);
    play("");
    EXPECT_THAT(refusal("rebuild Suchet in Toulouse"), HasSubstr("costs 3 CP"));
    play("rebuild Soult in Toulouse");
    EXPECT_EQ(track("cp"), 0);
}

TEST_F(LeadersReturn, ReplacementNeedsAControlledHomeKeyOfHisOwnPower) {
    flag("britain", {"Perpignan"});
    impulse("sud", 3);
    play("");
    for (const std::string place : {"Tarbes", "Bayonne", "Sevilla", "Perpignan"})
        EXPECT_THAT(refusal("rebuild Suchet in " + place), HasSubstr("Home key")) << place;
    EXPECT_THAT(refusal("rebuild Joseph in Toulouse"), HasSubstr("not one of"));
}

TEST_F(LeadersReturn, ALeaderReplacedInABesiegedFortressFightsAndRegroupsIfHeLoses) {
    put("sud", 1, "Valencia");
    impulse("spain", 3);
    play("rebuild Blake in Valencia\nstand\ndice 2\ndice 3: 5");
    EXPECT_EQ(at("blake"), "Regroup Box");
}

TEST_F(LeadersReturn, ALeaderSacrificedInSpainComesBackInFranceInALaterImpulse) {
    put("drouet", "Osuna");
    put("spanish", 2, "Granada");
    impulse("sud", 3);
    play("move Drouet to Granada\nstand\ndice 2\ndice 2: 6\ndice 1");
    EXPECT_THAT(refusal("rebuild Drouet in Toulouse"), HasSubstr("impulse in which he left"));
    play("play 84 for CP\nend");
    impulse("sud", 2);
    play("rebuild Drouet in Toulouse");
    EXPECT_EQ(at("drouet"), "Toulouse");
}

TEST_F(LeadersReturn, ReinforcementCpReplaceALeader) {
    finish_turn();
    play("end\nrebuild Soult in Toulouse");
    EXPECT_EQ(track("cp"), 12 - 5);
}

TEST_F(LeadersReturn, ATransferBringsACutOffLeaderHomeWithoutHisMen) {
    army("soult", 3, "Sevilla");
    finish_turn();
    play("end\ntransfer Soult to Toulouse");
    EXPECT_EQ(at("soult"), "Toulouse");
    EXPECT_THAT((std::array{sp("sud", "Sevilla"), track("cp"), track("deployments")}), ElementsAre(3, 12 - 4, 2));
    EXPECT_THAT(refusal("deploy Soult to Tarbes"), HasSubstr("deployed already"));
}

TEST_F(LeadersReturn, ATransferNeedsALeaderOnTheMapAndAFreeHomeKey) {
    put("soult", "Sevilla");
    put("british", 1, "Perpignan");
    finish_turn();
    play("end");
    for (const std::string place : {"Tarbes", "Bayonne", "Perpignan"})
        EXPECT_THAT(refusal("transfer Soult to " + place), HasSubstr("Home key")) << place;
    EXPECT_THAT(refusal("transfer Suchet to Toulouse"), HasSubstr("Force Pool"));
}

TEST_F(LeadersReturn, ATransferMustBePaidFor) {
    put("hill", "Elvas");
    finish_turn();
    EXPECT_THAT(refusal("transfer Hill to Porto"), HasSubstr("costs 4 CP"));
}

TEST_F(LeadersReturn, InAnImpulseALeaderOnTheMapCannotBeSentFor) {
    put("soult", "Sevilla");
    impulse("sud", 6);
    play("");
    EXPECT_EQ(refusal("transfer Soult to Toulouse"), "That is done only between turns.");
    EXPECT_EQ(refusal("rebuild Soult in Toulouse"), "Soult is on the map.");
}

}  // namespace
}  // namespace estafette::wellington
