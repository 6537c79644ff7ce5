#pragma once

#include "host/state.hpp"

namespace estafette {

// One change to one game, from loading to commit. Unless it is committed, neither the store nor the shelf knows of it.
class Change {
public:
    Change(Host::State& state, const std::string& game);

    [[nodiscard]] store::Writing& writing() { return writing_; }
    [[nodiscard]] const store::Game& game() const { return game_; }
    [[nodiscard]] const std::string& at() const { return at_; }
    [[nodiscard]] const Match& match();

    // If either throws a Refusal, the game is as it was.
    void join(int player, const std::string& phrase);
    Outcome submit(int player, const Orders& orders);

    // Stores the game, and the notices for all but a player who is `answered` by mail.
    void commit(std::optional<int> answered = std::nullopt);

private:
    Host::State& state_;
    store::Writing writing_;
    store::Game game_;
    std::string at_;  // Read once the lock is held, so that entries are in the order of their times.
    Shelf::Shared before_;
    std::optional<Match> after_;
};

// None for an empty name. Throws a Refusal if it is no seat's id or name.
Seat seat_called(const Box& box, const std::string& name);

}  // namespace estafette
