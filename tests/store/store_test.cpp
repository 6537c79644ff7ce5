#include "store/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include <set>
#include <thread>

#include "host/scratch.hpp"
#include "store/connection.hpp"
#include "store/games.hpp"
#include "store/players.hpp"

namespace estafette::store {
namespace {

using std::filesystem::perms;
using testing::HasSubstr;
using testing::ThrowsMessage;

void expect_failure(const std::string& path, const std::string& reason) {
    EXPECT_THAT([&] { const Store store(path); }, ThrowsMessage<Failure>(HasSubstr(reason)));
}

class StoreFile : public testing::Test {
protected:
    void tamper(const std::string& sql) const {
        SQLite::Database(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
    }

    ScratchFolder folder;
    std::string path = folder.file("games.db");
};

TEST_F(StoreFile, OnlyItsOwnerCanReadItOrItsLog) {
    const Store store(path);
    for (const char* ending : {"", "-wal", "-shm"}) {
        EXPECT_EQ(std::filesystem::status(path + ending).permissions(), perms::owner_read | perms::owner_write);
    }
}

TEST_F(StoreFile, AnEmptyFileMadeByHandBecomesPrivateToo) {
    folder.write("games.db", "");
    std::filesystem::permissions(path, perms::all);
    const Store store(path);
    EXPECT_EQ(std::filesystem::status(path).permissions(), perms::owner_read | perms::owner_write);
}

TEST_F(StoreFile, SoDoesOneThatWasCopiedCarelessly) {
    const Store open(path);
    for (const char* ending : {"", "-wal"}) std::filesystem::permissions(path + ending, perms::all);
    const Store store(path);
    for (const char* ending : {"", "-wal"})
        EXPECT_EQ(std::filesystem::status(path + ending).permissions(), perms::owner_read | perms::owner_write);
}

TEST_F(StoreFile, EveryCommitIsSyncedThroughAWriteAheadLog) {
    Store store(path);
    const Reading reading(store);
    EXPECT_EQ(reading.connection().text("PRAGMA journal_mode"), "wal");
    EXPECT_EQ(reading.connection().text("PRAGMA synchronous"), "2");  // FULL
    EXPECT_EQ(reading.connection().text("PRAGMA foreign_keys"), "1");
}

TEST_F(StoreFile, EveryMigrationIsAppliedAndEveryTableIsStrict) {
    const std::filesystem::directory_iterator files(ESTAFETTE_SOURCE_DIR "/schema/migrations");
    Store store(path);
    const Reading reading(store);
    EXPECT_EQ(reading.connection().text("PRAGMA user_version"), std::to_string(std::distance(files, {})));
    EXPECT_EQ(
        reading.connection().text("SELECT name FROM pragma_table_list WHERE NOT strict AND name NOT LIKE 'sqlite%'"),
        std::nullopt);
}

TEST_F(StoreFile, AMissingFolderIsNamed) {
    expect_failure(folder.file("nowhere/games.db"), "There is no folder " + folder.file("nowhere"));
}

TEST_F(StoreFile, ItMustBeAFile) {
    expect_failure(folder.path().string(), "is not a file");
    expect_failure("", "must be a file");
    expect_failure(":memory:", "must be a file");
}

TEST_F(StoreFile, AFileThatIsNoDatabaseIsLeftAlone) {
    for (const std::string& text : {std::string("x"), std::string("Dear Ann,\n"), std::string(5000, 'x')}) {
        folder.write("games.db", text);
        expect_failure(path, "is not an Estafette database");
        EXPECT_EQ(sha256(folder.read("games.db")), sha256(text));
    }
}

TEST_F(StoreFile, AnotherProgramsDatabaseIsLeftAlone) {
    tamper("CREATE TABLE recipes (name)");
    const std::string before = folder.read("games.db");
    expect_failure(path, "is not an Estafette database");
    EXPECT_EQ(sha256(folder.read("games.db")), sha256(before));
}

TEST_F(StoreFile, ANewerReleasesDatabaseIsLeftAlone) {
    std::ignore = Store(path);
    tamper("PRAGMA user_version = 9999");
    const std::string before = folder.read("games.db");
    expect_failure(path, "from a newer release");
    EXPECT_EQ(sha256(folder.read("games.db")), sha256(before));
}

TEST_F(StoreFile, AFileThatWasCutShortIsSaidToBeDamaged) {
    std::ignore = Store(path);
    std::filesystem::resize_file(path, 5000);
    expect_failure(path, "is damaged");
}

TEST_F(StoreFile, WhatIsNotCommittedIsNotKept) {
    Store store(path);
    {
        Writing writing(store);
        add_pack(writing, "digest", "text");
    }
    EXPECT_EQ(pack_with(Reading(store), "digest"), std::nullopt);
}

TEST_F(StoreFile, AReaderSeesOneMomentAndDoesNotHoldUpAWriter) {
    Store store(path);
    const Reading early(store);
    EXPECT_EQ(pack_with(early, "digest"), std::nullopt);
    Writing writing(store);
    add_pack(writing, "digest", "text");
    writing.commit();
    EXPECT_EQ(pack_with(early, "digest"), std::nullopt);
    EXPECT_EQ(pack_with(Reading(store), "digest"), "text");
}

TEST_F(StoreFile, AFullDiskIsNamedAndTheStoreGoesOn) {
    Store store(path);
    {
        Writing writing(store);
        writing.connection().run("PRAGMA max_page_count = 1");  // No more than it has.
        EXPECT_THAT([&] { add_pack(writing, "digest", std::string(100'000, 'x')); },
                    ThrowsMessage<Failure>(HasSubstr("is full")));
    }
    Writing writing(store);
    add_pack(writing, "digest", "small");
    writing.commit();
    EXPECT_EQ(pack_with(Reading(store), "digest"), "small");
}

TEST_F(StoreFile, ThoseWhoMakeItAtOnceAgreeOnItsSecrets) {
    std::vector<std::string> secrets(8);
    {
        std::vector<std::jthread> makers;
        makers.reserve(secrets.size());
        for (std::string& secret : secrets) {
            makers.emplace_back([&] {
                Store store(path);
                secret = host_secrets(store, {random_hex(), random_hex()}).secret;
            });
        }
    }
    EXPECT_THAT(std::set(secrets.begin(), secrets.end()), testing::ElementsAre(testing::SizeIs(64)));
}

}  // namespace
}  // namespace estafette::store
