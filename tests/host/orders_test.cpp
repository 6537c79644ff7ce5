#include <atomic>
#include <thread>

#include "host/hosted_game.hpp"

namespace estafette {
namespace {

class Ordering : public HostedGame {
protected:
    Refusal::Kind refusal_of_order(const Caller& who, const Orders& orders) {
        const std::vector<std::string> before = views();
        const Refusal refusal = refusal_from([&] { host->order(who, orders); });
        EXPECT_EQ(views(), before);
        return refusal.kind();
    }
    std::string seat_of(const Asked& who) { return host->view(caller(0)).box->pack()[who.question.seat].id; }

    // Half of the threads share a host, and each of the others has its own, as another process would.
    template <class Action>
    void race(const Action& action) {
        std::vector<std::jthread> racers;
        racers.reserve(8);
        for (int i = 0; i < 8; ++i) {
            racers.emplace_back([&, i] {
                Host own(path);
                action(i % 2 == 0 ? *host : own);
            });
        }
    }
};

TEST_F(Ordering, OnlyASeatsOwnPlayerMayOrderIt) {
    start();
    const Asked first = asked().at(0);
    const Orders orders{seat_of(first), first.question.choices[0].text};
    EXPECT_EQ(refusal_of_order(spectator(), orders), Refusal::Kind::Unidentified);
    EXPECT_EQ(refusal_of_order(caller((first.player + 1) % 4), orders), Refusal::Kind::Forbidden);
    EXPECT_EQ(refusal_of_order(caller(first.player), {"prussia", orders.text}), Refusal::Kind::Invalid);
    EXPECT_EQ(refusal_from([&] { host->preview(spectator(), "", ""); }).kind(), Refusal::Kind::Unidentified);
    EXPECT_TRUE(host->order(caller(first.player), orders).outcome.taken());
}

TEST_F(Ordering, GuessingAnotherSeatsQuestionTellsNothing) {
    start();
    const Asked first = asked().at(0);
    const Caller other = caller((first.player + 1) % 4);
    for (const std::string& id : {first.question.id, std::string("wrong")}) {
        EXPECT_EQ(refusal_of_order(other, {seat_of(first), "pass", id}), Refusal::Kind::Forbidden);
        EXPECT_EQ(refusal_of_order(other, {"", "pass", id}), Refusal::Kind::Conflict);
    }
}

TEST_F(Ordering, AnAnswerToAQuestionThatHasClosedIsAConflict) {
    start();
    const Asked first = asked().at(0);
    const Orders orders{"", first.question.choices[0].text, first.question.id};
    EXPECT_TRUE(host->order(caller(first.player), orders).outcome.taken());
    EXPECT_EQ(refusal_of_order(caller(first.player), orders), Refusal::Kind::Conflict);
}

TEST_F(Ordering, NonsenseAndPreviewsChangeNothing) {
    start();
    const std::vector<std::string> before = views();
    const Asked first = asked().at(0);
    EXPECT_FALSE(host->order(caller(first.player), {.text = "play Zzyzx"}).outcome.taken());
    EXPECT_TRUE(host->preview(caller(first.player), "", first.question.choices[0].text).outcome.taken());
    EXPECT_EQ(views(), before);
    reopen();
    EXPECT_EQ(views(), before);
}

TEST_F(Ordering, ARepeatedIdempotencyKeyGetsTheFirstAnswerEvenAfterARestart) {
    start();
    const Asked first = asked().at(0);
    const Orders orders{"", first.question.choices[0].text + "\nplay Zzyzx", first.question.id, "one"};
    const Answer original = host->order(caller(first.player), orders);
    ASSERT_TRUE(original.outcome.taken());
    answer(asked().at(0));
    reopen();
    const std::vector<std::string> before = views();
    EXPECT_EQ(answer_json(host->order(caller(first.player), orders)), answer_json(original));
    EXPECT_EQ(views(), before);
}

TEST_F(Ordering, AnIdempotencyKeyBelongsToOnePlayer) {
    start();
    host->order(caller(0), {.text = "play Zzyzx", .idempotency_key = "one"});
    EXPECT_THAT(host->order(caller(1), {.text = "resign", .idempotency_key = "one"}).outcome.done,
                testing::ElementsAre("resign"));
    EXPECT_EQ(refusal_of_order(caller(0), {.text = "resign", .idempotency_key = std::string(256, 'k')}),
              Refusal::Kind::Invalid);
}

TEST_F(Ordering, OfRacingAnswersToOneQuestionExactlyOneIsTaken) {
    start();
    const Asked first = asked().at(0);
    const Caller who = caller(first.player);
    std::atomic<int> taken = 0;
    std::atomic<int> conflicts = 0;
    race([&](Host& door) {
        try {
            taken += door.order(who, {"", first.question.choices[0].text, first.question.id}).outcome.taken() ? 1 : 0;
        } catch (const Refusal& refusal) {
            conflicts += refusal.kind() == Refusal::Kind::Conflict ? 1 : 0;
        }
    });
    EXPECT_EQ(taken, 1);
    EXPECT_EQ(conflicts, 7);
}

TEST_F(Ordering, RacingPlayersLeaveOneUnbrokenChainWithEveryReceiptInIt) {
    start();
    std::mutex guard;
    std::vector<Receipt> receipts;
    race([&](Host& door) {
        for (int turn = 0; turn < 24; ++turn) {
            const Caller who = door.identify(created.game, tokens[turn % 4]);
            for (const OpenQuestion& question : door.view(who).questions) {
                const Receipt receipt = door.order(who, {.text = question.choices[0].text}).receipt;
                const std::scoped_lock lock(guard);
                receipts.push_back(receipt);
            }
        }
    });
    const std::vector<std::string> live = views();
    reopen();
    EXPECT_EQ(views(), live);
    const std::vector<WrittenEntry> entries = host->transcript(spectator()).entries;
    EXPECT_GE(receipts.size(), 6);
    for (const Receipt& receipt : receipts) EXPECT_EQ(receipt.head, sha256(entries.at(receipt.seq).line));
}

TEST_F(Ordering, ASecretAnswerThroughAnotherProcessIsSeenThoughItMakesNoEntry) {
    start_at_window();
    const Asked first = asked()[0];
    const int before = seq();
    Host(path).order(caller(first.player), {.text = "pass"});
    EXPECT_EQ(seq(), before);
    EXPECT_TRUE(host->view(caller(first.player)).questions.empty());
}

TEST_F(Ordering, AnOrderThatCannotBeStoredLeavesNoTrace) {
    start();
    const std::vector<std::string> before = views();
    const int entries = count("entries");
    tamper("CREATE TRIGGER fault BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'a fault'); END");
    EXPECT_THAT([&] { finish(); }, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("a fault")));
    EXPECT_EQ(views(), before);
    EXPECT_EQ(count("entries"), entries);
}

}  // namespace
}  // namespace estafette
