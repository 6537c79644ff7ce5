// The letters, and where they go.
#include <sstream>

#include "mail/author.hpp"
#include "mail/club.hpp"
#include "mail/report_passages.hpp"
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
    send_mail(host, postmark, [&](const std::string& letter, const std::string&) { sent = letter; });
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

TEST_F(MailSend, ALetterThatCannotBePostedIsTriedAfterLongerAndLongerWaits) {
    invite();
    receive_mail(host, Reply(latest(ann), "phrase up guards").bytes());
    std::vector<int> tries;
    int second = 0;
    const Postbox full = [&](const std::string&, const std::string&) {
        tries.push_back(second);
        refuse("The disk is full.");
    };
    EXPECT_THAT(send_mail(host, postmark, full).troubles.at(0), HasSubstr("The disk is full."));
    while (++second < 30) {
        now += std::chrono::seconds(1);
        send_mail(host, postmark, full);
    }
    EXPECT_EQ(tries, (std::vector{0, 2, 6, 14}));
    now += std::chrono::seconds(1);
    EXPECT_EQ(collect(), 1);
    EXPECT_THAT(latest(ann).text, HasSubstr("Ann joins"));
}

TEST_F(MailSend, ARefusedAddressHoldsUpNoOtherAndADeadOneIsToldToTheTable) {
    begin();
    for (const bool for_good : {false, true}) {
        for (const int player : {ann, bob}) receive_mail(host, Reply(latest(player), "status").bytes());
        const Postbox picky = [&](const std::string&, const std::string& to) {
            if (to == "ann@example.org") throw LetterRefused("No.", for_good);
        };
        EXPECT_EQ(send_mail(host, postmark, picky, true).letters, 1);
    }
    collect();
    EXPECT_TRUE(Post(host).unsent().empty());
    EXPECT_EQ(host.talk(caller(bob)).size(), 1);
    EXPECT_THAT(host.talk(caller(bob)).at(0).text, HasSubstr("A letter to Ann has bounced"));
}

TEST_F(MailSend, LettersPastTheHourlyCapWait) {
    postmark.letters_per_hour = 3;
    invite();
    for (int i = 0; i < 4; ++i) deliver({latest(ann), "status"});
    EXPECT_EQ(letters[ann].size(), 3);
    now += std::chrono::minutes(61);
    EXPECT_EQ(collect(), 2);
}

TEST_F(MailSend, NewsThatIsDealtWithOnTheWebMakesNoLetter) {
    postmark.delay_seconds = 60;
    invite();
    send(ann, "phrase up guards");
    send(bob, "phrase en avant");
    ASSERT_FALSE(view(ann).questions.empty());
    host.order(caller(ann), {.text = "pass\npass"});
    ASSERT_TRUE(view(ann).questions.empty());
    now += std::chrono::minutes(1);
    EXPECT_EQ(collect(), 0);
    host.order(caller(bob), {.text = "pass\npass"});
    EXPECT_EQ(collect(), 0);
    now += std::chrono::minutes(1);
    EXPECT_GE(collect(), 1);
}

TEST_F(MailSend, AReportHasTextHtmlAndTheMapAndNothingThatSignsIn) {
    begin();
    postmark.pictures = true;
    postmark.seven_bit = true;
    send(ann, "status");
    for (const char* part : {"multipart/related", "multipart/alternative", "text/plain", "text/html", "image/png"})
        EXPECT_THAT(sealed, HasSubstr(std::string("Content-Type: ") + part));
    // How base64 begins a PNG.
    EXPECT_THAT(sealed, HasSubstr("\n\niVBORw0KGgo"));
    EXPECT_TRUE(std::ranges::all_of(sealed, [](unsigned char byte) { return byte < 128; }));
    EXPECT_THAT(latest(ann).text, HasSubstr("\nhttps://games.example.org/games/" + created.game + "\n"));
    for (const KeyKind kind : {KeyKind::Token, KeyKind::SignIn, KeyKind::Invitation})
        EXPECT_EQ(keys_in(latest(ann).text, kind), Words{});
}

TEST_F(MailSend, NothingThatAPlayerTypesIsMarkup) {
    invite("<b>Ann</b>");
    send(ann, "phrase <img src=x>\nsay <a href=\"y\">look</a>\nnote <script>");
    for (const int player : {ann, bob}) {
        send(player, "notes\nmove <i>");
        const std::string html = sealed.substr(sealed.find("<!DOCTYPE"));
        EXPECT_THAT(html, HasSubstr(player == ann ? "&lt;script&gt;" : "&lt;b&gt;Ann"));
        for (const char* typed : {"<b>Ann", "<img src=x", "href=\"y", "<script", "<i>"})
            EXPECT_THAT(html, Not(HasSubstr(typed)));
    }
    const Passage talk = talk_passage({{.from = "<u>", .text = "<a href=\"y\">"}});
    EXPECT_THAT(talk.html, HasSubstr("&lt;u&gt; says"));
    EXPECT_THAT(talk.html, HasSubstr("&lt;a href=&quot;y&quot;&gt;"));
}

TEST_F(MailSend, AChoicesLinkWritesAReplyThatIsTakenOnlyOnce) {
    postmark.plus_addressing = false;
    invite();
    send(ann, "phrase up guards");
    send(bob, "phrase en avant");
    send(ann, "pass");
    EXPECT_EQ(latest(ann).header("reply-to"), "Estafette <games@example.org>");
    const std::size_t start = sealed.find("mailto:games@example.org?subject=") + 33;
    const std::size_t end = sealed.find("&amp;body=pass\">pass</a>", start);
    ASSERT_NE(end, std::string::npos);
    const std::string reference = sealed.substr(start, end - start).substr(sealed.substr(start).find("%5B") + 3);
    for (const char* expected : {"Done:", "no longer open"}) {
        receive_mail(host, fmt::format("From: ann@example.org\nMessage-ID: <{}@example.org>\nSubject: [{}\n\npass\n",
                                       random_hex(8), reference));
        collect();
        EXPECT_THAT(words(ann), HasSubstr(expected));
    }
}

TEST(MailPassage, FoldedLinesFlowAgainInHtmlAndOrdersStayApart) {
    const std::string order = "move " + std::string(62, 'x');
    const std::string html = report_passage(folded(order + " and more words") + "  " + order + "\n  build\n").html;
    EXPECT_THAT(html, HasSubstr(">" + order + " and more words</div>"));
    EXPECT_THAT(html, HasSubstr(">" + order + "</div>"));
    EXPECT_THAT(html, HasSubstr(">build</div>"));
}

TEST_F(MailSend, APostmarkThatWillNotDoIsRefused) {
    const Postbox unused = [](const std::string&, const std::string&) { FAIL(); };
    for (const char* from : {"", "games", "a@example.org, b@example.org", "a@example.org\nBcc: b@example.org"}) {
        EXPECT_THROW(send_mail(host, {from}, unused), Refusal) << from;
    }
    EXPECT_THROW(send_mail(host, {"games@example.org", "games.example.org"}, unused), Refusal);
}

TEST(MailPostbox, AMaildirGetsEachLetterWholeAndPrivate) {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    maildir_postbox(folder.path() / "a" / "mail")("Subject: one\n\nbody\n", "");
    const fs::directory_entry file = *fs::directory_iterator(folder.path() / "a/mail/new");
    EXPECT_EQ(folder.read("a/mail/new/" + file.path().filename().string()), "Subject: one\n\nbody\n");
    EXPECT_EQ(file.status().permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_TRUE(fs::is_empty(folder.path() / "a/mail/tmp"));
    EXPECT_THROW(maildir_postbox(file.path())("", ""), Refusal);
}

TEST(MailPostbox, ALineOfALetterCannotBeginAnotherInAnMbox) {
    std::ostringstream out;
    stream_postbox(out)("From: a@example.org\n\nFrom here\n>From there\n", "");
    EXPECT_THAT(out.str(), testing::EndsWith("\nFrom: a@example.org\n\n>From here\n>>From there\n\n"));
}

}  // namespace
}  // namespace estafette
