#pragma once

#include <optional>
#include <string>

#include "store/store.hpp"

// Owners' packs and scans.
namespace estafette::store {

struct Upload {
    std::string id;
    std::string at;
    std::string placing;  // Empty without a scan.
    std::string checked;
    std::string_view scan;
};

void add_upload(Writing& writing, const Upload& upload);
// Of those whose scan no game shows, it drops the ones from before that time and all but the newest `most`.
void drop_uploads(Writing& writing, const std::string& before, int most);
std::optional<std::string> checked_upload(const Reading& reading, const std::string& id);
std::optional<std::string> scan_of_upload(const Reading& reading, const std::string& id);

// Does nothing if the upload has no scan.
void show_scan_in(Writing& writing, const std::string& game, const std::string& upload);
struct GameScan {
    std::string upload;
    std::string placing;
};
std::optional<GameScan> scan_shown_in(const Reading& reading, const std::string& game);

}  // namespace estafette::store
