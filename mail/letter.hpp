#pragma once

#include <string>

#include "host/post.hpp"

namespace estafette {

struct Letter {
    std::string subject;
    std::string body;
    std::string reference;
};

// Whether the game wants anything of the player, or has something to tell them that cannot wait.
bool needs_letter(const Outlook& outlook);

// A letter knows only the notice, and the outlook and transcript of the player whom it is for.
// `news` is the entries since their last report, up to the outlook's. `base_url` may be empty.
Letter write_report(const Notice& notice, const Outlook& outlook, const Transcript& news, const std::string& base_url);
Letter write_invitation(const Notice& notice, const Outlook& outlook, const std::string& base_url);

}  // namespace estafette
