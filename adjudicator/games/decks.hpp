#pragma once

#include <string_view>

#include "referee/referee.hpp"

namespace estafette {

// Makes a new deck of the discards if the deck is empty, and tells the `news` of that if there is any.
// Returns whether there is a card to draw.
inline bool restock(Referee& referee, Pile deck, Pile discards, std::string_view news = {}) {
    if (referee.table().count(deck) > 0) return true;
    if (referee.table().count(discards) == 0) return false;
    referee.move_all(discards, deck);
    if (!news.empty()) referee.tell(news);
    return true;
}

}  // namespace estafette
