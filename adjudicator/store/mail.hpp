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
    int failures = 0;
    std::int64_t retry = 0;  // Not before this time.
};

void add_outgoing(Writing& writing, const Outgoing& notice);
// All of one kind, or of every kind if none is given.
void withdraw_unsent(Writing& writing, const Who& to, std::string_view kind = {});
// The oldest first, from those whose id is above `after`.
std::vector<Outgoing> unsent(const Reading& reading, int most, std::int64_t after);
// `to` is the address, in lower case, if the notice had a letter of its own.
void mark_sent(Writing& writing, std::int64_t id, const std::string& at, const std::optional<std::string>& to);
void mark_failed(Writing& writing, std::int64_t id, std::int64_t retry);
int letters_to(const Reading& reading, const std::string& address, const std::string& since);

// The latest first: when it came, its sender and why it was set aside.
std::vector<Received> set_aside(const Reading& reading, int most);

}  // namespace estafette::store
