#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "table/table.hpp"
#include "table/text.hpp"

namespace estafette {

class Referee;

// A line for Referee::hear, and whose it is.
struct Spoken {
    Seat seat;
    std::string text;
};

// Orders that hold a player's own words, and so cannot all be listed as choices. The rules read them for themselves.
class FreeOrders {
public:
    struct Reading {
        std::string text;  // Canonical words, which are read as the same order.
        std::function<void(Referee&)> carry_out;
        std::string aloud;  // What everyone is told, if that is less than `text`.
    };

    virtual ~FreeOrders() = default;

    [[nodiscard]] virtual bool opens_order(const Words& line) const = 0;
    // Whether the lines below this one are its list or text, down to one that says "end".
    [[nodiscard]] virtual bool opens_block(std::string_view line) const = 0;
    // A block comes as one text. Throws a Refusal, which goes by nothing that the seat cannot see.
    [[nodiscard]] virtual Reading read(const Table& table, Seat seat, std::string_view text) const = 0;
};

}  // namespace estafette
