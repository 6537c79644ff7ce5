#pragma once

#include <memory>
#include <string>
#include <vector>

#include "host/lobby.hpp"
#include "host/turnstile.hpp"
#include "replay/audit.hpp"
#include "replay/chronicle.hpp"
#include "replay/playback.hpp"
#include "web/http.hpp"
#include "web/recent.hpp"

namespace estafette::web {

// What became of a message from the order form.
struct Sent {
    Outcome outcome;
    std::string draft;   // The lines that were not run.
    std::string drawer;  // The part of the page that the form was in.
};

// What the pages keep between requests. No game depends on it.
struct Memory {
    // Each of these carries what a form did across its redirect.
    Recent<CreatedGame> created;
    Recent<Admission> admitted;
    Recent<Sent> sent;
    Turnstile checking{1};  // Held while an owner's pack is checked.
    // These save work.
    Recent<std::shared_ptr<const Playback>> playbacks{8};  // By the game's last entry and its reader.
    Recent<std::shared_ptr<const Playback>> imports{2};    // Each holds a whole game.
    Recent<std::shared_ptr<const Chronicle>> chronicles{16};
    Recent<Audit> audits;
    std::mutex writing_replay_file;
};

// One request, as its handler gets it.
struct Visit {
    Host& host;
    Lobby& lobby;
    Memory& memory;
    const Request& request;
    Fields parts;         // Of the path, by the names in the route.
    Fields fields;        // A page's form or query.
    std::string origin;   // Such as "http://127.0.0.1:8080".
    std::string browser;  // The secret in the browser's own cookie. The API has none.
    std::string client;   // Its network. Empty if the server limits nobody.
    bool needs_host_key = false;
    bool is_public = false;

    [[nodiscard]] std::string game() const { return parts.get("game"); }
    // The same for each submit of one form with the same contents, and for nothing else.
    [[nodiscard]] std::string form_key() const;
    // The form key that a redirect put in this field, if this browser sent that form. Otherwise it is no key at all.
    [[nodiscard]] std::string key_in(std::string_view field) const;
};

}  // namespace estafette::web
