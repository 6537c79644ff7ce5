// How the computer shares its time, by a clock that the test moves.
#include "host/rota.hpp"

#include <gtest/gtest.h>

namespace estafette {
namespace {

class ComputersRota : public testing::Test {
protected:
    // Sits for a second at the game whose turn it is, and returns that; or rests, and returns nothing.
    std::string sit(const Words& waiting, Computer::Sat sat = Computer::Sat::Unfinished) {
        std::chrono::milliseconds idle{};
        const std::optional<std::string> game = rota.next(waiting, now, idle);
        const Rota::Time began = now;
        now += game ? std::chrono::seconds(1) : idle;
        if (game) rota.note(*game, sat, began, now);
        return game.value_or("");
    }

    Rota rota;
    Rota::Time now;
};

TEST_F(ComputersRota, GamesThatNoPersonHoldsUpShareAQuarterOfItsTime) {
    const Words endless{"one", "two"};
    for (int free = 0; free < 4; ++free) sit({endless[free % 2], endless[1 - free % 2]});
    const Rota::Time end = now + std::chrono::seconds(400);
    int seconds = 0;
    while (now < end) seconds += sit(endless).empty() ? 0 : 1;
    EXPECT_EQ(seconds, 100);
}

TEST_F(ComputersRota, AGameWithAPersonComesFirstAndWaitsForNoRest) {
    for (int sitting = 0; sitting < 3; ++sitting) EXPECT_EQ(sit({"endless"}), "endless");
    for (int turn = 0; turn < 10; ++turn) EXPECT_EQ(sit({"endless", "played"}, Computer::Sat::Done), "played");
    EXPECT_EQ(sit({"endless"}), "endless");
}

TEST_F(ComputersRota, AGameThatFailedIsTriedAgainInFiveMinutesAndHoldsUpNoOther) {
    sit({"broken"}, Computer::Sat::Failed);
    const Rota::Time failed = now;
    EXPECT_EQ(sit({"broken", "played"}, Computer::Sat::Done), "played");
    EXPECT_EQ(sit({"broken"}), "");
    EXPECT_EQ(now - failed, std::chrono::minutes(5));
    EXPECT_EQ(sit({"broken"}), "broken");
}

}  // namespace
}  // namespace estafette
