#pragma once

#include <cstdint>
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
    std::int64_t talk_reported = 0;
    std::int64_t talk_from = 0;
    bool every_move = false;
    bool bouncing = false;
    std::int64_t away_until = 0;
    std::int64_t vacation_used = 0;
};

void add_member(Writing& writing, const Member& member);
// In the order of the players.
std::vector<Member> members_of(const Reading& reading, const std::string& game);
Member member_for(const Reading& reading, const Who& who);
void update_member(Writing& writing, const Member& member);

std::string private_notes_of(const Reading& reading, const Who& who);
void set_private_notes(Writing& writing, const Who& who, const std::string& text);

struct Offer {
    std::string name;  // Empty if none is open.
    std::string email;
    int number = 0;
};
Offer offer_for(const Reading& reading, const Who& who);
void set_offer(Writing& writing, const Who& who, const Offer& offer);

void add_key(Writing& writing, const std::string& hash, std::string_view kind, const Who& who,
             std::optional<std::int64_t> expires = std::nullopt);
// All of one kind, or of every kind if none is given.
void remove_keys(Writing& writing, const Who& who, std::string_view kind = {});
void remove_key(Writing& writing, const std::string& hash);
// `now` matters only for a kind that expires.
std::optional<Who> holder_of(const Reading& reading, const std::string& hash, std::string_view kind,
                             std::int64_t now = 0);

void add_answer(Writing& writing, const Who& who, const std::string& key_hash, const std::string& answer);
std::optional<std::string> answer_to(const Reading& reading, const Who& who, const std::string& key_hash);

}  // namespace estafette::store
