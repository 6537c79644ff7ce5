#include "host/lobby.hpp"

#include "host/allowance.hpp"
#include "host/post.hpp"
#include "host/state.hpp"
#include "web/site_fixture.hpp"

namespace estafette::web {
namespace {

using Lobbies = SiteTest;

constexpr const char* form_page = "/scenarios/wellington-1812";

Fields two_players() {
    return {{"player-britain", "Ann"}, {"player-spain", " Ann "}, {"player-sud", "Bob"}, {"player-nord", "Bob"}};
}

Json lone_player(const std::string& name, const std::string& email = "") {
    const Json player{{"name", name}, {"seats", Words{"britain", "spain", "sud", "nord"}}, {"email", email}};
    return {{"scenario", "wellington-1812"}, {"players", Json::array({player})}};
}

std::string own_games_of(Browser& browser) {
    const std::vector<std::string> found = all_between(browser.open("/"), "id=\"your-games\"", "</section>");
    return found.empty() ? "" : found.front();
}

TEST_F(Lobbies, TheSameNameTwiceIsOnePlayerWithOneInvitation) {
    Browser browser(served_site);
    browser.open(form_page);
    const std::string page = browser.submit("/games", two_players());
    EXPECT_THAT(all_between(page, "<h2>", "</h2>"), testing::ElementsAre("Ann", "Bob"));
    EXPECT_THAT(between(page, "Keep this receipt: <span>", "<"), HasSubstr(":0:"));
    EXPECT_THAT(between(page, "Join our game: <span>", "<"), StartsWith("http://127.0.0.1:8080/games/"));
    EXPECT_THAT(browser.open(between(page, R"(class="button" href=")", "\"")), HasSubstr("plays Britain and Spain"));
}

TEST_F(Lobbies, InvitationsAreShownOnlyToTheBrowserThatMadeTheGame) {
    Browser maker(served_site);
    maker.open(form_page);
    maker.submit("/games", two_players());
    EXPECT_THAT(Browser(served_site).open(maker.address()), Not(HasSubstr("code=")));
    EXPECT_THAT(maker.open(maker.address()), HasSubstr("code="));
}

TEST_F(Lobbies, ADamagedGameIsNamedAsSuchAmongOnesOwn) {
    const TwoPlayers game = start();
    Browser browser = signed_in(game, game.tokens[0]);
    store::Store file(scratch.file("games.db"));
    store::Writing writing(file);
    store::advance(writing, game.id, Shelf().match_of(writing, stored_game(writing, game.id))->now(), "lost");
    writing.commit();
    EXPECT_THAT(browser.open("/"), HasSubstr("It cannot be read"));
    EXPECT_EQ(browser.status(), 200);
}

TEST_F(Lobbies, ARefusedNewGameKeepsWhatWasTyped) {
    Browser browser(served_site);
    browser.open(form_page);
    Fields form = two_players();
    form["player-sud"] = "Ann";
    form["email-nord"] = "bob@example.org";
    EXPECT_THAT(browser.submit("/games", form), HasSubstr("enemies"));
    EXPECT_EQ(browser.status(), 400);
    EXPECT_THAT(browser.page(), HasSubstr(R"(value="bob@example.org")"));
    EXPECT_TRUE(Lobby(game_host).search({}).empty());
}

TEST_F(Lobbies, ADoubleSubmitMakesOneGame) {
    Browser browser(served_site);
    browser.open(form_page);
    const Request with_others = browser.form("/games", two_players());
    browser.open("/");
    for (const Request& request : {with_others, browser.form("/solo", {{"scenario", "wellington-1812"}})}) {
        const Response first = browser.send(request);
        EXPECT_EQ(first.status, 303);
        EXPECT_EQ(browser.send(request).headers, first.headers);
    }
    EXPECT_EQ(all_between(between(browser.open("/"), "your-games", "</section>"), "<li", ">").size(), 2);
}

TEST_F(Lobbies, JoiningSetsACookieForThatGameAndShowsThePrivateLinkOnce) {
    const TwoPlayers game = invite();
    Browser browser(served_site);
    browser.open(game.path + "/join?code=" + game.codes[0]);
    EXPECT_THAT(browser.page(), HasSubstr(text_field(game.first_receipt, "signature")));
    EXPECT_THAT(browser.submit("/join", {{"phrase", " "}}), HasSubstr("A phrase is one line"));

    const Response joined = browser.send(browser.form("/join", {{"phrase", "up guards"}}));
    const std::string cookie = joined.header("Set-Cookie");
    EXPECT_THAT(cookie,
                testing::AllOf(HasSubstr("HttpOnly"), HasSubstr("SameSite=Lax"), HasSubstr("Path=" + game.path)));
    const std::string token = between(cookie, "=", ";");
    EXPECT_EQ(view(game, token)["you"], "Ann");
    EXPECT_THAT(joined.header("Location"), Not(HasSubstr(token)));
    EXPECT_THAT(Browser(served_site).open(joined.header("Location")), Not(HasSubstr(token)));
    EXPECT_THAT(browser.open(joined.header("Location")), HasSubstr(game.path + "/sign-in#" + token));
    EXPECT_THAT(browser.open(joined.header("Location")), Not(HasSubstr(token)));
}

TEST_F(Lobbies, OneBrowserKeepsBothPlayersThatItJoinsAs) {
    const TwoPlayers game = invite();
    Browser browser(served_site);
    for (const std::string& code : game.codes) {
        browser.open(game.path + "/join?code=" + code);
        browser.submit("/join", {{"phrase", "up guards"}});
    }
    EXPECT_THAT(browser.page(), testing::AllOf(HasSubstr("Playing as Bob"), HasSubstr("Switch to Ann")));
    EXPECT_THAT(browser.open(game.path + "?as=0"), HasSubstr("Playing as Ann"));
    browser.submit("/sign-out", {{"as", "0"}});
    EXPECT_THAT(browser.open(game.path), testing::AllOf(HasSubstr("Playing as Bob"), Not(HasSubstr("Switch to"))));
}

TEST_F(Lobbies, EveryScenarioStartsInOneClick) {
    Browser browser(served_site);
    const std::string front = browser.open("/");
    const Words scenarios = all_between(front, R"(name="scenario" value=")", "\"");
    ASSERT_EQ(scenarios.size(), json_of(get("/api/scenarios")).size());
    Browser player = browser;
    for (const std::string& scenario : scenarios) {
        const Response made = player.send(browser.form("/solo", {{"scenario", scenario}}));
        EXPECT_THAT(player.open(made.header("Location")), HasSubstr("id=\"draft\"")) << scenario;
    }
}

TEST_F(Lobbies, SeatsOfAnOpenTableMayStayEmptyAndNobodyIsOnMove) {
    Browser browser(served_site);
    const Words seats = all_between(browser.open("/scenarios/open-table"), R"(<input id=")", "\"");
    const std::string page = browser.submit("/games", {{seats.at(0), "Ann"}, {seats.at(2), "Bob"}});
    for (const std::string& link : all_between(page, R"(class="button" href=")", "\"")) {
        browser.open(link);
        browser.submit("/join", {{"phrase", "up guards"}});
    }
    EXPECT_THAT(browser.submit("#panel", {{"text", "roll 2d6"}, {"send", ""}}), HasSubstr("Done: roll 2d6"));
    EXPECT_THAT(own_games_of(browser), testing::AllOf(HasSubstr("you are Bob"), Not(HasSubstr("Your move"))));
}

TEST_F(Lobbies, TheFormsOptionsAreTheGames) {
    Browser browser(served_site);
    browser.open(form_page);
    Fields form = two_players();
    form.insert({{"pace", "strict"}, {"move_hours", "72"}, {"response_hours", "12"}, {"late", "forfeit"}});
    const std::string invitations = browser.submit("/games", form);
    EXPECT_THAT(browser.open(between(invitations, R"(class="button" href=")", "\"")),
                HasSubstr("open to spectators, at strict pace. A move is due in 3 days, and a late one forfeits the "
                          "game. A response is due in 12 hours"));
}

TEST_F(Lobbies, ABrowsersOwnGamesSayWhoseMoveItIsUntilItSignsOut) {
    const TwoPlayers game = start({{"private", true}, {"pace", "strict"}});
    Browser browser = signed_in(game, game.tokens[0]);
    EXPECT_THAT(own_games_of(browser), HasSubstr("Your move"));
    post(game.api + "/orders", {{"text", "Britain: pass\nSpain: pass"}}, game.tokens[0]);
    EXPECT_THAT(own_games_of(browser), HasSubstr("Waiting for responses."));
    EXPECT_THAT(own_games_of(browser), Not(HasSubstr("Your move")));
    browser.open(game.path);
    browser.submit("/sign-out", {{"as", "0"}});
    EXPECT_EQ(own_games_of(browser), "");
}

TEST_F(Lobbies, PublicGamesAreSearchedAndPaged) {
    for (int i = 1; i <= 21; ++i) post("/api/games", lone_player(fmt::format("Drummer {}", i)));
    const TwoPlayers game = invite(nullptr, "Álava");
    invite({{"private", true}}, "Álava");
    post(game.api + "/orders", {{"text", "resign"}},
         json_of(post(game.api + "/join", {{"code", game.codes[0]}, {"phrase", "viva"}})).at("token"));
    const auto found = [&](const std::string& query) { return json_of(get("/api/games?" + query)); };
    EXPECT_EQ(found("q=ala+wellington")["games"].size(), 1);
    EXPECT_EQ(found("q=drummer")["games"].size(), 0);
    EXPECT_EQ(found("status=playing&q=%25")["games"].size(), 20);
    EXPECT_EQ(found("status=playing")["more"], true);
    EXPECT_EQ(found("status=playing&page=2")["games"][0]["players"][0], "Drummer 1");
    EXPECT_EQ(found("status=playing&page=2")["more"], false);
    EXPECT_THAT(get("/games?status=playing&q=drummer").body, HasSubstr("q=drummer&amp;page=2"));
    EXPECT_THAT(get("/games").body, HasSubstr(game.path + "/replay"));
    for (const char* query : {"page=0", "page=x", "status=over"})
        EXPECT_EQ(get(std::string("/games?") + query).status, 400);
}

TEST_F(Lobbies, ReplacingThePrivateLinkSignsOutEveryOtherBrowser) {
    const TwoPlayers game = start();
    Browser other = signed_in(game, "http://127.0.0.1:8080" + game.path + "/sign-in#" + game.tokens[0] + " ");
    EXPECT_THAT(other.page(), HasSubstr("Playing as Ann"));
    Browser browser = signed_in(game, game.tokens[0]);
    EXPECT_THAT(browser.submit("/link", {{"show", ""}}), HasSubstr("/sign-in#" + game.tokens[0]));

    // The second click of a double one still has the old cookie, and must not lock the player out.
    const Request replacing = browser.form("/link", {{"replace", ""}});
    const Response first = Browser(browser).send(replacing);
    const Response second = browser.send(replacing);
    EXPECT_EQ(first.headers, second.headers);
    const std::string token = between(browser.open(second.header("Location")), "/sign-in#", "<");
    EXPECT_EQ(view(game, token)["you"], "Ann");
    EXPECT_EQ(get(game.api, game.tokens[0]).status, 401);
    EXPECT_THAT(other.open(game.path), HasSubstr("Watching"));
    EXPECT_EQ(own_games_of(other), "");
    EXPECT_THAT(signed_in(game, game.tokens[0]).page(), HasSubstr("cut short, or replaced"));
}

TEST_F(Lobbies, AMailedCodeSignsInOnceAndOnlyByItsButton) {
    const TwoPlayers game = start({{"private", true}});
    const auto fresh_code = [&](const std::string& stamp) {
        Notice notice{.kind = Notice::Kind::SignIn, .game = game.id, .player = 1};
        notice.stamp = stamp;
        return Post(game_host).sign_in_code(notice);
    };
    const std::string link = game.path + "/sign-in?code=" + fresh_code("first");
    EXPECT_EQ(get(link).status, 200);
    Browser browser(served_site);
    EXPECT_THAT(browser.open(link), HasSubstr("Sign in as Bob"));
    EXPECT_THAT(browser.submit("/sign-in", {}), HasSubstr("Playing as Bob"));
    EXPECT_EQ(get(link).status, 404);

    const Json code{{"code", fresh_code("second")}};
    EXPECT_EQ(view(game, json_of(post(game.api + "/sign-in", code)).at("token"))["you"], "Bob");
    EXPECT_EQ(post(game.api + "/sign-in", code).status, 404);
}

TEST_F(Lobbies, APublicHostMakesGamesOnlyForItsKeyUnlessItIsOpen) {
    const auto status_on = [](Site& site, const std::string& key) {
        Request request = local_request("POST", "/api/games", dump_json(lone_player("Ann")));
        request.headers["authorization"] = "Bearer " + key;
        return site.answer(request).status;
    };
    Lobby lobby(game_host);
    Site proxied(game_host, {.public_url = "https://games.example.org"});
    Site exposed(game_host, {.bind = "0.0.0.0"});
    Site opened(game_host, {.bind = "0.0.0.0", .open = true});
    const std::string old_key = lobby.creation_key();
    EXPECT_EQ(status_on(proxied, ""), 401);
    EXPECT_EQ(status_on(exposed, "guess"), 401);
    EXPECT_EQ(status_on(exposed, old_key), 201);
    EXPECT_EQ(status_on(opened, ""), 201);

    Browser browser(proxied);
    const Fields solo{{"scenario", "wellington-1812"}};
    browser.open("/");
    EXPECT_THAT(browser.submit("/solo", solo), HasSubstr("name=\"host-key\""));
    EXPECT_EQ(browser.status(), 401);
    Fields form = two_players();
    form["host-key"] = old_key;
    EXPECT_THAT(browser.submit("/games", form), HasSubstr("Invite the players"));
    browser.open("/");
    EXPECT_THAT(browser.submit("/solo", solo), HasSubstr("Playing as Solo player"));
    EXPECT_NE(lobby.replace_creation_key(), old_key);
    EXPECT_EQ(status_on(exposed, old_key), 401);
    EXPECT_THAT(browser.open(form_page), HasSubstr("name=\"host-key\""));
}

TEST_F(Lobbies, InvitationsByMailAreLimitedForAMailboxAndForAClientEachDay) {
    auto today = std::chrono::system_clock::now();
    RateLimit::Time later;
    Host timed(scratch.file("timed.db"), [&] { return today; });
    Site limited(timed, {}, [&] { return later += std::chrono::minutes(1); });
    const auto status_for = [&](const std::string& email, const std::string& peer) {
        Request request = local_request("POST", "/api/games", dump_json(lone_player("Ann", email)));
        request.peer = peer;
        return limited.answer(request).status;
    };
    for (int i = 0; i < Allowance::most_from_a_client; ++i) {
        const bool same = i < Allowance::most_to_a_mailbox;
        ASSERT_EQ(status_for(fmt::format("wel.lesley{}{}@example.org", same ? "+" : "", i), "192.0.2.1"), 201);
    }
    EXPECT_EQ(status_for("Wellesley@example.org", "192.0.2.2"), 429);
    EXPECT_EQ(status_for("hill@example.org", "192.0.2.1"), 429);
    EXPECT_EQ(Lobby(timed).search({.most = 100}).size(), Allowance::most_from_a_client);
    EXPECT_EQ(status_for("", "192.0.2.1"), 201);
    EXPECT_EQ(status_for("hill@example.org", "192.0.2.2"), 201);
    today += std::chrono::hours(24);
    EXPECT_EQ(status_for("wellesley@example.org", "192.0.2.1"), 201);
}

TEST_F(Lobbies, OffersOfASeatCountAsInvitations) {
    const TwoPlayers game = start();
    for (int i = 0; i <= Allowance::most_to_a_mailbox; ++i) {
        const Response answer =
            post(game.api + "/orders", {{"text", "replace me with Cy cy@example.org"}}, game.tokens[i % 2]);
        EXPECT_EQ(answer.body.find("invitations a day") != std::string::npos, i == Allowance::most_to_a_mailbox) << i;
    }
}

}  // namespace
}  // namespace estafette::web
