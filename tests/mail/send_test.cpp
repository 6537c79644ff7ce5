// The letters, and where they go.
#include <sstream>

#include "mail/author.hpp"
#include "mail/club.hpp"
#include "replay/report.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using MailSend = MailClub;

TEST_F(MailSend, AnInvitationCarriesItsOwnCodeAndTheFirstReceipt) {
    invite();
    EXPECT_THAT(latest(ann).text, HasSubstr("https://games.example.org/games/" + created.game +
                                            "/join?code=" + created.invitations[ann].code));
    EXPECT_THAT(latest(ann).text, Not(HasSubstr(created.invitations[bob].code)));
    EXPECT_THAT(latest(ann).text, HasSubstr(receipt_text(created.receipt)));
    EXPECT_EQ(collect(), 0);
}

TEST_F(MailSend, AReportSaysWhoseMoveItIsAndCarriesTheCurrentReceipt) {
    begin();
    const Outlook outlook = view(mover);
    EXPECT_THAT(latest(mover).header("subject"), StartsWith("Your "));
    EXPECT_THAT(latest(mover).header("subject"), HasSubstr(outlook.box->pack()[outlook.questions.front().seat].name));
    EXPECT_EQ(find_receipts(latest(mover).text), std::vector{host.receipt_for(outlook)});
}

TEST_F(MailSend, LettersAreMarkedAutomaticAndThreadedByGame) {
    invite();
    const Reply reply(latest(ann), "phrase up guards");
    deliver(reply);
    const std::string thread = "<game." + created.game + "@example.org>";
    EXPECT_EQ(letters[ann].front().header("references"), thread);
    EXPECT_EQ(latest(ann).header("references"), thread + " " + reply.headers.at("Message-ID"));
    EXPECT_EQ(latest(ann).header("in-reply-to"), reply.headers.at("Message-ID"));
    for (const MailMessage& letter : letters[ann]) EXPECT_EQ(author_of(letter), Author::AutoReply);
}

TEST_F(MailSend, NothingThatAPlayerTypesAddsAHeaderOrARecipient) {
    invite("Åsa\" <eve@example.org>, \"x");
    Reply reply(latest(ann), "phrase Bcc: eve@example.org");
    reply.headers["From"] = "ann@example.org";
    reply.headers["Message-ID"] = "=?utf-8?q?<a@b>=0D=0ABcc:_eve@example.org?=";
    reply.headers["Reply-To"] = "eve@example.org";
    EXPECT_EQ(deliver(reply), Reception::Result::Answered);
    for (const auto& [name, value] : latest(ann).headers) {
        if (name != "to") {
            EXPECT_THAT(value, Not(HasSubstr("eve@"))) << name;
        }
    }
    // Read as a From header, it gives an address only if it is exactly one mailbox.
    host.create({"wellington-1812",
                 {{"Åsa\" <eve@example.org>, \"x", {"britain", "spain", "nord", "sud"}, "ann@example.org"}}});
    std::string sent;
    send_mail(host, {"games@example.org"}, [&](const std::string& letter) { sent = letter; });
    EXPECT_EQ(parse_message("From:" + sent.substr(sent.find("\nTo:") + 4)).sender, "ann@example.org");
}

TEST_F(MailSend, ALetterShowsNoCardOrKeyOfTheOpponents) {
    begin();
    for (const int player : {ann, bob}) send(player, "Hello");
    for (const int player : {ann, bob}) {
        const Outlook outlook = view(player);
        const Pack& pack = outlook.box->pack();
        std::string others;
        for (const MailMessage& letter : letters[1 - player]) others += letter.text + letter.header("subject");
        int cards = 0;
        for (const SeatInfo& seat : pack.seats) {
            for (const Card card : outlook.view.piles[seat.hand].cards) {
                const std::string listed_card = " " + card_text(pack[card]);
                EXPECT_THAT(latest(player).text, HasSubstr(listed_card));
                EXPECT_THAT(others, Not(HasSubstr(listed_card)));
                ++cards;
            }
        }
        EXPECT_GT(cards, 0);
        EXPECT_THAT(others, Not(HasSubstr(key(player))));
    }
}

TEST_F(MailSend, EachEntryIsToldOnce) {
    begin();
    send(ann, "Hello");
    send(ann, "Hello again");
    int tellings = 0;
    for (const MailMessage& letter : letters[ann])
        tellings += letter.text.find("Bob joins") == std::string::npos ? 0 : 1;
    EXPECT_EQ(tellings, 1);
}

TEST_F(MailSend, ALetterThatCannotBePostedStaysQueued) {
    invite();
    receive_mail(host, Reply(latest(ann), "phrase up guards").bytes());
    const Postbox full = [](const std::string&) { refuse("The disk is full."); };
    EXPECT_THAT([&] { send_mail(host, {"games@example.org"}, full); },
                testing::ThrowsMessage<Refusal>(HasSubstr("The disk is full.")));
    EXPECT_EQ(collect(), 1);
    EXPECT_THAT(latest(ann).text, HasSubstr("Ann joins"));
}

TEST_F(MailSend, APostmarkThatWillNotDoIsRefused) {
    const Postbox unused = [](const std::string&) { FAIL(); };
    for (const char* from : {"", "games", "a@example.org, b@example.org", "a@example.org\nBcc: b@example.org"}) {
        EXPECT_THROW(send_mail(host, {from}, unused), Refusal) << from;
    }
    EXPECT_THROW(send_mail(host, {"games@example.org", "games.example.org"}, unused), Refusal);
}

TEST(MailPostbox, AMaildirGetsEachLetterWholeAndPrivate) {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    maildir_postbox(folder.path() / "a" / "mail")("Subject: one\n\nbody\n");
    const fs::directory_entry file = *fs::directory_iterator(folder.path() / "a/mail/new");
    EXPECT_EQ(folder.read("a/mail/new/" + file.path().filename().string()), "Subject: one\n\nbody\n");
    EXPECT_EQ(file.status().permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_TRUE(fs::is_empty(folder.path() / "a/mail/tmp"));
    EXPECT_THROW(maildir_postbox(file.path()), Refusal);
}

TEST(MailPostbox, ALineOfALetterCannotBeginAnotherInAnMbox) {
    std::ostringstream out;
    stream_postbox(out)("From: a@example.org\n\nFrom here\n>From there\n");
    EXPECT_THAT(out.str(), testing::EndsWith("\nFrom: a@example.org\n\n>From here\n>>From there\n\n"));
}

}  // namespace
}  // namespace estafette
