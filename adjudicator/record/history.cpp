#include "record/history.hpp"

#include <algorithm>
#include <ranges>

namespace estafette {
namespace {

template <class... Kinds>
bool has_event(const Entry& entry) {
    return std::ranges::any_of(entry.events,
                               [](const Event& event) { return (std::holds_alternative<Kinds>(event) || ...); });
}

void apply_facts(std::span<const Event> events, Table& table) {
    for (const Event& event : events) {
        if (const Fact* fact = std::get_if<Fact>(&event)) table.apply(*fact);
    }
}

}  // namespace

Table table_at_end_of(const Step& step) {
    Table table = step.start;
    apply_facts(step.past, table);
    return table;
}

std::vector<Event> events_with_order(const Entry& entry) {
    std::vector<Event> events;
    if (entry.type == EntryType::Ordered) events.emplace_back(Ordered{entry.seat, entry.order});
    events.insert(events.end(), entry.events.begin(), entry.events.end());
    return events;
}

// The recent entries without those that were undone, and without the undoing.
std::vector<const Entry*> History::standing() const {
    std::vector<const Entry*> entries;
    entries.reserve(recent_.size());
    for (const auto& entry : recent_) {
        if (entry->type != EntryType::Undone) {
            entries.push_back(entry.get());
            continue;
        }
        while (!entries.empty() && entries.back()->seq > entry->back_to) entries.pop_back();
    }
    return entries;
}

// -1 for an entry that nobody can undo past.
int History::author_of(const Entry& entry) const {
    if (entry.type == EntryType::Undone) return founding_.player_named(entry.player);
    if (entry.type != EntryType::Ordered || has_event<Roll, Draw, Looked>(entry)) return -1;
    if (std::ranges::any_of(entry.events, is_awaited_answer)) return -1;
    return founding_.player_of(entry.seat);
}

int History::last_fixed_seq() const {
    const int author = recent_.empty() ? -1 : author_of(*recent_.back());
    for (const auto& entry : std::views::reverse(recent_)) {
        if (author < 0 || author_of(*entry) != author) return entry->seq;
    }
    return base_.seq;
}

void History::add(Entry entry) {
    now_.apply(founding_, entry);
    recent_.push_back(std::make_shared<const Entry>(std::move(entry)));
    // Keep the entry in which the step began that was in progress at the last fixed entry, and all after it.
    const int fixed = last_fixed_seq();
    int anchor = 0;
    for (const Entry* kept : standing()) {
        if (kept->seq <= fixed && has_event<StepBegan>(*kept)) anchor = kept->seq;
    }
    for (; recent_.front()->seq < anchor; recent_.pop_front()) base_.apply(founding_, *recent_.front());
}

Table History::table_after(std::span<const Entry* const> entries) const {
    Table table = base_.table;
    for (const Entry* entry : entries) apply_facts(entry->events, table);
    return table;
}

Step History::step(const std::function<void(Step&)>& refit) const {
    const std::vector<const Entry*> entries = standing();
    auto first = entries.end();
    while (first != entries.begin() && (first == entries.end() || !has_event<StepBegan>(**first))) --first;
    Step step{table_after({entries.begin(), first})};
    for (auto entry = first; entry != entries.end(); ++entry) {
        for (Event& event : events_with_order(**entry)) {
            if (std::holds_alternative<StepBegan>(event)) {
                apply_facts(step.past, step.start);
                step.past.clear();
            }
            step.past.push_back(std::move(event));
        }
        if (refit && (*entry)->type == EntryType::TakenUp) refit(step);
    }
    return step;
}

std::optional<History::Undo> History::undo_for(int player) const {
    std::vector<const Entry*> entries = standing();
    if (entries.size() < 2 || entries.back()->seq <= last_fixed_seq() || author_of(*entries.back()) != player) {
        return std::nullopt;
    }
    const std::string order = entries.back()->order;
    entries.pop_back();
    return Undo{entries.back()->seq, table_after(entries), order};
}

}  // namespace estafette
