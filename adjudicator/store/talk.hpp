#pragma once

#include "store/players.hpp"

// What players say to each other, and the host to them.
namespace estafette::store {

struct Said {
    static constexpr int nobody = -1;
    std::int64_t id = 0;  // The store gives it.
    int seq = 0;
    std::string at;
    int speaker = nobody;  // The host, if nobody.
    std::string speaker_name;
    int listener = nobody;  // The whole table, if nobody.
    std::string listener_name;
    std::string text;
};

void add_said(Writing& writing, const std::string& game, const Said& said);
// What the player has said or may hear, the oldest first, from the ids above `after`.
std::vector<Said> talk_for(const Reading& reading, const Member& member, std::int64_t after);
int times_spoken(const Reading& reading, const Who& who);
// 0 if nothing has been said.
std::int64_t last_said(const Reading& reading, const std::string& game);

// Words that are on their way, until the game's track has come to `due`.
struct HeldTalk {
    std::int64_t id = 0;  // The store gives it.
    int speaker = 0;
    int listener = 0;
    std::string text;
    std::string track;
    int due = 0;
};

void hold_talk(Writing& writing, const std::string& game, const HeldTalk& held);
// The oldest first.
std::vector<HeldTalk> held_talk(const Reading& reading, const std::string& game);
void release_talk(Writing& writing, std::int64_t id);

}  // namespace estafette::store
