#include "games/wording.hpp"

#include "games/lists.hpp"

namespace estafette {

std::vector<Words> items_in(std::span<const std::string> words, std::initializer_list<std::string_view> between) {
    std::vector<Words> items(1);
    for (const std::string& word : words) {
        if (is_one_of(word, between)) {
            items.emplace_back();
        } else {
            items.back().push_back(word);
        }
    }
    std::erase(items, Words());
    return items;
}

Piece piece_in(const Order& order) {
    const std::string_view pattern = order.form->pattern;
    const std::size_t at = pattern.find("{piece}");
    if (at == std::string_view::npos) return {};
    return order.get<Piece>(static_cast<int>(std::ranges::count(pattern.substr(0, at), '{')));
}

}  // namespace estafette
