#include "replay/audit.hpp"
#include "web/site_fixture.hpp"

namespace estafette::web {
namespace {

using Api = SiteTest;

void expect_error(const Response& response, int status, const std::string& words) {
    EXPECT_EQ(response.status, status);
    EXPECT_EQ(response.type, "application/json");
    EXPECT_THAT(text_field(json_of(response), "error"), HasSubstr(words));
}

Json first_order(const Json& view) {
    return {{"seat", view["questions"][0]["seat"]}, {"text", view["questions"][0]["choices"][0]}};
}

TEST_F(Api, ListsScenariosWithTheirSeats) {
    const Json first = json_of(get("/api/scenarios")).at(0);
    EXPECT_EQ(first["id"], "wellington-1812");
    EXPECT_THAT(texts_field(first, "seats"), testing::UnorderedElementsAre("britain", "spain", "sud", "nord"));
}

TEST_F(Api, CreatingAnswers201WithTheReceiptForEntryZero) {
    const Json player{{"name", "Ann"}, {"seats", {"britain", "spain", "sud", "nord"}}};
    const Response response = post("/api/games", {{"scenario", "wellington-1812"}, {"players", Json::array({player})}});
    EXPECT_EQ(response.status, 201);
    EXPECT_EQ(json_of(response)["receipt"]["seq"], 0);
    EXPECT_EQ(json_of(response)["invitations"][0]["player"], "Ann");
}

TEST_F(Api, ABadBodyIs400AndNamesTheFault) {
    expect_error(served_site.answer(local_request("POST", "/api/games", "{\"scenario\": ")), 400, "not valid JSON");
    expect_error(served_site.answer(local_request("POST", "/api/games", "\xff\xfe")), 400, "not valid JSON");
    expect_error(served_site.answer(local_request("POST", "/api/games", std::string(5000, '['))), 400, "nested");
    expect_error(post("/api/games", Json::array()), 400, "must be a JSON object");
    expect_error(post("/api/games", {{"scenario", 7}}), 400, "\"scenario\" must be text");
    expect_error(post(invite().api + "/join", {{"code", "x"}}), 400, "\"phrase\" is missing");
}

TEST_F(Api, UnknownAddressesAndMethodsAreErrorsInJson) {
    expect_error(get("/api/nothing"), 404, "nothing at this address");
    expect_error(get("/api/games/none"), 404, "game");
    const Response wrong_method = get("/api/games/none/orders");
    expect_error(wrong_method, 405, "POST");
    EXPECT_EQ(wrong_method.header("Allow"), "POST");
}

TEST_F(Api, AnInvitationWorksOnce) {
    const TwoPlayers game = invite();
    const Json join{{"code", game.codes[0]}, {"phrase", "up guards"}};
    EXPECT_EQ(post(game.api + "/join", join).status, 200);
    expect_error(post(game.api + "/join", join), 403, "used");
    EXPECT_EQ(view(game)["status"], "joining");
}

TEST_F(Api, AViewHoldsOnlyTheCallersCards) {
    const TwoPlayers game = start();
    const Json hands = view(game, game.tokens[0])["hands"];
    EXPECT_EQ(hands["britain"]["cards"].size(), hands["britain"]["count"]);
    EXPECT_FALSE(hands["nord"].contains("cards"));
    EXPECT_FALSE(view(game)["hands"]["britain"].contains("cards"));
    EXPECT_TRUE(view(game)["questions"].empty());
}

TEST_F(Api, OrdersFromTheWrongCallerChangeNothing) {
    const TwoPlayers game = start();
    const std::string token = asked(game);
    const Json before = view(game, token);
    const Json order = first_order(before);
    const Response anonymous = post(game.api + "/orders", order);
    EXPECT_EQ(anonymous.status, 401);
    EXPECT_EQ(anonymous.header("WWW-Authenticate"), "Bearer");
    EXPECT_EQ(post(game.api + "/orders", order, "made-up").status, 401);
    EXPECT_EQ(post(game.api + "/orders", order, start().tokens[0]).status, 401);
    EXPECT_EQ(post(game.api + "/orders", order, game.tokens[token == game.tokens[0] ? 1 : 0]).status, 403);
    expect_error(post(game.api + "/orders", order, "", {{"authorization", "Basic " + token}}), 401, "Bearer");
    EXPECT_EQ(view(game, token), before);
}

TEST_F(Api, AStaleQuestionIs409AndNonsenseIs422) {
    const TwoPlayers game = start();
    const std::string token = asked(game);
    Json order = first_order(view(game, token));
    order["question"] = "long-gone";
    expect_error(post(game.api + "/orders", order, token), 409, "no longer open");

    const Response nonsense = post(game.api + "/orders", {{"seat", order["seat"]}, {"text", "play Zzyzx"}}, token);
    expect_error(nonsense, 422, "Line 1");
    EXPECT_EQ(json_of(nonsense)["refused"][0]["text"], "play Zzyzx");
}

TEST_F(Api, ARepeatedIdempotencyKeyGetsTheFirstAnswer) {
    const TwoPlayers game = start();
    const std::string token = asked(game);
    const Json order = first_order(view(game, token));
    const Response first = post(game.api + "/orders", order, token, {{"idempotency-key", "k"}});
    const Json after = view(game, token);
    EXPECT_EQ(first.status, 200);
    EXPECT_EQ(post(game.api + "/orders", order, token, {{"idempotency-key", "k"}}).body, first.body);
    EXPECT_EQ(view(game, token), after);
}

TEST_F(Api, APreviewGivesTheChoicesAboutOneCardAndChangesNothing) {
    const TwoPlayers game = start();
    const auto offers_a_card = [](const Json& now) {
        return dump_json(now["questions"]).find(" for CP") != std::string::npos;
    };
    play_until(game, offers_a_card);
    const std::string token = asked(game);
    const Json before = view(game, token);
    const Json all = json_of(post(game.api + "/preview", {{"text", ""}}, token))["questions"][0]["choices"];
    const auto play = std::ranges::find_if(all, [](const Json& choice) { return choice.contains("card"); });
    ASSERT_NE(play, all.end());

    const Json about = json_of(post(game.api + "/preview", {{"text", ""}, {"about", (*play)["card"]}}, token));
    ASSERT_FALSE(about["questions"][0]["choices"].empty());
    for (const Json& choice : about["questions"][0]["choices"]) EXPECT_EQ(choice["card"], (*play)["card"]);
    EXPECT_EQ(json_of(post(game.api + "/preview", {{"text", (*play)["text"]}}, token))["refused"], Json::array());
    EXPECT_EQ(view(game, token), before);
}

TEST_F(Api, FrameZeroIsTheSetUpBeforeTheDeal) {
    const TwoPlayers game = start();
    const Json frame = json_of(get(game.api + "/frames/0", game.tokens[0]));
    EXPECT_EQ(frame["seq"], 0);
    EXPECT_EQ(frame["hands"]["britain"]["count"], 0);
    EXPECT_TRUE(frame["questions"].empty());
    for (const char* missing : {"999", "-1", "x", "99999999999999999999"}) {
        expect_error(get(game.api + "/frames/" + missing), 404, "frame");
    }
}

TEST_F(Api, TheRecordPassesTheAuditAndOpensNotesOnlyToTheirOwner) {
    const TwoPlayers game = start();
    const std::string own = get(game.api + "/record", game.tokens[0]).body;
    EXPECT_FALSE(audit_record(own).fault);
    EXPECT_THAT(own, HasSubstr(R"("type":"opened")"));
    EXPECT_THAT(get(game.api + "/record").body, Not(HasSubstr(R"("type":"opened")")));
}

}  // namespace
}  // namespace estafette::web
