#include "web/site.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "host/api.hpp"
#include "host/keys.hpp"
#include "store/store.hpp"
#include "web/address.hpp"
#include "web/browser.hpp"
#include "web/handlers.hpp"
#include "web/multipart.hpp"
#include "web/own_packs.hpp"
#include "web/router.hpp"
#include "web/templates.hpp"
#include "web/wire.hpp"

namespace estafette::web {
namespace {

constexpr int new_game_cost = 30;
constexpr int whole_record_cost = 10;
constexpr int search_cost = 5;
constexpr int replay_file_cost = 150;

// For a monitor.
Response health(const Visit& visit) {
    visit.host.check_health();
    return json_response({{"status", "ok"}});
}

constexpr std::array routes{
    Route{"GET", "/health", health},
    Route{"GET", "/api/scenarios", api_scenarios},
    Route{"GET", "/api/games", api_games, search_cost},
    Route{"POST", "/api/games", api_create, new_game_cost},
    Route{"GET", "/api/games/:game", api_view},
    Route{"POST", "/api/games/:game/join", api_join},
    Route{"POST", "/api/games/:game/orders", api_orders},
    Route{"POST", "/api/games/:game/preview", api_preview},
    Route{"GET", "/api/games/:game/frames/:seq", api_frame},
    Route{"GET", "/api/games/:game/record", api_record, whole_record_cost},
    Route{"GET", "/api/games/:game/talk", api_talk},
    Route{"POST", "/api/games/:game/talk", api_say},
    Route{"GET", "/api/games/:game/notes", api_notes},
    Route{"PUT", "/api/games/:game/notes", api_set_notes},
    Route{"POST", "/api/games/:game/sign-in", api_sign_in},
    Route{"POST", "/api/games/:game/token", api_replace_token},
    Route{"GET", "/api/scenarios/:scenario/pack", api_our_pack, whole_record_cost},
    Route{"POST", "/api/packs", api_upload_pack, new_game_cost, largest_upload},
    Route{"GET", "/api/games/:game/differences", api_differences, search_cost},
    Route{"GET", "/", home_page},
    Route{"GET", "/packs", own_pack_page, search_cost},
    Route{"POST", "/packs", upload_pack, new_game_cost, largest_upload},
    Route{"GET", "/packs/:pack", uploaded_pack_page, whole_record_cost},
    Route{"GET", "/packs/:pack/scan", uploaded_scan, whole_record_cost},
    Route{"POST", "/packs/:pack/games", create_game_from_pack, new_game_cost},
    Route{"GET", "/scenarios/:scenario/pack/:file", our_pack_file, search_cost},
    Route{"GET", "/games/:game/scan", game_scan, whole_record_cost},
    Route{"GET", "/scenarios/:scenario", scenario_page},
    Route{"GET", "/scenarios/:scenario/map.svg", scenario_picture},
    Route{"GET", "/games", games_page, search_cost},
    Route{"GET", "/help", help_page},
    Route{"GET", "/assets/:edition/:file", asset_file, 0},
    Route{"POST", "/games", create_game, new_game_cost},
    Route{"POST", "/solo", create_solo_game, new_game_cost},
    Route{"GET", "/games/:game/invitations", invitations_page},
    Route{"GET", "/games/:game", game_page},
    Route{"POST", "/games/:game", order_form},
    Route{"GET", "/games/:game/stamp", game_stamp},
    Route{"GET", "/games/:game/join", join_page},
    Route{"POST", "/games/:game/join", join_game},
    Route{"GET", "/games/:game/sign-in", sign_in_page},
    Route{"POST", "/games/:game/sign-in", sign_in},
    Route{"POST", "/games/:game/link", private_link},
    Route{"POST", "/games/:game/successor", offer_own_seats, search_cost},
    Route{"POST", "/games/:game/sign-out", sign_out},
    Route{"GET", "/games/:game/replay", replay_page},
    Route{"GET", "/games/:game/replay/moment", replay_moment},
    Route{"GET", "/games/:game/replay.html", replay_download, replay_file_cost},
    Route{"GET", "/games/:game/map.svg", map_picture},
    Route{"GET", "/games/:game/audit", audit_page, whole_record_cost},
    Route{"POST", "/games/:game/audit", audit_page, 3 * whole_record_cost},
    Route{"GET", "/games/:game/record", record_download, whole_record_cost},
    Route{"GET", "/imported", imports_page},
    Route{"GET", "/imported/:import", imported_game},
    Route{"GET", "/imported/:import/replay", replay_page},
    Route{"GET", "/imported/:import/replay/moment", replay_moment},
    Route{"GET", "/imported/:import/replay.html", replay_download, replay_file_cost},
    Route{"GET", "/imported/:import/map.svg", map_picture},
    Route{"GET", "/imported/:import/audit", audit_page, whole_record_cost},
    Route{"POST", "/imported/:import/audit", audit_page, 3 * whole_record_cost},
    Route{"GET", "/imported/:import/record", record_download, whole_record_cost},
};

bool is_for_api(const Request& request) {
    return request.path() == "/api" || request.path().starts_with("/api/");
}

Response error_response(const Request& request, int status, const std::string& reason) {
    if (is_for_api(request)) {
        Response response = json_response(error_json(reason), status);
        if (status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
        return response;
    }
    // Orders that were typed are handed back, whatever stopped them.
    Json page{{"title", status == 404 ? "Not found" : "That did not work"},
              {"reason", reason},
              {"typed", read_fields(request.body).get("text")}};
    const Routing routing = find_route(routes, request.method, request.path());
    if (const std::string game = routing.parts.get("game"); !game.empty()) page["game_path"] = game_path(game);
    return html_response("error", page, status);
}

Response fault_response(const Request& request, const std::exception& fault) {
    if (dynamic_cast<const store::DamagedGame*>(&fault) != nullptr)
        return error_response(request, 500, "This game cannot be read from the host's database. Tell the host.");
    if (dynamic_cast<const store::Failure*>(&fault) != nullptr) {
        return error_response(request, 503,
                              "The host's database cannot be used just now, so that was not done. Try again later.");
    }
    return error_response(request, 500, "The server could not finish that. Its host will find why in its log.");
}

Fields form_in(const std::string& body) {
    return is_multipart(body) ? fields_in_multipart(body) : read_fields(body);
}

Response with_header(Response response, std::string name, std::string value) {
    response.headers.emplace_back(std::move(name), std::move(value));
    return response;
}

Response with_safeguards(Response response) {
    response.headers.insert(response.headers.end(),
                            {{"Content-Security-Policy",
                              "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
                              "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"},
                             {"Referrer-Policy", "strict-origin"},
                             {"X-Content-Type-Options", "nosniff"}});
    if (response.header("Cache-Control").empty()) response.headers.emplace_back("Cache-Control", "no-store");
    return response;
}

}  // namespace

struct Site::State {
    Response dispatch(const Request& request);

    Host& host;
    Addressing addressing;
    bool limited;
    bool open;
    Clock clock;
    Lobby lobby{host};
    RateLimit limit;
    Memory memory;
};

Response Site::State::dispatch(const Request& request) {
    const Routing routing = find_route(routes, request.method, request.path());
    const int cost = routing.route != nullptr ? routing.route->cost : 1;
    if (const auto wait = limited ? limit.charge(addressing.client_of(request), cost, clock()).count() : 0) {
        const std::string reason =
            fmt::format("Too many requests have come from your address. Try again in {} s.", wait);
        return with_header(error_response(request, 429, reason), "Retry-After", std::to_string(wait));
    }
    Visit visit{host, lobby, memory, request, routing.parts, {}, addressing.origin_of(request)};
    if (limited) visit.client = client_at(addressing.client_of(request));
    visit.needs_host_key = addressing.is_public() && !open;
    visit.is_public = addressing.is_public();
    if (routing.route == nullptr) {
        if (routing.allowed.empty()) refuse(Refusal::Kind::NotFound, "There is nothing at this address.");
        const std::string reason = fmt::format("This address takes only {}.", routing.allowed);
        return with_header(error_response(request, 405, reason), "Allow", routing.allowed);
    }
    const bool posted = routing.route->method != "GET";
    if (posted && addressing.is_cross_site(request)) {
        refuse(Refusal::Kind::Forbidden, "That was sent by a page of another site, so nothing was done.");
    }
    if (is_for_api(request)) return routing.route->handler(visit);

    visit.fields = posted ? form_in(request.body) : request.query();
    visit.browser = browser_secret(request);
    if (posted) check_form_token(visit);
    Response response = routing.route->handler(visit);
    if (response.type.starts_with("text/html")) keep_browser_secret(visit, response);
    return response;
}

Site::Site(Host& host, const ServerSettings& settings, Clock clock)
    : state_(new State{host, Addressing(settings), settings.rate_limit, settings.open, std::move(clock)}) {}

Site::~Site() = default;

std::size_t Site::largest_body(const Request& request) {
    const Route* route = find_route(routes, request.method, request.path()).route;
    return route != nullptr ? route->largest_body : usual_largest_body;
}

std::size_t Site::largest_body() {
    return std::ranges::max(routes, {}, &Route::largest_body).largest_body;
}

Response Site::answer(const Request& request) {
    if (request.target.size() > longest_target) return unreadable(request, 414);
    if (request.body.size() > largest_body(request)) return unreadable(request, 413);
    try {
        return with_safeguards(state_->dispatch(request));
    } catch (const Refusal& refusal) {
        return with_safeguards(error_response(request, status_of(refusal), refusal.what()));
    } catch (const std::exception& fault) {
        // The fault may name something hidden, so only the host reads it. The query may hold an invitation's code.
        // Not fmt::print, which throws if the log is on a full disk.
        const std::string line =
            fmt::format("estafette: could not answer {}: {}\n", dump_json(request.path()), fault.what());
        std::ignore = std::fputs(with_keys_blanked(line).c_str(), stderr);
        return with_safeguards(fault_response(request, fault));
    }
}

Response Site::unreadable(const Request& request, int status) {
    std::string reason = "The request is not HTTP that this server can read.";
    if (status == 408) reason = "The request took too long to arrive, so nothing was done. Send it again.";
    if (status == 431) reason = fmt::format("A request's headers can be at most {} bytes long.", Wire::largest_head);
    if (status == 503) reason = "Too many large uploads are arriving at once. Try again in a minute.";
    if (status == 413) reason = fmt::format("This request's body can be at most {} bytes long.", largest_body(request));
    if (status == 414) reason = fmt::format("An address is at most {} characters long.", longest_target);
    return with_safeguards(error_response({.target = request.target.substr(0, longest_target)}, status, reason));
}

}  // namespace estafette::web
