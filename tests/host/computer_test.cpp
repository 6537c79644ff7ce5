#include "host/computer.hpp"

#include <thread>

#include "host/hosted_game.hpp"
#include "host/samples.hpp"
#include "host/upkeep.hpp"
#include "support/hasty_computer.hpp"

namespace estafette {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Ann plays the French. The Allies move first.
class AgainstComputer : public HostedGame {
protected:
    void begin() {
        created = host->create(
            {"vittoria-20", {{.seats = {"allied"}, .computer = true}, {"Ann", {"french"}, "ann@example.org"}}});
        tokens = {host->join(created.game, created.invitations.at(0).code, "vive le roi").token};
    }
    // Until the game waits for the computer.
    void hand_over() {
        while (count("computer_turns WHERE game = '" + created.game + "'") == 0) answer(asked().at(0));
    }
    Computer computer() { return {*host, hasty_computer()}; }

    std::string refusal_of(const NewGame& game) {
        return refusal_from([&] { host->create(game); }).what();
    }
};

TEST_F(AgainstComputer, ItJoinsAtOnceAndHasNoKeyMailOrClock) {
    begin();
    EXPECT_EQ(created.receipt.seq, 0);
    ASSERT_EQ(created.invitations.size(), 1);
    const Json players = outlook_json(host->view(spectator()))["players"];
    EXPECT_EQ(dump_json(players[1]), R"({"name":"Computer","seats":["allied"],"joined":true,"computer":true})");
    hand_over();
    computer().play(created.game);
    EXPECT_FALSE(asked().empty());
    EXPECT_EQ(count("keys WHERE player = 1") + count("outbox WHERE player = 1"), 0);
    EXPECT_EQ(count("clocks"), 0);
}

TEST_F(AgainstComputer, ItIsRefusedWhereItCannotPlayAndTakesNoNameOrAddress) {
    EXPECT_THAT(refusal_of({"open-table", {{"Ann", {"red"}}, {"computer", {"blue"}}}}),
                HasSubstr("The computer cannot play"));
    EXPECT_THAT(refusal_of({"war-and-peace-events", {{"computer", {"powers"}}}}),
                HasSubstr("The computer cannot play"));
    EXPECT_THAT(refusal_of({"vittoria-20", {{"Ann", {"allied"}}, {"Bob", {"french"}, "", true}}}),
                HasSubstr("cannot be called Bob"));
    EXPECT_THAT(refusal_of({"vittoria-20", {{"Ann", {"allied"}}, {"Computer", {"french"}, "bob@example.org"}}}),
                HasSubstr("gets no mail"));
    EXPECT_THAT(refusal_of({"vittoria-20", {{"computer", {"allied", "french"}}}, {.is_private = true}}),
                HasSubstr("Nobody could watch"));
}

TEST_F(AgainstComputer, ItsWholeTurnIsOneChangeEvenAfterARestart) {
    begin();
    int longest = 0;
    for (int turn = 0; turn < 20 && longest < 2; ++turn) {
        hand_over();
        reopen();
        const int before = seq();
        tamper("UPDATE games SET revision = 1000");
        EXPECT_THAT(computer().waiting_games(), ElementsAre(created.game));
        EXPECT_EQ(Computer(*host, hasty_computer(), std::chrono::hours(1)).sit_at(created.game), Computer::Sat::Done);
        EXPECT_EQ(count("games WHERE revision = 1001"), 1);
        EXPECT_EQ(count("computer_turns"), 0);
        longest = std::max(longest, seq() - before);
    }
    EXPECT_GE(longest, 2);
}

TEST_F(AgainstComputer, ItHoldsNoLockWhileItThinksAndDropsAStaleAnswer) {
    begin();
    hand_over();
    const int before = seq();
    ComputerPlayer interrupted = hasty_computer();
    interrupted.choose = [&](const Match& match, Seat seat, std::uint64_t seed) {
        host->order(caller(0), {.text = "resign"});
        return match.computer_order(seat, seed, 0);
    };
    EXPECT_EQ(Computer(*host, interrupted).sit_at(created.game), Computer::Sat::Unfinished);
    EXPECT_EQ(seq(), before + 2);  // The resignation and the end.
    EXPECT_EQ(count("computer_turns"), 0);
}

TEST_F(AgainstComputer, ItStoresNothingOnceItIsStopped) {
    begin();
    hand_over();
    const int before = seq();
    std::stop_source stopper;
    stopper.request_stop();
    EXPECT_EQ(computer().sit_at(created.game, stopper.get_token()), Computer::Sat::Unfinished);
    EXPECT_EQ(seq(), before);
}

TEST_F(AgainstComputer, AGameThatOutlastsASittingGoesToTheBack) {
    const NewGame unattended{"vittoria-20", {{"computer", {"allied", "french"}}}};
    const std::string first = host->create(unattended).game;
    const std::string second = host->create(unattended).game;
    Computer brief(*host, hasty_computer(), {});
    EXPECT_THAT(brief.waiting_games(), ElementsAre(first, second));
    EXPECT_EQ(brief.sit_at(first), Computer::Sat::Unfinished);
    EXPECT_THAT(brief.waiting_games(), ElementsAre(second, first));
}

TEST_F(AgainstComputer, ItsThreadTakesUpAMoveThatAnotherProcessCaused) {
    Host served(path);
    const std::jthread thread(
        [&](const std::stop_token& stop) { Computer(served, hasty_computer()).keep_playing(stop); });
    begin();
    for (int orders = 0; orders < 3; ++orders) {
        for (int looks = 0; looks < 3000 && asked().empty(); ++looks)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        ASSERT_FALSE(asked().empty());
        answer(asked().at(0));
    }
}

TEST_F(AgainstComputer, ItGivesAFreshPhraseAfterARestore) {
    begin();
    Upkeep(*host).back_up(folder.file("backup"));
    path = folder.file("restored.db");
    Upkeep::restore(folder.file("backup"), path, std::chrono::system_clock::now);
    reopen();
    computer().play_waiting_games();
    EXPECT_THAT(host->view(caller(0)).joined, ElementsAre(false, true));
}

TEST_F(AgainstComputer, TheLastPersonCannotLeaveButTheHostCanSeatAnother) {
    begin();
    EXPECT_THAT(host->order(caller(0), {.text = "replace me with the computer"}).outcome.refused.at(0).reason,
                HasSubstr("No person would be left"));
    hand_over();
    host->join(created.game, host->offer_seats(created.game, "Computer", "Bob", ""), "");
    const int before = seq();
    computer().play_waiting_games();
    EXPECT_EQ(seq(), before);
    EXPECT_EQ(count("computer_turns"), 0);
    EXPECT_EQ(count("clocks WHERE player = 1"), 1);
}

TEST_F(AgainstComputer, ASampleIsAFinishedGameThatIsAddedOnce) {
    Samples(*host).add("vittoria-20", 1, hasty_computer());
    reopen();
    Samples(*host).add("vittoria-20", 1, hasty_computer());
    created.game = seeded_game_id("vittoria-20", 1);
    EXPECT_EQ(host->view(spectator()).status, Status::Finished);
    EXPECT_EQ(count("games"), 1);
    EXPECT_GT(count("snapshots"), 1);
    EXPECT_EQ(count("keys") + count("outbox") + count("computer_turns"), 0);
}

// Ann, Bob, Cat and Dan, of whom Dan does not join.
class Vanishing : public HostedGame {
protected:
    void SetUp() override {
        host = std::make_unique<Host>(path, [this] { return now; });
        create();
        for (int player = 0; player < 3; ++player)
            tokens.push_back(host->join(created.game, created.invitations[player].code, "here").token);
    }
    std::string ask(int player) {
        const Outcome outcome = host->order(caller(player), {.text = "Please replace Dan with the computer."}).outcome;
        return outcome.refused.empty() ? "" : outcome.refused.front().reason;
    }

    std::chrono::system_clock::time_point now = std::chrono::system_clock::now();
};

TEST_F(Vanishing, SeatsGoToTheComputerOnlyWhenTimeIsUpAndAllTheOthersAsk) {
    EXPECT_THAT(ask(0), HasSubstr("Dan has not let the time for a move run out"));
    now += std::chrono::days(7);
    EXPECT_EQ(ask(0), "");
    EXPECT_THAT(host->talk(caller(1)).back().text,
                HasSubstr("once Bob and Cat also send \"replace Dan with the computer\""));
    EXPECT_THAT(ask(0), HasSubstr("You have asked already"));
    EXPECT_EQ(ask(1), "");
    EXPECT_FALSE(host->view(spectator()).founding.players[3].computer);
    EXPECT_EQ(ask(2), "");
    EXPECT_THAT(host->transcript(spectator()).entries.back().line, HasSubstr("Ann, Bob and Cat asked for that."));
    Computer(*host, hasty_computer()).play(created.game);
    EXPECT_EQ(host->view(spectator()).status, Status::Playing);
    EXPECT_THROW(host->join(created.game, created.invitations[3].code, "late"), Refusal);
}

TEST_F(Vanishing, OneWhoComesBackInTimeKeepsTheSeats) {
    now += std::chrono::days(7);
    ask(0);
    ask(1);
    host->join(created.game, created.invitations[3].code, "late");
    EXPECT_THAT(ask(2), HasSubstr("Dan has not let"));
    EXPECT_EQ(count("votes"), 0);
}

}  // namespace
}  // namespace estafette
