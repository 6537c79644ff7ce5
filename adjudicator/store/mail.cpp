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
    writing.connection().run("DELETE FROM outbox WHERE game = ? AND player = ? AND kind = ? AND sent_at IS NULL",
                             to.game, to.player, kind);
}

std::vector<Outgoing> unsent(const Reading& reading, int most, std::int64_t after) {
    Rows rows = reading.connection().query(
        "SELECT id, stamp, kind, at, game, player, details FROM outbox INDEXED BY unsent_in_turn "
        "WHERE sent_at IS NULL AND id > ? ORDER BY id LIMIT ?",
        after, std::max(most, 0));
    std::vector<Outgoing> notices;
    while (rows.next()) {
        notices.push_back({.id = rows.large_number(0),
                           .stamp = rows.text(1),
                           .kind = rows.text(2),
                           .at = rows.text(3),
                           .to = {rows.text(4), rows.number(5)},
                           .details = rows.text(6)});
    }
    return notices;
}

void mark_sent(Writing& writing, std::int64_t id, const std::string& at) {
    writing.connection().run("UPDATE outbox SET sent_at = ? WHERE id = ? AND sent_at IS NULL", at, id);
}

}  // namespace estafette::store
