#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/store.hpp"

// Records from other hosts. They share no table with this host's games.
namespace estafette::store {

struct Import {
    std::string id;
    std::string game;  // Its id on its own host.
    std::string title;
    std::string players;  // Their names, as a phrase.
    bool is_private = false;
    int seq = 0;         // Its last entry.
    std::string result;  // Empty if the game was not over.
    std::string imported_at;
};

// False, and nothing changes, if there is one with that id.
bool add_import(Writing& writing, const Import& import, const std::string& record);
bool remove_import(Writing& writing, const std::string& id);

std::optional<Import> import_called(const Reading& reading, const std::string& id);
std::optional<std::string> imported_record(const Reading& reading, const std::string& id);
// The newest first.
std::vector<Import> all_imports(const Reading& reading);

}  // namespace estafette::store
