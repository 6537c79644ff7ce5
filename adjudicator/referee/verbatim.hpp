#pragma once

#include <optional>
#include <span>

#include "referee/message.hpp"

// Proposals and free orders hold a player's own words, so they are taken from a message just as they were typed.
namespace estafette {

// The order that `typed` begins with, if it is such a one, and `length` is then how much of `typed` it takes up.
// It speaks for the `addressed` seats unless a seat's name heads it.
std::optional<Line> verbatim_order(const Box& box, std::string_view typed, Seats addressed, std::size_t& length);

// The lines that belong to an order above them, such as the list of a deck or the text of a note.
struct Block {
    std::size_t length = 0;  // With its closing line. One that has none runs to the end of the message.
    bool closed = false;
};
// None unless the first of the lines opens one.
std::optional<Block> block_opened_by(const Box& box, std::span<const std::string> lines);
// For each line, whether it is part of a block. Whatever such a line says, it is not an order, a request or talk.
std::vector<bool> lines_in_blocks(const Box& box, std::span<const std::string> lines);

}  // namespace estafette
