#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

// Short lists that are used as sets.
namespace estafette {

template <class Items, class Item>
bool includes(const Items& items, const Item& item) {
    return std::ranges::find(items, item) != std::ranges::end(items);
}

template <class Item>
void add_once(std::vector<Item>& items, std::type_identity_t<Item> item) {
    if (!includes(items, item)) items.push_back(std::move(item));
}

// One after another.
template <class List>
List strung(std::initializer_list<List> parts) {
    List all;
    for (const List& part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
}

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

}  // namespace estafette
