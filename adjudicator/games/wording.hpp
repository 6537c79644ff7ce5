#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string_view>

#include "referee/order.hpp"
#include "table/text.hpp"

// Taking a player's line apart, and seeing what an order says.
namespace estafette {

// The items of "a, b and c", given the words that come `between` them. None is empty.
std::vector<Words> items_in(std::span<const std::string> words, std::initializer_list<std::string_view> between);

inline bool is_one_of(const Order& order, std::initializer_list<const Form*> forms) {
    return std::ranges::find(forms, order.form) != forms.end();
}

// The first piece that the order names, or none.
Piece piece_in(const Order& order);

}  // namespace estafette
