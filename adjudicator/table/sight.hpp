#pragma once

#include <functional>

#include "table/table.hpp"

// Who may see what. Views, notes and forks all ask here.
namespace estafette {

bool sees(const Pack& pack, Seats seats, Pile pile);
bool sees(const Table& table, Seats seats, Piece piece);

// Whether the seats may know the value of a marker that is on a piece.
bool sees(const Table& table, Seats seats, Marker marker, Piece piece);

// Whether the seats may know which card or piece a fact is about. Everyone may know the rest of it, unless it sets
// a secret marker.
bool sees(const Table& before, Seats seats, const Fact& fact);

// Whether a card could be in a pile, for all that a spectator knows.
bool could_be_in(const Table& table, Card card, Pile pile);

// A table that looks the same to `seats`, with all that they cannot see dealt afresh. `pick(n)` gives a number below n.
// Markers that are secret from them are taken off. The result depends only on what they see and on the picks.
Table redealt(const Table& table, Seats seats, const std::function<int(int)>& pick);

// The table as `seats` know it: what they cannot see is put in a fixed order.
Table as_known_to(const Table& table, Seats seats);

}  // namespace estafette
