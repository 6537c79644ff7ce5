#pragma once

#include <list>
#include <map>
#include <memory>
#include <mutex>

#include "record/match.hpp"
#include "record/transcript.hpp"
#include "store/games.hpp"

namespace estafette {

// Takes games out of the store and puts them back, and keeps the most recent to hand. Threads may share it.
// What is stored and cannot be read is a DamagedGame, never a Refusal.
class Shelf {
public:
    // Its open questions are worked out already, so threads may share it too. A change is made to a copy.
    using Shared = std::shared_ptr<const Match>;

    std::shared_ptr<const Box> box_of(const store::Reading& reading, const store::Game& game);
    Shared match_of(const store::Reading& reading, const store::Game& game);
    // Null if there is none. It may be out of date.
    Shared last_kept(const std::string& game);
    // Call it only once that revision is committed.
    Shared keep(Match match, std::int64_t revision);

private:
    struct Kept {
        std::int64_t revision;
        Shared match;
    };

    std::mutex boxes_guard_;                                   // Apart, since opening a box takes a while.
    std::map<std::string, std::shared_ptr<const Box>> boxes_;  // By the digest of the pack.
    std::mutex guard_;
    std::list<Kept> kept_;  // The last used first.
    std::map<std::string, std::list<Kept>::iterator> by_game_;
    std::size_t kept_bytes_ = 0;
};

// These two run no rules.
Founding stored_founding(const store::Reading& reading, const store::Game& game, const Pack& pack);
Position stored_position(const store::Reading& reading, const Pack& pack, const Founding& founding, int seq);

// Those that saving each entry in turn would have made. The transcript is whole, with every note.
std::vector<store::Snapshot> snapshots_from(const Transcript& transcript);

// What is stored of a match beside its entries. It is slow to write out, so that can be done before the store is held.
struct Belongings {
    // `stored` is the match as it was last saved, or null for a new one.
    Belongings(const Match& match, const Match* stored);

    std::string pending;
    std::optional<store::Snapshot> snapshot;  // If one is due.
    std::optional<std::string> secrets;       // If they have changed.
};

// Stores what has changed since the match was loaded or last saved, and returns the game's new revision.
std::int64_t save(store::Writing& writing, Match& match, const Belongings& belongings);

}  // namespace estafette
