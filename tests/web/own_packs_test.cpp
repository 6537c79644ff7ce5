#include "packs/checking.hpp"
#include "web/multipart.hpp"
#include "web/site_fixture.hpp"

namespace estafette::web {
namespace {

std::string multipart_of(const Fields& fields, const std::vector<packs::File>& files) {
    std::string body;
    const std::string_view part = "--edge\r\nContent-Disposition: form-data; name=";
    for (const auto& [name, value] : fields) body += fmt::format("{}\"{}\"\r\n\r\n{}\r\n", part, name, value);
    for (const packs::File& file : files)
        body += fmt::format("{}\"files\"; filename=\"{}\"\r\n\r\n{}\r\n", part, file.name, file.bytes);
    return body + "--edge--\r\n";
}

using OwnPackSite = SiteTest;

TEST(Multipart, KeepsAFilesBytesAndRefusesWhatIsCutShort) {
    const std::string bytes("a\r\n--ed\0\r\n\r\n", 12);
    const std::string body = multipart_of({{"name", "Cádiz"}}, {{"C:\\maps\\a.csv", bytes}, {"", ""}});
    EXPECT_EQ(fields_in_multipart(body), (Fields{{"name", "Cádiz"}}));
    ASSERT_EQ(files_in_multipart(body).size(), 1U);
    EXPECT_EQ(files_in_multipart(body)[0].name, "a.csv");
    EXPECT_EQ(files_in_multipart(body)[0].bytes, bytes);
    EXPECT_THROW(files_in_multipart(body.substr(0, body.size() - 12)), Refusal);
}

TEST_F(OwnPackSite, AnUploadsFaultsAreShownAsTextWithTheirPlaces) {
    Browser browser(served_site);
    EXPECT_THAT(browser.open("/packs?scenario=wellington-1812"),
                HasSubstr("/scenarios/wellington-1812/pack/counters.csv"));
    Request request = browser.form("/packs", {});
    request.body = multipart_of(read_fields(request.body), {{"<i>.csv", "Counter,Battle\n<b>,1\n"}});
    const Response response = browser.send(request);
    EXPECT_EQ(response.status, 422);
    EXPECT_THAT(response.body, HasSubstr("&lt;i&gt;.csv, row 2:</b> There is no counter &quot;&lt;b&gt;&quot;."));
    request.body = multipart_of({}, {{"a.json", "{}"}});
    EXPECT_EQ(browser.send(request).status, 403);
}

TEST_F(OwnPackSite, DifferencesAreShownBeforeJoiningAndTheScanOnlyToPlayers) {
    const std::string scan = packs::png_of_size(1200, 1000);
    const std::string body = multipart_of({}, {{"setup.csv", "Counter,Place\nWellington,Porto\n"},
                                               {"map.png", scan},
                                               {"points.csv", "Place,Scan x,Scan y\nLisbon,113,610\nPorto,156,383\n"}});
    const Json report = json_of(served_site.answer(local_request("POST", "/api/packs?base=wellington-1813", body)));
    const std::string difference = "Set-up of wellington-1813: Wellington starts at Porto (ours: Almeida).";
    ASSERT_EQ(report["differences"], Json::array({difference})) << report;

    const Json ann{{"name", "Ann"}, {"seats", {"allies", "french"}}};
    const Json made =
        json_of(post("/api/games", {{"scenario", "wellington-1813"}, {"pack", report["pack"]}, {"players", {ann}}}));
    const TwoPlayers game{made["game"], "/api/games/" + text_field(made, "game"), "/games/" + text_field(made, "game")};
    const std::string code = made["invitations"][0]["code"];
    EXPECT_EQ(json_of(get(game.api + "/differences?code=" + code))["differences"], report["differences"]);
    EXPECT_THAT(get(game.path + "/join?code=" + code).body, HasSubstr(difference));

    const std::string token = json_of(post(game.api + "/join", {{"code", code}, {"phrase", "up guards"}}))["token"];
    Browser player = signed_in(game, token);
    for (const std::string page : {"", "/replay"}) {
        EXPECT_THAT(player.open(game.path + page), HasSubstr(game.path + "/scan")) << page;
        EXPECT_THAT(get(game.path + page).body, Not(HasSubstr("/scan"))) << page;
    }
    EXPECT_EQ(player.open(game.path + "/scan"), scan);
    EXPECT_THAT(player.open(game.path + "/replay.html"), Not(HasSubstr("/scan")));
    EXPECT_EQ(get(game.path + "/scan").status, 403);
    EXPECT_THAT(get(game.api + "/record", token).body, Not(HasSubstr(text_field(report, "pack"))));
}

}  // namespace
}  // namespace estafette::web
