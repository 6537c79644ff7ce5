#pragma once

#include <map>
#include <memory>
#include <vector>

#include "table/json.hpp"
#include "table/table.hpp"

namespace estafette {

// The table as some seats see it. Pages, mail and pictures are made from this and the pack, never from a Table.
struct View {
    struct Mark {
        Marker marker;
        int value = 0;
        bool operator==(const Mark&) const = default;
    };
    struct SeenPiece {
        Piece piece;  // None if it is face down and another's.
        Seat seat;
        Place at;
        int cover = 0;  // Above 0 if it is face down.
        std::vector<Mark> marks;
        bool operator==(const SeenPiece&) const = default;
    };
    struct SeenTroops {
        Troop troop;
        Place at;
        int count = 0;
        bool operator==(const SeenTroops&) const = default;
    };
    struct SeenPile {
        int count = 0;
        bool open = false;  // Whether `cards` lists them.
        std::vector<Card> cards;
        bool operator==(const SeenPile&) const = default;
    };

    // It has the names that players have written on blanks, which the game's own pack lacks. Its ids are the same.
    const Pack* pack = nullptr;
    std::shared_ptr<const Pack> written_pack;  // Keeps `pack` alive, if it is not the game's own.
    Seats vacant;                              // Those that nobody took.
    std::map<int, SealedText> sealed;          // By number. Another seat's has no text or key.
    std::vector<SeenPiece> pieces;
    std::vector<SeenTroops> troops;
    ById<Pile, SeenPile> piles;
    ById<Track, int> tracks;
    // Here and on pieces: only the markers that the pack shows.
    ById<Place, std::vector<Mark>> place_marks;
    ById<Link, std::vector<Mark>> link_marks;

    bool operator==(const View&) const = default;
};

View view_of(const Table& table, Seats seats);

// "tracks", "pieces", "hands", "piles", "markers" and any "sealed", as the API gives them.
Json view_json(const View& view);

}  // namespace estafette
