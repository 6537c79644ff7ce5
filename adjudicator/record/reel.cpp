#include "record/reel.hpp"

#include <algorithm>

#include "table/sight.hpp"

namespace estafette {
namespace {

constexpr int entries_between_checkpoints = 256;
// For the words and the small lists that an entry or an event keeps elsewhere.
constexpr std::size_t loose_bytes_of_an_entry = 400;
constexpr std::size_t loose_bytes_of_an_event = 80;

bool is_told_to(const Pack& pack, Seats eyes, const Event& event) {
    if (const auto* told = std::get_if<Told>(&event)) return !told->only || eyes.has(told->only);
    if (const auto* moved = std::get_if<CardMoved>(std::get_if<Fact>(&event)))
        return sees(pack, eyes, moved->from) || sees(pack, eyes, moved->to);
    return std::holds_alternative<Roll>(event);
}

}  // namespace

Reel::Reel(Founding founding, Entry first, const Position& set_up)
    : founding_(std::move(founding)),
      end_(set_up),
      entries_{std::make_shared<const Packed>(Packed{std::move(first), {}})},
      bytes_(set_up.table.bytes()) {
    add_checkpoint();
}

void Reel::add_checkpoint() {
    checkpoints_.push_back(std::make_shared<const Position>(end_));
    bytes_ += end_.table.bytes();
}

void Reel::add(Entry entry) {
    end_.apply(founding_, entry);
    std::vector<SmallFact> facts;
    const auto taken_as_small = [&]<class Kind>(const Kind& fact) {
        if constexpr (std::is_constructible_v<SmallFact, Kind>) facts.emplace_back(fact);
        return std::is_constructible_v<SmallFact, Kind>;
    };
    std::vector<Event> others;
    for (Event& event : entry.events) {
        const Fact* fact = std::get_if<Fact>(&event);
        if (fact == nullptr || !std::visit(taken_as_small, *fact)) others.push_back(std::move(event));
    }
    facts.shrink_to_fit();
    others.shrink_to_fit();
    bytes_ += sizeof(Packed) + loose_bytes_of_an_entry + facts.size() * sizeof(SmallFact) +
              others.size() * (sizeof(Event) + loose_bytes_of_an_event);
    entry.events = std::move(others);
    entries_.push_back(std::make_shared<const Packed>(Packed{std::move(entry), std::move(facts)}));
    if (end_.seq % entries_between_checkpoints == 0) add_checkpoint();
}

Position Reel::position_at(int seq) const {
    Position position = *checkpoints_.at(seq / entries_between_checkpoints);
    while (position.seq < seq) {
        const Packed& next = *entries_.at(position.seq + 1);
        position.apply(founding_, next.entry);
        for (const SmallFact& fact : next.facts)
            std::visit([&](const auto& each) { position.table.apply(each); }, fact);
    }
    return position;
}

Entry Reel::told_to(Seats eyes, int seq) const {
    Entry entry = entries_.at(seq)->entry;
    std::erase_if(entry.events, [&](const Event& event) { return !is_told_to(end_.table.pack(), eyes, event); });
    return entry;
}

}  // namespace estafette
