#include "web/site_fixture.hpp"

#include <random>

namespace estafette::web {
namespace {

std::string unescaped(std::string html) {
    for (const auto& [reference, character] : {std::pair<std::string, std::string>{"&lt;", "<"},
                                               {"&gt;", ">"},
                                               {"&quot;", "\""},
                                               {"&apos;", "'"},
                                               {"&amp;", "&"}}) {
        for (std::size_t at = html.find(reference); at != std::string::npos; at = html.find(reference, at + 1)) {
            html.replace(at, reference.size(), character);
        }
    }
    return html;
}

std::string without_fragment(const std::string& address) {
    return address.substr(0, address.find('#'));
}

}  // namespace

std::vector<std::string> all_between(const std::string& page, const std::string& before, const std::string& after) {
    std::vector<std::string> found;
    for (std::size_t at = page.find(before); at != std::string::npos; at = page.find(before, at)) {
        at += before.size();
        found.push_back(unescaped(page.substr(at, page.find(after, at) - at)));
    }
    return found;
}

std::string between(const std::string& page, const std::string& before, const std::string& after) {
    const std::vector<std::string> found = all_between(page, before, after);
    if (found.empty()) throw std::runtime_error("the page has no " + before);
    return found.front();
}

std::vector<std::string> choices_on(const std::string& page) {
    const std::size_t questions = std::min(page.find("class=\"question\""), page.size());
    return all_between(page.substr(questions, page.find("</form>", questions) - questions), R"(name="add" value=")",
                       "\"");
}

std::string draft_on(const std::string& page) {
    const std::string box = between(page, "<textarea", "</textarea>");
    return box.substr(box.find('\n') + 1);
}

Request local_request(std::string method, std::string target, std::string body) {
    return {std::move(method), std::move(target), {{"host", "127.0.0.1:8080"}}, std::move(body), "127.0.0.1"};
}

Json json_of(const Response& response) {
    return parse_json(response.body, "The answer");
}

const std::string& Browser::open(const std::string& target) {
    return follow(local_request("GET", without_fragment(target)));
}

const std::string& Browser::submit(const std::string& action, const Fields& typed) {
    return follow(form(action, typed));
}

Request Browser::form(const std::string& action, const Fields& typed) const {
    std::string html;
    for (std::size_t at = page().find("<form"); at != std::string::npos; at = page().find("<form", at + 1)) {
        const std::string candidate = page().substr(at, page().find("</form>", at) - at);
        if (html.empty() && between(candidate, "action=\"", "\"").ends_with(action)) html = candidate;
    }
    if (html.empty()) throw std::runtime_error("the page has no form for " + action);
    Fields fields = typed;
    for (const std::string& name : all_between(html, R"(type="hidden" name=")", "\"")) {
        fields.emplace(name, between(html, "name=\"" + name + "\" value=\"", "\""));
    }
    std::string body;
    for (const auto& [name, value] : fields) body += url_encoded(name) + "=" + url_encoded(value) + "&";
    return local_request("POST", without_fragment(between(html, "action=\"", "\"")), body);
}

Response Browser::send(Request request) {
    for (const auto& [key, value] : cookies_) {
        if (request.target.starts_with(key.first)) request.headers["cookie"] += key.second + "=" + value + "; ";
    }
    Response response = site_->answer(request);
    for (const auto& [name, cookie] : response.headers) {
        if (name != "Set-Cookie") continue;
        cookies_[{between(cookie, "Path=", ";"), cookie.substr(0, cookie.find('='))}] = between(cookie, "=", ";");
    }
    return response;
}

const std::string& Browser::follow(const Request& request) {
    address_ = request.target;
    shown_ = send(request);
    return shown_.status == 303 ? open(shown_.header("Location")) : page();
}

Response SiteTest::get(const std::string& target, const std::string& token) {
    Request request = local_request("GET", target);
    if (!token.empty()) request.headers["authorization"] = "Bearer " + token;
    return served_site.answer(request);
}

Response SiteTest::post(const std::string& target, const Json& body, const std::string& token, Fields headers) {
    Request request = local_request("POST", target, dump_json(body));
    if (!token.empty()) request.headers["authorization"] = "Bearer " + token;
    request.headers.merge(headers);
    return served_site.answer(request);
}

SiteTest::TwoPlayers SiteTest::invite(const Json& options, const std::string& first_name) {
    const Json players{{{"name", first_name}, {"seats", Words{"britain", "spain"}}},
                       {{"name", "Bob"}, {"seats", Words{"sud", "nord"}}}};
    const Json created =
        json_of(post("/api/games", {{"scenario", "wellington-1812"}, {"players", players}, {"options", options}}));
    const std::string id = text_field(created, "game");
    TwoPlayers game{.id = id, .api = "/api/games/" + id, .path = "/games/" + id};
    game.first_receipt = created["receipt"];
    for (const Json& invitation : created["invitations"]) game.codes.push_back(invitation["code"]);
    return game;
}

SiteTest::TwoPlayers SiteTest::start(const Json& options) {
    TwoPlayers game = invite(options);
    for (const std::string& code : game.codes) {
        game.tokens.push_back(json_of(post(game.api + "/join", {{"code", code}, {"phrase", "up guards"}})).at("token"));
    }
    return game;
}

Json SiteTest::view(const TwoPlayers& game, const std::string& token) {
    return json_of(get(game.api, token));
}

std::string SiteTest::asked(const TwoPlayers& game) {
    return view(game, game.tokens[0]).at("questions").empty() ? game.tokens[1] : game.tokens[0];
}

void SiteTest::play_until(const TwoPlayers& game, const std::function<bool(const Json&)>& enough) {
    std::mt19937 chooser(1);  // NOLINT(bugprone-random-generator-seed): any choices will do.
    while (true) {
        const std::string token = asked(game);
        const Json now = view(game, token);
        if (enough(now)) return;
        const Json& question = now["questions"].at(0);
        const Json& choice = question["choices"][chooser() % question["choices"].size()];
        ASSERT_EQ(post(game.api + "/orders", {{"seat", question["seat"]}, {"text", choice}}, token).status, 200);
    }
}

void SiteTest::play_until_dice(const TwoPlayers& game) {
    play_until(game, [&](const Json&) {
        return get(game.api + "/record", game.tokens[0]).body.find("\"rolls\":") != std::string::npos;
    });
}

Browser SiteTest::signed_in(const TwoPlayers& game, const std::string& token) {
    Browser browser(served_site);
    browser.open(game.path + "/sign-in");
    browser.submit("/sign-in", {{"token", token}});
    return browser;
}

}  // namespace estafette::web
