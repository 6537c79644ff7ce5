#pragma once

#include "host/requests.hpp"
#include "host/state.hpp"

namespace estafette {

// A player's orders as they would go, worked out without holding up the writers of other games. Nobody may see it
// unless a Change has taken it and committed.
struct Rehearsal {
    Shelf::Shared before;  // Null if there was nothing to work out.
    std::optional<Match> after;
    Outcome outcome;
    std::optional<Belongings> belongings;  // Of `after`.
};
Rehearsal rehearse(Host::State& state, const store::Who& who, const Orders& orders);

// One change to one game, from loading to commit. Unless it is committed, neither the store nor the shelf knows of it.
class Change {
public:
    Change(Host::State& state, const std::string& game);
    // The same, sharing a sync of the disk with changes to other games. `make` may run on another thread, and returns
    // whether to commit. The result is null if the game was never loaded.
    static Shelf::Shared in_batch(Host::State& state, const std::string& game,
                                  const std::function<bool(Change&)>& make);

    [[nodiscard]] store::Writing& writing() { return writing_; }
    [[nodiscard]] const store::Game& game() const { return game_; }
    [[nodiscard]] const std::string& at() const { return at_; }
    [[nodiscard]] std::int64_t seconds() const { return seconds_; }
    [[nodiscard]] const Host::State& state() const { return state_; }
    [[nodiscard]] const Match& match();
    // The copy that `commit` stores.
    [[nodiscard]] Match& edit();

    // If either throws a Refusal, the game is as it was.
    void join(int player, const std::string& phrase);
    // `sender` is the address that the lines came from, if they came by mail.
    Outcome submit(int player, const Orders& orders, const std::string& sender = {});
    // Of the orders that will be submitted. It is used if the game is still as it was then.
    void offer(Rehearsal rehearsal) { rehearsal_ = std::move(rehearsal); }
    // The requests among them that were heeded.
    [[nodiscard]] const std::vector<Request::Kind>& heeded() const { return heeded_; }

    // Stores the game, and the notices for all but a player who is `answered` by mail.
    void commit(std::optional<int> answered = std::nullopt);

private:
    // With no `shared` writing, it has one of its own.
    Change(Host::State& state, const std::string& game, store::Writing* shared);

    // Returns the game's new revision.
    std::int64_t write(std::optional<int> answered);
    void check_is_person(int player);
    Outcome submit_orders(int player, const Orders& orders, const std::string& text);
    void obey(int player, const Request& request, const std::string& sender);

    Host::State& state_;
    std::optional<store::Writing> own_writing_;
    store::Writing& writing_;
    store::Game game_;
    std::int64_t seconds_;  // Read once the lock is held, so that entries are in the order of their times.
    std::string at_;
    Shelf::Shared before_;
    std::optional<Match> after_;
    std::optional<Belongings> belongings_;  // Of `after_`, while it is as it was rehearsed.
    std::vector<Request::Kind> heeded_;
    Rehearsal rehearsal_;
};

// None for an empty name. Throws a Refusal if it is no seat's id or name.
Seat seat_called(const Box& box, const std::string& name);

}  // namespace estafette
