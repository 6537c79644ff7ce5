#include "store/lobby.hpp"

#include "store/connection.hpp"

namespace estafette::store {

void scan_public_games(const Reading& reading, bool finished,
                       const std::function<bool(const std::string&, const std::string&)>& more) {
    Rows rows = reading.connection().query(
        "SELECT id, title || ' ' || coalesce((SELECT group_concat(name, ' ') FROM players WHERE game = games.id), '') "
        "FROM games WHERE NOT private AND (status = ?) = ? ORDER BY number DESC",
        name_of(Status::Finished), finished ? 1 : 0);
    while (rows.next()) {
        if (!more(rows.text(0), rows.text(1))) return;
    }
}

void add_sign_in(Writing& writing, const std::string& browser, const std::string& token_hash) {
    const std::optional<Who> who = holder_of(writing, token_hash, "token");
    if (!who) return;
    remove_sign_in(writing, browser, *who);
    writing.connection().run("INSERT INTO signed_in (browser, token_hash) VALUES (?, ?)", browser, token_hash);
}

void remove_sign_in(Writing& writing, const std::string& browser, const Who& who) {
    writing.connection().run(
        "DELETE FROM signed_in WHERE browser = ? AND "
        "EXISTS (SELECT 1 FROM keys WHERE hash = token_hash AND game = ? AND player = ?)",
        browser, who.game, who.player);
}

std::vector<Who> signed_in_as(const Reading& reading, const std::string& browser) {
    Rows rows = reading.connection().query(
        "SELECT keys.game, keys.player FROM signed_in JOIN keys ON keys.hash = token_hash "
        "JOIN games ON games.id = keys.game WHERE browser = ? ORDER BY games.number DESC, keys.player",
        browser);
    std::vector<Who> players;
    while (rows.next()) players.push_back({rows.text(0), rows.number(1)});
    return players;
}

void add_creator(Writing& writing, const std::string& game, const std::string& browser) {
    writing.connection().run("INSERT INTO creators (game, browser) VALUES (?, ?)", game, browser);
}

std::vector<std::string> games_created_by(const Reading& reading, const std::string& browser) {
    Rows rows = reading.connection().query(
        "SELECT game FROM creators JOIN games ON games.id = game WHERE browser = ? AND status <> ? "
        "ORDER BY number DESC",
        browser, name_of(Status::Finished));
    std::vector<std::string> games;
    while (rows.next()) games.push_back(rows.text(0));
    return games;
}

void add_mailed_invitation(Writing& writing, const MailedInvitation& invitation) {
    writing.connection().run("INSERT INTO invitations_mailed (at, client, mailbox) VALUES (?, ?, ?)", invitation.at,
                             invitation.client, invitation.mailbox);
}

void forget_mailed_invitations(Writing& writing, const std::string& until) {
    writing.connection().run("DELETE FROM invitations_mailed WHERE at <= ?", until);
}

std::vector<MailedInvitation> invitations_mailed(const Reading& reading, const std::string& after) {
    Rows rows = reading.connection().query(
        "SELECT at, client, mailbox FROM invitations_mailed WHERE at > ? ORDER BY at", after);
    std::vector<MailedInvitation> invitations;
    while (rows.next()) invitations.push_back({rows.text(0), rows.text(1), rows.text(2)});
    return invitations;
}

int creation_generation(const Reading& reading) {
    Rows rows = reading.connection().query("SELECT creation_generation FROM host");
    return rows.next() ? rows.number(0) : 0;
}

void raise_creation_generation(Writing& writing) {
    writing.connection().run("UPDATE host SET creation_generation = creation_generation + 1");
}

}  // namespace estafette::store
