// What many random games of 1812 must show. The counts are the same on every run.
#include "referee/selfplay.hpp"

#include <gmock/gmock.h>

#include "games/games.hpp"

namespace estafette {
namespace {

Playout many_games(int games, Pace pace) {
    const Box& box = *box_with_scenario("wellington-1812");
    Playout total{.events = ById<Card, int>(box.pack().cards.size())};
    for (int seed = 1; seed <= games; ++seed) {
        Table table(box.pack(), box.pack().scenario("wellington-1812"));
        RandomChooser chooser(seed);
        const Playout game = play_out(box, table, pace, chooser, ~seed);
        total.waits += game.waits;
        for (const Card card : total.events.ids()) total.events[card] += game.events[card];
    }
    return total;
}

TEST(SelfPlay, AllTheEventsTakeEffectInAThousandGames) {
    const ById<Card, int> events = many_games(1000, Pace::Brisk).events;
    EXPECT_THAT(std::vector(events.begin(), events.end()),
                ::testing::AllOf(::testing::SizeIs(110), ::testing::Each(::testing::Gt(0))));
}

TEST(SelfPlay, BriskPaceTakesAtMostAQuarterOfTheMessagesOfStrict) {
    EXPECT_LE(4 * many_games(200, Pace::Brisk).waits, many_games(200, Pace::Strict).waits);
}

}  // namespace
}  // namespace estafette
