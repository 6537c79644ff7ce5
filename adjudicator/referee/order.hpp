#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "table/ids.hpp"

namespace estafette {

// One shape of order. `pattern` is its canonical wording, with slots for {piece}, {place}, {card}, {seat}, {troop},
// {number}, {pile}, {track} and {marker}. `also` holds other wordings, divided by "|". There "a/b" is either word, "a?"
// may be left out, {place2} is the pattern's second place, and a slot that is missing stands for whichever value is
// legal.
struct Form {
    std::string_view pattern;
    std::string_view also;
};

// A form with its slots filled, in the pattern's order.
struct Order {
    static constexpr int open_slot = -1;

    const Form* form = nullptr;
    std::array<std::int16_t, 6> slots{open_slot, open_slot, open_slot, open_slot, open_slot, open_slot};

    Order() = default;
    template <class... Values>
    explicit Order(const Form& shape, Values... values) : form(&shape) {
        [[maybe_unused]] std::size_t next = 0;
        ((slots[next++] = slot_of(values)), ...);
    }

    [[nodiscard]] bool is(const Form& shape) const { return form == &shape; }
    // The slot as an id or an int.
    template <class Value>
    [[nodiscard]] Value get(int slot) const {
        return Value(slots[slot]);
    }
    bool operator==(const Order&) const = default;

private:
    static std::int16_t slot_of(int number) { return static_cast<std::int16_t>(number); }
    template <class Tag>
    static std::int16_t slot_of(Id<Tag> id) {
        return id.index;
    }
};

using Choices = std::vector<Order>;

// How a seat lets a window go by.
inline constexpr Form pass_form{"pass", "no response/card/cards/thanks?|decline|keep my? hand?"};

}  // namespace estafette
