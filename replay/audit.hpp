#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/games.hpp"
#include "record/receipt.hpp"
#include "table/json.hpp"

namespace estafette {

struct Audit {
    struct Fault {
        std::optional<int> seq;  // The first bad entry, if the fault is in one.
        std::string reason;
    };
    std::string game;
    std::optional<Fault> fault;
    // Sentences for players.
    std::vector<std::string> checked;
    std::vector<std::string> unchecked;
    std::vector<std::string> remarks;
    std::vector<std::string> rulings;  // Every one that took effect.
};

using BoxOpener = std::function<std::shared_ptr<const Box>(std::string pack_text)>;

// Checks a record, and receipts that a player saved, with no database. Whatever is wrong with them is its fault.
Audit audit_record(std::string_view record, std::span<const Receipt> saved = {}, const BoxOpener& open = open_box);

std::string audit_text(const Audit& audit);
Json audit_json(const Audit& audit);

}  // namespace estafette
