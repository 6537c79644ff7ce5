#include "host/computer.hpp"

#include "host/lobby.hpp"
#include "support/hasty_computer.hpp"
#include "web/site_fixture.hpp"

namespace estafette::web {
namespace {

using ComputerOnTheWeb = SiteTest;

TEST_F(ComputerOnTheWeb, OneClickChoosesASide) {
    Browser browser(served_site);
    EXPECT_THAT(browser.open("/"), HasSubstr("value=\"vittoria-20/french\""));
    EXPECT_THAT(browser.page(), Not(HasSubstr("value=\"open-table/")));
    EXPECT_THAT(browser.submit("/solo", {{"as-side", "vittoria-20/french"}}), HasSubstr("Playing as Solo player"));
    EXPECT_THAT(browser.page(), HasSubstr("<span class=\"badge computer\">Computer</span>"));
    EXPECT_THAT(browser.page(), Not(HasSubstr("A move is due")));
    Computer(game_host, hasty_computer()).play_waiting_games();
    EXPECT_THAT(browser.open(browser.address()), HasSubstr("France can"));

    browser.open("/");
    EXPECT_THAT(browser.submit("/solo", {{"as-side", "open-table/players"}}), HasSubstr("The computer cannot play"));
    browser.open("/");
    browser.submit("/solo", {{"as-side", "vittoria-20/swedes"}});
    EXPECT_EQ(browser.status(), 400);
}

TEST_F(ComputerOnTheWeb, TheFormGivesItAnySeat) {
    Browser browser(served_site);
    EXPECT_THAT(browser.open("/scenarios/open-table"), Not(HasSubstr("name=\"computer-")));
    browser.open("/scenarios/wellington-1812");
    Fields form{{"player-britain", "Ann"}, {"computer-spain", "on"}, {"computer-sud", "on"}, {"computer-nord", "on"}};
    browser.submit("/games", form);
    EXPECT_EQ(all_between(browser.page(), "I am ", ":"), Words{"Ann"});
    EXPECT_EQ(json_of(get("/api/games?status=playing"))["games"][0]["players"],
              Json({"Ann", "Computer", "Computer 2"}));

    browser.open("/scenarios/vittoria-20");
    EXPECT_THAT(browser.submit("/games", {{"player-french", "Bob"}, {"computer-french", "on"}}),
                HasSubstr("is given to the computer, so leave its name"));
}

TEST_F(ComputerOnTheWeb, OnAPublicHostOnlyItsKeyMakesAGameWithNoPerson) {
    Site site(game_host, {.rate_limit = false, .public_url = "https://games.example.org", .open = true});
    const auto status_for = [&](const Json& first, const std::string& key) {
        const Json game{{"scenario", "vittoria-20"}, {"players", {first, {{"computer", true}, {"seats", {"french"}}}}}};
        Request request = local_request("POST", "/api/games", dump_json(game));
        if (!key.empty()) request.headers["authorization"] = "Bearer " + key;
        return site.answer(request).status;
    };
    const Json unattended{{"name", "The Computer"}, {"seats", {"allied"}}};
    EXPECT_EQ(status_for({{"name", "Ann"}, {"seats", {"allied"}}}, ""), 201);
    EXPECT_EQ(status_for(unattended, ""), 403);
    EXPECT_EQ(status_for(unattended, Lobby(game_host).creation_key()), 201);
}

TEST_F(ComputerOnTheWeb, APlayerHandsOverToAFriendOrToTheComputer) {
    const TwoPlayers game = start();
    Browser ann = signed_in(game, game.tokens[0]);
    const std::string link = between(ann.submit("/successor", {{"successor", "Cat"}}), "my seats: <span>", "<");
    Browser cat(served_site);
    cat.open(link.substr(link.find("/games/")));
    EXPECT_THAT(cat.submit("/join", {{"phrase", "here"}}), HasSubstr("Playing as Cat"));
    EXPECT_THAT(cat.page(), HasSubstr("value=\"replace Bob with the computer\""));
    cat.submit("#panel", {{"text", "replace me with the computer"}, {"send", ""}});
    EXPECT_THAT(cat.page(), HasSubstr("Cat asked for that."));
    EXPECT_THAT(cat.page(), HasSubstr("Watching"));
    EXPECT_EQ(view(game)["players"][0]["computer"], true);
}

}  // namespace
}  // namespace estafette::web
