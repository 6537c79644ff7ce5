// The replay and audit pages as they are served. tests/browser has what their scripts add.
#include "host/imports.hpp"
#include "replay/import.hpp"
#include "web/replay_file.hpp"
#include "web/site_fixture.hpp"

namespace estafette::web {
namespace {

class Replaying : public SiteTest {
protected:
    static constexpr std::array routes{"/replay", "/replay/moment", "/replay.html", "/map.svg", "/audit", "/record"};

    static bool has(const std::string& page, const std::string& text) { return page.find(text) != std::string::npos; }

    std::string last_of(const TwoPlayers& game) { return dump_json(view(game, game.tokens[0])["seq"]); }
    void resign(const TwoPlayers& game) {
        ASSERT_EQ(post(game.api + "/orders", {{"text", "resign"}}, game.tokens[1]).status, 200);
    }
    // Returns its path.
    std::string imported(const TwoPlayers& game) {
        const Importable ready = prepare_import(get(game.api + "/record", game.tokens[0]).body);
        return "/imported/" + Imports(game_host).keep(ready.summary, ready.head, ready.record).summary.id;
    }
    // The seats whose cards a page shows.
    static std::string hands_on(const std::string& page) {
        Words seats;
        for (const char* seat : {"Britain", "Sud", "Spain", "Nord"}) {
            if (has(page, std::string(seat) + "&apos;s hand")) seats.emplace_back(seat);
        }
        return joined(seats);
    }
    // NOLINTNEXTLINE(bugprone-command-processor,concurrency-mt-unsafe): a shell is the point.
    int shell(const std::string& line) { return std::system((line + " > " + scratch.file("out")).c_str()); }
};

TEST_F(Replaying, ItStepsByEntryPhaseAndTurnWithLinksAlone) {
    const TwoPlayers game = start();
    play_until(game, [](const Json& now) { return now["tracks"]["Round"] >= 2; });
    std::vector<int> phases;
    int turn = 0;
    for (const std::string& line : lines_of(get(game.api + "/record").body)) {
        const bool begins_turn = has(line, R"("topic":"turn")");
        if (begins_turn) turn = Json::parse(line)["seq"];
        if (begins_turn || has(line, R"("topic":"phase")")) phases.push_back(Json::parse(line)["seq"]);
    }
    ASSERT_GE(phases.size(), 4);
    const auto step = [&](int from, const std::string& id) {
        const std::string link = between(get(game.path + "/replay?at=" + std::to_string(from)).body, "id=\"" + id, ">");
        return has(link, "aria-disabled") ? -1 : std::stoi(between(link, "&at=", "\""));
    };
    EXPECT_EQ(step(0, "entry-back"), -1);
    EXPECT_EQ(step(0, "entry-on"), 1);
    EXPECT_EQ(step(0, "turn-on"), turn);
    EXPECT_EQ(step(0, "end-on"), view(game)["seq"]);
    EXPECT_EQ(step(phases[2], "phase-on"), phases[3]);
    EXPECT_EQ(step(phases[2], "phase-back"), phases[1]);
    EXPECT_EQ(step(phases[2], "turn-back"), turn);
    for (const char* at : {"99999", "-1", "x"}) EXPECT_EQ(get(game.path + "/replay?at=" + at).status, 404) << at;
}

TEST_F(Replaying, AReaderWatchesOnlyAsSeatsThatTheyAreEntitledTo) {
    const TwoPlayers game = start();
    Browser ann = signed_in(game, game.tokens[0]);
    Browser stranger(served_site);
    const std::string at = "?at=" + last_of(game) + "&watch=";
    const auto expect_hands = [&](Browser& reader, const std::string& watch, const std::string& hands) {
        for (const char* route : {"/replay", "/replay/moment", "/replay.html"}) {
            EXPECT_EQ(hands_on(reader.open(fmt::format("{}{}{}{}", game.path, route, at, watch))), hands)
                << route << " " << watch;
        }
    };
    expect_hands(ann, "", "Britain Spain");
    expect_hands(ann, "seat-spain", "Spain");
    expect_hands(ann, "seat-sud", "Britain Spain");
    expect_hands(ann, "spectator", "");
    expect_hands(stranger, "all", "");
    expect_hands(stranger, "seat-sud", "");
    EXPECT_THROW(game_host.frame(game_host.identify(game.id, game.tokens[0]), 3, Seats::all_seeing()), Refusal);

    resign(game);
    expect_hands(stranger, "", "Britain Sud Spain Nord");
    expect_hands(stranger, "seat-sud", "Sud");
    expect_hands(ann, "spectator", "");
}

TEST_F(Replaying, ASharedLinkOrFileHoldsNoTokenAndNoMoreThanItShows) {
    const TwoPlayers game = start();
    Browser ann = signed_in(game, game.tokens[0]);
    const std::string page = ann.open(game.path + "/replay?as=0&watch=seat-spain&at=2");
    EXPECT_TRUE(has(page, ">http://127.0.0.1:8080" + game.path + "/replay?at=2<"));
    for (const char* route : routes) EXPECT_FALSE(has(ann.open(game.path + route), game.tokens[0])) << route;

    EXPECT_EQ(record_in(ann.open(game.path + "/replay.html")), get(game.api + "/record", game.tokens[0]).body);
    EXPECT_TRUE(has(ann.page(), "holds your secrets"));
    EXPECT_EQ(record_in(ann.open(game.path + "/replay.html?watch=spectator")), get(game.api + "/record").body);
    EXPECT_FALSE(has(ann.page(), "holds your secrets"));
}

TEST_F(Replaying, APrivateGameIsLikeNoGameEvenOnceItIsOverAndRemembered) {
    const TwoPlayers game = start({{"private", true}});
    resign(game);
    Browser ann = signed_in(game, game.tokens[0]);
    for (const char* route : routes) {
        ann.open(game.path + route);
        EXPECT_EQ(ann.status(), 200) << route;
        const Response hidden = get(game.path + route);
        EXPECT_EQ(hidden.status, 404) << route;
        EXPECT_EQ(between(hidden.body, "role=\"alert\">", "<"),
                  between(get(std::string("/games/nosuchgame") + route).body, "role=\"alert\">", "<"));
        EXPECT_EQ(get("/imported/" + game.id + route).status, 404) << route;
    }
    EXPECT_FALSE(has(get("/imported").body, imported(game)));
}

TEST_F(Replaying, AnImportedGameHasEveryPageAndTakesNoOrders) {
    const TwoPlayers game = start();
    const std::string unfinished = imported(game);
    const std::string dealt = "/replay?at=" + last_of(game);
    resign(game);
    const std::string path = imported(game);
    EXPECT_EQ(imported(game), path);
    EXPECT_EQ(all_between(get("/imported").body, "<h2><a href=\"", "/replay"), Words({path, unfinished}));
    for (const char* route : routes) EXPECT_EQ(get(path + route).status, 200) << route;
    EXPECT_EQ(get(path + "/record").body, get(game.api + "/record").body);
    EXPECT_EQ(hands_on(get(path + dealt).body), "Britain Sud Spain Nord");
    EXPECT_EQ(hands_on(get(unfinished + dealt).body), "");
    EXPECT_EQ(post(path, {{"text", "resign"}}).status, 405);

    Imports(game_host).remove(path.substr(path.rfind('/') + 1));
    for (const char* route : routes) EXPECT_EQ(get(path + route).status, 404) << route;
}

TEST_F(Replaying, PlayersWordsStayTextInTheFileTheListAndTheShell) {
    const std::string hostile = "'\"</script><!--<script>é %s \\n $(touch x) {{nonce}}";
    TwoPlayers game = invite(nullptr, "<script>Ann");
    for (const std::string& code : game.codes) {
        game.tokens.push_back(json_of(post(game.api + "/join", {{"code", code}, {"phrase", hostile}})).at("token"));
    }
    imported(game);
    for (const std::string& path :
         {game.path + "/replay/moment?at=1", game.path + "/audit", std::string("/imported")}) {
        EXPECT_FALSE(has(get(path).body, "<script>")) << path;
    }
    const std::string file = get(game.path + "/replay.html").body;
    EXPECT_FALSE(has(file, "<!--"));
    EXPECT_EQ(all_between(file, "</script", ">").size(), 3);  // The record's, the moments' and the module's.
    EXPECT_EQ(record_in(file), get(game.api + "/record").body);

    ASSERT_EQ(shell(between(get(game.path + "/audit").body, "salt-line\">", "</p>")), 0);
    EXPECT_EQ(scratch.read("out").substr(0, 64), sha256(game.id + "\n" + hostile + "\n" + hostile));
}

TEST_F(Replaying, TheAuditsWorkingAndShellLineGiveTheDiceOfTheRoll) {
    const TwoPlayers game = start();
    play_until(game, [&](const Json&) {
        const Words handfuls = all_between(get(game.api + "/record").body, R"("dice":[)", "]");
        return std::ranges::any_of(handfuls, [](const std::string& faces) { return !faces.empty(); });
    });
    const std::string page = get(game.path + "/audit").body;
    EXPECT_TRUE(has(page, "The record passes the audit"));
    EXPECT_TRUE(has(page, "should join first"));
    EXPECT_TRUE(has(page, "was to be expected"));

    Words handfuls = all_between(get(game.api + "/record").body, R"("sides":6,"dice":[)", "]");
    std::erase(handfuls, "");
    EXPECT_EQ(joined(all_between(page, "<td><b>", "<"), ","), joined(handfuls, ","));
    ASSERT_EQ(shell(between(page, "id=\"shell-line\">", "<")), 0);
    EXPECT_EQ(joined(lines_of(scratch.read("out")), ","), handfuls.front());
}

TEST_F(Replaying, TheHostChecksASavedReceiptForABrowserWithNoScript) {
    const TwoPlayers game = start();
    Browser browser(served_site);
    browser.open(game.path + "/audit");
    const auto check = [&](const std::string& saved) {
        return browser.submit("/audit?as=spectator", {{"receipt", saved}});
    };
    Json receipt = game.first_receipt;
    EXPECT_TRUE(has(check(dump_json(receipt)), "agrees with your receipt"));
    receipt["head"] = std::string(64, 'a');
    EXPECT_TRUE(has(check(dump_json(receipt)), "fails the audit"));
    EXPECT_TRUE(has(check("hello"), "There is no receipt in that"));
}

}  // namespace
}  // namespace estafette::web
