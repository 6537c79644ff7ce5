#pragma once

#include <optional>

#include "host/imports.hpp"
#include "replay/chronicle.hpp"
#include "replay/playback.hpp"
#include "web/visit.hpp"

namespace estafette::web {

// What a replay or audit page is about: a game of this host as its viewer may see it, or an imported one.
class Exhibit {
public:
    // From the route's ":game" or ":import". Throws a Refusal if there is none that this browser may see.
    explicit Exhibit(const Visit& visit);

    [[nodiscard]] const std::shared_ptr<const Playback>& playback() const { return playback_; }
    [[nodiscard]] const Outlook& latest() const { return playback_->latest(); }
    // None for an imported game.
    [[nodiscard]] const std::optional<Caller>& caller() const { return caller_; }
    // Up to the last entry at least.
    [[nodiscard]] std::shared_ptr<const Chronicle> chronicle() const;

    // The address that its pages are below. It says nothing of who is looking.
    [[nodiscard]] const std::string& path() const { return path_; }
    // A page such as "/audit", with a query to which more can be added.
    [[nodiscard]] std::string link(std::string_view page) const;
    // The values for the top and foot of a page. `tab` is the page's own.
    [[nodiscard]] Json heading(std::string_view tab) const;

private:
    Memory& memory_;
    std::optional<Caller> caller_;
    std::optional<Imports::Summary> import_;
    std::shared_ptr<const Playback> playback_;
    std::string path_;
};

std::string import_path(const std::string& id);

// A file that the browser saves under that name.
Response download_response(std::string type, const std::string& name, std::string body);

}  // namespace estafette::web
