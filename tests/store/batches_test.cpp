// Writings that share one sync of the disk.
#include <gmock/gmock.h>

#include <future>
#include <thread>

#include "host/scratch.hpp"
#include "store/connection.hpp"
#include "store/games.hpp"

namespace estafette::store {
namespace {

class Batches : public testing::Test {
protected:
    // Commits a writing of the pack "first" while another, about `game`, is queuing. Returns whether that succeeded.
    bool commit_ahead_of(const std::string& game, const std::function<void(Writing&)>& second) {
        std::future<void> queued;
        Writing first(file, "one");
        add_pack(first, "first", "text");
        queued = std::async(std::launch::async, [&] {
            Writing writing(file, game);
            second(writing);
        });
        while (file.queuing() == 0) std::this_thread::yield();
        bool committed = true;
        try {
            first.commit();
        } catch (const Failure&) {
            committed = false;
        }
        queued.get();
        return committed;
    }
    bool has(const std::string& digest) { return pack_with(Reading(file), digest).has_value(); }

    ScratchFolder folder;
    Store file{folder.file("games.db")};
};

TEST_F(Batches, TwoGamesShareACommitAndNobodyReadsEitherBeforeIt) {
    EXPECT_TRUE(commit_ahead_of("two", [&](Writing& writing) {
        EXPECT_FALSE(has("first"));
        add_pack(writing, "second", "text");
        writing.commit();
    }));
    EXPECT_TRUE(has("first") && has("second"));
    EXPECT_EQ(file.commits(), 1);
}

TEST_F(Batches, AWritingSeesNothingOfItsOwnGameThatIsNotOnDisk) {
    EXPECT_TRUE(commit_ahead_of("one", [&](Writing&) { EXPECT_TRUE(has("first")); }));
}

TEST_F(Batches, NorDoesOneThatNamesNoGame) {
    EXPECT_TRUE(commit_ahead_of("", [&](Writing&) { EXPECT_TRUE(has("first")); }));
}

TEST_F(Batches, OneThatIsAbandonedTakesOnlyItsOwnChangesWithIt) {
    EXPECT_TRUE(commit_ahead_of("two", [](Writing& writing) { add_pack(writing, "second", "text"); }));
    EXPECT_TRUE(has("first"));
    EXPECT_FALSE(has("second"));
}

TEST_F(Batches, IfTheCommitFailsAllAreTold) {
    EXPECT_FALSE(commit_ahead_of("two", [](Writing& writing) {
        writing.connection().run_script("PRAGMA defer_foreign_keys = ON");
        set_secrets(writing, "no such game", "text");
        EXPECT_THROW(writing.commit(), Failure);
    }));
    EXPECT_FALSE(has("first"));
    EXPECT_TRUE(file.is_failing());
    Writing(file).commit();
    EXPECT_FALSE(file.is_failing());
}

TEST_F(Batches, IfSqliteRollsBackByItselfThoseWhoWaitAreTold) {
    EXPECT_FALSE(commit_ahead_of("two", [](Writing& writing) { writing.connection().run("ROLLBACK"); }));
    EXPECT_FALSE(has("first"));
}

TEST_F(Batches, ADiskThatFillsUnderAnotherLeavesTheAnswerTrue) {
    const bool committed = commit_ahead_of("two", [](Writing& writing) {
        writing.connection().run("PRAGMA max_page_count = 1");
        EXPECT_THROW(add_pack(writing, "second", std::string(100'000, 'x')), Failure);
    });
    EXPECT_EQ(has("first"), committed);
}

}  // namespace
}  // namespace estafette::store
