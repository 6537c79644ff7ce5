#include "games/wellington/cards/set_piece.hpp"

namespace estafette::wellington {
namespace {

using SeaCards = SetPiece;

TEST_F(SeaCards, Card69LandsOneSoldierAndABritishFlagWithoutFire) {
    put("british", 1, "Portsmouth");
    impulse("britain", 1);
    give("britain", {69});
    play("play 69 in Santander");
    EXPECT_EQ(sp("british", "Santander"), 1);
    EXPECT_EQ(holder("Santander"), "britain");
    EXPECT_EQ(refusal("convoy 1 from Portsmouth to Santander"), "") << "it is not the impulse's convoy";
}

TEST_F(SeaCards, Card69MayNotLandAtAFortressAGarrisonOrAFriendlyPort) {
    put("nord", 1, "Bilbao");
    impulse("spain", 0);
    give("spain", {69});
    play("");
    EXPECT_EQ(refusal("play 69 in Bordeaux"), "");
    for (const char* place : {"Barcelona", "Bilbao", "Vigo", "Madrid"})
        EXPECT_NE(refusal(std::string("play 69 in ") + place), "") << place;
}

TEST_F(SeaCards, Card93AllowsOneAssaultAndTheUsualConvoy) {
    put("british", 4, "Portsmouth");
    impulse("britain", 1);
    give("britain", {93});
    play("play 93 for an assault\nland 2 from Portsmouth at Santander\ndice 2\nconvoy 1 from Portsmouth to Lisbon");
    EXPECT_THAT((std::array{sp("british", "Santander"), track("cp")}), ElementsAre(2, 0));
    EXPECT_THAT(refusal("land 1 from Portsmouth at Bilbao"), HasSubstr("needs the Admiralty"));
}

TEST_F(SeaCards, Card93GivesTwoFreeConvoysBesidesThePaidOne) {
    put("british", 12, "Portsmouth");
    impulse("britain", 2);
    give("britain", {93});
    play("play 93 to convoy\nconvoy 5 from Portsmouth to Lisbon\nconvoy 5 from Portsmouth to Porto");
    EXPECT_EQ(track("cp"), 2);
    play("convoy 1 from Portsmouth to Cádiz");
    EXPECT_EQ(track("cp"), 1);
    EXPECT_THAT(refusal("convoy 1 from Portsmouth to Cádiz"), HasSubstr("had its one convoy"));
}

TEST_F(SeaCards, Card93AddsADieToBattleAndSiegeInAPortThatIsEntered) {
    army("hill", 4, "Tarragona");
    flag("spain", {"Tarragona"});
    put("sud", 1, "Barcelona");
    impulse("britain", 1);
    give("britain", {93});
    play("play 93 to convoy\nmove Hill to Barcelona\nstand\ndice 8: 6\ndice 3\nbesiege\ndice 8\ndice 3");
    EXPECT_THAT(pools.at(2), HasSubstr("+1 Royal Navy"));
    skip_impulses(4);
    EXPECT_EQ(pile_of(93), "british-played");
    play("besiege\ndice 7\ndice 3");
}

TEST_F(SeaCards, Card93AddsNoDieWhereTheArmyAlreadyStood) {
    army("hill", 4, "Barcelona");
    impulse("britain", 0);
    give("britain", {93});
    play("play 93 to convoy\nbesiege\ndice 7\ndice 3");
    EXPECT_EQ(pools.at(0), "2 Hill, 4 strength, 1 British");
}

TEST_F(SeaCards, Card93HalvesAttritionInAPortButNotInland) {
    army("hill", 6, "Tortosa");
    impulse("britain", 2);
    give("britain", {93});
    play("play 93 to convoy\nmove Hill to Tarragona\ndice 7: 6 6\nmove Hill to Lérida\ndice 6: 6 6");
    EXPECT_EQ(sp("british", "Lérida"), 3);
}

TEST_F(SeaCards, Card93MayNotFollowAnotherPlusCard) {
    impulse("britain", 0);
    give("britain", {93});
    play("buy a card\ndeal 17");
    EXPECT_THAT(refusal("play 93 to convoy"), HasSubstr("only one Plus card"));
}

TEST_F(SeaCards, Card103GivesTheFrenchOneFreeConvoy) {
    army("suchet", 6, "Perpignan");
    impulse("sud", 2);
    give("sud", {103});
    play("play 103 to convoy\nconvoy Suchet to Málaga");
    EXPECT_THAT((std::array{sp("sud", "Málaga"), track("cp")}), ElementsAre(4, 2));
    EXPECT_THAT(refusal("convoy 1 from Perpignan to Málaga"), HasSubstr("Only Britain"));
}

TEST_F(SeaCards, Card103TurnsBackAConvoyWhoseCpAreLost) {
    put("british", 3, "Portsmouth");
    impulse("britain", 4);
    give("sud", {103});
    play("convoy 3 from Portsmouth to Lisbon\nplay 103");
    EXPECT_THAT((std::array{sp("british", "Portsmouth"), track("cp")}), ElementsAre(3, 1));
    EXPECT_THAT(woke, Contains(103));
}

TEST_F(SeaCards, Card103CancelsCard93WithItsFirstConvoy) {
    put("british", 3, "Portsmouth");
    impulse("britain", 1);
    give("britain", {93});
    give("sud", {103});
    play("play 93 to convoy\nconvoy 3 from Portsmouth to Lisbon\nplay 103");
    EXPECT_EQ(pile_of(93), "british-played");
    EXPECT_EQ(track("royal-navy"), 0);
    EXPECT_THAT(refusal("convoy 3 from Portsmouth to Lisbon"), HasSubstr("costs 3 CP"));
    EXPECT_EQ(refusal("convoy 1 from Portsmouth to Lisbon"), "");
}

TEST_F(SeaCards, Card103CancelsCard93sAssault) {
    army("hill", 4, "Lisbon");
    impulse("britain", 0);
    give("britain", {93});
    give("nord", {103});
    play("play 93 for an assault\nland Hill at Bordeaux\nplay 103");
    EXPECT_EQ(at("hill"), "Lisbon");
    EXPECT_EQ(pile_of(93), "british-played");
    EXPECT_THAT(refusal("land Hill at Bordeaux"), HasSubstr("needs the Admiralty"));
}

TEST_F(SeaCards, Card103StopsCard69AndLeavesCard93Alone) {
    impulse("britain", 0);
    give("britain", {69, 93});
    give("nord", {103});
    play("play 93 to convoy\nplay 69 in Santander\nplay 103");
    EXPECT_EQ(holder("Santander"), "nord");
    EXPECT_THAT((std::array{sp("british", "Santander"), track("free-convoys")}), ElementsAre(0, 2));
}

TEST_F(SeaCards, Card103NegatesAttritionInAPortOnceRolledAndForTheImpulse) {
    army("suchet", 4, "Tarragona");
    impulse("britain", 0);
    give("britain", {43});
    give("sud", {103});
    play("play 43 in Tarragona\ndice 5: 6 6\nplay 103 in Tarragona");
    give("britain", {43});
    play("play 43 in Tarragona\ndice 5: 6");
    EXPECT_EQ(sp("sud", "Tarragona"), 4);
    skip_impulses(4);
    give("britain", {43});
    play("play 43 in Tarragona\ndice 5: 6");
    EXPECT_EQ(sp("sud", "Tarragona"), 3);
}

TEST_F(SeaCards, Card103MayNotNegateAttritionInland) {
    army("suchet", 4, "Lérida");
    impulse("britain", 0);
    give("britain", {43});
    give("sud", {103});
    play("play 43 in Lérida\ndice 5: 6 6");
    EXPECT_FALSE(was_offered(103));
}

TEST_F(SeaCards, Card103DoesNotWakeItsHolderForASmallConvoy) {
    put("british", 1, "Portsmouth");
    impulse("britain", 1);
    give("sud", {103});
    play("convoy 1 from Portsmouth to Lisbon");
    EXPECT_TRUE(was_offered(103));
    EXPECT_THAT(woke, Not(Contains(103)));
}

}  // namespace
}  // namespace estafette::wellington
