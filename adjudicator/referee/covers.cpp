#include "referee/covers.hpp"

#include <algorithm>

namespace estafette {

void turn_down(Referee& referee, Piece piece) {
    const Table& table = referee.table();
    int highest = 0;
    for (const Piece other : table.pack().pieces.ids()) highest = std::max(highest, table.cover_of(other));
    referee.turn(piece, highest + 1);
}

void shuffle_face_down(Referee& referee, const std::vector<Piece>& pieces) {
    std::vector<int> left;
    left.reserve(pieces.size());
    for (const Piece piece : pieces) left.push_back(piece.index);
    while (!left.empty()) {
        const int next = left.size() == 1 ? left.front() : referee.pick(left);
        std::erase(left, next);
        turn_down(referee, Piece(next));
    }
}

}  // namespace estafette
