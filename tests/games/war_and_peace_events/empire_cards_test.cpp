#include "games/war_and_peace_events/companion.hpp"

namespace estafette {
namespace {

// Each card is first drawn in September 1805.
class EmpireCard : public ::testing::Test, public Companion {
public:
    void expect(std::string_view name, std::string_view result, const char* pile) const {
        EXPECT_TRUE(says(story, result));
        EXPECT_EQ(pile_of(name), pile);
    }
    void expect_plain(std::string_view name, std::string_view result) {
        suffer(name);
        expect(name, result, "removed");
    }
};

TEST_F(EmpireCard, IrishTroublesLastUntilEnglandLiftsThem) {
    expect_plain("Irish Troubles", "up to 4 English infantry SP to the Irish Box");
    EXPECT_EQ(reminders_of("England loses 2 production points for each SP fewer than 4"), 14);
    EXPECT_TRUE(says(send("france", "lift Irish Troubles"), "of its own"));
    order("england", "lift Irish Troubles");
    EXPECT_EQ(reminders_of("Irish"), 0);
}

TEST_F(EmpireCard, MarriageOfStateNeedsANeutralAustriaAndBindsItForTheYear) {
    suffer("Marriage of State");
    expect("Marriage of State", "Austria is not neutral", "empire");
    order("france", "Austria is neutral");
    luck.rolls = {{4}};
    suffer("Marriage of State");
    expect("Marriage of State", "Read the 4 under K4", "removed");
    EXPECT_EQ(reminders_of("The Marriage of State keeps it from opening a war against France"),
              2);  // November and December.
}

TEST_F(EmpireCard, CroatianRevolt) {
    expect_plain("Croatian Revolt", "2 Dalmatian infantry SP in Trieste");
}

TEST_F(EmpireCard, SatelliteConscription) {
    expect_plain("Satellite Conscription", "each of up to three production centres");
}

TEST_F(EmpireCard, StormsCannotBeHeldAndDamageASquadronOnEachSix) {
    luck.rolls = {{5, 6, 1}, {3}};
    draw("france", "Storms");
    answer({"3", "answer 1 stack"});
    expect("Storms",
           "A squadron is damaged in anti-French or neutral stack 2, counting from the north. No pro-French squadron",
           "empire");
}

TEST_F(EmpireCard, ConscriptionComesBackInJanuary) {
    suffer("Conscription");
    expect("Conscription", "up to five French production centres", "aside");
    for (int month = 10; month <= 12; ++month) next_month();
    EXPECT_EQ(pile_of("Conscription"), "aside");
    next_month();
    expect("Conscription", "January 1806", "empire");
}

TEST_F(EmpireCard, SwedishAllianceMovesSwedenOneStepTowardsFrance) {
    suffer("Swedish Alliance", {"anti-French", "Russia", "withdraw", "nobody"});
    expect("Swedish Alliance", "Sweden becomes Neutral.", "removed");
    EXPECT_EQ(reminders_of("Reminder for Russia (this month only): The units"), 1);
    Companion other;
    other.suffer("Swedish Alliance", {"neutral"});
    EXPECT_TRUE(says(other.story, "Sweden becomes Pro-French."));
}

TEST_F(EmpireCard, SaxonDefectionMakesSatellitesIfWarIsDeclared) {
    draw("england", "Saxon Defection");
    answer({"it is anti-French", "Prussia"});
    EXPECT_EQ(asked(), "prussia");
    answer({"declare war"});
    expect("Saxon Defection", "Prussia is at war with Saxony. Each Saxon unit becomes a Saxon French satellite",
           "removed");
}

TEST_F(EmpireCard, PolishUprising) {
    expect_plain("Polish Uprising", "2 infantry and 1 cavalry SP of French Polish satellites appear in Warsaw");
}

TEST_F(EmpireCard, TilsitHalvesRussiasNeutrality) {
    suffer("Tilsit", {"no"});
    expect("Tilsit", "neither Austria nor Prussia", "empire");
    order("france", "declare Prussia conquered\nPrussia is neutral");
    suffer("Tilsit", {"yes", "no", "12"});
    expect("Tilsit", "neutral for 6 months, to the end of March 1806", "removed");
    EXPECT_EQ(allegiance("russia"), "Neutral");
    EXPECT_EQ(reminders_of("Russia must stay neutral"), 5);
}

TEST_F(EmpireCard, TilsitCanBeRefusedOnlyWithThreePlayers) {
    suffer("Tilsit", {"yes", "yes", "yes"});
    expect("Tilsit", "Russia refuses. France may invoke H2c", "removed");
    EXPECT_EQ(allegiance("russia"), "Anti-French");
    Companion two(false, {{"france", "spain"}, {"england", "austria", "prussia", "russia"}});
    two.suffer("Tilsit", {"yes", "yes", "5"});
    EXPECT_TRUE(says(two.story, "neutral for 3 months"));
}

TEST_F(EmpireCard, AmericanWar) {
    expect_plain("American War", "apply G7b as if a 1 had been rolled");
    EXPECT_EQ(reminders_of("England is at war with the United States"), 14);
}

TEST_F(EmpireCard, BalkanWarCostsAustriaTroopsOrTwelveMonthsOfProduction) {
    draw("england", "Balkan War");
    EXPECT_EQ(asked(), "austria");
    answer({"halve production"});
    expect("Balkan War", "halved to the end of August 1806", "removed");
    EXPECT_EQ(reminders_of("Austria's production is halved"), 11);
    Companion other;
    other.suffer("Balkan War", {"send the troops"});
    EXPECT_EQ(other.reminders_of("Reminder"), 0);
}

TEST_F(EmpireCard, TurkishWar) {
    expect_plain("Turkish War", "apply G7c as if a 1 had been rolled");
    EXPECT_EQ(reminders_of("Russia is at war with Turkey"), 14);
}

TEST_F(EmpireCard, CoupInParisMayBeRetainedUntilNapoleonIsAway) {
    draw("england", "Coup in Paris");
    answer({"play Coup", "yes", "retain"});
    expect("Coup in Paris", "Napoleon is in Paris", "england");
    next_month(2);
    answer({"England draws", "play Coup", "no", "yes"});
    expect("Coup in Paris", "is halved in the next Production Phase. Napoleon abdicates: apply K2.", "removed");
    Companion other;
    other.order("france", "Austria is neutral; Russia is neutral");
    other.suffer("Coup in Paris");
    EXPECT_EQ(other.pile_of("Coup in Paris"), "empire");
}

TEST_F(EmpireCard, BernadotteMovesSwedenOneStepAwayFromFrance) {
    suffer("Bernadotte", {"yes", "neutral"});
    expect("Bernadotte", "Sweden becomes Anti-French.", "removed");
    Companion other;
    other.suffer("Bernadotte", {"no"});
    EXPECT_TRUE(says(other.story, "Sweden stands as it did."));
}

TEST_F(EmpireCard, LeaderPromotionComesBackWhileThereIsAnyoneToPromote) {
    draw("france", "Leader Promotion");
    EXPECT_EQ(asked(), "england");
    answer({"Blucher"});
    expect("Leader Promotion", "Blücher is placed in Berlin.", "empire");
    suffer("Leader Promotion", {"nobody"});
    EXPECT_EQ(pile_of("Leader Promotion"), "removed");
}

TEST_F(EmpireCard, HungarianInsurrection) {
    expect_plain("Hungarian Insurrection", "5 Landwehr and 1 cavalry SP of Austria appear in Budapest");
}

TEST_F(EmpireCard, PrussianReserves) {
    expect_plain("Prussian Reserves", "5 Landwehr and 1 cavalry SP of Prussia appear in Berlin");
}

TEST_F(EmpireCard, IncreasedProductionGoesToTheHighestRoll) {
    luck.rolls = {{5}, {2}, {5}, {3}, {4}};  // England, Austria and Russia; then England and Russia.
    suffer("Increased Production");
    expect("Increased Production", "Russia's production is doubled", "empire");
}

TEST_F(EmpireCard, SatelliteDefectionTakesFoursFivesAndSixes) {
    luck.rolls = {{4}, {3}, {6}, {1}, {2}, {5}};
    suffer("Satellite Defection");
    expect("Satellite Defection", "Landwehr: Naples, Bavaria and Switzerland.", "empire");
    order("france", "Austria is neutral; Russia is neutral");
    suffer("Satellite Defection");
    expect("Satellite Defection", "fewer than two Powers", "empire");
}

TEST_F(EmpireCard, HollandRebelsDependOnTheKingdom) {
    suffer("Holland Rebels", {"no"});
    EXPECT_EQ(pile_of("Holland Rebels"), "empire");
    suffer("Holland Rebels", {"yes", "no"});
    expect("Holland Rebels", "1 English Landwehr SP is placed in each", "removed");
    Companion other;
    other.suffer("Holland Rebels", {"yes", "yes"});
    EXPECT_TRUE(says(other.story, "units are replaced by as many English Landwehr"));
}

TEST_F(EmpireCard, AlliedDefectionTurnsAnAllyWhoseCityIsHeld) {
    order("france", "Prussia is pro-French");
    suffer("Allied Defection", {"yes", "no"});
    expect("Allied Defection", "Prussia is now Anti-French.", "removed");
    EXPECT_EQ(allegiance("spain"), "Pro-French");
}

TEST_F(EmpireCard, GermanRebellion) {
    expect_plain("German Rebellion", "Brunswick, Hannover, Hamburg and Cassel");
}

TEST_F(EmpireCard, SpanishWarLastsUntilSpainIsConquered) {
    expect_plain("Spanish War", "Spain is now Anti-French.");
    EXPECT_EQ(reminders_of("until France conquers it"), 14);
    order("france", "Spain is conquered");
    EXPECT_EQ(reminders_of("Spain"), 0);
    Companion other;
    other.order("france", "Spain is anti-French");
    other.suffer("Spanish War");
    EXPECT_EQ(other.reminders_of("Spain's production is doubled"), 1);
}

TEST_F(EmpireCard, MarshalDefectionCostsTwoDiceOfTroops) {
    suffer("Marshal Defection", {"yes", "no"});
    EXPECT_EQ(pile_of("Marshal Defection"), "empire");
    luck.rolls = {{3, 4}};
    suffer("Marshal Defection", {"yes", "yes"});
    expect("Marshal Defection", "7 French and satellite SP", "removed");
}

TEST_F(EmpireCard, RoyalistUprising) {
    expect_plain("Royalist Uprising", "Tours, Nantes and Rochefort, and 1 English partisan");
    EXPECT_EQ(reminders_of("1 militia SP appears in each of Tours"), 14);
}

TEST_F(EmpireCard, TheJokerCancelsACardOfTheOtherSide) {
    draw("england", "Black Joker");
    answer({"hold it"});
    draw("france", "Polish Uprising");
    answer({"play Polish Uprising"});
    EXPECT_EQ(outlook("france").waiting_for, "Waiting for responses.");
    answer({"play Joker"});
    expect("Polish Uprising", "Polish Uprising is cancelled.", "empire");
    EXPECT_EQ(pile_of("Black Joker"), "empire");
}

TEST_F(EmpireCard, TheJokerDoublesAnyPowersProduction) {
    give("prussia", "Black Joker");
    tell("prussia", "play Joker for Austria");
    expect("Black Joker", "Austria's production is doubled this month.", "empire");
}

}  // namespace
}  // namespace estafette
