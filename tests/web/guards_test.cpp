#include "web/site_fixture.hpp"

namespace estafette::web {
namespace {

using Guards = SiteTest;

Request addressed_to(const std::string& name, const std::string& target = "/") {
    Request request = local_request("GET", target);
    request.headers["host"] = name;
    return request;
}

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
        text.replace(at, old.size(), fresh);
    }
    return text;
}

TEST_F(Guards, OnLoopbackOnlyLoopbackNamesAreAnswered) {
    for (const char* name : {"localhost:8080", "LOCALHOST", "127.0.0.1", "[::1]:8080"}) {
        EXPECT_EQ(served_site.answer(addressed_to(name)).status, 200) << name;
    }
    for (const char* name : {"example.org", "127.0.0.1.example.org", "localhost.example.org:8080"}) {
        EXPECT_EQ(served_site.answer(addressed_to(name)).status, 403) << name;
    }
    EXPECT_EQ(served_site.answer(addressed_to("")).status, 400);
    EXPECT_EQ(served_site.answer(addressed_to("localhost:\"><b>")).status, 400);
}

TEST_F(Guards, APublicAddressIsAnsweredAndMakesCookiesSecure) {
    Site proxied(game_host, {.public_url = "https://games.example.org/"});
    const Response response = proxied.answer(addressed_to("games.example.org"));
    EXPECT_EQ(response.status, 200);
    EXPECT_THAT(response.header("Set-Cookie"), HasSubstr("; Secure"));
    EXPECT_THAT(proxied.answer(addressed_to("localhost", start().path + "/replay")).body,
                HasSubstr("https://games.example.org/games/"));
    EXPECT_EQ(proxied.answer(addressed_to("other.example.org")).status, 403);
    EXPECT_THROW(Site(game_host, {.public_url = "games.example.org"}), Refusal);
    EXPECT_THROW(Site(game_host, {.public_url = "https://example.org/games"}), Refusal);
}

TEST_F(Guards, OnANetworkOnlyNumbersLocalNamesAndThePublicNameAreAnswered) {
    Site exposed(game_host, {.bind = "0.0.0.0", .public_url = "http://games.example.org"});
    for (const char* name : {"192.0.2.4:8080", "[2001:db8::1]:8080", "attic", "attic.local", "games.example.org"}) {
        EXPECT_EQ(exposed.answer(addressed_to(name, "/help")).status, 200) << name;
    }
    for (const char* name : {"example.org", "192.0.2.4.example.org"}) {
        EXPECT_EQ(exposed.answer(addressed_to(name, "/help")).status, 403) << name;
    }
}

TEST_F(Guards, EveryAnswerForbidsOutsideContentAndStoring) {
    for (const std::string& target :
         {std::string("/"), start().path, std::string("/api/scenarios"), std::string("/none")}) {
        const Response response = get(target);
        EXPECT_THAT(response.header("Content-Security-Policy"), StartsWith("default-src 'none'")) << target;
        EXPECT_EQ(response.header("Referrer-Policy"), "strict-origin");
        EXPECT_EQ(response.header("Cache-Control"), "no-store");
        EXPECT_THAT(response.body, Not(HasSubstr(" style=")));
    }
}

TEST_F(Guards, OverLongAddressesAndBodiesAreRefused) {
    EXPECT_EQ(get("/" + std::string(Site::longest_target, 'a')).status, 414);
    EXPECT_EQ(served_site.answer(local_request("POST", "/api/games/g/orders", std::string(usual_largest_body + 1, ' ')))
                  .status,
              413);
}

TEST_F(Guards, OnlyAssetsAreServedAsFiles) {
    EXPECT_THAT(get("/assets/1/site.css").type, StartsWith("text/css"));
    EXPECT_EQ(get("/assets/1/..%2Ftemplates%2Fhome.html").status, 404);
    EXPECT_EQ(get("/assets/../templates/home.html").status, 404);
}

TEST_F(Guards, ToAnOutsiderAPrivateGameIsLikeNoGameOnEveryRoute) {
    const TwoPlayers game = start({{"private", true}});
    const std::string stranger = start().tokens[0];
    const std::string missing(game.id.size(), 'z');
    Browser browser(served_site);
    const std::string csrf = between(browser.open("/"), R"(name="csrf" value=")", "\"");
    const auto answer = [&](const std::string& method, const std::string& route, const std::string& id) {
        const std::string body = route.starts_with("/api") ? R"({"text": "resign", "code": "x", "phrase": "y"})"
                                                           : "as=0&text=resign&send=&token=x&code=x&csrf=" + csrf;
        Request request = local_request(method, replaced(route, "G", id), method != "GET" ? body : "");
        request.headers["authorization"] = "Bearer " + stranger;
        request.headers["cookie"] = "estafette-player-0=" + stranger + "; ";
        Response response = browser.send(request);
        for (const std::string& key : all_between(response.body, R"(name="key" value=")", "\"")) {
            response.body = replaced(response.body, key, "");
        }
        return std::pair{response.status, replaced(response.body, id, "G")};
    };
    const auto expect_hidden = [&](const std::string& method, const std::string& route) {
        EXPECT_EQ(answer(method, route, game.id).first, 404) << route;
        EXPECT_EQ(answer(method, route, game.id), answer(method, route, missing)) << route;
    };
    for (const char* route : {"", "/frames/0", "/record", "/talk", "/notes"})
        expect_hidden("GET", std::string("/api/games/G") + route);
    for (const char* route : {"/join", "/orders", "/preview", "/talk", "/sign-in", "/token"})
        expect_hidden("POST", std::string("/api/games/G") + route);
    expect_hidden("PUT", "/api/games/G/notes");
    for (const char* route : {"", "/stamp", "/join?code=x", "/sign-in?code=x", "/invitations", "/replay", "/map.svg",
                              "/audit", "/record"}) {
        expect_hidden("GET", std::string("/games/G") + route);
    }
    for (const char* route : {"", "/join", "/sign-in", "/link", "/audit"})
        expect_hidden("POST", std::string("/games/G") + route);
    EXPECT_EQ(answer("GET", "/games/G/sign-in", game.id), answer("GET", "/games/G/sign-in", missing));
    for (const char* list : {"/", "/games?status=playing", "/api/games?status=playing"}) {
        EXPECT_THAT(browser.open(list), Not(HasSubstr(game.id)));
    }

    Browser player = signed_in(game, game.tokens[0]);
    for (const char* route : {"", "/stamp", "/replay", "/map.svg", "/audit", "/record"}) {
        player.open(game.path + route);
        EXPECT_EQ(player.status(), 200) << route;
    }
}

TEST_F(Guards, AFormNeedsThisBrowsersTokenAndThisSite) {
    const TwoPlayers game = start();
    Browser browser = signed_in(game, game.tokens[0]);
    const std::string another = between(Browser(served_site).open("/"), R"(name="csrf" value=")", "\"");
    for (const std::string& csrf : {std::string(), another}) {
        const Response response =
            browser.send(browser.form("#panel", {{"text", "resign"}, {"send", ""}, {"csrf", csrf}}));
        EXPECT_EQ(response.status, 403);
        EXPECT_EQ(draft_on(response.body), "resign");
    }
    for (Fields said : {Fields{{"sec-fetch-site", "cross-site"}}, Fields{{"sec-fetch-site", "same-site"}},
                        Fields{{"origin", "http://127.0.0.1:9"}}, Fields{{"origin", "null"}}}) {
        Request request = browser.form("#panel", {{"text", "resign"}, {"send", ""}});
        request.headers.merge(said);
        EXPECT_EQ(browser.send(request).status, 403);
    }
    EXPECT_EQ(view(game)["status"], "playing");

    Request honest = browser.form("#panel", {{"text", "resign"}, {"send", ""}});
    honest.headers["origin"] = "http://127.0.0.1:8080";
    EXPECT_EQ(browser.send(honest).status, 303);
    EXPECT_EQ(view(game)["status"], "finished");
}

TEST_F(Guards, TheApiIgnoresCookiesAndOtherSitesPages) {
    const TwoPlayers game = start();
    const Json resign{{"text", "resign"}};
    EXPECT_EQ(post(game.api + "/orders", resign, "", {{"cookie", "estafette-player-0=" + game.tokens[0]}}).status, 401);
    EXPECT_EQ(post("/api/games", resign, "", {{"origin", "https://example.org"}}).status, 403);
}

TEST_F(Guards, NamesPhrasesAndOrdersStayText) {
    const std::string hostile = "\"'></textarea><script>x()</script>{{csrf}}&";
    const std::string escaped = "&quot;&apos;&gt;&lt;/textarea&gt;&lt;script&gt;x()&lt;/script&gt;{{csrf}}&amp;";
    const TwoPlayers game = invite(nullptr, hostile);
    Browser browser(served_site);
    Words pages{browser.open(game.path + "/join?code=" + game.codes[0]), browser.submit("/join", {{"phrase", hostile}}),
                browser.submit("#panel", {{"text", hostile}, {"send", ""}})};
    EXPECT_EQ(draft_on(pages.back()), hostile);
    pages.push_back(browser.open(game.path + "/replay?at=1"));
    pages.push_back(browser.open(game.path + "/audit"));
    pages.push_back(browser.submit("/audit?as=0", {{"receipt", hostile}}));
    pages.push_back(browser.open("/"));
    pages.push_back(browser.open("/games?q=" + url_encoded(hostile)));
    browser.open("/scenarios/wellington-1812");
    pages.push_back(browser.submit("/games", {{"player-britain", hostile}}));
    for (const std::string& page : pages) {
        EXPECT_THAT(page, HasSubstr(escaped));
        EXPECT_THAT(page, Not(HasSubstr("<script>")));
    }
    EXPECT_THAT(browser.open("/games/" + url_encoded(hostile)), Not(HasSubstr("<script>")));
}

TEST_F(Guards, AClientThatUsesUpItsAllowanceMustWait) {
    RateLimit::Time now;
    Site limited(game_host, {}, [&] { return now; });
    Request request = local_request("GET", "/api/scenarios");
    for (int i = 0; i < RateLimit::allowance; ++i) ASSERT_EQ(limited.answer(request).status, 200);
    request.headers["x-forwarded-for"] = "192.0.2.7";
    const Response refused = limited.answer(request);
    EXPECT_EQ(refused.status, 429);
    EXPECT_EQ(refused.header("Retry-After"), "1");

    Request neighbour = request;
    neighbour.peer = "192.0.2.1";
    EXPECT_EQ(limited.answer(neighbour).status, 200);
    now += std::chrono::seconds(1);
    for (int i = 0; i < RateLimit::restored_each_second; ++i) ASSERT_EQ(limited.answer(request).status, 200);
    EXPECT_EQ(limited.answer(request).status, 429);
}

TEST_F(Guards, BehindAProxyTheClientIsTheLastForwardedAddress) {
    Site proxied(game_host, {.public_url = "https://games.example.org"}, [] { return RateLimit::Time(); });
    const auto status_for = [&](const std::string& forwarded) {
        Request request = local_request("GET", "/api/scenarios");
        request.headers["x-forwarded-for"] = forwarded;
        return proxied.answer(request).status;
    };
    for (int i = 0; i < RateLimit::allowance; ++i) ASSERT_EQ(status_for("192.0.2.1"), 200);
    EXPECT_EQ(status_for("192.0.2.9, 192.0.2.1"), 429);
    EXPECT_EQ(status_for("192.0.2.2"), 200);
}

TEST_F(Guards, TheRateLimitCanBeTurnedOff) {
    for (int i = 0; i < 2 * RateLimit::allowance; ++i) ASSERT_EQ(get("/api/scenarios").status, 200);
}

TEST(RateLimits, AnIpv6NetworkIsOneClient) {
    RateLimit limit;
    EXPECT_EQ(limit.charge("2001:db8::1", RateLimit::allowance, {}).count(), 0);
    EXPECT_EQ(limit.charge("2001:db8::2", 30, {}).count(), 3);
    EXPECT_EQ(limit.charge("2001:db8:0:1::1", 30, {}).count(), 0);
}

}  // namespace
}  // namespace estafette::web
