#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "record/position.hpp"

namespace estafette {

// A game's entries, read once and packed, from which any position is quickly had. A copy shares what it has so far.
class Reel {
public:
    // From entry 0, and the position just after it.
    Reel(Founding founding, Entry first, const Position& set_up);

    // The entry must be whole. Throws a Refusal if it cannot follow, after which the reel is of no use.
    void add(Entry entry);

    [[nodiscard]] const Founding& founding() const { return founding_; }
    [[nodiscard]] const Position& end() const { return end_; }
    [[nodiscard]] Position position_at(int seq) const;
    // With only the events that a story is made of, and of those only the ones that `eyes` saw: sentences, rolls and
    // moves of cards.
    [[nodiscard]] Entry told_to(Seats eyes, int seq) const;
    // Roughly, the memory that it holds.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    // Most events are these, and an Event takes ten times their room. No other event depends on them.
    using SmallFact = std::variant<PieceMoved, PieceTurned, TroopsMoved, TrackSet, MarkerSet>;
    struct Packed {
        Entry entry;  // Without the small facts.
        std::vector<SmallFact> facts;
    };

    void add_checkpoint();

    Founding founding_;
    Position end_;
    std::vector<std::shared_ptr<const Packed>> entries_;
    std::vector<std::shared_ptr<const Position>> checkpoints_;
    std::size_t bytes_ = 0;
};

}  // namespace estafette
