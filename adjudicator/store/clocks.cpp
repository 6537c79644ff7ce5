#include "store/clocks.hpp"

#include "store/connection.hpp"

namespace estafette::store {
namespace {

std::int64_t time_kept(const Reading& reading) {
    Rows rows = reading.connection().query("SELECT time_kept FROM host");
    return rows.next() ? rows.large_number(0) : 0;
}

}  // namespace

void set_clock(Writing& writing, const PlayerClock& clock) {
    writing.connection().run("REPLACE INTO clocks (game, player, since, due, warning, stage) VALUES (?, ?, ?, ?, ?, ?)",
                             clock.who.game, clock.who.player, clock.since, clock.due, clock.warning,
                             static_cast<int>(clock.stage));
}

void remove_clock(Writing& writing, const Who& who) {
    writing.connection().run("DELETE FROM clocks WHERE game = ? AND player = ?", who.game, who.player);
}

std::optional<PlayerClock> clock_of(const Reading& reading, const Who& who) {
    Rows rows = reading.connection().query(
        "SELECT since, due, warning, stage FROM clocks WHERE game = ? AND player = ?", who.game, who.player);
    if (!rows.next()) return std::nullopt;
    return PlayerClock{who, rows.large_number(0), rows.large_number(1), rows.large_number(2),
                       PlayerClock::Stage(rows.number(3))};
}

std::vector<Who> clocks_ringing(const Reading& reading, std::int64_t now) {
    Rows rows = reading.connection().query(
        "SELECT game, player FROM clocks WHERE stage < 2 AND due - warning <= ?1 AND (stage = 0 OR due <= ?1)", now);
    std::vector<Who> ringing;
    while (rows.next()) ringing.push_back({rows.text(0), rows.number(1)});
    return ringing;
}

void give_back_lost_time(Writing& writing, std::int64_t now, std::int64_t usual_gap) {
    const std::int64_t last = time_kept(writing);
    Connection& connection = writing.connection();
    if (now - last > usual_gap) {
        connection.run("UPDATE clocks SET due = due + max(0, ?1 - max(?2, since)) WHERE stage < 2", now, last);
    } else {
        connection.run(
            "UPDATE clocks SET due = due + max(0, ?1 - max(?2, since)) WHERE stage < 2 AND (game, player) IN "
            "(SELECT game, player FROM outbox WHERE sent_at IS NULL AND failures > 0 AND kind != 'offer')",
            now, last);
    }
    connection.run("UPDATE host SET time_kept = ?", now);
}

}  // namespace estafette::store
