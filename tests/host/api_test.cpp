#include "host/hosted_game.hpp"

namespace estafette {
namespace {

std::string why_unread(std::string_view request) {
    return refusal_from([&] { read_new_game(parse_json(request, "It")); }).what();
}

TEST(Api, ScenariosAreListedWithTheirSeats) {
    const Json first = scenarios_json().at(0);
    EXPECT_EQ(first["id"], "wellington-1812");
    EXPECT_THAT(texts_field(first, "seats"), testing::UnorderedElementsAre("britain", "spain", "sud", "nord"));
}

TEST(Api, ANewGameIsReadWithItsOptions) {
    const NewGame game = read_new_game(parse_json(R"({"scenario": "s", "options": {"pace": "strict", "private": true},
        "players": [{"name": "Ann", "seats": ["a", "b"], "email": "ann@example.org"}, {"name": "Bob", "email": null}]})",
                                                  "It"));
    EXPECT_EQ(game.options, (Options{Pace::Strict, true}));
    EXPECT_THAT(game.players, testing::ElementsAre(testing::FieldsAre("Ann", Words{"a", "b"}, "ann@example.org", false),
                                                   testing::FieldsAre("Bob", Words(), "", false)));
}

TEST(Api, AMisspeltOrMistypedFieldIsNamed) {
    EXPECT_THAT(why_unread("[]"), testing::HasSubstr("must be a JSON object"));
    EXPECT_THAT(why_unread("{}"), testing::HasSubstr("\"scenario\" is missing"));
    EXPECT_THAT(why_unread(R"({"scenario": "s", "private": true})"), testing::HasSubstr("no field \"private\""));
    EXPECT_THAT(why_unread(R"({"scenario": "s", "players": [{"e-mail": ""}]})"),
                testing::HasSubstr("no field \"e-mail\""));
    EXPECT_THAT(why_unread(R"({"scenario": "s", "players": [{"name": "Ann", "seats": "a"}]})"),
                testing::HasSubstr("\"seats\" must be a list"));
}

TEST(Api, EveryInvitationCarriesTheReceipt) {
    const Json json = created_json({"g1", {"g1", 0, "head", "signature"}, {{"Ann", "one"}, {"Bob", "two"}}});
    EXPECT_EQ(json["receipt"]["head"], "head");
    EXPECT_EQ(json["invitations"][0]["receipt"], json["receipt"]);
    EXPECT_EQ(json["invitations"][1]["receipt"], json["receipt"]);
}

TEST(Api, AnAnswerIsAnErrorOnlyIfNoLineWasTaken) {
    Answer answer{{"g1", 7}, {.refused = {{2, "x", "No."}}}};
    EXPECT_EQ(answer_json(answer)["error"], "Line 2: No.");
    answer.outcome.done = {"pass"};
    EXPECT_FALSE(answer_json(answer).contains("error"));
    EXPECT_EQ(answer_json(answer)["seq"], 7);
}

}  // namespace
}  // namespace estafette
