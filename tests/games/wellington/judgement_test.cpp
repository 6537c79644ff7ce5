// What the computer makes of set positions.
#include "computer/contest.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/judgement/odds.hpp"
#include "games/wellington/orders/action.hpp"
#include "games/wellington/scene.hpp"

namespace estafette::wellington {
namespace {

class ComputerScene : public Scene {
public:
    // The orders that the computer gives, for all four Powers, until the impulse or the game ends.
    Words impulse_played(std::uint64_t seed = 1) {
        struct Over {};
        Words orders;
        Contestants all;
        for (const Seat power : edition.order_of_play) all.computers.add(power);
        all.watch = [&](const Table& now, const Question& /*question*/, const Order& order) {
            if (Board(edition, now).stage() != Stage::Impulse || now.track(edition.acting) != track("acting"))
                throw Over{};
            if (!order.is(pass_form) && !order.is(form::end)) orders.push_back(box.language().text_of(order));
        };
        Table played = table;
        try {
            play_contest(box, played, Pace::Brisk, all, seed);
        } catch (const Over&) {
            return orders;
        }
        return orders;
    }
    // Its card has been played, and has left so many CP.
    void moving(const char* seat, int cp) {
        stage(Stage::Impulse, seat);
        set("cp", cp);
        for (const char* slot : {"opened", "ordinary-played", "plus-played"}) set(slot, 1);
        for (const auto& [power, card] : {std::pair("britain", 17), {"sud", 13}, {"spain", 47}, {"nord", 80}})
            give(power, {card});
    }
};

TEST_F(ComputerScene, MarchesToAnEmptyKeyAndFlagsIt) {
    flag("spain", {"Ciudad Rodrigo", "Almaraz", "Talavera de la Reina"});
    army("hill", 4, "Talavera de la Reina");
    moving("britain", 2);
    EXPECT_THAT(impulse_played(), ElementsAre("move Hill to Toledo", "flag Madrid for Spain"));
}

TEST_F(ComputerScene, AttacksAKeyAtGoodOdds) {
    flag("spain", {"Toledo"});
    army("wellington", 8, "Toledo");
    army("joseph", 1, "Madrid");
    moving("britain", 2);
    EXPECT_THAT(impulse_played(), Contains(::testing::StartsWith("move Wellington to Madrid")));
}

TEST_F(ComputerScene, RefusesAHopelessAttack) {
    flag("spain", {"Toledo"});
    army("de-espana", 2, "Toledo");
    army("soult", 9, "Madrid");
    moving("spain", 3);
    EXPECT_THAT(impulse_played(), Not(Contains(HasSubstr("to Madrid"))));
}

TEST_F(ComputerScene, EvadesAnArmyThatWouldCrushIt) {
    flag("spain", {"Toledo"});
    army("wellington", 9, "Toledo");
    army("marmont", 2, "Madrid");
    moving("britain", 2);
    EXPECT_THAT(impulse_played(), Contains(::testing::StartsWith("evade to")));
}

TEST_F(ComputerScene, SpendsItsLastCardOnTheWarsLastSiege) {
    army("hill", 6, "Badajoz");
    moving("britain", 0);
    set("year", 1814);
    give("deck", {13, 17, 47, 80});
    give("britain", {71});
    const Words orders = impulse_played();
    ASSERT_GE(orders.size(), 2U);
    EXPECT_EQ(orders[0], "besiege Badajoz with Hill");
    EXPECT_EQ(orders[1], "play Sappers & Pioneers");
}

TEST_F(ComputerScene, GarrisonsAKeyAgainstTheGuerrillas) {
    put("nord", 1, "Toledo");
    moving("nord", 1);
    EXPECT_THAT(impulse_played(), ElementsAre("move 1 from Toledo to Madrid"));
}

// One die against none hits a third of the time, and half of its hits kill. One die must roll a 6 to take a fortress
// of strength 1, whose own die kills as often.
TEST(ComputerOdds, AgreeWithArithmetic) {
    const Odds odds(3);
    EXPECT_DOUBLE_EQ(odds.battle(1, 0).wins, 1);
    EXPECT_NEAR(odds.battle(5, 5).wins, 0.5, 1e-9);
    EXPECT_NEAR(odds.battle(0, 1).losses_of(4), 1.0 / 6, 1e-9);
    EXPECT_NEAR(odds.battle(0, 3).is_routed, 1.0 / 27, 1e-9);
    EXPECT_NEAR(odds.siege(1, 1).falls, 1.0 / 6, 1e-9);
    EXPECT_NEAR(odds.siege(1, 1).losses, 1.0 / 6, 1e-9);
    EXPECT_DOUBLE_EQ(Odds::of_rolling(9), 10.0 / 36);
}

// Proposals put only one order of each family to its objection, so the others are checked here.
TEST(Proposals, ListNoOrderToWhichThereIsAnObjection) {
    const auto box = box_with_scenario("wellington-1812");
    const Edition edition(box->pack());
    const Events events(box->pack());
    const std::array<std::string, 2> no_reason{"That event cannot be played now, or not in that way.",
                                               "There is no such route through friendly duchies within range."};
    Contestants random;
    random.watch = [&](const Table& table, const Question& question, const Order& /*order*/) {
        if (question.kind != Asking::Turn) return;
        const Board board(edition, table);
        for (const Order& choice : question.choices) {
            const std::string reason = explain({board, events, question.seat}, choice);
            if (!reason.empty() && std::ranges::count(no_reason, reason) == 0)
                ADD_FAILURE() << box->language().text_of(choice) << ": " << reason;
        }
    };
    for (int seed = 1; seed <= 20; ++seed) {
        Table table = starting_table(box->pack(), "wellington-1812");
        play_contest(*box, table, Pace::Brisk, random, seed);
    }
}

}  // namespace
}  // namespace estafette::wellington
