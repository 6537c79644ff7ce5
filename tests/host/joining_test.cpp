#include "host/address.hpp"
#include "host/hosted_game.hpp"
#include "host/lobby.hpp"

namespace estafette {
namespace {

using testing::HasSubstr;
using Kind = Refusal::Kind;

class Joining : public HostedGame {
protected:
    std::string why_not(const NewGame& game) {
        const Refusal refusal = refusal_from([&] { host->create(game); });
        EXPECT_EQ(count("games"), 0);
        return refusal.what();
    }
};

TEST_F(Joining, ANewGameHasAPlainIdAndASignedReceiptForEntryZero) {
    create();
    const Transcript transcript = host->transcript(spectator());
    EXPECT_THAT(created.game, testing::MatchesRegex("[a-z0-9]+"));
    EXPECT_EQ(created.receipt.seq, 0);
    EXPECT_EQ(created.receipt.head, sha256(transcript.entries.at(0).line));
    EXPECT_TRUE(is_signed_by(created.receipt, transcript.founding.host_key));
    EXPECT_THAT(transcript.entries[0].line, testing::Not(HasSubstr("example.org")));
}

TEST_F(Joining, EntriesAreDatedInUtcByTheHostsClock) {
    host = std::make_unique<Host>(path, [] { return std::chrono::system_clock::from_time_t(86'400 + 3'661); });
    create();
    EXPECT_THAT(host->transcript(spectator()).entries.at(0).line, HasSubstr(R"("at":"1970-01-02T01:01:01Z")"));
    EXPECT_EQ(Lobby(*host).search({}).at(0).created_at, "1970-01-02T01:01:01Z");
}

TEST_F(Joining, ASeatIsKnownByItsNameAndASideStandsForItsSeats) {
    created = host->create({"wellington-1812", {{"Ann", {"Allies"}}, {"Bob", {"armee du sud", "NORD"}}}});
    const Json players = outlook_json(host->view(spectator()))["players"];
    EXPECT_EQ(dump_json(players[0]["seats"]), R"(["britain","spain"])");
    EXPECT_EQ(dump_json(players[1]["seats"]), R"(["sud","nord"])");
}

TEST_F(Joining, AGameThatCannotBePlayedIsRefusedWithTheCause) {
    EXPECT_THAT(why_not({"chess"}), HasSubstr("no scenario \"chess\""));
    EXPECT_THAT(why_not({"wellington-1812"}), HasSubstr("1 to 4 players"));
    EXPECT_THAT(why_not({"wellington-1812", {{"Ann", {"prussia"}}}}), HasSubstr("no seat \"prussia\""));
    EXPECT_THAT(why_not({"wellington-1812", {{"Ann", {""}}}}), HasSubstr("empty"));
    EXPECT_THAT(why_not({"wellington-1812", {{"Ann", {"allies"}}}}), HasSubstr("needs one player"));
    EXPECT_THAT(why_not({"wellington-1812", {{"Ann", {"allies", "french"}, "ann"}}}),
                HasSubstr("not an e-mail address"));
    EXPECT_THAT(why_not({"wellington-1812", {{"Ann@example.org", {"allies", "french"}, "ann@example.org"}}}),
                HasSubstr("is published"));
}

TEST(Address, IsBareAndCannotAddAHeaderOrARecipient) {
    for (const char* good :
         {"ann@example.org", "o'neil+games@mail.example.org", "A.B_c@EXAMPLE.ORG", "ann@localhost"}) {
        EXPECT_TRUE(is_address(good)) << good;
    }
    for (const char* bad : {"", "ann", "@example.org", "ann@", "ann@example", "ann@@example.org", "a b@example.org",
                            "ann@example.org\nBcc: bob@example.org", "ann@example.org,bob@example.org",
                            "Ann <ann@example.org>", "a..b@example.org", "ann@example.org.", "-oQ@example.org"}) {
        EXPECT_FALSE(is_address(bad)) << bad;
    }
    EXPECT_FALSE(is_address(std::string(65, 'a') + "@example.org"));
}

TEST_F(Joining, AnInvitationCanBeLookedAtWithoutUsingItUp) {
    create();
    host->join(created.game, created.invitations[0].code, "first");
    const Host::Invited invited = host->invited(created.game, created.invitations[1].code);
    EXPECT_EQ(invited.player, "Bob");
    EXPECT_EQ(invited.email, "bob@example.org");
    EXPECT_EQ(invited.receipt, created.receipt);
    EXPECT_EQ(host->join(created.game, created.invitations[1].code, "second").player, "Bob");
}

TEST_F(Joining, ACodeWorksOnce) {
    create();
    const std::string code = created.invitations[0].code;
    host->join(created.game, code, "first");
    const Refusal refusal = refusal_from([&] { host->join(created.game, code, "again"); });
    EXPECT_EQ(refusal.kind(), Kind::Forbidden);
    EXPECT_THAT(refusal.what(), HasSubstr("someone has joined as Ann"));
    EXPECT_EQ(refusal_from([&] { host->invited(created.game, code); }).kind(), Kind::Forbidden);
}

TEST_F(Joining, ARefusedPhraseDoesNotUseUpTheCode) {
    create();
    const std::string code = created.invitations[0].code;
    for (const std::string& phrase : {std::string(" "), std::string("two\nlines"), "my code is " + code}) {
        EXPECT_EQ(refusal_from([&] { host->join(created.game, code, phrase); }).kind(), Kind::Invalid);
    }
    EXPECT_EQ(host->join(created.game, code, "fine").receipt.seq, 1);
}

TEST_F(Joining, ACodeOrTokenIsGoodOnlyForItsOwnGameAndPurpose) {
    start();
    const std::string code = created.invitations[0].code;
    const std::string token = tokens[0];
    EXPECT_EQ(refusal_from([&] { host->identify(created.game, code); }).kind(), Kind::Unidentified);
    create();
    EXPECT_EQ(refusal_from([&] { host->identify(created.game, token); }).kind(), Kind::Unidentified);
    for (const std::string& wrong : {code, token, std::string()}) {
        EXPECT_EQ(refusal_from([&] { host->join(created.game, wrong, "words"); }).kind(), Kind::Forbidden);
    }
}

TEST_F(Joining, CaseAndSurroundingSpaceDoNotSpoilACode) {
    create();
    std::string code = created.invitations[0].code;
    for (char& c : code) c = static_cast<char>(std::toupper(c));
    EXPECT_EQ(host->join(" " + created.game, code + "\r\n", "words").player, "Ann");
}

TEST_F(Joining, PlayBeginsWhenTheLastPlayerJoins) {
    create();
    for (const CreatedGame::Invitation& invitation : created.invitations) {
        EXPECT_EQ(host->view(spectator()).status, Status::Joining);
        host->join(created.game, invitation.code, "words");
    }
    EXPECT_EQ(host->view(spectator()).status, Status::Playing);
    EXPECT_EQ(Lobby(*host).search({}).at(0).status, Status::Playing);
}

TEST_F(Joining, ToAnOutsiderAPrivateGameIsJustLikeNoGame) {
    start({.is_private = true});
    const Refusal unknown = refusal_from([&] { host->identify("nosuchgame", ""); });
    EXPECT_EQ(unknown.kind(), Kind::NotFound);
    for (const Refusal& refusal :
         {refusal_from([&] { spectator(); }), refusal_from([&] { host->identify(created.game, "wrong"); }),
          refusal_from([&] { host->invited(created.game, "wrong"); }),
          refusal_from([&] { host->join(created.game, "wrong", ""); })}) {
        EXPECT_EQ(refusal.kind(), Kind::NotFound);
        EXPECT_STREQ(refusal.what(), unknown.what());
    }
    EXPECT_TRUE(Lobby(*host).search({}).empty());
    EXPECT_EQ(host->view(caller(1)).player, 1);
}

TEST_F(Joining, GamesAreListedNewestFirstAndShareOnePack) {
    std::vector<std::string> ids;
    ids.reserve(3);
    for (int i = 0; i < 3; ++i) ids.push_back(host->create(for_four()).game);
    const std::vector<ListedGame> listed = Lobby(*host).search({.skip = 1});
    ASSERT_EQ(listed.size(), 2);
    EXPECT_EQ(listed[0].game, ids[1]);
    EXPECT_EQ(listed[1].game, ids[0]);
    EXPECT_THAT(listed[0].players, testing::ElementsAre("Ann", "Bob", "Cat", "Dan"));
    EXPECT_EQ(count("packs"), 1);
}

}  // namespace
}  // namespace estafette
