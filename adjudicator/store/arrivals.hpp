#pragma once

#include "store/players.hpp"

// Mail that has come and is still to be acted on, and how far each mailbox has been read.
namespace estafette::store {

struct Arrived {
    std::int64_t id = 0;
    int attempts = 0;
    std::string message;
};

// Returns its id, which is the same if it is there already.
std::int64_t add_arrival(Writing& writing, const std::string& digest, const std::string& message);
// The oldest first.
std::vector<std::int64_t> arrivals_due(const Reading& reading, std::int64_t now);
std::optional<Arrived> arrival(const Reading& reading, std::int64_t id);
void count_attempt(Writing& writing, std::int64_t id, std::int64_t retry);
void remove_arrival(Writing& writing, std::int64_t id);

struct Bookmark {
    std::string mailbox;
    std::int64_t validity = 0;
    std::int64_t last = 0;
};

Bookmark bookmark_in(const Reading& reading, const std::string& mailbox);
void set_bookmark(Writing& writing, const Bookmark& bookmark);
// When the first game was made, if there is one.
std::optional<std::string> first_game_at(const Reading& reading);

}  // namespace estafette::store
