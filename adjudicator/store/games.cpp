#include "store/games.hpp"

#include "store/connection.hpp"

namespace estafette::store {
namespace {

Status status_called(std::string_view name) {
    if (name == name_of(Status::Joining)) return Status::Joining;
    return name == name_of(Status::Playing) ? Status::Playing : Status::Finished;
}

}  // namespace

void add_pack(Writing& writing, const std::string& digest, const std::string& text) {
    if (writing.connection().text("SELECT digest FROM packs WHERE digest = ?", digest)) return;
    writing.connection().run("INSERT INTO packs (digest, text) VALUES (?, ?)", digest, text);
}

std::optional<std::string> pack_with(const Reading& reading, const std::string& digest) {
    return reading.connection().text("SELECT text FROM packs WHERE digest = ?", digest);
}

void add_game(Writing& writing, const Game& game) {
    writing.connection().run(
        "INSERT INTO games (id, pack, scenario, title, private, created_at, status, seq, head, revision, pending) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game.id, game.pack, game.scenario, game.title, game.is_private ? 1 : 0, game.created_at, name_of(game.status),
        game.seq, game.head, game.revision, game.pending);
}

std::int64_t advance(Writing& writing, const std::string& game, const Position& now, const std::string& pending) {
    // RETURNING would make a temporary table, which costs more than a second statement.
    writing.connection().run(
        "UPDATE games SET status = ?, seq = ?, head = ?, pending = ?, revision = revision + 1 WHERE id = ?",
        name_of(now.status()), now.seq, now.head, pending, game);
    Rows rows = writing.connection().query("SELECT revision FROM games WHERE id = ?", game);
    rows.next();
    return rows.large_number(0);
}

std::optional<Game> game_called(const Reading& reading, const std::string& id) {
    Rows rows = reading.connection().query(
        "SELECT pack, scenario, title, private, created_at, status, seq, head, revision, pending "
        "FROM games WHERE id = ?",
        id);
    if (!rows.next()) return std::nullopt;
    return Game{.id = id,
                .pack = rows.text(0),
                .scenario = rows.text(1),
                .title = rows.text(2),
                .is_private = rows.number(3) != 0,
                .created_at = rows.text(4),
                .status = status_called(rows.text(5)),
                .seq = rows.number(6),
                .head = rows.text(7),
                .revision = rows.large_number(8),
                .pending = rows.text(9)};
}

bool has_games(const Reading& reading) {
    return reading.connection().query("SELECT 1 FROM games LIMIT 1").next();
}

void set_secrets(Writing& writing, const std::string& game, const std::string& text) {
    writing.connection().run("INSERT OR REPLACE INTO secrets (game, text) VALUES (?, ?)", game, text);
}

std::optional<std::string> secrets_of(const Reading& reading, const std::string& game) {
    return reading.connection().text("SELECT text FROM secrets WHERE game = ?", game);
}

// The ids are spelt out because the triggers read them, and one that SQLite has yet to choose is undefined there.
void append(Writing& writing, const std::string& game, const Pack& pack, std::span<const WrittenEntry> entries) {
    for (const WrittenEntry& entry : entries) {
        writing.connection().run(
            "INSERT INTO entries (id, game, seq, line) VALUES (coalesce((SELECT max(id) FROM entries), 0) + 1, ?, ?, "
            "?)",
            game, entry.seq, entry.line);
        const std::int64_t id = writing.connection().last_row();
        int n = 0;
        for (const Note& note : entry.notes) {
            writing.connection().run(
                "INSERT INTO notes (id, entry, n, seat, text) "
                "VALUES (coalesce((SELECT max(id) FROM notes), 0) + 1, ?, ?, ?, ?)",
                id, n++, note.seat ? pack[note.seat].id : "", note.text);
        }
    }
}

std::vector<WrittenEntry> entries_of(const Reading& reading, const std::string& game, const Pack& pack, int first,
                                     int last) {
    Rows lines = reading.connection().query(
        "SELECT seq, line FROM entries WHERE game = ? AND seq BETWEEN ? AND ? ORDER BY seq", game, first, last);
    Rows notes = reading.connection().query(
        "SELECT seq, seat, text FROM entries JOIN notes ON entry = entries.id "
        "WHERE game = ? AND seq BETWEEN ? AND ? ORDER BY seq, n",
        game, first, last);
    std::vector<WrittenEntry> entries;
    for (bool noted = notes.next(); lines.next();) {
        WrittenEntry entry{lines.number(0), lines.text(1)};
        for (; noted && notes.number(0) == entry.seq; noted = notes.next()) {
            entry.notes.push_back({pack.seats.find(notes.text(1)), notes.text(2)});
        }
        entries.push_back(std::move(entry));
    }
    return entries;
}

std::optional<std::string> line_of(const Reading& reading, const std::string& game, int seq) {
    return reading.connection().text("SELECT line FROM entries WHERE game = ? AND seq = ?", game, seq);
}

void add_snapshot(Writing& writing, const std::string& game, const Snapshot& snapshot) {
    writing.connection().run("INSERT OR REPLACE INTO snapshots (game, seq, text) VALUES (?, ?, ?)", game, snapshot.seq,
                             snapshot.text);
}

std::optional<Snapshot> snapshot_near(const Reading& reading, const std::string& game, int seq) {
    Rows rows = reading.connection().query(
        "SELECT seq, text FROM snapshots WHERE game = ? AND seq BETWEEN 0 AND ? ORDER BY seq DESC LIMIT 1", game, seq);
    if (!rows.next()) return std::nullopt;
    return Snapshot{rows.number(0), rows.text(1)};
}

}  // namespace estafette::store
