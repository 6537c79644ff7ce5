#include "host/hosted_game.hpp"

namespace estafette {
namespace {

class ReturnMatch : public HostedGame {
protected:
    static NewGame poland(const char* pole, const char* russian, const std::string& first_game = {}) {
        return {"war-and-peace-kosciuszko",
                {{pole, {"poland"}}, {russian, {"russia"}}},
                {.optional_rules = {{"common-cards", false}}, .first_game = first_game}};
    }
    // Nobody moves, so Poland keeps Warsaw and its five cities, and leads the alliance: a win with 9 points.
    Outlook played_idly(const CreatedGame& game) {
        std::vector<Caller> players;
        players.reserve(game.invitations.size());
        for (const CreatedGame::Invitation& invitation : game.invitations)
            players.push_back(host->identify(game.game, host->join(game.game, invitation.code, "a phrase").token));
        for (std::size_t turn = 0; turn < 16; ++turn) host->order(players[turn % 2], {.text = "end"});
        return host->view(players.front());
    }
    std::string objection_to(const NewGame& game) {
        return refusal_from([&] { host->create(game); }).what();
    }
};

TEST_F(ReturnMatch, TheHostCarriesTheScoreOverIfTheSamePlayersChangeSides) {
    const CreatedGame first = host->create(poland("Ann", "Bob"));
    EXPECT_THAT(objection_to(poland("Bob", "Ann", first.game)), testing::HasSubstr("no score to beat"));
    EXPECT_THAT(played_idly(first).result.value().text, testing::HasSubstr("must better a win with 9 points"));
    EXPECT_THAT(objection_to(poland("Ann", "Bob", first.game)), testing::HasSubstr("change sides"));
    EXPECT_THAT(objection_to(poland("Bob", "Ann", "abc")), testing::HasSubstr("no public game"));
    const Result result = played_idly(host->create(poland("Bob", "Ann", first.game))).result.value();
    EXPECT_THAT(result.text, testing::HasSubstr("a win with 9 points in the first, and the match is drawn"));
    EXPECT_FALSE(result.winner);
}

}  // namespace
}  // namespace estafette
