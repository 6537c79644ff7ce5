// Frames and stories, which come from a game that is held in memory for all its readers.
#include <map>
#include <nlohmann/json.hpp>

#include "host/hosted_game.hpp"
#include "host/reels.hpp"
#include "host/state.hpp"

namespace estafette {
namespace {

using Reeling = HostedGame;

TEST_F(Reeling, AGameInMemoryKeepsUpWithPlayAndShowsEachReaderTheirOwn) {
    start();
    std::map<int, std::vector<Json>> seen;
    for (const int entry : {8, 14}) {
        play_to(entry);
        std::ignore = host->frame(caller(0), 1);
        for (int player = 0; player < 4; ++player) seen[seq()].push_back(view_json(host->view(caller(player)).view));
    }
    for (const auto& [entry, views_then] : seen) {
        for (int player = 0; player < 4; ++player)
            EXPECT_EQ(view_json(host->frame(caller(player), entry).view), views_then[player]);
    }
}

TEST_F(Reeling, AStoryIsToldThroughOtherEyesOnlyWhenTheGameIsOver) {
    start();
    const auto through_all_eyes = [&] { return host->retold(caller(1), 0, seq(), Seats::all_seeing()); };
    EXPECT_EQ(refusal_from(through_all_eyes).kind(), Refusal::Kind::Forbidden);
    EXPECT_EQ(refusal_from([&] { host->retold(spectator(), 0, 1, Seats{Seat(0)}); }).kind(), Refusal::Kind::Forbidden);
    EXPECT_EQ(refusal_from([&] { host->retold(spectator(), 0, seq() + 1, {}); }).kind(), Refusal::Kind::NotFound);
    finish();
    EXPECT_EQ(std::ssize(through_all_eyes()), seq() + 1);
}

TEST_F(Reeling, WhenThereIsNoRoomTheGameThatWasLeastLatelyWatchedGoes) {
    Words games;
    for (int made = 0; made < 3; ++made) games.push_back(host->create(for_four()).game);
    store::Store stored(path);
    const store::Reading reading(stored);
    Shelf shelf;
    const std::size_t one = Reels().of(shelf, reading, stored_game(reading, games[0]))->reel.bytes();
    Reels reels(2 * one);
    for (const int game : {0, 1, 0, 2}) reels.of(shelf, reading, stored_game(reading, games[game]));
    EXPECT_TRUE(reels.has(games[0]));
    EXPECT_FALSE(reels.has(games[1]));
    EXPECT_TRUE(reels.has(games[2]));
}

}  // namespace
}  // namespace estafette
