#include "host/hosted_game.hpp"

namespace estafette {
namespace {

class Courier : public HostedGame {
protected:
    bool has_heard(int player, std::string_view words) {
        return std::ranges::count(host->talk(caller(player)), words, &Remark::text) > 0;
    }
    int track(const char* id) {
        const Outlook outlook = host->view(caller(0));
        return outlook.view.tracks[outlook.view.pack->track(id)];
    }
    // Everyone gives first choices until the Prussians are to move at that hour.
    void play_to_prussians_at(int hour) {
        while (track("hour") != hour || track("clock") % 2 == 0) answer(asked().at(0));
    }
};

// Wellington is in Brussels and Blücher has yet to come, so nine complete turns lie between 11 AM and 9 PM.
TEST_F(Courier, AnAllysNoteArrivesWhenTheRulesSayAndAnEnemysAtOnce) {
    created = host->create({"last-gamble-campaign",
                            {{"Ann", {"french"}}, {"Bob", {"anglo"}}, {"Cat", {"prussian"}}},
                            {.optional_rules = {{"cards", false}}}});
    for (const CreatedGame::Invitation& invitation : created.invitations)
        tokens.push_back(host->join(created.game, invitation.code, "a phrase").token);
    host->order(caller(2), {.text = "ask me at every turn"});
    play_to_prussians_at(11);
    host->say(caller(1), "Hold Sombreffe.", "Cat");
    host->say(caller(1), "Good luck.", "Ann");
    EXPECT_TRUE(has_heard(0, "Good luck."));
    play_to_prussians_at(20);
    EXPECT_FALSE(has_heard(2, "Hold Sombreffe."));
    play_to_prussians_at(21);
    EXPECT_TRUE(has_heard(2, "Hold Sombreffe."));
    EXPECT_FALSE(has_heard(0, "Hold Sombreffe."));
}

}  // namespace
}  // namespace estafette
