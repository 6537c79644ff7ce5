// Any moment of a game, as its viewer may see it.
#include <nlohmann/json.hpp>

#include "host/clocks.hpp"
#include "web/browser.hpp"
#include "web/exhibit.hpp"
#include "web/handlers.hpp"
#include "web/own_packs.hpp"
#include "web/page_parts.hpp"
#include "web/replay_file.hpp"
#include "web/replay_values.hpp"
#include "web/templates.hpp"

namespace estafette::web {
namespace {

int moment_asked(const Visit& visit, int otherwise, int last) {
    const std::string asked = visit.fields.get("at");
    const std::optional<int> at = asked.empty() ? otherwise : whole_number(asked);
    if (!at || *at > last) refuse(Refusal::Kind::NotFound, "This game's entries are numbered from 0 to {}.", last);
    return *at;
}

// A link may come from someone who is entitled to more, and then shows what its reader may see.
Watch watch_asked(const Visit& visit, const Exhibit& exhibit) {
    const std::vector<Watch> watches = watches_of(*exhibit.playback());
    const auto found = std::ranges::find(watches, visit.fields.get("watch"), &Watch::id);
    return found == watches.end() ? watches.front() : *found;
}

std::string watch_link(const Exhibit& exhibit, std::string_view page, const Watch& watch) {
    return fmt::format("{}&watch={}", exhibit.link(page), url_encoded(watch.id));
}

Screening screening_of(const Visit& visit, const Exhibit& exhibit, const Chronicle& chronicle) {
    const Watch watch = watch_asked(visit, exhibit);
    return {*exhibit.playback(),
            chronicle,
            watch,
            watch_link(exhibit, "/replay", watch) + "&at=",
            exhibit.link("/audit") + "&roll=",
            exhibit.caller() ? underlay_for(visit, *exhibit.caller()) : std::nullopt};
}

// Once the game is over anyone may watch as any seat, so the link keeps that too.
std::string link_to_share(const Visit& visit, const Exhibit& exhibit, const Watch& watch) {
    const bool keeps_watch = exhibit.playback()->entitlement().sees_all() && !watch.eyes.sees_all();
    return fmt::format("{}{}/replay?{}at=", visit.origin, exhibit.path(),
                       keeps_watch ? fmt::format("watch={}&", url_encoded(watch.id)) : "");
}

}  // namespace

Response replay_page(const Visit& visit) {
    const Exhibit exhibit(visit);
    const int at = moment_asked(visit, 0, exhibit.latest().seq);
    const std::shared_ptr<const Chronicle> chronicle = exhibit.chronicle();
    const Screening screening = screening_of(visit, exhibit, *chronicle);
    const Moment moment = screening.moment(at);

    Json page = exhibit.heading("Replay");
    page.update({{"styles", replay_styles()},
                 {"modules", Words{"replay", "copy"}},
                 {"watch", screening.watch.id},
                 {"watching", screening.watch.name},
                 {"replay_path", exhibit.path() + "/replay"},
                 {"moment_link", watch_link(exhibit, "/replay/moment", screening.watch) + "&at="},
                 {"record_link", exhibit.link("/record")},
                 {"file_link", watch_link(exhibit, "/replay.html", screening.watch)},
                 {"secret", screening.shows_secrets()},
                 {"share_link", link_to_share(visit, exhibit, screening.watch)}});
    for (const Watch& watch : watches_of(*exhibit.playback())) {
        page["watches"].push_back({{"name", watch.name},
                                   {"colour", watch.colour},
                                   {"link", watch_link(exhibit, "/replay", watch) + "&at="},
                                   {"current", watch.id == screening.watch.id}});
    }
    page["map"] = map_svg(moment.frame.view, moment.marks);
    page["any_choice"] = page["watches"].size() > 1;
    add_replay(screening, moment, page);
    return page_response(visit, "replay", std::move(page));
}

Response replay_moment(const Visit& visit) {
    const Exhibit exhibit(visit);
    const int at = moment_asked(visit, 0, exhibit.latest().seq);
    const std::shared_ptr<const Chronicle> chronicle = exhibit.chronicle();
    return {200, "text/html; charset=utf-8", moment_html(screening_of(visit, exhibit, *chronicle), at)};
}

Response replay_download(const Visit& visit) {
    const Exhibit exhibit(visit);
    // It draws every position, so many at once could keep the server from its games.
    const std::unique_lock turn(visit.memory.writing_replay_file, std::try_to_lock);
    if (!turn) refuse(Refusal::Kind::Conflict, "Another replay is being written to a file. Try again in a minute.");
    return download_response("text/html; charset=utf-8", exhibit.latest().founding.game + ".html",
                             replay_file(*exhibit.playback(), watch_asked(visit, exhibit).id));
}

Response map_picture(const Visit& visit) {
    const Exhibit exhibit(visit);
    const int last = exhibit.latest().seq;
    const Outlook frame = exhibit.playback()->frame(moment_asked(visit, last, last), watch_asked(visit, exhibit).eyes);
    return {200, "image/svg+xml", map_svg(frame.view)};
}

Response imports_page(const Visit& visit) {
    Json page{{"title", "Imported games"}, {"styles", Words{"audit"}}};
    for (const Imports::Summary& import : Imports(visit.host).all()) {
        if (import.is_private) continue;
        page["imports"].push_back({{"path", import_path(import.id)},
                                   {"name", import.title},
                                   {"players", import.players},
                                   {"result", import.result},
                                   {"entries", import.seq + 1},
                                   {"when", time_in_words(import.imported_at)}});
    }
    return page_response(visit, "imports", std::move(page));
}

Response imported_game(const Visit& visit) {
    return redirect_to(Exhibit(visit).path() + "/replay");
}

}  // namespace estafette::web
