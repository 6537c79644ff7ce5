#pragma once

#include <functional>

#include "referee/box.hpp"

// The changes that a ruling makes to the table, whatever the game. docs/playing.md lists their words.
namespace estafette {

// Takes one of the candidates at random.
using Pick = std::function<int(const std::vector<int>&)>;

// The changes in canonical words, which everyone may hear. Throws a Refusal, which goes by nothing that the seats
// cannot see, if one cannot be read or made.
Words read_changes(const Box& box, const Table& table, Seats seats, const Words& typed);

// Makes canonical changes, and returns their facts. Throws a Refusal if one can no longer be made.
std::vector<Fact> make_changes(const Box& box, Table& table, const Words& changes, const Pick& pick);

// The same between two steps, with what the rules must change in turn. Throws a Refusal if they could not go on.
std::vector<Fact> make_ruling(const Box& box, Table& table, const Words& changes, const Pick& pick);

// Like `difference`, but in an order that does not tell hidden pieces or cards apart.
std::vector<Fact> discreet_difference(const Table& from, const Table& to);

}  // namespace estafette
