// Writings that share one sync of the disk.
#include "store/batches.hpp"

#include <gmock/gmock.h>

#include <future>
#include <thread>

#include "host/scratch.hpp"
#include "store/connection.hpp"
#include "store/games.hpp"

namespace estafette::store {
namespace {

class Batched : public testing::Test {
protected:
    // Writes the pack "first" while another job, about `game`, is queuing. Returns whether that succeeded, and keeps
    // what the other's thread was thrown.
    bool write_ahead_of(const std::string& game, const Batches::Job& second, bool keep_first = true) {
        std::future<void> queued;
        bool written = true;
        try {
            batches.write("one", [&](Writing& writing) {
                add_pack(writing, "first", "text");
                queued = std::async(std::launch::async, [&] {
                    try {
                        batches.write(game, second);
                    } catch (const std::exception& failure) {
                        thrown = failure.what();
                    }
                });
                while (batches.queuing() == 0) std::this_thread::yield();
                return keep_first;
            });
        } catch (const Failure&) {
            written = false;
        }
        queued.get();
        return written;
    }
    static bool add_second(Writing& writing) {
        add_pack(writing, "second", "text");
        return true;
    }
    bool has(const std::string& digest) { return pack_with(Reading(file), digest).has_value(); }

    ScratchFolder folder;
    Store file{folder.file("games.db")};
    Batches batches{file};
    std::string thrown;
};

TEST_F(Batched, TwoGamesShareACommitAndNobodyReadsEitherBeforeIt) {
    EXPECT_TRUE(write_ahead_of("two", [&](Writing& writing) {
        EXPECT_FALSE(has("first"));
        return add_second(writing);
    }));
    EXPECT_TRUE(has("first") && has("second"));
    EXPECT_EQ(file.commits(), 1);
}

TEST_F(Batched, AJobSeesNothingOfItsOwnGameThatIsNotOnDisk) {
    EXPECT_TRUE(write_ahead_of("one", [&](Writing& writing) {
        EXPECT_TRUE(has("first"));
        return add_second(writing);
    }));
    EXPECT_EQ(file.commits(), 2);
}

TEST_F(Batched, OneThatIsAbandonedTakesOnlyItsOwnChangesWithIt) {
    EXPECT_TRUE(write_ahead_of("two", [](Writing& writing) { return !add_second(writing); }));
    EXPECT_TRUE(has("first"));
    EXPECT_FALSE(has("second"));
    EXPECT_EQ(thrown, "");
}

TEST_F(Batched, SoDoesTheFirst) {
    EXPECT_TRUE(write_ahead_of("two", add_second, false));
    EXPECT_FALSE(has("first"));
    EXPECT_TRUE(has("second"));
}

TEST_F(Batched, WhatAJobThrowsGoesToItsOwnThreadAlone) {
    EXPECT_TRUE(write_ahead_of("two", [](Writing& writing) -> bool {
        add_second(writing);
        throw std::runtime_error("a change of mind");
    }));
    EXPECT_TRUE(has("first"));
    EXPECT_FALSE(has("second"));
    EXPECT_EQ(thrown, "a change of mind");
}

TEST_F(Batched, IfTheCommitFailsAllAreTold) {
    EXPECT_FALSE(write_ahead_of("two", [](Writing& writing) {
        writing.connection().run_script("PRAGMA defer_foreign_keys = ON");
        set_secrets(writing, "no such game", "text");
        return true;
    }));
    EXPECT_THAT(thrown, testing::HasSubstr("FOREIGN KEY"));
    EXPECT_FALSE(has("first"));
    EXPECT_TRUE(file.is_failing());
    batches.write("one", add_second);
    EXPECT_FALSE(file.is_failing());
}

TEST_F(Batched, IfSqliteRollsBackByItselfAllAreTold) {
    EXPECT_FALSE(write_ahead_of("two", [](Writing& writing) {
        writing.connection().run("ROLLBACK");
        return false;
    }));
    EXPECT_FALSE(has("first"));
    EXPECT_EQ(thrown, "The database could not be written.");
}

TEST_F(Batched, ADiskThatFillsUnderAnotherLeavesTheAnswerTrue) {
    const bool written = write_ahead_of("two", [](Writing& writing) {
        writing.connection().run("PRAGMA max_page_count = 1");
        add_pack(writing, "second", std::string(100'000, 'x'));
        return true;
    });
    EXPECT_THAT(thrown, testing::HasSubstr("is full"));
    EXPECT_EQ(has("first"), written);
}

TEST_F(Batched, InACrowdEachJobRunsOnceAndIsOnDiskWhenItsThreadGoesOn) {
    constexpr int threads = 48;
    constexpr int each = 20;
    int runs = 0;
    std::vector<std::jthread> crowd;
    crowd.reserve(threads);
    for (int thread = 0; thread < threads; ++thread) {
        crowd.emplace_back([&, thread] {
            for (int job = 0; job < each; ++job) {
                const std::string digest = std::to_string(thread * each + job);
                const bool kept = job % 5 != 0;
                batches.write(std::to_string(thread % 40), [&](Writing& writing) {
                    ++runs;
                    add_pack(writing, digest, "text");
                    return kept;
                });
                EXPECT_EQ(has(digest), kept);
            }
        });
    }
    crowd.clear();
    EXPECT_EQ(runs, threads * each);
}

}  // namespace
}  // namespace estafette::store
