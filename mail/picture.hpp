#pragma once

#include <string>

#include "record/outlook.hpp"
#include "record/transcript.hpp"

namespace estafette {

// The map as the outlook has it, as a PNG, or nothing if the game has no map. A large map is cut down to where the
// reader is asked to act and where the `news` happened, unless it is wanted `whole`.
std::string map_picture(const Outlook& outlook, const Transcript& news, bool whole);

// The places to which that picture is cut down, or none.
std::vector<Place> focus_of(const Outlook& outlook, const Transcript& news);

// Throws a Refusal if it cannot be drawn. Its longer side has that many pixels.
std::string png_of(const std::string& svg, int pixels);

}  // namespace estafette
