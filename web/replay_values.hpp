#pragma once

#include "replay/moment.hpp"
#include "table/json.hpp"

// The values of the replay's templates, for the served page and the offline file alike.
namespace estafette::web {

// Through whose eyes a replay is watched.
struct Watch {
    std::string id;  // As in the address.
    std::string name;
    std::string colour;
    Seats eyes;
};

// Those that the playback's reader is entitled to. The first shows the most.
std::vector<Watch> watches_of(const Playback& playback);

// A replay as one reader watches it.
struct Screening {
    const Playback& playback;
    const Chronicle& chronicle;
    Watch watch;
    std::string link;       // An entry's number after this is a link to that moment.
    std::string roll_link;  // And a roll's number after this, if it is not empty, to its derivation.
    std::optional<MapUnderlay> underlay;

    // Whether it shows what other players may not yet see.
    [[nodiscard]] bool shows_secrets() const { return !playback.entitlement().sees_all() && !watch.eyes.empty(); }
    [[nodiscard]] Moment moment(int at) const {
        Moment seen = moment_of(playback, chronicle, at, watch.eyes);
        seen.marks.underlay = underlay;
        return seen;
    }
};

// The style sheets that replay-table.html needs, besides the site's.
Words replay_styles();

// Adds all that replay-table.html needs but the map.
void add_replay(const Screening& screening, const Moment& moment, Json& page);

// The map's position and the other parts of the page that change from one moment to another, for replay-patch.js.
std::string moment_html(const Screening& screening, int at);

}  // namespace estafette::web
