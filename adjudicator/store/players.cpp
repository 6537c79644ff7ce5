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
        "SELECT player, name, email, reply_generation, reported FROM players WHERE game = ? ORDER BY player", game);
    std::vector<Member> members;
    while (rows.next()) {
        members.push_back({{game, rows.number(0)}, rows.text(1), rows.text(2), rows.number(3), rows.number(4)});
    }
    return members;
}

void set_reply_generation(Writing& writing, const Who& who, int generation) {
    writing.connection().run("UPDATE players SET reply_generation = ? WHERE game = ? AND player = ?", generation,
                             who.game, who.player);
}

void raise_reported(Writing& writing, const Who& who, int seq) {
    writing.connection().run("UPDATE players SET reported = max(reported, ?) WHERE game = ? AND player = ?", seq,
                             who.game, who.player);
}

void add_key(Writing& writing, const std::string& hash, std::string_view kind, const Who& who) {
    writing.connection().run("INSERT INTO keys (hash, kind, game, player) VALUES (?, ?, ?, ?)", hash, kind, who.game,
                             who.player);
}

void remove_key(Writing& writing, const std::string& hash) {
    writing.connection().run("DELETE FROM keys WHERE hash = ?", hash);
}

std::optional<Who> holder_of(const Reading& reading, const std::string& hash, std::string_view kind) {
    Rows rows = reading.connection().query("SELECT game, player FROM keys WHERE hash = ? AND kind = ?", hash, kind);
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
