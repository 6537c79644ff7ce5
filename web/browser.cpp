#include "web/browser.hpp"

#include "dice/crypto.hpp"

namespace estafette::web {
namespace {

constexpr std::string_view browser_cookie = "estafette-browser";
constexpr std::string_view player_cookie = "estafette-player-";
constexpr int cookie_seconds = 400 * 24 * 60 * 60;  // The longest that browsers allow.

std::string cookie_name(int player) {
    return fmt::format("{}{}", player_cookie, player);
}

}  // namespace

// Lax, not Strict, so that a link in a letter opens the game signed in.
void set_cookie(const Visit& visit, std::string_view name, const std::string& value, const std::string& path,
                Response& response) {
    response.headers.emplace_back(
        "Set-Cookie",
        fmt::format("{}={}; Path={}; Max-Age={}; HttpOnly; SameSite=Lax{}", name, url_encoded(value), path,
                    value.empty() ? 0 : cookie_seconds, visit.origin.starts_with("https:") ? "; Secure" : ""));
}

std::string browser_secret(const Request& request) {
    const std::string kept = request.cookies().get(browser_cookie);
    return kept.size() == 64 ? kept : random_hex();
}

void keep_browser_secret(const Visit& visit, Response& response) {
    if (visit.request.cookies().get(browser_cookie) != visit.browser) {
        set_cookie(visit, browser_cookie, visit.browser, "/", response);
    }
}

std::string form_token(const Visit& visit) {
    return keyed_hash(visit.browser, "form");
}

void check_form_token(const Visit& visit) {
    if (same_secret(visit.fields.get("csrf"), form_token(visit))) return;
    refuse(Refusal::Kind::Forbidden,
           "That form did not come from a page that this browser opened here, so nothing was done. Allow cookies for "
           "this site, open the page again and send it once more.");
}

void keep_player(const Visit& visit, const Caller& caller, const std::string& token, Response& response) {
    if (const auto player = caller.player()) {
        set_cookie(visit, cookie_name(*player), token, game_path(caller.game()), response);
        visit.lobby.remember(visit.browser, token);
    }
}

void forget_player(const Visit& visit, const Caller& caller, Response& response) {
    set_cookie(visit, cookie_name(caller.player().value_or(0)), "", game_path(caller.game()), response);
    visit.lobby.forget(visit.browser, caller);
}

std::string token_of(const Visit& visit, const Caller& caller) {
    const std::optional<int> player = caller.player();
    return player ? visit.request.cookies().get(cookie_name(*player)) : "";
}

void renew_cookies(const Visit& visit, const Caller& caller, Response& response) {
    const std::optional<int> player = caller.player();
    if (!player) return;
    set_cookie(visit, cookie_name(*player), token_of(visit, caller), game_path(caller.game()), response);
    set_cookie(visit, browser_cookie, visit.browser, "/", response);
}

std::vector<Caller> players_signed_in(const Visit& visit) {
    const Fields cookies = visit.request.cookies();
    std::vector<Caller> callers;
    for (int player = 0; player < Seats::most; ++player) {
        const std::string token = cookies.get(cookie_name(player));
        if (token.empty()) continue;
        try {
            const Caller caller = visit.host.identify(visit.game(), token);
            if (caller.player() == player) callers.push_back(caller);
        } catch (const Refusal&) {
            // A token that no longer works must not lock its holder out of watching, or of signing in again.
            continue;
        }
    }
    return callers;
}

Caller viewer_of(const Visit& visit) {
    const std::vector<Caller> callers = players_signed_in(visit);
    for (const Caller& caller : callers) {
        if (caller.player() == whole_number(visit.fields.get("as"))) return caller;
    }
    return callers.empty() ? visit.host.identify(visit.game(), "") : callers.front();
}

Caller sender_of(const Visit& visit) {
    const Caller caller = viewer_of(visit);
    if (!caller.player() || caller.player() != whole_number(visit.fields.get("as"))) {
        refuse(Refusal::Kind::Unidentified, "This browser is not signed in as that player, so nothing was sent.");
    }
    return caller;
}

std::string game_path(const std::string& game) {
    return "/games/" + url_encoded(game);
}

std::string page_link(const Caller& caller, std::string_view page) {
    const std::optional<int> player = caller.player();
    return fmt::format("{}{}?as={}", game_path(caller.game()), page, player ? std::to_string(*player) : "spectator");
}

}  // namespace estafette::web
