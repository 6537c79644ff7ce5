#include "host/hosted_game.hpp"
#include "host/notices.hpp"
#include "host/shelf.hpp"

namespace estafette {
namespace {

class Storage : public HostedGame {
protected:
    // The views now, and some frames.
    std::vector<std::string> sights() {
        std::vector<std::string> all = views();
        for (int frame = seq(); frame >= 0; frame -= 23)
            all.push_back(dump_json(outlook_json(host->frame(caller(1), frame))));
        return all;
    }
    std::vector<Note> notes_for(const Caller& reader) {
        std::vector<Note> notes;
        for (const WrittenEntry& entry : host->transcript(reader).entries) {
            notes.insert(notes.end(), entry.notes.begin(), entry.notes.end());
        }
        return notes;
    }
};

TEST_F(Storage, ARestartAtAnyQuestionChangesNothing) {
    start({.pace = Pace::Strict});
    for (int entry = 6; entry < 60; entry += 9) {
        play_to(entry);
        const std::vector<std::string> before = views();
        const Receipt receipt = host->transcript(spectator()).receipt;
        reopen();
        EXPECT_EQ(views(), before);
        EXPECT_EQ(host->receipt_for(host->view(spectator())), receipt);
    }
}

TEST_F(Storage, SnapshotsAreOnlyACache) {
    start();
    play_to(130);
    ASSERT_GE(count("snapshots"), 2);
    EXPECT_LE(count("snapshots"), count("entries") / 32);
    const std::vector<std::string> before = sights();
    for (const char* harm : {
             "UPDATE snapshots SET text = replace(text, '\"rolls\":', '\"rolls\":1') "
             "WHERE seq = (SELECT max(seq) FROM snapshots)",
             "UPDATE snapshots SET text = (SELECT text FROM snapshots ORDER BY seq LIMIT 1)",
             "UPDATE snapshots SET text = ''",
             "DELETE FROM snapshots",
         }) {
        tamper(harm);
        reopen();
        EXPECT_EQ(sights(), before) << harm;
    }
    EXPECT_TRUE(answer(asked().at(0)).outcome.taken());
}

TEST_F(Storage, AGameIsLoadedFromItsLastSnapshotAndNotFromItsStart) {
    start();
    play_to(80);
    const std::vector<std::string> before = views();
    tamper("DROP TRIGGER entries_are_not_updated; UPDATE entries SET line = 'lost' WHERE seq = 2");
    reopen();
    EXPECT_EQ(views(), before);
    EXPECT_THROW(host->frame(spectator(), 2), store::Failure);
}

TEST_F(Storage, AFrameIsWhatItsReaderSawThen) {
    start();
    std::map<int, Json> seen;
    const std::string game = created.game;
    for (int entry = 10; entry <= 70; entry += 10) {
        play_to(entry);
        seen[seq()] = view_json(host->view(caller(2)).view);
    }
    ASSERT_EQ(created.game, game);
    for (const auto& [entry, view] : seen) {
        const Outlook frame = host->frame(caller(2), entry);
        EXPECT_EQ(view_json(frame.view), view);
        EXPECT_TRUE(frame.questions.empty());
    }
    EXPECT_EQ(view_json(host->frame(caller(2), 0).view)["hands"]["spain"]["count"], 0);
    for (const int entry : {-1, seq() + 1}) {
        EXPECT_EQ(refusal_from([&] { host->frame(spectator(), entry); }).kind(), Refusal::Kind::NotFound);
    }
}

TEST_F(Storage, FramesAndTheRecordNeedNeitherRulesNorSecrets) {
    start();
    const int last = seq();
    tamper("DELETE FROM secrets");
    reopen();
    EXPECT_EQ(host->frame(spectator(), last).seq, last);
    EXPECT_EQ(std::ssize(host->transcript(spectator()).entries), last + 1);
}

TEST_F(Storage, OneDamagedGameIsTheHostsFaultAndHarmsNoOther) {
    start();
    const Caller of_damaged = caller(0);
    tamper("UPDATE games SET pending = 'lost'");
    start();
    reopen();
    EXPECT_THAT([&] { host->view(of_damaged); },
                testing::ThrowsMessage<store::Failure>(testing::HasSubstr(of_damaged.game())));
    EXPECT_TRUE(answer(asked().at(0)).outcome.taken());
}

TEST_F(Storage, NewDiceKeysAreKeptAndEveryoneIsAskedForAFreshPhrase) {
    start();
    tamper("DELETE FROM outbox");
    {
        store::Store file(path);
        store::Writing writing(file);
        const Shelf::Shared before =
            Shelf().match_of(writing, store::game_called(writing, created.game).value_or(store::Game()));
        Match after = *before;
        after.rekey("A test.", "2026-01-01T00:00:00Z");
        save(writing, after, {after, before.get()});
        queue_news(writing, store::members_of(writing, created.game), *before, after, std::nullopt,
                   "2026-01-01T00:00:00Z");
        writing.commit();
    }
    EXPECT_EQ(count("outbox WHERE kind = 'asked'"), 4);
    for (int player = 0; player < 4; ++player) host->order(caller(player), {.text = "phrase fresh words"});
    reopen();
    EXPECT_TRUE(answer(asked().at(0)).outcome.taken());
}

TEST_F(Storage, APlayerOpensOnlyTheirOwnNotesUntilTheEnd) {
    start();
    play_to(12);
    const Seat spain = host->view(spectator()).box->pack().seat("spain");
    EXPECT_THAT(notes_for(spectator()), testing::IsEmpty());
    EXPECT_THAT(notes_for(caller(2)),
                testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(testing::Field(&Note::seat, spain))));
    finish();
    EXPECT_EQ(std::ssize(notes_for(spectator())), count("notes"));
}

TEST_F(Storage, PartOfATranscriptStillCarriesTheLastReceipt) {
    start();
    const Transcript part = host->transcript(spectator(), 1, 2);
    ASSERT_EQ(part.entries.size(), 2);
    EXPECT_EQ(part.entries[0].seq, 1);
    EXPECT_EQ(part.receipt.seq, seq());
    EXPECT_TRUE(host->transcript(spectator(), seq() + 1).entries.empty());
}

TEST_F(Storage, NoTokenCodeOrReplyKeyIsInTheFileEvenIfPlayersPasteThem) {
    start();
    Post post(*host);
    Words keys = tokens;
    for (const CreatedGame::Invitation& invitation : created.invitations) keys.push_back(invitation.code);
    for (int player = 0; player < 4; ++player) keys.push_back(post.reply_key(caller(player)));
    post.take({.identity = "1", .sender = "ann@example.org"}, caller(0), {.text = "new key"});
    keys.push_back(post.reply_key(caller(0)));
    for (const std::string& key : keys) {
        host->order(caller(0), {.text = key, .idempotency_key = key});
        post.take({key, key, key, "To: games+" + key + "@example.org", {key}}, caller(1), {.text = "phrase " + key});
        post.set_aside({"aside " + key, key, key, key}, key);
    }
    const std::string while_open = folder.read("games.db-wal");
    host.reset();
    const std::string bytes = while_open + folder.read("games.db");
    ASSERT_NE(bytes.find("To: games+ekxxxx"), std::string::npos);
    for (const std::string& key : keys) EXPECT_EQ(bytes.find(key.substr(2)), std::string::npos) << key;
}

}  // namespace
}  // namespace estafette
