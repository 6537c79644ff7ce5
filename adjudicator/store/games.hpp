#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "record/position.hpp"
#include "store/store.hpp"

// Packs, games, entries and snapshots.
namespace estafette::store {

// Does nothing if the pack is there already.
void add_pack(Writing& writing, const std::string& digest, const std::string& text);
std::optional<std::string> pack_with(const Reading& reading, const std::string& digest);

struct Game {
    std::string id;
    std::string pack;  // Its digest.
    std::string scenario;
    std::string title;
    bool is_private = false;
    std::string created_at;

    // The rest is set by `advance`.
    Status status = Status::Joining;
    int seq = 0;
    std::string head;
    std::int64_t revision = 0;  // One higher after each change.
    std::string pending;
};

void add_game(Writing& writing, const Game& game);
// Notes where the game now stands, and returns its new revision.
std::int64_t advance(Writing& writing, const std::string& game, const Position& now, const std::string& pending);
std::optional<Game> game_called(const Reading& reading, const std::string& id);
bool has_games(const Reading& reading);

void set_secrets(Writing& writing, const std::string& game, const std::string& text);
std::optional<std::string> secrets_of(const Reading& reading, const std::string& game);

void append(Writing& writing, const std::string& game, const Pack& pack, std::span<const WrittenEntry> entries);
// Entries `first` to `last`, as far as there are any, with all their notes.
std::vector<WrittenEntry> entries_of(const Reading& reading, const std::string& game, const Pack& pack, int first,
                                     int last);
std::optional<std::string> line_of(const Reading& reading, const std::string& game, int seq);

struct Snapshot {
    int seq = 0;
    std::string text;
};

void add_snapshot(Writing& writing, const std::string& game, const Snapshot& snapshot);
// The nearest at or before `seq`.
std::optional<Snapshot> snapshot_near(const Reading& reading, const std::string& game, int seq);

}  // namespace estafette::store
