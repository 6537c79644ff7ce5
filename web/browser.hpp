#pragma once

#include <string>
#include <vector>

#include "web/visit.hpp"

// What a browser's cookies say: that a form is ours, and which players it has signed in as.
namespace estafette::web {

// An empty value takes the cookie away.
void set_cookie(const Visit& visit, std::string_view name, const std::string& value, const std::string& path,
                Response& response);

// The secret in the browser's own cookie, or a new one.
std::string browser_secret(const Request& request);
// Gives the browser that cookie, if it lacks it.
void keep_browser_secret(const Visit& visit, Response& response);
// Every form carries this, which no other site can know.
std::string form_token(const Visit& visit);
// Throws a Refusal unless the form carries it.
void check_form_token(const Visit& visit);

// Each player of each game has a cookie of their own, so that signing in as one never loses another.
void keep_player(const Visit& visit, const Caller& caller, const std::string& token, Response& response);
void forget_player(const Visit& visit, const Caller& caller, Response& response);
std::vector<Caller> players_signed_in(const Visit& visit);
std::string token_of(const Visit& visit, const Caller& caller);
// A game can outlast a cookie.
void renew_cookies(const Visit& visit, const Caller& caller, Response& response);

// The signed-in player that the field "as" names, else the first, else a spectator.
// Throws a Refusal if there is no such game, or it is private and none of its players is signed in.
Caller viewer_of(const Visit& visit);
// The player that a form's field "as" names. Throws a Refusal unless the browser is signed in as them.
Caller sender_of(const Visit& visit);

std::string game_path(const std::string& game);
// A page of the game, such as "/replay", as this caller sees it. It ends in a query, to which "&name=value" can be
// added.
std::string page_link(const Caller& caller, std::string_view page = {});

}  // namespace estafette::web
