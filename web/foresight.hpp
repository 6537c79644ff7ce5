#pragma once

#include "host/host.hpp"
#include "replay/map_svg.hpp"

// What a draft would do, as far as its author may know.
namespace estafette::web {

struct Foresight {
    Preview preview;
    // The move that the preview stopped in the middle of, with its odds. It is empty if there is none.
    OrderParts unfinished;
    Place origin;  // Where that move begins, if anywhere.
    Seat seat;
};

Foresight foresee(Host& host, const Caller& caller, const Outlook& now, const std::string& draft);

// From where each piece is to where the draft would take it, or is about to.
std::vector<MapArrow> arrows_of(const View& before, const Foresight& ahead);

// None if the view does not show the piece.
Place place_seen(const View& view, Piece piece);

}  // namespace estafette::web
