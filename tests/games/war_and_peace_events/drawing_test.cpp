#include "games/games.hpp"
#include "games/war_and_peace_events/companion.hpp"
#include "referee/selfplay.hpp"

namespace estafette {
namespace {

class EmpireDraw : public ::testing::Test, public Companion {};

TEST_F(EmpireDraw, TheDeckIsTwoSuitsAndAJoker) {
    EXPECT_EQ(cards_in("empire").size(), 27U);
    EXPECT_EQ(Companion(true).cards_in("deck").size(), 27U);
}

TEST_F(EmpireDraw, PlayersAreOfferedFinishAtOnceAndRandomPlayersOnlyFrom1808) {
    const Choices& offered = match.open_questions().at(0).choices;
    EXPECT_EQ(std::ranges::count_if(offered, [](const Order& choice) { return choice.form->pattern == "finish"; }), 1);

    // It finishes as soon as it can, and otherwise turns the month.
    class Impatient final : public Chooser {
    public:
        Order choose(const Table& position, const Question& question) override {
            for (const std::string_view wanted : {"finish", "next month"}) {
                for (const Order& choice : question.choices) {
                    if (choice.form->pattern == wanted) return choice;
                }
            }
            return any_.choose(position, question);
        }

    private:
        RandomChooser any_{1};
    } players;
    const Box& events = *box_with_scenario("war-and-peace-events");
    Table played = starting_table(events.pack(), "war-and-peace-events", {});
    EXPECT_EQ(play_out(events, played, Pace::Brisk, players, 1).result.text, "Every player has finished.");
    EXPECT_EQ(played.track(events.pack().track("year")), 1808);
}

TEST_F(EmpireDraw, OneIsFrancesTwoIsEnglandsAndFourToSixAreNobodys) {
    for (const int die : {4, 5, 6}) {
        next_month(die);
        EXPECT_TRUE(says(story, "No Empire card is drawn."));
    }
    luck.draws = {31, 45};
    next_month(1);
    EXPECT_EQ(asked(), "france");
    EXPECT_TRUE(send("france", "Austria draws").starts_with("Refused"));
    answer({"Spain draws", "retain"});
    EXPECT_EQ(cards_in("spain"), Words{"Croatian Revolt"});
    EXPECT_FALSE(could_learn("england", "Croatian"));
    next_month(2);
    EXPECT_EQ(asked(), "england");
}

TEST_F(EmpireDraw, OnAThreeTheNeutralsRollOffAndRerollTies) {
    order("england", "Austria is neutral; Russia is neutral");
    luck.rolls = {{4}, {4}, {2}, {1}, {6}};
    luck.draws = {46};
    next_month(3);
    EXPECT_EQ(asked(), "prussia");
    answer({"retain it"});
    // Having joined a side, it can play that in place of the side's draw.
    order("prussia", "Prussia is anti-French; Austria is anti-French; Russia is conquered");
    next_month(2);
    answer({"Prussia draws", "play Prussian Reserves"});
    EXPECT_EQ(pile_of("Prussian Reserves"), "removed");
    EXPECT_EQ(match.now().tally.draws, 1);
    next_month(3);
    EXPECT_TRUE(says(story, "No Power is neutral"));
}

TEST_F(EmpireDraw, ANeutralMustPlayWhatDoesNotFavourItself) {
    luck.draws = {45};
    next_month(3);
    EXPECT_TRUE(says(story, "It must be played at once. Prussia plays Hungarian Insurrection"));
}

TEST_F(EmpireDraw, AHeldCardIsPlayedOnlyInPlaceOfADraw) {
    give("france", "Polish Uprising");
    EXPECT_TRUE(says(send("france", "play Polish Uprising"), "only in place of a draw"));
}

TEST_F(EmpireDraw, EachPowerHasItsOwnHandLimit) {
    Companion game(true);
    for (const auto& [power, limit] : std::vector<std::pair<const char*, std::size_t>>{
             {"france", 4}, {"england", 3}, {"austria", 2}, {"prussia", 2}, {"russia", 2}, {"spain", 1}}) {
        while (!game.send(power, std::string("take a starting card for ") + power).starts_with("Refused")) continue;
        EXPECT_EQ(game.cards_in(power).size(), limit);
    }
    // The limit is on both kinds together.
    game.luck.draws = {31};
    game.next_month(1);
    game.answer({"Spain draws", "retain", "discard Croatian Revolt"});
    EXPECT_EQ(game.pile_of("Croatian Revolt"), "empire");
    EXPECT_EQ(game.story.find("Croatian"), std::string::npos);
}

TEST_F(EmpireDraw, ACommonCardIsDrawnOnceAMonthOnTheBestLeadersRatingOrLess) {
    EXPECT_TRUE(says(send("france", "roll for a card with leader 3"), "without the Common cards"));
    Companion game(true);
    game.next_month();
    game.luck.rolls = {{3}, {3}};
    game.luck.draws = {26};
    game.order("france", "roll for a Common card for France with leader 3");
    game.order("austria", "Austria: roll for a card with leader 2");
    EXPECT_EQ(game.cards_in("france"), Words{"Call Up the Next Class"});
    EXPECT_EQ(game.cards_in("austria"), Words{});
    EXPECT_TRUE(says(game.send("france", "France: roll for a card with leader 3"), "Once a month"));
    game.order("france", "play Call Up");
    EXPECT_EQ(game.pile_of("Call Up the Next Class"), "discards");
    EXPECT_EQ(game.reminders_of("2 infantry SP arrive"), 2);
}

TEST_F(EmpireDraw, ALeaderRatedNoughtMustBeatTheEnemysRatingOrLoseTheCard) {
    Companion game(true);
    for (const char* name : {"Massed Grenadiers", "Grand Redoubt"}) game.give("france", name);
    game.give("england", "Skirmishers");
    game.luck.rolls = {{2}, {3}};
    game.tell("england", "England with leader 2 attacks France with leader 0");
    game.tell("france", "play Grand Redoubt");
    EXPECT_TRUE(says(game.send("france", "play Massed Grenadiers"), "has had all his cards"));
    game.tell("france", "France with leader 0 attacks England with leader 2\nplay Massed Grenadiers");
    EXPECT_TRUE(says(game.story, "France discards Grand Redoubt."));
    EXPECT_TRUE(says(game.story, "France plays Massed Grenadiers"));
    game.order("england", "play Skirmishers");
    EXPECT_TRUE(says(game.send("france", "play Massed Grenadiers"), "cannot be played again this month"));
}

TEST_F(EmpireDraw, ASidePlaysNoMoreCardsInABattleThanItsLeadersRating) {
    Companion game(true);
    for (const char* name : {"Grand Redoubt", "Twelve-Pounders", "Bagpipes"}) game.give("france", name);
    game.give("spain", "Cuirassiers Charge");
    EXPECT_TRUE(says(game.send("france", "play Bagpipes"), "Declare it first"));
    EXPECT_TRUE(says(game.send("france", "France with leader 1 attacks Spain with leader 0"), "not allies"));
    game.order("france", "France with leader 1 attacks Austria with leader 2");
    EXPECT_TRUE(says(game.send("france", "play Grand Redoubt"), "Only the defender"));
    EXPECT_TRUE(says(game.send("france", "play Twelve-Pounders"), "rated 2 or more"));
    game.order("spain", "play Cuirassiers Charge");
    EXPECT_TRUE(says(game.send("france", "play Bagpipes"), "has had all his cards"));
    game.order("france", "change to leader 2\nplay Bagpipes\nend the battle");
    EXPECT_EQ(game.pile_of("Bagpipes"), "discards");
    EXPECT_TRUE(says(game.send("france", "play Twelve-Pounders"), "Declare it first"));
}

TEST_F(EmpireDraw, OneJokerCancelsTheOther) {
    Companion game(true);
    game.give("england", "Black Joker");
    game.give("france", "Red Joker");
    game.draw("france", "Polish Uprising");
    game.answer({"play Polish Uprising", "play Joker", "play Joker"});
    EXPECT_EQ(game.pile_of("Polish Uprising"), "removed");
    EXPECT_EQ(game.pile_of("Red Joker"), "deck");
    EXPECT_EQ(game.pile_of("Black Joker"), "empire");
}

TEST_F(EmpireDraw, TheOpenTableIsUnderItAndTheCalendarEndsIt) {
    EXPECT_EQ(send("france", "roll 2d6+1 for Ulm\nseal Fleet: to Cadiz\nset Gold to 4\nit is November 1815"),
              "roll 2d6+1 for Ulm\nseal Fleet: to Cadiz\nset Gold to 4\nset the date to month 11 of 1815");
    EXPECT_TRUE(says(send("france", "set Year to 1800"), "the game's own"));
    next_month();
    EXPECT_FALSE(match.now().result);
    next_month();
    EXPECT_TRUE(match.now().result);
}

}  // namespace
}  // namespace estafette
