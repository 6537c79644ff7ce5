#include <atomic>
#include <set>
#include <thread>

#include "host/hosted_game.hpp"
#include "store/store.hpp"

namespace estafette {
namespace {

using Fate = Handling::Fate;

testing::Matcher<Notice> is_notice(Notice::Kind kind, int player) {
    return testing::AllOf(testing::Field(&Notice::kind, kind), testing::Field(&Notice::player, player));
}

class Posting : public HostedGame {
protected:
    Post post() { return Post(*host); }
    static Incoming message(const std::string& identity) {
        return {identity, "<" + identity + "@example.org>", "ann@example.org", "raw", {"Hello!"}};
    }
    std::vector<Notice> unsent_for(int player) {
        std::vector<Notice> notices = post().unsent();
        std::erase_if(notices, [&](const Notice& notice) { return notice.player != player; });
        return notices;
    }
    void send_all() {
        for (const Notice& notice : post().unsent()) post().mark_sent(notice, 0);
    }
};

TEST(Keys, AreFoundAndBlankedInAnyCaseAndCompany) {
    const std::string text =
        "games+EK0123456789ABCDEF0123@example.org [ek0123456789abcdef0123] week12 ei" + std::string(20, '7') + ".";
    EXPECT_THAT(keys_in(text, KeyKind::Reply), testing::ElementsAre("ek0123456789abcdef0123"));
    EXPECT_THAT(keys_in(text, KeyKind::Token), testing::IsEmpty());
    const std::string blank(20, 'x');
    EXPECT_EQ(with_keys_blanked(text), "games+EK" + blank + "@example.org [ek" + blank + "] week12 ei" + blank + ".");
}

TEST_F(Posting, OnlyPlayersWithAnAddressAreInvitedByMail) {
    created = host->create({"wellington-1812", {{"Ann", {"allies"}}, {"Bob", {"french"}, " bob@example.org "}}});
    reopen();
    const std::vector<Notice> notices = post().unsent();
    ASSERT_THAT(notices, testing::ElementsAre(is_notice(Notice::Kind::Invitation, 1)));
    EXPECT_EQ(notices[0].address, "bob@example.org");
    EXPECT_EQ(notices[0].code, created.invitations[1].code);
    EXPECT_EQ(notices[0].receipt, created.receipt);
}

TEST_F(Posting, AnOrderByMailNeedsBothTheKeyAndTheAddress) {
    start();
    const std::string key = post().reply_key(caller(1));
    EXPECT_EQ(post().identify(key, "Bob@Example.ORG").player(), 1);
    EXPECT_EQ(refusal_from([&] { post().identify(key, "ann@example.org"); }).kind(), Refusal::Kind::Forbidden);
    EXPECT_EQ(refusal_from([&] { post().identify(tokens[1], "bob@example.org"); }).kind(), Refusal::Kind::Unidentified);
    EXPECT_EQ(refusal_from([&] { host->identify(created.game, key); }).kind(), Refusal::Kind::Unidentified);
}

TEST_F(Posting, APlayerWithNoAddressCannotBeSpokenForByMail) {
    created = host->create({"wellington-1812", {{"Ann", {"allies", "french"}}}});
    tokens = {host->join(created.game, created.invitations[0].code, "words").token};
    EXPECT_EQ(refusal_from([&] { post().identify(post().reply_key(caller(0)), ""); }).kind(), Refusal::Kind::Forbidden);
    EXPECT_THAT(post().unsent(), testing::IsEmpty());
}

TEST_F(Posting, AReplacedKeyStopsWorkingAndLettersCarryTheNewOne) {
    start();
    const std::string old = post().reply_key(caller(0));
    post().take(message("1"), caller(0), {.text = "new key"});
    const std::string fresh = post().reply_key(caller(0));
    EXPECT_EQ(refusal_from([&] { post().identify(old, "ann@example.org"); }).kind(), Refusal::Kind::Unidentified);
    EXPECT_EQ(post().identify(fresh, "ann@example.org").player(), 0);
    EXPECT_EQ(unsent_for(0).at(0).reply_key, fresh);
}

TEST_F(Posting, JoiningByMailUsesUpTheInvitation) {
    create();
    const Notice invitation = unsent_for(0).at(0);
    const Caller ann = post().identify(invitation.reply_key, invitation.address);
    EXPECT_EQ(post().take(message("1"), ann, {.text = "phrase up guards"}).fate, Fate::Taken);
    EXPECT_EQ(refusal_from([&] { host->join(created.game, invitation.code, "x"); }).kind(), Refusal::Kind::Forbidden);
}

TEST_F(Posting, AMessageIsActedOnOnceHoweverOftenItIsDelivered) {
    start();
    send_all();
    const Asked first = asked().at(0);
    const Caller who = caller(first.player);
    std::atomic<int> repeats = 0;
    {
        std::vector<std::jthread> pipes(4);
        for (std::jthread& pipe : pipes) {
            pipe = std::jthread([&] {
                Host own(path);
                const Handling handling = Post(own).take(message("1"), who, {.text = first.question.choices[0].text});
                repeats += handling.fate == Fate::Repeated ? 1 : 0;
            });
        }
    }
    EXPECT_EQ(repeats, 3);
    EXPECT_EQ(post().set_aside(message("1"), "again").fate, Fate::Repeated);
    EXPECT_EQ(count("inbox"), 1);
    const std::vector<Notice> notices = unsent_for(first.player);
    ASSERT_THAT(notices, testing::ElementsAre(is_notice(Notice::Kind::Answer, first.player)));
    EXPECT_EQ(notices[0].in_reply_to, "<1@example.org>");
    EXPECT_THAT(notices[0].unread, testing::ElementsAre("Hello!"));
    EXPECT_THAT(notices[0].outcome.value_or(Outcome()).done, testing::ElementsAre(first.question.choices[0].text));
}

TEST_F(Posting, TheMessageItsEntriesAndItsAnswerAreKeptTogetherOrNotAtAll) {
    start();
    const int before = seq();
    for (const char* table : {"inbox", "entries", "outbox"}) {
        tamper(fmt::format("CREATE TRIGGER fault BEFORE INSERT ON {} BEGIN SELECT RAISE(ABORT, 'x'); END", table));
        EXPECT_THROW(post().take(message("1"), caller(0), {.text = "resign"}), store::Failure);
        EXPECT_EQ(count("inbox") + count("outbox WHERE kind = 'answer'"), 0);
        EXPECT_EQ(seq(), before);
        tamper("DROP TRIGGER fault");
    }
    EXPECT_EQ(post().take(message("1"), caller(0), {.text = "resign"}).fate, Fate::Taken);
}

TEST_F(Posting, APlayerIsToldOfARefusalAndAStrangerIsNot) {
    start();
    send_all();
    EXPECT_EQ(post().take(message("1"), caller(0), {.text = "pass", .question = "old"}).fate, Fate::Refused);
    EXPECT_EQ(post().decline(message("2"), caller(0), "Too blurred.").fate, Fate::Refused);
    EXPECT_EQ(post().set_aside({.identity = "3"}, "A stranger.").fate, Fate::SetAside);
    EXPECT_THAT(post().unsent(),
                testing::ElementsAre(testing::Field(&Notice::refusal, testing::HasSubstr("no longer open")),
                                     testing::Field(&Notice::refusal, "Too blurred.")));
    EXPECT_EQ(count("inbox"), 3);
}

TEST_F(Posting, WhoeverIsAskedHasOneNoticeWaitingAndNobodyElseHasAny) {
    start();
    for (int entry = 0; entry < 40; entry += 4) {
        play_to(entry);
        std::multiset<int> told;
        std::multiset<int> wanted;
        for (const Notice& notice : post().unsent()) {
            if (notice.kind == Notice::Kind::Asked) told.insert(notice.player);
        }
        for (const Asked& open : asked()) wanted.insert(open.player);
        EXPECT_EQ(told, wanted);
    }
}

TEST_F(Posting, ASecretAnswerCausesNoNoticeToAnyoneElse) {
    start_at_window();
    const std::vector<Asked> open = asked();
    const std::string stamp = unsent_for(open[1].player).back().stamp;
    const std::size_t before = post().unsent().size();
    answer(open[0]);
    EXPECT_EQ(unsent_for(open[1].player).back().stamp, stamp);
    EXPECT_EQ(post().unsent().size(), before - 1);  // The answerer's own is withdrawn.
}

TEST_F(Posting, AQuestionThatArisesWhileALetterIsBeingSentIsNotLost) {
    start();
    const int player = asked().at(0).player;
    const Notice being_sent = unsent_for(player).back();
    host->order(caller((player + 1) % 4), {.text = "resign"});  // An entry, so the question has a new id.
    post().mark_sent(being_sent, 5);
    EXPECT_THAT(unsent_for(player).back(), is_notice(Notice::Kind::Asked, player));
}

TEST_F(Posting, APlayerIsToldWhenWaitingLinesAreHandedBack) {
    start();
    int author = -1;
    play_until([&] {
        if (author >= 0 && !host->view(caller(author)).handed_back.empty()) return true;
        const std::vector<Asked> open = asked();
        if (open.empty() || (author >= 0 && !host->view(caller(author)).queued.empty())) return false;
        // Wellington is never to be ordered to Toulouse so early, so the line waits until it is handed back.
        const Orders orders{.text = open[0].question.choices[0].text + "\nmove Wellington to Toulouse"};
        author = host->order(caller(open[0].player), orders).outcome.queued.empty() ? -1 : open[0].player;
        return false;
    });
    EXPECT_THAT(unsent_for(author), testing::Contains(is_notice(Notice::Kind::HandedBack, author)));
}

TEST_F(Posting, EveryoneIsToldOfTheEndAndOfNoQuestion) {
    create();
    send_all();
    for (const auto& invitation : created.invitations)
        tokens.push_back(host->join(created.game, invitation.code, "x").token);
    finish();
    const auto over = [](int player) { return is_notice(Notice::Kind::Finished, player); };
    EXPECT_THAT(post().unsent(), testing::ElementsAre(over(0), over(1), over(2), over(3)));
}

TEST_F(Posting, TheNextLetterBeginsWhereTheLastLeftOff) {
    start();
    const std::vector<Notice> notices = post().unsent(2);
    ASSERT_EQ(notices.size(), 2);
    EXPECT_EQ(post().unsent(1, notices[0].id).at(0).id, notices[1].id);
    post().mark_sent(notices[0], 3);
    post().mark_sent(notices[0], 1);
    EXPECT_EQ(post().unsent(1).at(0).id, notices[1].id);
    finish();
    EXPECT_EQ(unsent_for(0).back().reported, 3);
    EXPECT_EQ(unsent_for(1).back().reported, 0);
}

}  // namespace
}  // namespace estafette
