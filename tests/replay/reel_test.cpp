#include "record/reel.hpp"

#include <gtest/gtest.h>

#include "dice/crypto.hpp"
#include "replay/report.hpp"
#include "support/sitting.hpp"

namespace estafette {
namespace {

// Checks a reel against the plain way: applying every entry in turn, and reading only the notes that a seat may open.
void expect_faithful_reel(Sitting& game, int entries) {
    game.play_until([&] { return game.match.now().seq >= entries; });
    const Transcript whole = game.transcript(Seats::all_seeing());
    const Pack& pack = game.pack();
    std::vector<Position> positions{{pack, whole.founding, sha256(whole.entries[0].line)}};
    Reel reel(whole.founding, read_entry(pack, whole.entries[0]), positions[0]);
    for (std::size_t seq = 1; seq < whole.entries.size(); ++seq) {
        const Entry entry = read_entry(pack, whole.entries[seq]);
        positions.push_back(positions.back());
        positions.back().apply(whole.founding, entry);
        reel.add(entry);
    }
    for (const Position& position : positions) ASSERT_TRUE(reel.position_at(position.seq) == position) << position.seq;

    std::vector<Seats> readers{Seats(), Seats::all_seeing()};
    for (const Seat seat : pack.seats.ids()) readers.push_back(Seats{seat});
    for (const Seats eyes : readers) {
        Story told;
        for (const Position& position : positions)
            told.push_back(story_entry(pack, whole.founding, reel.told_to(eyes, position.seq)));
        EXPECT_EQ(story_text(told), story_text(story_of(game.transcript(eyes))));
    }
}

TEST(Reel, GivesEveryPositionAndTellsEachSeatOnlyItsOwnCards) {
    Sitting game(box_with_scenario("wellington-1812"), "wellington-1812", 6);
    expect_faithful_reel(game, 280);
    EXPECT_GT(game.match.now().seq, 256);
}

TEST(Reel, TellsEachSeatOnlyWhatItSawOfFaceDownPieces) {
    Sitting game(box_with_scenario("last-gamble-campaign"), "last-gamble-campaign", 3);
    expect_faithful_reel(game, 40);
}

}  // namespace
}  // namespace estafette
