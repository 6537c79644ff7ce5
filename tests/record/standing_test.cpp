// A game that has no phrasebook of its own has standing orders and conditional lines all the same.
#include <gmock/gmock.h>

#include "record/skirmishes.hpp"

namespace estafette {
namespace {

TEST(StandingOrders, PassForASeatUntilItsMove) {
    Sitting game = skirmish_with(true, false);
    game.send("blue", "pass until my move");
    EXPECT_THAT(game.send("red", "hussars to 0102\nhussars to 0202\nend").queued, ::testing::IsEmpty());
    EXPECT_EQ(game.outlook("blue").questions.at(0).kind, Asking::Turn);
    EXPECT_THAT(game.outlook("blue").standing, ::testing::IsEmpty());
}

TEST(StandingOrders, PlayACardWhenTheTableIsAsTheySay) {
    Sitting game = skirmish_with(true, false);
    game.send("blue", "pass until my move\n" + halt_order(game, "blue") + " if Hussars is in 0102");
    const Outcome outcome = game.send("red", "hussars to 0102\nhussars to 0202\nend");
    EXPECT_EQ(where(game, "hussars"), "0102");
    EXPECT_EQ(outcome.refused.at(0).reason, "Blue acted first, so the position may not be what you expected.");
    EXPECT_TRUE(game.reloaded().pending() == game.match.pending());
}

TEST(StandingOrders, AnswerADuty) {
    Sitting game = skirmish_with(false, false);
    game.send("green", "always fall back to 0302");
    game.send("red", "attack scouts");
    EXPECT_EQ(where(game, "scouts"), "0302");
}

TEST(StandingOrders, ThatEndAWaitDoNotLetTheMoveBeUndone) {
    Sitting game = skirmish_with(true, false);
    game.send("red", "hussars to 0102");
    game.send("blue", "always pass");
    EXPECT_EQ(where(game, "hussars"), "0102");
    EXPECT_FALSE(game.send("red", "undo").taken());
}

TEST(StandingOrders, AreLimitedInNumber) {
    Sitting game = skirmish_with(false, false);
    std::string orders;
    for (int odds = 1; odds <= 51; ++odds) orders += "pass at " + std::to_string(odds) + " to 1 or better\n";
    const Outcome outcome = game.send("blue", orders);
    EXPECT_EQ(outcome.done.size(), 50U);
    EXPECT_THAT(outcome.refused.at(0).reason, ::testing::HasSubstr("which is the limit"));
}

TEST(ConditionalLines, CannotFindOutWhereAFaceDownPieceIs) {
    Sitting game = skirmish_with(false, false);
    ASSERT_EQ(where(game, "guard"), "0302");
    EXPECT_EQ(game.send("red", "if Guard is in 0302: hussars to 0102").skipped.size(), 1U);
    EXPECT_EQ(game.send("red", "if Scouts is in 0301: hussars to 0102").done.size(), 1U);
}

}  // namespace
}  // namespace estafette
