// The pages outside any game: the front page, the lists of games, and the help.
#include <nlohmann/json.hpp>

#include "games/games.hpp"
#include "host/imports.hpp"
#include "host/samples.hpp"
#include "replay/example.hpp"
#include "replay/map_svg.hpp"
#include "store/store.hpp"
#include "table/optional_rules.hpp"
#include "web/browser.hpp"
#include "web/exhibit.hpp"
#include "web/game_search.hpp"
#include "web/handlers.hpp"
#include "web/new_game.hpp"
#include "web/page_parts.hpp"
#include "web/templates.hpp"

namespace estafette::web {
namespace {

constexpr int games_on_the_front_page = 5;
// Of a larger map, a picture shows only the part where the pieces are.
constexpr int largest_whole_picture = 3600;

Json all_credits() {
    Json credits = Json::array();
    for (const auto& box : built_in_boxes()) {
        for (const Json& credit : credits_of(box->pack())) {
            if (std::ranges::count(credits, credit) == 0) credits.push_back(credit);
        }
    }
    return credits;
}

Json scenario_values(const Box& box, const Scenario& scenario) {
    const Pack& pack = box.pack();
    Json values{{"id", scenario.id},
                {"computer", trial_values(box, scenario)},
                {"name", scenario.title},
                {"summary", scenario.summary},
                {"picture", picture_of(pack, scenario)},
                {"path", "/scenarios/" + url_encoded(scenario.id)}};
    for (const SeatInfo& seat : pack.seats) values["seats"].push_back({{"name", seat.name}, {"colour", seat.colour}});
    return values;
}

Json listed_values(const ListedGame& game) {
    return {{"path", game_path(game.game)},
            {"link", game_path(game.game) + (game.status == Status::Finished ? "/replay" : "")},
            {"name", game.title},
            {"players", listed(game.players)},
            {"status", name_of(game.status)},
            {"is_private", game.is_private},
            {"state", game.result},
            {"entries", counted(game.seq + 1, "entry", "entries")},
            {"last", time_values(game.last_at)}};
}

Json listed_values(const std::vector<ListedGame>& games) {
    Json list = Json::array();
    for (const ListedGame& game : games) list.push_back(listed_values(game));
    return list;
}

Json own_game_values(const Visit& visit, const Caller& caller) {
    const ListedGame game = visit.lobby.listed(caller);
    Json values = listed_values(game);
    values.update({{"link", page_link(caller)}, {"own", game.players.at(caller.player().value_or(0))}});
    if (game.status == Status::Finished) return values;
    try {
        const Outlook outlook = visit.host.view(caller);
        const bool wanted = is_wanted(outlook);
        values.update({{"wanted", wanted}, {"state", wanted ? "" : outlook.waiting_for}});
        if (wanted && !outlook.deadline.empty()) values["due"] = time_values(outlook.deadline);
    } catch (const store::DamagedGame&) {
        values["state"] = "It cannot be read. Tell the host.";
    }
    return values;
}

// Those that wait for this browser's player come first, and those that are over last.
void add_own_games(const Visit& visit, Json& page) {
    std::vector<Json> games;
    for (const Lobby::Inviting& inviting : visit.lobby.invitations_of(visit.browser)) {
        Words awaited;
        for (const Lobby::Inviting::Invitation& invitation : inviting.unused) awaited.push_back(invitation.player);
        games.push_back(listed_values(inviting.game));
        games.back().update({{"link", game_path(inviting.game.game) + "/invitations"},
                             {"state", fmt::format("Invitations for {}.", listed(awaited))}});
    }
    for (const Caller& caller : visit.lobby.players_of(visit.browser)) games.push_back(own_game_values(visit, caller));
    std::ranges::stable_sort(games, {}, [](const Json& game) {
        return std::pair{!game.value("wanted", false), game["status"] == name_of(Status::Finished)};
    });
    for (Json& game : games) {
        if (game.value("wanted", false)) page["asked"] = true;
        page[game["status"] == name_of(Status::Finished) ? "own_finished" : "own_games"]["games"].push_back(
            std::move(game));
    }
    page["has_games"] = !games.empty();
}

void add_samples(Host& host, Json& page) {
    for (const Imports::Summary& import : Imports(host).all()) {
        if (import.game == example_game)
            page["samples"]["replays"].push_back(
                {{"name", "The tutorial"}, {"link", import_path(import.id) + "/replay"}});
    }
    for (const Samples::Sample& sample : Samples(host).all())
        page["samples"]["replays"].push_back({{"name", sample.title}, {"link", game_path(sample.game) + "/replay"}});
}

}  // namespace

Response home_page(const Visit& visit) {
    Json page{{"title", "Wargames by correspondence"},
              {"styles", Words{"lobby"}},
              {"modules", Words{"times"}},
              {"credits", all_credits()}};
    for (const auto& box : built_in_boxes()) {
        for (const Scenario& scenario : box->pack().scenarios) {
            page["scenarios"].push_back(scenario_values(*box, scenario));
        }
    }
    add_own_games(visit, page);
    add_samples(visit.host, page);
    page["in_play"]["games"] = listed_values(visit.lobby.search({.most = games_on_the_front_page}));
    page["finished"]["games"] = listed_values(visit.lobby.search({.finished = true, .most = games_on_the_front_page}));
    return page_response(visit, "home", std::move(page));
}

Response games_page(const Visit& visit) {
    const GamesFound found = find_games(visit.lobby, visit.fields);
    const auto page_at = [&](int other) {
        return fmt::format("/games?status={}&q={}&page={}", found.finished ? "finished" : "playing",
                           url_encoded(found.words), other);
    };
    Json page{{"title", found.finished ? "Finished games" : "Games in play"},
              {"styles", Words{"lobby"}},
              {"modules", Words{"times"}},
              {"finished", found.finished},
              {"words", found.words},
              {"query", url_encoded(found.words)},
              {"number", found.page},
              {"games", listed_values(found.games)}};
    if (found.page > 1) page["newer"] = page_at(found.page - 1);
    if (found.more) page["older"] = page_at(found.page + 1);
    return page_response(visit, "games", std::move(page));
}

Response scenario_picture(const Visit& visit) {
    const std::string scenario = visit.parts.get("scenario");
    const auto box = box_with_scenario(scenario);
    const View view = view_of(starting_table(box->pack(), scenario), Seats());
    const bool is_vast = std::max(box->pack().scenery.width, box->pack().scenery.height) > largest_whole_picture;
    MapOptions options{.sketch = true};
    for (const View::SeenPiece& piece : view.pieces) {
        const PlaceInfo& place = box->pack()[piece.at];
        if (is_vast && place.point && place.symbol != "box") options.focus.push_back(piece.at);
    }
    return {200, "image/svg+xml", map_svg(view, options), {{"Cache-Control", "max-age=86400"}}};
}

Response help_page(const Visit& visit) {
    return page_response(visit, "help", {{"title", "How to play"}, {"credits", all_credits()}});
}

}  // namespace estafette::web
