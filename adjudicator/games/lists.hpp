#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

// Short lists that are used as sets.
namespace estafette {

template <class Item>
bool includes(const std::vector<Item>& items, const std::type_identity_t<Item>& item) {
    return std::ranges::find(items, item) != items.end();
}

template <class Item>
void add_once(std::vector<Item>& items, std::type_identity_t<Item> item) {
    if (!includes(items, item)) items.push_back(std::move(item));
}

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

}  // namespace estafette
