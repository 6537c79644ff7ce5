#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/players.hpp"

// The inbox and the outbox.
namespace estafette::store {

struct Received {
    std::string identity;
    std::string at;
    std::string sender;
    std::string message_id;
    std::optional<Who> from;
    std::string fate;
    std::string reason;
    std::string raw;
};

void add_received(Writing& writing, const Received& message);
bool was_received(const Reading& reading, const std::string& identity);

struct Outgoing {
    std::int64_t id = 0;  // The store gives it.
    std::string stamp;
    std::string kind;
    std::string at;
    Who to;
    std::string details;
};

void add_outgoing(Writing& writing, const Outgoing& notice);
void withdraw_unsent(Writing& writing, const Who& to, std::string_view kind);
// The oldest first, from those whose id is above `after`.
std::vector<Outgoing> unsent(const Reading& reading, int most, std::int64_t after);
void mark_sent(Writing& writing, std::int64_t id, const std::string& at);

}  // namespace estafette::store
