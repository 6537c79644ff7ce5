#pragma once

#include "games/wellington/orders/action.hpp"

// Convoys, landings and deployments are worded alike: soldiers from a place, a leader, or a leader with so many.
namespace estafette::wellington {

struct Passage {
    Piece leader;
    int soldiers = 0;
    Place from;
    Place to;

    [[nodiscard]] int pieces() const { return soldiers + (leader ? 1 : 0); }
};

Passage passage_of(const Board& board, const Order& order);
Formation passengers_of(Seat power, const Passage& passage);
Objection object_to_passengers(const Turn& turn, const Passage& passage);

// `forms` are for soldiers, a leader, and a leader with so many. The objection must be the same for every
// destination but `from` itself.
void propose_passages(const Turn& turn, Objector object, Place from, const std::vector<Place>& destinations,
                      const std::array<const Form*, 3>& forms, Choices& choices);

// `one` and `many` are the verb that tells of it.
void carry(Game& game, Formation& formation, Place to, std::string_view one, std::string_view many);

}  // namespace estafette::wellington
