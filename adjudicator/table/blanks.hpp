#pragma once

#include <memory>
#include <string>

#include "table/table.hpp"

// A pack may hold blank pieces, places, piles, cards and tracks, which players name during play, and seats that nobody
// takes. A blank keeps its id, so facts can be read with the pack alone. It is not in view until it has a name.
namespace estafette {

int count_of(const Pack& pack, Sort sort);
const Thing& thing_of(const Pack& pack, Sort sort, int index);

// What has been written on it, or else the pack's name for it. What is written on a seat is its player's name.
template <class Tag>
const std::string& name_on(const Table& table, Id<Tag> id) {
    const Inscription* written = table.written_on(sort_of(id), id.index);
    return written == nullptr ? table.pack()[id].name : written->name;
}

template <class Tag>
bool is_unused_blank(const Table& table, Id<Tag> id) {
    return table.pack()[id].blank && table.written_on(sort_of(id), id.index) == nullptr;
}

// Where a game need not fill every seat, each that is taken has its player's name written on it. A table that has no
// players, as in self-play, has every seat taken.
bool is_taken(const Table& table, Seat seat);

// The pack with what has been written on its blanks, which are then blank no longer. Null if nothing has been.
std::shared_ptr<const Pack> pack_as_written(const Table& table);

}  // namespace estafette
