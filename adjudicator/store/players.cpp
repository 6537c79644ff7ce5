#include "store/players.hpp"

#include "store/connection.hpp"

namespace estafette::store {
namespace {

std::optional<HostSecrets> stored_host_secrets(const Reading& reading) {
    Rows rows = reading.connection().query("SELECT signing_seed, secret FROM host");
    if (!rows.next()) return std::nullopt;
    return HostSecrets{rows.text(0), rows.text(1)};
}

}  // namespace

HostSecrets host_secrets(Store& store, const HostSecrets& offered) {
    if (std::optional<HostSecrets> stored = stored_host_secrets(Reading(store))) return *stored;
    Writing writing(store);
    if (std::optional<HostSecrets> stored = stored_host_secrets(writing)) return *stored;
    writing.connection().run("INSERT INTO host (id, signing_seed, secret) VALUES (1, ?, ?)", offered.signing_seed,
                             offered.secret);
    writing.commit();
    return offered;
}

void add_member(Writing& writing, const Member& member) {
    writing.connection().run("INSERT INTO players (game, player, name, email) VALUES (?, ?, ?, ?)", member.who.game,
                             member.who.player, member.name, member.email);
}

std::vector<Member> members_of(const Reading& reading, const std::string& game) {
    Rows rows = reading.connection().query(
        "SELECT player, name, email, reply_generation, reported, talk_reported, talk_from, every_move, bouncing, "
        "away_until, vacation_used FROM players WHERE game = ? ORDER BY player",
        game);
    std::vector<Member> members;
    while (rows.next()) {
        members.push_back({{game, rows.number(0)},
                           rows.text(1),
                           rows.text(2),
                           rows.number(3),
                           rows.number(4),
                           rows.large_number(5),
                           rows.large_number(6),
                           rows.number(7) != 0,
                           rows.number(8) != 0,
                           rows.large_number(9),
                           rows.large_number(10)});
    }
    return members;
}

Member member_for(const Reading& reading, const Who& who) {
    return members_of(reading, who.game).at(who.player);
}

void update_member(Writing& writing, const Member& member) {
    writing.connection().run(
        "UPDATE players SET name = ?, email = ?, reply_generation = ?, reported = ?, talk_reported = ?, talk_from = ?, "
        "every_move = ?, bouncing = ?, away_until = ?, vacation_used = ? WHERE game = ? AND player = ?",
        member.name, member.email, member.reply_generation, member.reported, member.talk_reported, member.talk_from,
        member.every_move, member.bouncing, member.away_until, member.vacation_used, member.who.game,
        member.who.player);
}

std::string private_notes_of(const Reading& reading, const Who& who) {
    return reading.connection()
        .text("SELECT private_notes FROM players WHERE game = ? AND player = ?", who.game, who.player)
        .value_or("");
}

void set_private_notes(Writing& writing, const Who& who, const std::string& text) {
    writing.connection().run("UPDATE players SET private_notes = ? WHERE game = ? AND player = ?", text, who.game,
                             who.player);
}

Offer offer_for(const Reading& reading, const Who& who) {
    Rows rows = reading.connection().query("SELECT name, email, number FROM offers WHERE game = ? AND player = ?",
                                           who.game, who.player);
    return rows.next() ? Offer{rows.text(0), rows.text(1), rows.number(2)} : Offer();
}

void set_offer(Writing& writing, const Who& who, const Offer& offer) {
    writing.connection().run("REPLACE INTO offers (game, player, name, email, number) VALUES (?, ?, ?, ?, ?)", who.game,
                             who.player, offer.name, offer.email, offer.number);
}

void add_key(Writing& writing, const std::string& hash, std::string_view kind, const Who& who,
             std::optional<std::int64_t> expires) {
    writing.connection().run("REPLACE INTO keys (hash, kind, game, player, expires) VALUES (?, ?, ?, ?, ?)", hash, kind,
                             who.game, who.player, expires);
}

void remove_keys(Writing& writing, const Who& who, std::string_view kind) {
    writing.connection().run("DELETE FROM keys WHERE game = ? AND player = ? AND ? IN (kind, '')", who.game, who.player,
                             kind);
}

void remove_key(Writing& writing, const std::string& hash) {
    writing.connection().run("DELETE FROM keys WHERE hash = ?", hash);
}

std::optional<Who> holder_of(const Reading& reading, const std::string& hash, std::string_view kind, std::int64_t now) {
    Rows rows = reading.connection().query(
        "SELECT game, player FROM keys WHERE hash = ? AND kind = ? AND (expires IS NULL OR expires > ?)", hash, kind,
        now);
    if (!rows.next()) return std::nullopt;
    return Who{rows.text(0), rows.number(1)};
}

void add_answer(Writing& writing, const Who& who, const std::string& key_hash, const std::string& answer) {
    writing.connection().run("INSERT INTO answers (game, player, key_hash, answer) VALUES (?, ?, ?, ?)", who.game,
                             who.player, key_hash, answer);
}

std::optional<std::string> answer_to(const Reading& reading, const Who& who, const std::string& key_hash) {
    return reading.connection().text("SELECT answer FROM answers WHERE game = ? AND player = ? AND key_hash = ?",
                                     who.game, who.player, key_hash);
}

}  // namespace estafette::store
