#include "games/wellington/talavera.hpp"

namespace estafette::wellington {
namespace {

// Britain holds Call for Reinforcements as Hill attacks.
class CalledInterception : public TalaveraScene {
public:
    void call(const std::string& script) {
        give("britain", {40});
        hill_attacks("play 40\n" + script);
    }
    bool can_call() {
        give("britain", {40});
        hill_attacks("dice 7\ndice 7: 5");
        return was_offered(40);
    }
};

TEST_F(CalledInterception, TheAttackerBringsAnArmyFromTwoDuchiesAtNoCost) {
    army("beresford", 3, "Ciudad Rodrigo");
    call("intercept with Beresford\ndice 2: 3 4\ndice 11: 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(sp("british", talavera), 7);
    EXPECT_EQ(track("cp"), 2);
    EXPECT_THAT(refusal("move Beresford to Almaraz"), HasSubstr("can move no further"));
}

TEST_F(CalledInterception, TheDefenderBringsAnArmyFromTwoDuchiesAndAddsOneForAFriendlyDuchy) {
    army("clausel", 2, "Madrid");
    give("nord", {108});
    hill_attacks("play 108\nintercept with Clausel\ndice 2: 3 3\ndice 7\ndice 10: 5");
    EXPECT_EQ(at("clausel"), talavera);
}

TEST_F(CalledInterception, AnArmyThatFailsStaysWhereItIsForTheImpulse) {
    army("beresford", 3, "Ciudad Rodrigo");
    call("intercept with Beresford\ndice 2: 3 3\ndice 7: 5\ndice 7\nretreat to Toledo");
    EXPECT_EQ(at("beresford"), "Ciudad Rodrigo");
    EXPECT_THAT(refusal("move Beresford to Almaraz"), HasSubstr("can move no further"));
}

TEST_F(CalledInterception, ThoseWhoJoinABeatenAttackerRetreatTheWayHeCame) {
    army("beresford", 3, "Aranjuez");
    call("intercept with Beresford\ndice 2: 3 4\ndice 11\ndice 7: 5");
    EXPECT_EQ(at("beresford"), "Almaraz");
    EXPECT_EQ(sp("british", "Almaraz"), 7);
}

TEST_F(CalledInterception, NobodyIsPickedUpOrDroppedOnTheWay) {
    army("beresford", 3, "Aranjuez");
    put("british", 1, "Toledo");
    call("intercept with Beresford\ndice 2: 3 4\npass\ndice 11\ndice 7: 5");
    EXPECT_EQ(sp("british", "Toledo"), 1);
}

TEST_F(CalledInterception, EachPassTakesOneFromTheRollAndCostsAttrition) {
    army("beresford", 3, "Salamanca");
    call("intercept with Beresford\ndice 2: 4 5\ndice 4: 6\ndice 3: 6\ndice 9: 5\ndice 7\nretreat to Toledo");
    EXPECT_THAT(told, HasSubstr("That makes 9 "));
    EXPECT_EQ(sp("british", talavera), 5);
}

TEST_F(CalledInterception, TheEasierOfTwoWaysIsTaken) {
    army("beresford", 3, "Madrid");
    call("intercept with Beresford\ndice 2: 3 4\ndice 11: 5\ndice 7");
    EXPECT_EQ(at("beresford"), talavera) << "by Toledo, and not over the passes of Avila";
}

TEST_F(CalledInterception, AGroupOfTwoPowersComesOnOneRoll) {
    army("wellington", 2, "Ciudad Rodrigo");
    army("blake", 1, "Ciudad Rodrigo");
    call("intercept with Wellington and Blake\ndice 2: 2 2\ndice 15: 5\ndice 7");
    EXPECT_EQ(pools.at(1), "5 Wellington, 1 Hill, 1 Blake, 7 strength, 1 British");
}

TEST_F(CalledInterception, SoldiersWithNoLeaderComeFourAtATime) {
    put("spanish", 5, "Ciudad Rodrigo");
    call("");
    EXPECT_EQ(refusal("intercept with 4 from Ciudad Rodrigo"), "");
    EXPECT_NE(refusal("intercept with 5 from Ciudad Rodrigo"), "");
}

TEST_F(CalledInterception, NobodyComesFromThreeDuchiesOrOverARiver) {
    army("beresford", 3, "Fuentes d'Oñoro");
    army("blake", 3, "Cáceres");
    EXPECT_FALSE(can_call());
}

TEST_F(CalledInterception, NobodyComesThroughTheEnemy) {
    army("beresford", 3, "Aranjuez");
    put("sud", 1, "Toledo");
    EXPECT_FALSE(can_call());
}

TEST_F(CalledInterception, NobodyComesThroughAnEnemyFortress) {
    army("beresford", 3, "Aranjuez");
    table.apply(MarkerSet{edition.hasty_fort, pack.place("Toledo").index, 2});
    EXPECT_FALSE(can_call());
}

TEST_F(CalledInterception, AnArmyThatHasFoughtInTheImpulseDoesNotCome) {
    army("beresford", 3, "Ciudad Rodrigo");
    play("besiege Ciudad Rodrigo\ndice 6\ndice 3");
    EXPECT_FALSE(can_call());
}

TEST_F(CalledInterception, WithoutACardOnlyArmiesComeAndOnlyFromTheNextDuchy) {
    army("clausel", 2, "Madrid");
    put("nord", 2, "Toledo");
    army("drouet", 0, "Avila");
    hill_marches("pass");
    EXPECT_THAT(choices(), Contains("stand")) << "Drouet alone was asked";
}

}  // namespace
}  // namespace estafette::wellington
