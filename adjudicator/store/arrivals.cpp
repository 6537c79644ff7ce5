#include "store/arrivals.hpp"

#include "store/connection.hpp"

namespace estafette::store {

std::int64_t add_arrival(Writing& writing, const std::string& digest, const std::string& message) {
    writing.connection().run("INSERT OR IGNORE INTO arrivals (digest, attempts, retry, message) VALUES (?, 0, 0, ?)",
                             digest, Blob{message});
    Rows rows = writing.connection().query("SELECT id FROM arrivals WHERE digest = ?", digest);
    rows.next();
    return rows.large_number(0);
}

std::vector<std::int64_t> arrivals_due(const Reading& reading, std::int64_t now) {
    Rows rows = reading.connection().query("SELECT id FROM arrivals WHERE retry <= ? ORDER BY id", now);
    std::vector<std::int64_t> ids;
    while (rows.next()) ids.push_back(rows.large_number(0));
    return ids;
}

std::optional<Arrived> arrival(const Reading& reading, std::int64_t id) {
    Rows rows = reading.connection().query("SELECT attempts, message FROM arrivals WHERE id = ?", id);
    if (!rows.next()) return std::nullopt;
    return Arrived{id, rows.number(0), rows.text(1)};
}

void count_attempt(Writing& writing, std::int64_t id, std::int64_t retry) {
    writing.connection().run("UPDATE arrivals SET attempts = attempts + 1, retry = ? WHERE id = ?", retry, id);
}

void remove_arrival(Writing& writing, std::int64_t id) {
    writing.connection().run("DELETE FROM arrivals WHERE id = ?", id);
}

Bookmark bookmark_in(const Reading& reading, const std::string& mailbox) {
    Rows rows = reading.connection().query("SELECT uid_validity, last_uid FROM mailboxes WHERE name = ?", mailbox);
    return rows.next() ? Bookmark{mailbox, rows.large_number(0), rows.large_number(1)} : Bookmark{mailbox};
}

void set_bookmark(Writing& writing, const Bookmark& bookmark) {
    writing.connection().run("REPLACE INTO mailboxes (name, uid_validity, last_uid) VALUES (?, ?, ?)", bookmark.mailbox,
                             bookmark.validity, bookmark.last);
}

std::optional<std::string> first_game_at(const Reading& reading) {
    return reading.connection().text("SELECT created_at FROM games ORDER BY number LIMIT 1");
}

}  // namespace estafette::store
