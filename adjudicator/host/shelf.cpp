#include "host/shelf.hpp"

#include <algorithm>

#include "dice/crypto.hpp"
#include "games/games.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::size_t most_kept_bytes = 10'000'000;
constexpr std::size_t most_idle_boxes = 16;
constexpr int entries_between_snapshots = 32;

// Roughly. A match holds two tables, which on a big map are most of it.
std::size_t bytes_in(const Match& match) {
    constexpr std::size_t besides_tables = 80'000;
    return besides_tables + 2 * match.now().table.bytes();
}

bool is_snapshot_due(int base_before, int base_now) {
    return base_now / entries_between_snapshots > base_before / entries_between_snapshots;
}

// The record's readers refuse what they cannot read, as if a player had sent it.
template <class Reader>
auto from_storage(const std::string& game, const Reader& read) {
    try {
        return read();
    } catch (const Refusal& fault) {
        throw store::DamagedGame(fmt::format("Game {} cannot be read from the database. {}", game, fault.what()));
    }
}

std::string present(std::optional<std::string> stored, std::string_view what) {
    if (!stored) refuse("{} is missing.", what);
    return std::move(*stored);
}

std::optional<Position> if_usable(const store::Reading& reading, const Pack& pack, const Founding& founding,
                                  const store::Snapshot& snapshot) {
    try {
        Position position = read_snapshot(pack, founding, snapshot.text);
        const std::string line = present(store::line_of(reading, founding.game, snapshot.seq), "Its entry");
        if (position.head != sha256(line)) return std::nullopt;
        return position;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

// The latest usable snapshot at or before `seq`, or else the set-up.
Position base_for(const store::Reading& reading, const Pack& pack, const Founding& founding, int seq) {
    while (const std::optional<store::Snapshot> snapshot = store::snapshot_near(reading, founding.game, seq)) {
        if (std::optional<Position> position = if_usable(reading, pack, founding, *snapshot)) return *position;
        seq = snapshot->seq - 1;
    }
    return {pack, founding, sha256(present(store::line_of(reading, founding.game, 0), "Entry 0"))};
}

std::vector<Entry> entries_after(const store::Reading& reading, const std::string& game, const Position& base,
                                 int last) {
    const Pack& pack = base.table.pack();
    std::vector<Entry> entries;
    for (const WrittenEntry& written : store::entries_of(reading, game, pack, base.seq + 1, last)) {
        entries.push_back(read_entry(pack, written));
        if (!entries.back().whole) refuse("A note of entry {} is missing.", written.seq);
    }
    if (std::ssize(entries) != last - base.seq) refuse("An entry is missing.");
    return entries;
}

}  // namespace

Founding stored_founding(const store::Reading& reading, const store::Game& game, const Pack& pack) {
    return from_storage(game.id,
                        [&] { return read_founding(pack, present(store::line_of(reading, game.id, 0), "Entry 0")); });
}

Position stored_position(const store::Reading& reading, const Pack& pack, const Founding& founding, int seq) {
    return from_storage(founding.game, [&] {
        Position position = base_for(reading, pack, founding, seq);
        for (const Entry& entry : entries_after(reading, founding.game, position, seq)) position.apply(founding, entry);
        return position;
    });
}

std::shared_ptr<const Box> Shelf::box_of(const store::Reading& reading, const store::Game& game) {
    const std::scoped_lock lock(boxes_guard_);
    if (const auto found = boxes_.find(game.pack); found != boxes_.end()) return found->second;
    // Owners' packs are many, so one goes when no kept match has it.
    if (boxes_.size() > most_idle_boxes) {
        std::erase_if(boxes_, [](const auto& entry) { return entry.second.use_count() <= 1; });
    }
    const std::shared_ptr<const Box> box = from_storage(game.id, [&] {
        std::string text = present(store::pack_with(reading, game.pack), "Its pack");
        if (sha256(text) != game.pack) refuse("Its pack is damaged.");
        return open_box(std::move(text));
    });
    return boxes_[game.pack] = box;
}

Shelf::Shared Shelf::match_of(const store::Reading& reading, const store::Game& game) {
    {
        const std::scoped_lock lock(guard_);
        const auto found = by_game_.find(game.id);
        if (found != by_game_.end() && found->second->revision == game.revision &&
            found->second->match->now().head == game.head) {
            kept_.splice(kept_.begin(), kept_, found->second);
            return kept_.front().match;
        }
    }
    const std::shared_ptr<const Box> box = box_of(reading, game);
    const Pack& pack = box->pack();
    const Founding founding = stored_founding(reading, game, pack);
    return from_storage(game.id, [&] {
        History history(founding, base_for(reading, pack, founding, game.seq));
        for (Entry& entry : entries_after(reading, game.id, history.now(), game.seq)) history.add(std::move(entry));
        if (history.now().head != game.head) refuse("Its last entry has been altered.");
        Secrets secrets = read_secrets(present(store::secrets_of(reading, game.id), "Its secret"));
        return keep({box, std::move(history), std::move(secrets), read_pending(pack, game.pending)}, game.revision);
    });
}

Shelf::Shared Shelf::last_kept(const std::string& game) {
    const std::scoped_lock lock(guard_);
    const auto found = by_game_.find(game);
    return found == by_game_.end() ? nullptr : found->second->match;
}

Shelf::Shared Shelf::keep(Match match, std::int64_t revision) {
    std::ignore = match.open_questions();
    Shared shared = std::make_shared<const Match>(std::move(match));
    std::list<Kept> dropped;  // Freed once the lock is let go.
    const std::scoped_lock lock(guard_);
    const auto [found, is_new] = by_game_.try_emplace(shared->founding().game);
    if (!is_new && found->second->revision > revision) return shared;
    if (is_new) {
        kept_bytes_ += bytes_in(*shared);
    } else {
        dropped.splice(dropped.end(), kept_, found->second);
    }
    found->second = kept_.insert(kept_.begin(), {revision, shared});
    while (kept_bytes_ > most_kept_bytes && kept_.size() > 1) {
        kept_bytes_ -= bytes_in(*kept_.back().match);
        by_game_.erase(kept_.back().match->founding().game);
        dropped.splice(dropped.end(), kept_, std::prev(kept_.end()));
    }
    return shared;
}

std::vector<store::Snapshot> snapshots_from(const Transcript& transcript) {
    return from_storage(transcript.founding.game, [&] {
        const Pack& pack = transcript.box->pack();
        History history(transcript.founding, {pack, transcript.founding, sha256(transcript.entries.at(0).line)});
        std::vector<store::Snapshot> snapshots;
        for (const WrittenEntry& written : std::span(transcript.entries).subspan(1)) {
            history.add(read_entry(pack, written));
            const Position& base = history.base();
            if (is_snapshot_due(snapshots.empty() ? 0 : snapshots.back().seq, base.seq))
                snapshots.push_back({base.seq, snapshot_of(base)});
        }
        return snapshots;
    });
}

Belongings::Belongings(const Match& match, const Match* stored)
    : pending(pending_text(match.box()->pack(), match.pending())) {
    const Position& base = match.history().base();
    if (stored != nullptr && is_snapshot_due(stored->history().base().seq, base.seq))
        snapshot = {base.seq, snapshot_of(base)};
    if (stored == nullptr || stored->secrets().size() != match.secrets().size())
        secrets = secrets_text(match.secrets());
}

std::int64_t save(store::Writing& writing, Match& match, const Belongings& belongings) {
    const std::string& game = match.founding().game;
    store::append(writing, game, match.box()->pack(), match.take_written());
    if (belongings.snapshot) store::add_snapshot(writing, game, *belongings.snapshot);
    if (belongings.secrets) store::set_secrets(writing, game, *belongings.secrets);
    return store::advance(writing, game, match.now(), belongings.pending);
}

}  // namespace estafette
