#pragma once

#include <string>
#include <string_view>

#include "replay/playback.hpp"

namespace estafette::web {

// One HTML file that replays the game with no server, and holds its record. `seat` is the id of the seat to watch as,
// or "spectator"; if it is empty, the file shows all that the playback's reader may see. Throws a Refusal if they are
// not entitled to that seat.
std::string replay_file(const Playback& playback, std::string_view seat = {});

// The record that such a file holds. Any other file is given back as it is.
std::string record_in(std::string file);

}  // namespace estafette::web
