#include <cstdlib>
#include <random>

#include "games/games.hpp"
#include "web/site_fixture.hpp"
#include "web/standing_editor.hpp"

namespace estafette::web {
namespace {

using Pages = SiteTest;

Fields sending(const std::string& text) {
    return {{"text", text}, {"send", ""}};
}

bool offers(const Json& view, const std::string& words) {
    return dump_json(view["questions"].at(0)["choices"]).find(words) != std::string::npos;
}

// Points to spend, and some order that spends them with nobody else's say.
bool may_build(const Json& view) {
    return view["questions"].at(0)["kind"] == "turn" && offers(view, "build 1 in") && view["tracks"]["CP left"] >= 2;
}

std::string choice_with(const std::string& page, const std::string& words) {
    for (const std::string& choice : choices_on(page)) {
        if (choice.find(words) != std::string::npos) return choice;
    }
    throw std::runtime_error("no choice has " + words);
}

TEST_F(Pages, AStandingOrderIsSetInTheBoxListedAndCancelledByItsButton) {
    const TwoPlayers game = start();
    Browser browser = signed_in(game, game.tokens[1]);
    browser.open(game.path);
    EXPECT_THAT(browser.submit("#panel", sending("never evade")), HasSubstr("1. <code>never evade</code>"));
    EXPECT_EQ(view(game, game.tokens[1])["standing_orders"][0]["lasts"], "until you cancel it");
    EXPECT_EQ(view(game, game.tokens[0])["standing_orders"], Json::array());
    EXPECT_THAT(browser.submit("#panel", {{"command", "cancel standing order 1"}}),
                Not(HasSubstr("<code>never evade")));
}

TEST_F(Pages, TheEditorsMenusSpellAStandingOrderAndLeaveTheDraft) {
    const TwoPlayers game = start();
    Browser browser = signed_in(game, game.tokens[0]);
    Fields menus{{"text", "# later"}, {"action", "retreat toward {place}"}, {"condition", "if {piece} is there"}};
    menus.insert({{"action-name", "lisbon"}, {"end", "once"}});
    EXPECT_THAT(browser.submit("#stand", menus), HasSubstr("Give the name that goes in &quot;if … is there"));
    menus["condition-name"] = "Hill";
    EXPECT_THAT(browser.submit("#stand", menus), HasSubstr("<code>retreat toward Lisbon if Hill is there once</code>"));
    EXPECT_EQ(draft_on(browser.page()), "# later");
}

TEST_F(Pages, EveryOptionOfTheEditorCanBeRead) {
    const TwoPlayers game = start();
    const Outlook outlook = game_host.view(game_host.identify(game.id, game.tokens[0]));
    const Json editor = standing_editor_values(outlook);
    const auto expect_read = [&](const std::string& menu, const std::string& option) {
        const Fields names{{"{place}", "Lisbon"}, {"{piece}", "Hill"}, {"{troop}", "Spanish"}, {"{card}", "Rally"}};
        Fields form{{menu, option}, {"action", "pass"}};
        if (const std::size_t slot = option.find('{'); slot != std::string::npos) {
            form[menu + "-name"] = names.get(option.substr(slot, option.find('}') + 1 - slot));
        }
        const std::string line = standing_order_in(form);
        EXPECT_TRUE(outlook.box->standing_language().parse(words_of(line)).standing) << line;
    };
    for (const std::string menu : {"action", "condition"}) {
        for (const Json& group : editor.at(menu + "s")) {
            for (const Json& option : group["options"]) expect_read(menu, option["value"]);
        }
    }
    for (const std::string menu : {"occasion", "end"}) {
        for (const Json& option : editor.at(menu + "s")) expect_read(menu, option);
    }
}

TEST_F(Pages, TheEditorOffersJustTheCardsThatAStandingOrderCanPlay) {
    for (const std::string scenario : {"wellington-1812", "war-and-peace-spain-1809", "last-gamble-campaign"}) {
        const std::shared_ptr<const Box> box = box_with_scenario(scenario);
        const Pack& pack = box->pack();
        Words seats;
        for (const SeatInfo& seat : pack.seats) seats.push_back(seat.id);
        const CreatedGame game = game_host.create({scenario, {{"Ann", seats}}});
        const std::string token = game_host.join(game.game, game.invitations[0].code, "words").token;
        Outlook outlook = game_host.view(game_host.identify(game.game, token));
        std::vector<Card>& hand = outlook.view.piles[pack[Seat(0)].hand].cards;
        for (const Card card : pack.cards.ids()) hand.push_back(card);
        const std::string actions = dump_json(standing_editor_values(outlook)["actions"]);
        if (scenario.starts_with("wellington")) {
            EXPECT_THAT(actions, HasSubstr("\"play Rally!\""));
            EXPECT_THAT(actions, testing::Not(HasSubstr("Russian Front")));
        }
        // Last Gamble's cards are played only in one's own turn.
        EXPECT_EQ(actions.find("Play a card") == std::string::npos, scenario.starts_with("last-gamble")) << scenario;
    }
}

TEST_F(Pages, TalkReachesThePlayersOnceAndNotesOnlyTheirAuthor) {
    const TwoPlayers game = start();
    Browser ann = signed_in(game, game.tokens[0]);
    Browser bob = signed_in(game, game.tokens[1]);
    const std::string stamp = between(bob.page(), "data-stamp=\"", "\"");
    const std::string watched = get(game.path + "/stamp").body;
    const Request saying = ann.form("#say", {{"remark", "Good luck <b>"}});
    ann.send(saying);
    ann.send(saying);
    EXPECT_THAT(ann.submit("#notes", {{"notes", "Feint at </textarea>Badajoz"}}),
                HasSubstr("at &lt;/textarea&gt;Badajoz"));
    EXPECT_NE(bob.open(game.path + "/stamp"), stamp);
    EXPECT_EQ(all_between(bob.open(game.path), "Good luck &lt;b", ";").size(), 1);
    EXPECT_THAT(bob.page(), Not(HasSubstr("Feint")));
    EXPECT_THAT(get(game.path).body, Not(HasSubstr("Good luck")));
    EXPECT_EQ(get(game.path + "/stamp").body, watched);

    const std::string essay(2001, 'x');
    EXPECT_THAT(bob.submit("#say", {{"remark", essay}}), testing::AllOf(HasSubstr("at most 2000"), HasSubstr(essay)));
}

TEST_F(Pages, ARulingIsAgreedToByItsButton) {
    const TwoPlayers game = start();
    signed_in(game, game.tokens[0]).submit("#panel", sending("propose move Hill to Lisbon"));
    Browser bob = signed_in(game, game.tokens[1]);
    EXPECT_THAT(bob.page(), HasSubstr("Ann proposes ruling 1"));
    const std::string agreeing = between(bob.page(), R"(name="command" value=")", "\"");
    EXPECT_THAT(bob.submit("#panel", {{"command", agreeing}}), HasSubstr("Done: agree"));
    EXPECT_THAT(bob.page(), Not(HasSubstr(">Agree<")));
}

TEST_F(Pages, ThePlayerWhoIsAskedSeesTheirDeadline) {
    const TwoPlayers game = start();
    const std::string token = asked(game);
    EXPECT_THAT(signed_in(game, token).page(),
                HasSubstr("Due <time datetime=\"" + text_field(view(game, token), "deadline")));
}

TEST_F(Pages, AFormOfAPlayerWhoSignedOutIsNotSentAsAnother) {
    const TwoPlayers game = start();
    Browser browser = signed_in(game, game.tokens[1]);
    EXPECT_EQ(browser.send(browser.form("#panel", {{"as", "0"}, {"text", "resign"}, {"send", ""}})).status, 401);
    EXPECT_EQ(view(game)["status"], "playing");
}

TEST_F(Pages, AHandIsShownOnlyToItsHolder) {
    const TwoPlayers game = start();
    const std::string last = "/replay?as=0&at=" + dump_json(view(game)["seq"]);
    for (const std::string& page : {std::string("?as=0"), last}) {
        EXPECT_THAT(signed_in(game, game.tokens[0]).open(game.path + page), HasSubstr("Britain&apos;s hand"));
        EXPECT_THAT(signed_in(game, game.tokens[1]).open(game.path + page), Not(HasSubstr("Britain&apos;s hand")));
        EXPECT_THAT(Browser(served_site).open(game.path + page), Not(HasSubstr("&apos;s hand")));
    }
}

TEST_F(Pages, EveryLegalChoiceIsOnThePageOnce) {
    const TwoPlayers game = start();
    play_until(game, may_build);
    const std::string token = asked(game);
    const Outlook outlook = game_host.view(game_host.identify(game.id, token));
    Words legal;
    for (const OrderParts& choice : outlook.questions.at(0).choices) legal.push_back(choice.text);
    Words shown = choices_on(signed_in(game, token).page());
    EXPECT_EQ(shown.at(0), legal.at(0));
    std::ranges::sort(legal);
    std::ranges::sort(shown);
    EXPECT_EQ(shown, legal);
}

TEST_F(Pages, ClickingAChoiceAddsItToTheDraftAndSendsNothing) {
    const TwoPlayers game = start();
    play_until(game, may_build);
    const Json before = view(game);
    Browser browser = signed_in(game, asked(game));
    const std::string build = choice_with(browser.page(), "build 1 in");
    EXPECT_EQ(draft_on(browser.submit("#panel", {{"text", "# my plan\r\n"}, {"add", build}})), "# my plan\n" + build);
    EXPECT_THAT(browser.page(), HasSubstr("Preview: nothing is sent yet"));
    EXPECT_EQ(view(game), before);
}

TEST_F(Pages, SeatsThatAreAskedTogetherAreAnsweredInOneMessage) {
    const TwoPlayers game = start({{"pace", "strict"}});
    Browser browser = signed_in(game, game.tokens[0]);
    browser.submit("#panel", {{"add", "Britain: pass"}});
    EXPECT_THAT(choices_on(browser.page()),
                testing::AllOf(testing::Contains("Spain: pass"), testing::Each(StartsWith("Spain: "))));
    browser.submit("#panel", {{"text", draft_on(browser.page())}, {"add", "Spain: pass"}});
    EXPECT_THAT(browser.submit("#panel", sending(draft_on(browser.page()))), HasSubstr("Done: pass; pass"));
    EXPECT_TRUE(view(game, game.tokens[0])["questions"].empty());
}

TEST_F(Pages, ARefusalKeepsTheLinesThatWereNotRunAndUndoTakesBackTheRest) {
    const TwoPlayers game = start();
    play_until(game, may_build);
    const Json before = view(game);
    Browser browser = signed_in(game, asked(game));
    const std::string build = choice_with(browser.page(), "build 1 in");
    const std::string page = browser.submit("#panel", sending(build + "\r\nbuild 1 in Zzyzx\r\nend"));
    EXPECT_THAT(page, HasSubstr("<b>Line 2</b>, <code>build 1 in Zzyzx</code>"));
    EXPECT_EQ(draft_on(page), "build 1 in Zzyzx\nend");
    EXPECT_EQ(draft_on(browser.open(std::string(browser.address()))), draft_on(page));
    EXPECT_NE(view(game)["pieces"], before["pieces"]);

    const std::string nearest = between(page, R"(name="instead" value=")", "\"");
    EXPECT_EQ(draft_on(browser.submit("#panel", {{"text", draft_on(page)}, {"instead", nearest}})), nearest + "\nend");
    EXPECT_EQ(draft_on(browser.submit("#panel", {{"text", "end"}, {"command", "undo"}})), "end");
    EXPECT_EQ(view(game)["pieces"], before["pieces"]);
}

TEST_F(Pages, ADoubleSubmitActsOnceAndAStalePageNotAtAll) {
    const TwoPlayers game = start();
    play_until(game, may_build);
    const int seq = view(game)["seq"];
    Browser browser = signed_in(game, asked(game));
    const Request request = browser.form("#panel", sending(choice_with(browser.page(), "build 1 in")));
    EXPECT_EQ(browser.send(request).status, 303);
    EXPECT_EQ(browser.send(request).status, 303);
    EXPECT_EQ(draft_on(browser.submit("#panel", sending("end"))), "end");
    EXPECT_EQ(browser.status(), 409);
    EXPECT_EQ(view(game)["seq"], seq + 1);
}

TEST_F(Pages, TheStampChangesWhenTheGameMovesOn) {
    const TwoPlayers game = start();
    const std::string stamp = between(get(game.path).body, "data-stamp=\"", "\"");
    EXPECT_EQ(get(game.path + "/stamp").body, stamp);
    EXPECT_EQ(get(game.path + "/stamp").header("Connection"), "close");
    play_until(game, may_build);
    EXPECT_NE(get(game.path + "/stamp").body, stamp);
}

TEST_F(Pages, AGameCanBePlayedThroughTheFormAlone) {
    Browser browser(served_site);
    browser.open("/");
    browser.submit("/solo", {{"scenario", "wellington-1812"}});
    std::mt19937 chooser(2);  // NOLINT(bugprone-random-generator-seed): any choices will do.
    for (int order = 0; order < 25; ++order) {
        const Words choices = choices_on(browser.page());
        ASSERT_FALSE(choices.empty());
        const std::string& choice = choices[chooser() % choices.size()];
        ASSERT_THAT(browser.submit("#panel", sending(choice)), HasSubstr("Done: ")) << choice;
    }
    EXPECT_THAT(browser.submit("#panel", sending("Nord: resign\nSud: resign")), HasSubstr("Victory for the Allies"));
    EXPECT_THAT(browser.page(), Not(HasSubstr("id=\"draft\"")));
    EXPECT_THAT(browser.open("/"), HasSubstr(">finished<"));
}

}  // namespace
}  // namespace estafette::web
