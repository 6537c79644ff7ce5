#include "store/games.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include "host/scratch.hpp"

namespace estafette::store {
namespace {

using testing::ElementsAre;
using testing::Field;

// One game, whose entry 1 has two notes.
class StoredGame : public testing::Test {
protected:
    StoredGame() {
        Writing writing(store);
        add_pack(writing, "digest", "pack");
        add_game(writing, {.id = "g1", .pack = "digest"});
        const std::vector<WrittenEntry> entries{
            {0, "{}"}, {1, R"({"sealed":["a","b"]})", {{Seat(), "the umpire's"}, {red, "red's"}}}, {2, "{}"}};
        append(writing, "g1", pack, entries);
        writing.commit();
    }

    // As from the sqlite3 shell, with none of the store's own settings.
    void expect_refused(const std::string& sql, const std::string& reason) const {
        SQLite::Database outsider(folder.file("games.db"), SQLite::OPEN_READWRITE);
        EXPECT_THAT([&] { outsider.exec(sql); }, testing::ThrowsMessage<SQLite::Exception>(testing::HasSubstr(reason)))
            << sql;
    }

    ScratchFolder folder;
    Store store{folder.file("games.db")};
    Pack pack;
    Seat red = pack.seats.add({{.id = "red"}});
};

TEST_F(StoredGame, EntriesComeBackWithTheirOwnNotes) {
    const std::vector<WrittenEntry> entries = entries_of(Reading(store), "g1", pack, 1, 99);
    ASSERT_THAT(entries, ElementsAre(Field(&WrittenEntry::seq, 1), Field(&WrittenEntry::seq, 2)));
    EXPECT_THAT(entries[0].notes,
                ElementsAre(testing::FieldsAre(Seat(), "the umpire's"), testing::FieldsAre(red, "red's")));
    EXPECT_TRUE(entries[1].notes.empty());
}

TEST_F(StoredGame, AnEntryIsNeverChangedOrRemoved) {
    for (const char* sql : {"UPDATE entries SET line = '[]' WHERE seq = 2", "DELETE FROM entries WHERE seq = 2",
                            "DELETE FROM entries", "INSERT OR REPLACE INTO entries VALUES (4, 'g1', 2, '[]')",
                            "INSERT INTO entries VALUES (4, 'g1', 2, '[]') ON CONFLICT DO UPDATE SET line = '[]'"}) {
        expect_refused(sql, "entries are append-only");
    }
    expect_refused("INSERT OR REPLACE INTO entries VALUES (1, 'g1', 3, '[]')", "entries are append-only");
}

TEST_F(StoredGame, EntriesLeaveNoGap) {
    expect_refused("INSERT INTO entries VALUES (4, 'g1', 4, '{}')", "entries are append-only");
    expect_refused("INSERT INTO entries VALUES (4, 'g1', -1, '{}')", "entries are append-only");
    expect_refused("INSERT INTO entries VALUES (4, 'g2', 1, '{}')", "entries are append-only");
}

TEST_F(StoredGame, ANoteIsNeverChangedRemovedOrAddedLater) {
    for (const char* sql :
         {"UPDATE notes SET seat = 'red'", "DELETE FROM notes",
          "INSERT OR REPLACE INTO notes VALUES (3, 2, 1, '', 'x')", "INSERT INTO notes VALUES (3, 2, 2, '', 'x')",
          "INSERT INTO notes VALUES (3, 3, 0, '', 'x')", "INSERT INTO notes VALUES (3, 4, 0, '', 'x')"}) {
        expect_refused(sql, "notes are append-only");
    }
    // An entry whose note is still to come gives no way to write over another's.
    expect_refused(
        R"(INSERT INTO entries VALUES (4, 'g1', 3, '{"sealed":["a"]}'); REPLACE INTO notes VALUES (1, 4, 0, '', 'x'))",
        "notes are append-only");
}

TEST_F(StoredGame, APackIsStoredOnceAndNeverChanged) {
    for (const char* sql :
         {"UPDATE packs SET text = 'x'", "DELETE FROM packs", "INSERT OR REPLACE INTO packs VALUES ('digest', 'x')"}) {
        expect_refused(sql, "a pack is never changed");
    }
    Writing writing(store);
    add_pack(writing, "digest", "another");
    EXPECT_EQ(pack_with(writing, "digest"), "pack");
}

TEST_F(StoredGame, TheNearestSnapshotIsAtOrBeforeTheEntry) {
    Writing writing(store);
    add_snapshot(writing, "g1", {32, "early"});
    add_snapshot(writing, "g1", {64, "late"});
    EXPECT_FALSE(snapshot_near(writing, "g1", 31));
    EXPECT_THAT(snapshot_near(writing, "g1", 63), testing::Optional(Field(&Snapshot::text, "early")));
    EXPECT_THAT(snapshot_near(writing, "g1", 64), testing::Optional(Field(&Snapshot::text, "late")));
}

TEST_F(StoredGame, TextStaysText) {
    using namespace std::string_literals;
    const std::string title = "'); DROP TABLE games; --\0 Cádiz"s;
    Writing writing(store);
    add_game(writing, {.id = "g2", .pack = "digest", .title = title});
    EXPECT_THAT(game_called(writing, "g2"), testing::Optional(Field(&Game::title, title)));
    EXPECT_FALSE(game_called(writing, "' OR ''='"));
}

}  // namespace
}  // namespace estafette::store
