#pragma once

#include <memory>

#include "record/entry.hpp"
#include "record/receipt.hpp"
#include "referee/box.hpp"

namespace estafette {

// A game's entries as one reader may have them, with only the notes that they may open.
struct Transcript {
    std::shared_ptr<const Box> box;
    Founding founding;
    std::vector<WrittenEntry> entries;
    Receipt receipt;  // For the game's last entry.
};

}  // namespace estafette
