#pragma once

#include <string_view>

#include "record/match.hpp"
#include "record/transcript.hpp"

namespace estafette {

// The id that every script's game has.
inline constexpr std::string_view example_game = "example";

struct PlayedScript {
    Position end;
    Transcript transcript;  // With every note open.
};

// Plays a script of orders, deals and die faces through the referee. docs/record.md describes scripts.
// Throws a Refusal that names the script's line if the referee wants anything else.
PlayedScript play_script(std::string_view script);

}  // namespace estafette
