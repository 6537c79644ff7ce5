#pragma once

#include <optional>

#include "games/last_gamble/edition.hpp"

// A player's table of where each force is at some times, as a spreadsheet saves it.
namespace estafette::last_gamble {

struct MarchTable {
    struct Position {
        Place place;  // None if the force is off the map.
        bool road_march = false;
    };
    struct Row {
        int number = 0;
        Piece force;
        std::map<int, Position> by_turn;  // Without its blank cells.
    };

    std::vector<Row> rows;
    int start = 0;
    int end = 0;
};

// None if the file is some other kind of sheet. Throws a Refusal that lists each fault with its row.
std::optional<MarchTable> read_march_table(const Edition& edition, std::string_view bytes);

}  // namespace estafette::last_gamble
