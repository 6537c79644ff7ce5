#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/store.hpp"

// Who plays, the hashes of their keys, and the answers that they may ask for again.
namespace estafette::store {

struct HostSecrets {
    std::string signing_seed;
    std::string secret;
};

// The first that were ever offered, which are kept for good.
HostSecrets host_secrets(Store& store, const HostSecrets& offered);

struct Who {
    std::string game;
    int player = 0;
    bool operator==(const Who&) const = default;
};

struct Member {
    Who who;
    std::string name;
    std::string email;
    int reply_generation = 0;
    int reported = 0;
};

void add_member(Writing& writing, const Member& member);
// In the order of the players.
std::vector<Member> members_of(const Reading& reading, const std::string& game);
void set_reply_generation(Writing& writing, const Who& who, int generation);
// It never goes back.
void raise_reported(Writing& writing, const Who& who, int seq);

void add_key(Writing& writing, const std::string& hash, std::string_view kind, const Who& who);
void remove_key(Writing& writing, const std::string& hash);
std::optional<Who> holder_of(const Reading& reading, const std::string& hash, std::string_view kind);

void add_answer(Writing& writing, const Who& who, const std::string& key_hash, const std::string& answer);
std::optional<std::string> answer_to(const Reading& reading, const Who& who, const std::string& key_hash);

}  // namespace estafette::store
