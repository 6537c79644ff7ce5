// What a computer player and a ruling need of the referee, tried in the middle of a battle.
#include <gmock/gmock.h>

#include <set>

#include "games/games.hpp"
#include "support/sitting.hpp"
#include "table/refusal.hpp"
#include "table/view.hpp"

namespace estafette {
namespace {

// A battle has rolled its dice, and the loser is being asked where to retreat, or a window is open after its first
// round.
Sitting game_in_mid_battle(Asking kind) {
    const auto start = [](int seed) { return Sitting(box_with_scenario("wellington-1812"), "wellington-1812", seed); };
    return sitting_where(start, [&](Sitting& game) {
        return game.play_until([&] {
            if (game.match.open_questions().at(0).kind != kind) return false;
            return std::ranges::any_of(game.match.history().step().past, [](const Event& event) {
                return std::holds_alternative<Roll>(event) &&
                       std::get<Roll>(event).purpose.starts_with("the battle of");
            });
        });
    });
}

// Plays at random, and keeps the first thing that it is asked.
class Witness final : public Chooser {
public:
    Order choose(const Table& table, const Question& question) override {
        if (!first_table) {
            first_table = table;
            first_question = question;
        }
        return random_.choose(table, question);
    }
    std::optional<Table> first_table;
    Question first_question;

private:
    RandomChooser random_{1};
};

TEST(MidBattle, AForkKeepsTheSeatsViewAndDealsTheRestAfresh) {
    const Sitting game = game_in_mid_battle(Asking::Duty);
    const Position before = game.match.now();
    const Question asked = game.match.open_questions().at(0);
    const Seat other((asked.seat.index + 1) % 4);
    std::set<std::vector<Card>> hands;
    for (int seed = 1; seed <= 5; ++seed) {
        Witness witness;
        EXPECT_FALSE(game.match.fork(asked.seat, witness, seed).result.text.empty());
        const Table forked = witness.first_table.value_or(Table(game.pack()));
        EXPECT_EQ(witness.first_question.choices, asked.choices);
        EXPECT_TRUE(view_of(forked, {asked.seat}) == view_of(game.table(), {asked.seat}));
        hands.insert(forked.cards_in(game.pack().pile("deck")));
    }
    hands.insert(game.table().cards_in(game.pack().pile("deck")));
    EXPECT_EQ(hands.size(), 6U);
    EXPECT_TRUE(game.match.now() == before);
    RandomChooser chooser(1);
    EXPECT_THROW((void)game.match.fork(other, chooser, 1), Refusal);
}

TEST(MidBattle, AForkInAWindowOpensItAgainForTheNewHands) {
    const Sitting game = game_in_mid_battle(Asking::Window);
    const Seat seat = game.match.open_questions().at(0).seat;
    Witness witness;
    EXPECT_FALSE(game.match.fork(seat, witness, 1).result.text.empty());
    EXPECT_TRUE(witness.first_table &&
                witness.first_table->cards_in(game.pack()[seat].hand) == game.table().cards_in(game.pack()[seat].hand));
}

TEST(MidBattle, TheStepCanBeTakenBackByAVisibleEntryAndNoLinkIsUsedTwice) {
    Sitting game = game_in_mid_battle(Asking::Duty);
    const Step step = game.match.history().step();
    const Tally tally = game.match.now().tally;
    ASSERT_FALSE(step.start == game.table());
    const std::size_t entries = game.entries().size();

    game.match.take_back_step("The players agreed to it.", Sitting::time);
    EXPECT_TRUE(game.table() == step.start);
    EXPECT_EQ(game.match.open_questions().at(0).kind, Asking::Turn);
    ASSERT_EQ(game.entries().size(), entries + 1);
    EXPECT_THAT(game.entries().back().line, ::testing::HasSubstr(R"("type":"taken_back")"));
    EXPECT_EQ(game.match.now().tally.rolls, tally.rolls);
    EXPECT_TRUE(game.reloaded().now() == game.match.now());

    game.play_to_end();
    std::set<std::string> links;
    for (const WrittenEntry& written : game.entries()) {
        for (const Event& event : read_entry(game.pack(), written).events) {
            if (const auto* roll = std::get_if<Roll>(&event)) links.insert(roll->link);
        }
    }
    EXPECT_EQ(std::ssize(links), game.match.now().tally.rolls);
}

TEST(Players, WhoHoldTwoPowersSayWhichActsOrHeadTheirLines) {
    const std::shared_ptr<const Box> box = box_with_scenario("wellington-1812");
    const auto seat = [&](const char* id) { return box->pack().seat(id); };
    Sitting game(box, "wellington-1812", 5, Pace::Brisk,
                 {{"Ann", {seat("britain"), seat("spain")}}, {"Ben", {seat("sud"), seat("nord")}}});
    EXPECT_THAT(game.match.submit(0, {}, "mulligan", Sitting::time).refused.at(0).nearest,
                ::testing::ElementsAre("Britain: mulligan", "Spain: mulligan"));
    game.match.submit(0, {}, "Spain:\nmulligan\nBritain:\npass", Sitting::time);
    game.match.submit(1, {}, "pass\npass", Sitting::time);
    EXPECT_EQ(game.table().count(box->pack().pile("britain")), 9);
    EXPECT_EQ(game.table().count(box->pack().pile("spain")), 7);
}

TEST(Players, TwoThreeOrFourPlayToAResult) {
    const std::shared_ptr<const Box> box = box_with_scenario("wellington-1812");
    const auto seat = [&](const char* id) { return box->pack().seat(id); };
    const Player allies{"Ann", {seat("britain"), seat("spain")}};
    for (const std::vector<Player>& players : {std::vector<Player>{allies, {"Ben", {seat("sud"), seat("nord")}}},
                                               {allies, {"Ben", {seat("sud")}}, {"Cat", {seat("nord")}}},
                                               {}}) {
        Sitting game(box, "wellington-1812", 5, Pace::Brisk, players);
        EXPECT_EQ(game.outlook("britain").view.piles[box->pack().pile("spain")].open, !players.empty());
        game.play_to_end();
        EXPECT_TRUE(game.match.now().result.value_or(Result()).winner);
    }
}

}  // namespace
}  // namespace estafette
