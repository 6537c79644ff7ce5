#include "host/reels.hpp"

#include <algorithm>

#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr int entries_read_together = 128;
// However short they are, each may keep an owner's pack in memory.
constexpr std::size_t most_reels = 12;

Reel reel_at_set_up(const store::Reading& reading, const store::Game& game, const Pack& pack) {
    const Founding founding = stored_founding(reading, game, pack);
    const Position set_up = stored_position(reading, pack, founding, 0);
    return {founding, read_entry(pack, store::entries_of(reading, game.id, pack, 0, 0).at(0)), set_up};
}

void wind_on(const store::Reading& reading, const store::Game& game, const Pack& pack, Reel& reel) {
    while (reel.end().seq < game.seq) {
        const int last = std::min(game.seq, reel.end().seq + entries_read_together);
        for (const WrittenEntry& written : store::entries_of(reading, game.id, pack, reel.end().seq + 1, last)) {
            Entry entry = read_entry(pack, written);
            if (!entry.whole) refuse("A note of entry {} is missing.", written.seq);
            reel.add(std::move(entry));
        }
        if (reel.end().seq != last) refuse("An entry is missing.");
    }
}

}  // namespace

Reels::Shared Reels::of(Shelf& shelf, const store::Reading& reading, const store::Game& game) {
    const auto reaches = [&](const Shared& known) { return known && known->reel.end().seq >= game.seq; };
    if (Shared known = find(game.id); reaches(known)) return known;
    const std::scoped_lock lock(loading_);
    Shared known = find(game.id);
    if (reaches(known)) return known;
    try {
        const std::shared_ptr<const Box> box = known ? known->box : shelf.box_of(reading, game);
        Loaded loaded{box, known ? known->reel : reel_at_set_up(reading, game, box->pack())};
        wind_on(reading, game, box->pack(), loaded.reel);
        known = std::make_shared<const Loaded>(std::move(loaded));
    } catch (const Refusal& fault) {
        throw store::DamagedGame(
            fmt::format("Game {} cannot be replayed from the database. {}", game.id, fault.what()));
    }
    keep(known);
    return known;
}

Reels::Shared Reels::find(const std::string& game) {
    const std::scoped_lock lock(guard_);
    const auto found = std::ranges::find(kept_, game, [](const Shared& kept) { return kept->reel.founding().game; });
    if (found == kept_.end()) return nullptr;
    kept_.splice(kept_.begin(), kept_, found);
    return *found;
}

void Reels::keep(const Shared& loaded) {
    const std::scoped_lock lock(guard_);
    kept_.remove_if([&](const Shared& kept) { return kept->reel.founding().game == loaded->reel.founding().game; });
    kept_.push_front(loaded);
    std::size_t bytes = 0;
    for (const Shared& kept : kept_) bytes += kept->reel.bytes();
    for (; kept_.size() > 1 && (bytes > room_ || kept_.size() > most_reels); kept_.pop_back())
        bytes -= kept_.back()->reel.bytes();
}

}  // namespace estafette
