#include "store/computer.hpp"

#include "store/connection.hpp"

namespace estafette::store {

void set_waiting_for_computer(Writing& writing, const std::string& game, bool waiting) {
    writing.connection().run("DELETE FROM computer_turns WHERE game = ?", game);
    if (waiting) writing.connection().run("INSERT INTO computer_turns (game) VALUES (?)", game);
}

bool waits_for_computer(const Reading& reading, const std::string& game) {
    return reading.connection().query("SELECT 1 FROM computer_turns WHERE game = ?", game).next();
}

std::vector<std::string> games_waiting_for_computer(const Reading& reading) {
    std::vector<std::string> games;
    for (Rows rows = reading.connection().query("SELECT game FROM computer_turns ORDER BY turn"); rows.next();)
        games.push_back(rows.text(0));
    return games;
}

void add_absence(Writing& writing, const Who& who) {
    writing.connection().run("INSERT OR IGNORE INTO absences (game, player) VALUES (?, ?)", who.game, who.player);
}

void remove_absence(Writing& writing, const Who& who) {
    writing.connection().run("DELETE FROM absences WHERE game = ? AND player = ?", who.game, who.player);
}

bool is_absent(const Reading& reading, const Who& who) {
    return reading.connection()
        .query("SELECT 1 FROM absences WHERE game = ? AND player = ?", who.game, who.player)
        .next();
}

bool add_vote(Writing& writing, const Who& absent, int voter) {
    return writing.connection()
        .query("INSERT OR IGNORE INTO votes (game, player, voter) VALUES (?, ?, ?) RETURNING voter", absent.game,
               absent.player, voter)
        .next();
}

std::vector<int> voters_against(const Reading& reading, const Who& absent) {
    Rows rows =
        reading.connection().query("SELECT voter FROM votes WHERE game = ? AND player = ?", absent.game, absent.player);
    std::vector<int> voters;
    while (rows.next()) voters.push_back(rows.number(0));
    return voters;
}

}  // namespace estafette::store
