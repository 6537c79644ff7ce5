#include "replay/luck.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <tuple>

#include "replay/dice_history.hpp"
#include "support/skirmish.hpp"

namespace estafette {
namespace {

TEST(Luck, TheChanceOfATotalIsExact) {
    struct Case {
        int sides;
        std::map<int, int> faces;
        double at_most;
        double at_least;
    };
    // Counted by hand: of 216 throws of three dice, 1 makes 3 and 3 make 4.
    for (const Case& known : std::vector<Case>{{6, {{6, 2}}, 1, 1.0 / 36},
                                               {6, {{3, 1}, {4, 1}}, 21.0 / 36, 21.0 / 36},
                                               {6, {{1, 2}, {2, 1}}, 4.0 / 216, 215.0 / 216},
                                               {2, {{1, 1}, {2, 9}}, 1023.0 / 1024, 11.0 / 1024},
                                               {100, {{7, 1}}, 0.07, 0.94},
                                               {1, {{1, 3}}, 1, 1}}) {
        const Luck luck = luck_of(known.sides, known.faces);
        EXPECT_TRUE(luck.exact);
        EXPECT_NEAR(luck.at_most, known.at_most, 1e-12) << luck.total;
        EXPECT_NEAR(luck.at_least, known.at_least, 1e-12) << luck.total;
    }
}

TEST(Luck, AFarTailKeepsItsPrecision) {
    EXPECT_NEAR(luck_of(6, {{6, 40}}).at_least * std::pow(6.0, 40), 1, 1e-9);
}

TEST(Luck, VeryManyDiceUseTheNormalApproximationAndSaySo) {
    // The deviation of 42,000 dice is the root of 42,000 × 35 / 12, which is 350. This total is 700 over 147,000.
    const Luck luck = luck_of(6, {{3, 20'300}, {4, 21'700}});
    EXPECT_FALSE(luck.exact);
    EXPECT_NEAR(luck.at_least, 0.0228, 0.0001);
    EXPECT_NE(luck_text(luck).find("normal approximation"), std::string::npos);
}

TEST(Luck, EvennessIsPearsonsTestOnceThereAreDiceEnough) {
    // The statistic is (25 + 4 + 1 + 4 + 0 + 100) / 10 = 13.4, with five degrees of freedom.
    EXPECT_NEAR(luck_of(6, {{1, 5}, {2, 8}, {3, 9}, {4, 8}, {5, 10}, {6, 20}}).evenness.value(), 0.0199, 0.0001);
    // With two degrees the chance is e to the power of minus half the statistic, which here is 5.
    EXPECT_NEAR(luck_of(3, {{1, 5}, {2, 10}, {3, 15}}).evenness.value(), std::exp(-2.5), 1e-12);
    EXPECT_FALSE(luck_of(6, {{1, 29}}).evenness);
    EXPECT_EQ(luck_of(100, {{10, 1}, {11, 2}}).bands.at(1).count, 2);
}

TEST(Luck, ItIsToldInPlainWords) {
    EXPECT_EQ(luck_text(luck_of(6, {{6, 2}})),
              "2 dice came to 12, where 7 was to be expected. Fair dice come to that or more once in 36 times. That is "
              "too few dice to say whether the faces are even.");
    EXPECT_EQ(luck_verdict(luck_of(6, {{3, 1}, {4, 1}})), "About average");
    EXPECT_EQ(luck_verdict(luck_of(6, {{6, 2}})), "A little high");
    EXPECT_EQ(luck_verdict(luck_of(6, {{1, 2}, {2, 1}})), "Decidedly low");
    EXPECT_EQ(luck_verdict(luck_of(6, {{6, 3}})), "Unusually high");
}

TEST(Luck, APlayersSeatsAreTakenTogetherUnlessTheyPlayAlone) {
    const Pack& pack = skirmish::box()->pack();
    const auto [red, blue, green] = std::tuple(pack.seat("red"), pack.seat("blue"), pack.seat("green"));
    const DiceHistory history{.rolls = {{Roll{.sides = 6, .dice = {1, 2}, .seat = red}},
                                        {Roll{.sides = 6, .dice = {6}, .seat = blue}},
                                        {Roll{.sides = 6, .dice = {5}, .seat = green}},
                                        {Roll{.sides = 10, .dice = {9}, .seat = green}},
                                        {Roll{.sides = 6, .dice = {4}}}}};
    const auto totals = [&](std::vector<Player> players) {
        Words found;
        for (const RollerLuck& roller : luck_in(pack, {.players = std::move(players)}, history)) {
            found.push_back(roller.who + " " + std::to_string(roller.luck.total));
        }
        return joined(found, ", ");
    };
    EXPECT_EQ(totals({{"Ann", {red}}, {"Bob", {blue, green}}}), "Ann 3, Bob 11, Bob 9, The umpire 4");
    EXPECT_EQ(totals({{"Ann", {red, blue, green}}}), "Red 3, Blue 6, Green 5, Green 9, The umpire 4");
}

}  // namespace
}  // namespace estafette
