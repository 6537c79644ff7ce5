#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "table/text.hpp"

// A player's own list of the cards of a deck or the chits of a cup.
namespace estafette::open_table {

struct CardList {
    struct Kind {
        std::string name;
        int count = 1;
        bool operator==(const Kind&) const = default;
    };
    std::vector<Kind> kinds;  // In the order given, each name once.

    [[nodiscard]] int total() const;
    // On one line, which is read as the same list.
    [[nodiscard]] std::string text() const;
};

// Names on one line with commas between, one on each line, or a spreadsheet's rows under a heading.
// Throws a Refusal that names the fault, and does so rather than guess.
CardList read_card_list(std::string_view text);

}  // namespace estafette::open_table
