#include "store/mail.hpp"

#include "store/connection.hpp"

namespace estafette::store {

void add_received(Writing& writing, const Received& message) {
    const std::optional<Who>& from = message.from;
    writing.connection().run(
        "INSERT INTO inbox (identity, at, sender, message_id, game, player, fate, reason, raw) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        message.identity, message.at, message.sender, message.message_id,
        from ? std::optional(from->game) : std::nullopt, from ? std::optional(from->player) : std::nullopt,
        message.fate, message.reason, Blob{message.raw});
}

bool was_received(const Reading& reading, const std::string& identity) {
    return reading.connection().query("SELECT 1 FROM inbox WHERE identity = ?", identity).next();
}

void add_outgoing(Writing& writing, const Outgoing& notice) {
    writing.connection().run("INSERT INTO outbox (stamp, kind, at, game, player, details) VALUES (?, ?, ?, ?, ?, ?)",
                             notice.stamp, notice.kind, notice.at, notice.to.game, notice.to.player, notice.details);
}

void withdraw_unsent(Writing& writing, const Who& to, std::string_view kind) {
    writing.connection().run("DELETE FROM outbox WHERE game = ? AND player = ? AND ? IN (kind, '') AND sent_at IS NULL",
                             to.game, to.player, kind);
}

std::vector<Outgoing> unsent(const Reading& reading, int most, std::int64_t after) {
    Rows rows = reading.connection().query(
        "SELECT id, stamp, kind, at, game, player, details, failures, retry FROM outbox INDEXED BY unsent_in_turn "
        "WHERE sent_at IS NULL AND id > ? ORDER BY id LIMIT ?",
        after, std::max(most, 0));
    std::vector<Outgoing> notices;
    while (rows.next()) {
        notices.push_back({.id = rows.large_number(0),
                           .stamp = rows.text(1),
                           .kind = rows.text(2),
                           .at = rows.text(3),
                           .to = {rows.text(4), rows.number(5)},
                           .details = rows.text(6),
                           .failures = rows.number(7),
                           .retry = rows.large_number(8)});
    }
    return notices;
}

void mark_sent(Writing& writing, std::int64_t id, const std::string& at, const std::optional<std::string>& to) {
    writing.connection().run("UPDATE outbox SET sent_at = ?, sent_to = ? WHERE id = ? AND sent_at IS NULL", at, to, id);
}

void mark_failed(Writing& writing, std::int64_t id, std::int64_t retry) {
    writing.connection().run("UPDATE outbox SET failures = failures + 1, retry = ? WHERE id = ?", retry, id);
}

int letters_to(const Reading& reading, const std::string& address, const std::string& since) {
    Rows rows =
        reading.connection().query("SELECT count(*) FROM outbox WHERE sent_to = ? AND sent_at > ?", address, since);
    return rows.next() ? rows.number(0) : 0;
}

std::vector<Received> set_aside(const Reading& reading, int most) {
    Rows rows = reading.connection().query(
        "SELECT at, sender, reason FROM inbox WHERE fate = 'set_aside' ORDER BY id DESC LIMIT ?", most);
    std::vector<Received> messages;
    while (rows.next()) messages.push_back({.at = rows.text(0), .sender = rows.text(1), .reason = rows.text(2)});
    return messages;
}

}  // namespace estafette::store
