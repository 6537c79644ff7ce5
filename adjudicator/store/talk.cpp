#include "store/talk.hpp"

#include "store/connection.hpp"

namespace estafette::store {

void add_said(Writing& writing, const std::string& game, const Said& said) {
    writing.connection().run(
        "INSERT INTO talk (game, seq, at, speaker, speaker_name, listener, listener_name, text) VALUES (?, ?, ?, ?, ?, "
        "?, ?, ?)",
        game, said.seq, said.at, said.speaker, said.speaker_name, said.listener, said.listener_name, said.text);
}

std::vector<Said> talk_for(const Reading& reading, const Member& member, std::int64_t after) {
    Rows rows = reading.connection().query(
        "SELECT id, seq, at, speaker, speaker_name, listener, listener_name, text FROM talk "
        "WHERE game = ? AND id > ? AND (listener < 0 OR (? IN (speaker, listener) AND id > ?)) ORDER BY id",
        member.who.game, after, member.who.player, member.talk_from);
    std::vector<Said> talk;
    while (rows.next()) {
        talk.push_back({rows.large_number(0), rows.number(1), rows.text(2), rows.number(3), rows.text(4),
                        rows.number(5), rows.text(6), rows.text(7)});
    }
    return talk;
}

int times_spoken(const Reading& reading, const Who& who) {
    Rows rows =
        reading.connection().query("SELECT count(*) FROM talk WHERE game = ? AND speaker = ?", who.game, who.player);
    return rows.next() ? rows.number(0) : 0;
}

std::int64_t last_said(const Reading& reading, const std::string& game) {
    Rows rows = reading.connection().query("SELECT coalesce(max(id), 0) FROM talk WHERE game = ?", game);
    return rows.next() ? rows.large_number(0) : 0;
}

void hold_talk(Writing& writing, const std::string& game, const HeldTalk& held) {
    writing.connection().run(
        "INSERT INTO held_talk (game, speaker, listener, text, track, due) VALUES (?, ?, ?, ?, ?, ?)", game,
        held.speaker, held.listener, held.text, held.track, held.due);
}

std::vector<HeldTalk> held_talk(const Reading& reading, const std::string& game) {
    Rows rows = reading.connection().query(
        "SELECT id, speaker, listener, text, track, due FROM held_talk WHERE game = ? ORDER BY id", game);
    std::vector<HeldTalk> held;
    while (rows.next())
        held.push_back(
            {rows.large_number(0), rows.number(1), rows.number(2), rows.text(3), rows.text(4), rows.number(5)});
    return held;
}

void release_talk(Writing& writing, std::int64_t id) {
    writing.connection().run("DELETE FROM held_talk WHERE id = ?", id);
}

}  // namespace estafette::store
