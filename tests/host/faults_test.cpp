// Damage, races and new releases. tests/soak/faults.py has the faults that need a running server.
#include <future>

#include "host/hosted_game.hpp"
#include "host/lobby.hpp"
#include "host/shelf.hpp"
#include "host/upkeep.hpp"
#include "host/watch.hpp"

namespace estafette {
namespace {

class Faults : public HostedGame {
protected:
    // Adds an entry such as an earlier release's rules might have made, and opens the file with this release's.
    void under_old_rules(const std::function<Event(const Position&)>& what_else_happened) {
        store::Store file(path);
        store::Writing writing(file);
        const store::Game game = store::game_called(writing, created.game).value_or(store::Game());
        const Shelf::Shared match = Shelf().match_of(writing, game);
        Position now = match->now();
        Entry entry{.seq = now.seq + 1,
                    .prev = now.head,
                    .at = game.created_at,
                    .rules = "wellington/0",
                    .events = {what_else_happened(now)}};
        const WrittenEntry written = write_entry(entry, now.table);
        entry.hash = sha256(written.line);
        now.apply(match->founding(), entry);
        store::append(writing, game.id, match->box()->pack(), {&written, 1});
        store::advance(writing, game.id, now, game.pending);
        writing.commit();
        tamper("DELETE FROM outbox");
        reopen();
    }
};

TEST_F(Faults, ADamagedGameHoldsUpNoOthersListingDeadlineOrLetter) {
    auto now = std::chrono::system_clock::now();
    host = std::make_unique<Host>(path, [&] { return now; });
    host->keep_time(std::chrono::days(1));
    Lobby(*host).create(for_four(), {"a browser"});
    start();
    const std::string damaged = created.game;
    tamper(
        "DROP TRIGGER entries_are_not_updated; DROP TRIGGER entries_are_not_deleted; DELETE FROM entries WHERE "
        "seq = 0; UPDATE entries SET line = 'lost'; UPDATE outbox SET details = 'lost' WHERE player = 0");
    start();
    host = std::make_unique<Host>(path, [&] { return now; });

    EXPECT_EQ(Lobby(*host).search({}).size(), 3);
    EXPECT_THAT(Lobby(*host).invitations_of("a browser"), testing::IsEmpty());
    const std::vector<Notice> notices = Post(*host).unsent();
    for (const Notice& notice : notices) {
        if (notice.kind == Notice::Kind::Asked && notice.damage.empty()) continue;
        EXPECT_EQ(notice.damage.empty(), notice.game == created.game);
    }
    EXPECT_EQ(notices.back().game, created.game);

    now += std::chrono::days(300);
    tamper("DELETE FROM outbox");
    const int before = seq();
    const auto names_it = testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(testing::HasSubstr(damaged)));
    EXPECT_THAT(host->keep_time(std::chrono::days(365)), names_it);
    // A response is passed, or a move is said to be late.
    EXPECT_TRUE(seq() > before || count("outbox WHERE game = '" + created.game + "'") > 0);
}

TEST_F(Faults, AGameWhoseSecretsAreAnothersIsDamagedAndTheRestIsRestored) {
    start();
    start();
    tamper("UPDATE secrets SET text = (SELECT text FROM secrets WHERE game = '" + created.game + "')");
    Upkeep(*host).back_up(folder.file("saved.db"));
    const Upkeep::Restored restored = Upkeep::restore(folder.file("saved.db"), folder.file("again.db"));
    EXPECT_EQ(restored.rekeyed, 1);
    EXPECT_THAT(restored.troubles, testing::ElementsAre(testing::HasSubstr("Its secrets are not those")));
}

TEST_F(Faults, ThreadsOfTwoHostsRacingInSeveralGamesLoseAndRepeatNothing) {
    constexpr int racers = 8;
    constexpr int rounds = 10;
    Host other(path);
    std::vector<Caller> tables;
    for (int game = 0; game < 3; ++game) {
        created = host->create({"open-table", {{"Ann", {"red"}}, {"Bob", {"blue"}}}});
        tokens.clear();
        for (const CreatedGame::Invitation& invitation : created.invitations)
            tokens.push_back(host->join(created.game, invitation.code, "words").token);
        tables.push_back(caller(0));
    }
    const int before = seq();
    std::vector<std::future<void>> running;
    running.reserve(racers);
    for (int racer = 0; racer < racers; ++racer) {
        running.push_back(std::async(std::launch::async, [&, racer] {
            Host& door = racer % 2 == 0 ? *host : other;
            for (int round = 0; round < rounds * 3; ++round) {
                // Each order is sent by two racers, and must be run once.
                const Orders orders{.text = "roll 2d6", .idempotency_key = fmt::format("{} {}", racer / 2, round)};
                const Caller& table = tables[(round + racer / 2) % 3];
                const int answered = door.order(table, orders).receipt.seq;
                EXPECT_GE(other.view(table).seq, answered);
            }
        }));
    }
    for (std::future<void>& racer : running) racer.get();
    reopen();
    for (const Caller& table : tables) EXPECT_EQ(host->view(table).seq, before + racers / 2 * rounds);
}

TEST_F(Faults, AStepThatNewRulesPlayDifferentlyIsTakenUpAndEveryoneIsTold) {
    start();
    const Json before = view_json(host->view(caller(0)).view);
    under_old_rules([](const Position& now) { return Fact(TrackSet{Track(0), now.table.track(Track(0)) + 1}); });
    ASSERT_THAT(asked(), testing::IsEmpty());
    EXPECT_THAT(host->keep_time({}), testing::IsEmpty());
    EXPECT_THAT(host->transcript(spectator()).entries.back().line, testing::HasSubstr(R"("type":"taken_up")"));
    EXPECT_EQ(count("outbox WHERE kind = 'talk'"), 4);
    reopen();
    EXPECT_EQ(view_json(host->view(caller(0)).view), before);
    play_to(seq() + 20);
}

TEST_F(Faults, IfItsDiceNoLongerFitEveryoneIsAskedOnceToTakeItBack) {
    start();
    under_old_rules([](const Position& now) { return Roll{.n = now.tally.rolls + 1, .dice = {6}, .purpose = "luck"}; });
    const int stalled_at = seq();
    for (int restarts = 0; restarts < 2; ++restarts) {
        host->keep_time({});
        reopen();
    }
    EXPECT_EQ(seq(), stalled_at);
    EXPECT_EQ(count("outbox WHERE kind = 'talk'"), 4);
    EXPECT_THAT(host->talk(caller(0)),
                testing::ElementsAre(testing::Field(&Remark::text, testing::HasSubstr("sent \"take back\""))));
    for (int player = 0; player < 4; ++player) host->order(caller(player), {.text = "take back"});
    EXPECT_TRUE(answer(asked().at(0)).outcome.taken());
}

TEST_F(Faults, AWatchHearsOfCommitsByAnyHostAndCanBeStopped) {
    Watch watch(*host, {});
    const std::stop_source source;
    const auto sleep_on = [&] {
        return std::async(std::launch::async, [&] { return watch.wait(source.get_token(), std::chrono::hours(1)); });
    };
    std::future<bool> woken = sleep_on();
    create();
    EXPECT_TRUE(woken.get());
    Host(path).create(for_four());
    EXPECT_TRUE(sleep_on().get());
    woken = sleep_on();
    EXPECT_EQ(woken.wait_for(std::chrono::milliseconds(50)), std::future_status::timeout);
    source.request_stop();
    EXPECT_FALSE(woken.get());
}

}  // namespace
}  // namespace estafette
