#pragma once

#include <deque>
#include <memory>

#include "record/position.hpp"
#include "referee/rerun.hpp"

namespace estafette {

// The recent entries of a game: as many as are needed to run the step in progress again, and to undo.
class History {
public:
    // `base` is the position after entry 0, or an earlier `base()`.
    History(Founding founding, const Position& base) : founding_(std::move(founding)), base_(base), now_(base) {}

    void add(Entry entry);

    [[nodiscard]] const Founding& founding() const { return founding_; }
    [[nodiscard]] const Position& now() const { return now_; }
    // The latest position from which the entries after it give this same history. It is the one to keep as a snapshot.
    [[nodiscard]] const Position& base() const { return base_; }

    // `refit` is given the step so far at each entry by which it was taken up under new rules.
    [[nodiscard]] Step step(const std::function<void(Step&)>& refit = {}) const;

    struct Undo {
        int back_to;
        Table table;
        std::string order;
    };
    // What undoing the player's last order comes to. Nothing can be undone from before a roll, a draw, a look at
    // something hidden, a window that waited or another player's entry.
    [[nodiscard]] std::optional<Undo> undo_for(int player) const;

private:
    [[nodiscard]] std::vector<const Entry*> standing() const;
    [[nodiscard]] int author_of(const Entry& entry) const;
    [[nodiscard]] int last_fixed_seq() const;
    [[nodiscard]] Table table_after(std::span<const Entry* const> entries) const;

    Founding founding_;
    Position base_;
    Position now_;
    std::deque<std::shared_ptr<const Entry>> recent_;  // Shared, since a game is copied for each order.
};

Table table_at_end_of(const Step& step);

// An entry's events with its order among them, as the referee gave them.
std::vector<Event> events_with_order(const Entry& entry);

}  // namespace estafette
