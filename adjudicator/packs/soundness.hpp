#pragma once

#include <memory>

#include "packs/draft.hpp"
#include "referee/box.hpp"

namespace estafette::packs {

// Reads the draft as the program will, and gives it to its rules. Each fault is traced to the change that made it.
// There is a box only if the draft has no fault of any kind.
std::shared_ptr<const Box> box_if_sound(Draft& draft);

}  // namespace estafette::packs
