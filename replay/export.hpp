#pragma once

#include <string>

#include "record/transcript.hpp"

namespace estafette {

// The record as JSON Lines: the entries, the pack, the notes that its reader may open, and last the receipt.
std::string export_record(const Transcript& transcript);

}  // namespace estafette
