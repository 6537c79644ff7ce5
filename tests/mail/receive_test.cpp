// Who may order by mail, and what becomes of their messages.
#include "mail/club.hpp"
#include "mail/reference.hpp"

namespace estafette {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Received = Reception::Result;

class MailReceive : public MailClub {
protected:
    // A reply with the key nowhere in it.
    Reply keyless(const std::string& text) {
        Reply reply(latest(mover), text);
        for (auto& [name, value] : reply.headers) value = with_keys_blanked(value);
        reply.body = text + "\n";
        return reply;
    }

    void expect_unheeded(const Reply& reply, Received result) {
        const std::string asked = question();
        EXPECT_EQ(receive_mail(host, reply.bytes()).result, result);
        EXPECT_EQ(collect(), 0);
        EXPECT_EQ(question(), asked);
    }

    // Nothing is run, and only the owner of the key hears of it.
    void expect_warning(const Reply& reply, Received result, const std::string& warning) {
        const std::string asked = question();
        const std::size_t had = letters[mover].size();
        EXPECT_EQ(receive_mail(host, reply.bytes()).result, result);
        EXPECT_EQ(collect(), 1);
        EXPECT_EQ(letters[mover].size(), had + 1);
        EXPECT_THAT(words(mover), HasSubstr(warning));
        EXPECT_EQ(question(), asked);
    }
};

TEST_F(MailReceive, APlayerJoinsByReplyingWithAPhrase) {
    invite();
    const MailMessage answer = send(ann, "What a splendid idea!\n\nPhrase: up guards, and at them!\n\nAnn");
    EXPECT_THAT(answer.text, HasSubstr("Ann joins with the phrase \"up guards, and at them!\"."));
    EXPECT_THAT(answer.text, HasSubstr("Waiting for Bob to join."));
    EXPECT_EQ(view(ann).joined, (std::vector{true, false}));
}

TEST_F(MailReceive, AReplyToAnInvitationWithoutAPhraseIsAskedForOne) {
    invite();
    const MailMessage answer = send(ann, "Count me in");
    EXPECT_THAT(answer.header("subject"), StartsWith("Nothing done. Your phrase"));
    EXPECT_EQ(view(ann).seq, 0);
}

TEST_F(MailReceive, TheKeyMayBeInAnyOnePlace) {
    begin();
    for (const std::string place : {"To", "Delivered-To", "Subject", "In-Reply-To", "References", ""}) {
        mover = view(ann).questions.empty() ? bob : ann;
        Reply reply = keyless(first_choice());
        if (place.empty()) {
            reply.body = "Key: " + key(mover) + "\n" + reply.body;
        } else {
            reply.headers[place] = "<games+" + key(mover) + "@example.org>";
        }
        EXPECT_EQ(deliver(reply), Received::Answered) << place;
        EXPECT_THAT(latest(mover).text, HasSubstr("Done:\n")) << place;
    }
}

TEST_F(MailReceive, AStrangerGetsNoAnswer) {
    begin();
    expect_unheeded(keyless("resign"), Received::Ignored);
    expect_unheeded(keyless("ek0123456789abcdef0123\nresign"), Received::Ignored);
    for (const std::string from : {"eve@example.org", "\"ann@example.org bob@example.org\" <eve@example.org>",
                                   "ann@example.org, bob@example.org"}) {
        Reply reply(latest(mover), first_choice());
        reply.headers["From"] = from;
        expect_warning(reply, Received::Ignored, "somebody has your reply key");
    }
}

TEST_F(MailReceive, OnePlayersAddressDoesNotOpenAnothersKey) {
    begin();
    Reply reply(latest(mover), first_choice());
    reply.headers["From"] = latest(1 - mover).header("to");
    expect_warning(reply, Received::Ignored, "which is not one of your addresses");
}

TEST_F(MailReceive, AForgeryIsRefusedAndDoesNotMakeTheTrueMessageARepeat) {
    begin();
    Reply reply(latest(mover), first_choice());
    reply.headers["Authentication-Results"] = "mx.example.org; dmarc=fail header.from=example.org";
    expect_warning(reply, Received::Ignored, "it was not sent from there");
    reply.headers["Authentication-Results"] = "mx.example.org; dmarc=pass header.from=example.org";
    EXPECT_EQ(deliver(reply), Received::Answered);
    EXPECT_THAT(latest(mover).text, HasSubstr("Done:\n"));
}

TEST_F(MailReceive, TheTableIsToldOnceOfABounceAndNotOfADelay) {
    begin();
    const auto report = [&](const std::string& action) {
        return "From: MAILER-DAEMON@example.org\nMessage-ID: <" + random_hex(8) +
               "@example.org>\nContent-Type: multipart/report; report-type=delivery-status; boundary=b\n\n--b\n"
               "Content-Type: message/delivery-status\n\nAction: " +
               action +
               "\n\n--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: " + latest(bob).header("message-id") +
               "\n--b--\n";
    };
    for (const auto& [action, told] : {std::pair{"delayed", 0}, {"failed", 1}, {"failed", 0}}) {
        EXPECT_EQ(receive_mail(host, report(action)).result, Received::Ignored);
        EXPECT_EQ(collect(), told) << action;
    }
    EXPECT_THAT(words(ann), HasSubstr("A letter to Bob has bounced"));
}

TEST_F(MailReceive, AMessageStoredBeforeACrashIsActedOnAfterIt) {
    invite();
    Post post(host);
    const std::int64_t arrival = post.keep_arrival(Reply(latest(ann), "phrase up guards").bytes());
    ASSERT_TRUE(post.take_up(arrival));
    EXPECT_THAT(database(), Not(HasSubstr(key(ann))));
    ASSERT_EQ(post.arrivals(), std::vector{arrival});
    EXPECT_EQ(act_on_arrival(host, arrival, "").result, Received::Answered);
    EXPECT_TRUE(post.arrivals().empty());
    EXPECT_EQ(view(ann).joined, (std::vector{true, false}));
}

TEST_F(MailReceive, AMessageThatKeepsKillingTheHostIsGivenUpAndItsSenderTold) {
    invite();
    Post post(host);
    const std::int64_t arrival = post.keep_arrival(Reply(latest(ann), "phrase up guards").bytes());
    for (int crashes = 0; crashes < 5; ++crashes) post.take_up(arrival);
    EXPECT_EQ(act_on_arrival(host, arrival, "").result, Received::SetAside);
    collect();
    EXPECT_THAT(words(ann), HasSubstr("The host failed each time"));
}

TEST_F(MailReceive, AMachineThatDoesNotSaySoGetsTwentyAnswersADay) {
    invite();
    for (int i = 0; i < 25; ++i) deliver({latest(ann), "I am away until Monday."});
    EXPECT_EQ(letters[ann].size(), 1 + 20);
    EXPECT_THAT(words(ann), HasSubstr("In case a machine is sending them"));
    EXPECT_THAT(send(ann, "phrase up guards").text, HasSubstr("Ann joins"));
}

TEST_F(MailReceive, AnOldLetterStillServesIfThePositionIsTheSame) {
    begin();
    reach_britains_move();
    const Reply late(latest(ann), first_choice());
    host.order(caller(bob), {.seat = "nord", .text = "resign"});
    deliver(late);
    EXPECT_THAT(latest(ann).text, HasSubstr("Done:\n"));
}

TEST_F(MailReceive, AMachineIsNotObeyedOrAnsweredEvenWithTheKey) {
    begin();
    for (const auto& [name, value] : std::map<std::string, std::string>{
             {"Auto-Submitted", "auto-replied"}, {"Return-Path", "<>"}, {"List-Id", "<club.example.org>"}}) {
        Reply reply(latest(mover), first_choice());
        reply.headers[name] = value;
        expect_unheeded(reply, Received::Ignored);
    }
}

TEST_F(MailReceive, AnOversizedMessageIsSetAsideAndDoesNotBlockTheNext) {
    begin();
    Reply reply(latest(mover), first_choice());
    reply.body += std::string(largest_mail, 'x');
    expect_warning(reply, Received::SetAside, "Nothing was done. The message is larger than 10 MB.");
    EXPECT_THAT(database(), HasSubstr("larger than 10 MB"));
    EXPECT_THAT(send(mover, first_choice()).text, HasSubstr("Done:\n"));
}

TEST_F(MailReceive, AMessageDeliveredTwiceActsOnce) {
    begin();
    Reply reply = keyless(key(mover) + "\n" + first_choice());
    EXPECT_EQ(deliver(reply), Received::Answered);
    reply.headers["Received"] = "from a second server";
    expect_unheeded(reply, Received::Repeated);
}

TEST_F(MailReceive, AFailingHostKeepsNothingAndAsksForAnotherTry) {
    begin();
    const Reply reply(latest(mover), first_choice());
    failing = true;
    EXPECT_EQ(receive_mail(host, reply.bytes()).result, Received::TryLater);
    failing = false;
    EXPECT_EQ(deliver(reply), Received::Answered);
    EXPECT_THAT(latest(mover).text, HasSubstr("Done:\n"));
}

TEST_F(MailReceive, AQuotedOrderIsNeverObeyed) {
    begin();
    const std::string asked = question();
    EXPECT_THAT(send(mover, "> " + first_choice()).text, HasSubstr("I found no order"));
    EXPECT_EQ(question(), asked);
}

TEST_F(MailReceive, AReplyToAnOldLetterGetsTheCurrentReportInstead) {
    begin();
    const Reply late(latest(mover), first_choice());
    send(mover, first_choice());
    const int seq = view(mover).seq;
    Words dropped;
    for (const std::string header : {"", "In-Reply-To", "References"}) {
        Reply reply = late;
        dropped.push_back(header);
        for (const std::string& name : dropped) reply.headers.erase(name);
        reply.headers["Message-ID"] = "<" + random_hex(8) + "@example.org>";
        EXPECT_EQ(deliver(reply), Received::Answered);
        EXPECT_THAT(latest(mover).text, HasSubstr("no longer open")) << header;
        EXPECT_THAT(latest(mover).text, HasSubstr("THE POSITION"));
    }
    EXPECT_EQ(view(mover).seq, seq);
}

TEST_F(MailReceive, ALetterThatAskedNothingCannotAnswerALaterQuestion) {
    begin();
    const std::string asked = question();
    deliver({letters[mover].front(), first_choice()});
    EXPECT_THAT(latest(mover).text, HasSubstr("asked you nothing"));
    EXPECT_EQ(question(), asked);
}

TEST_F(MailReceive, UndoInReplyToAnOldLetterTakesNothingBack) {
    begin();
    send(ann, "pass\npass");
    const Reply late(latest(ann), "undo");
    EXPECT_THAT(send(ann, "end").text, HasSubstr("Nothing is asked of you now."));
    send(bob, "pass\npass");
    deliver(late);
    EXPECT_THAT(latest(ann).text, HasSubstr("the game has moved on"));
}

TEST_F(MailReceive, ResigningWorksFromAnyLetterAndEveryoneIsTold) {
    begin();
    deliver({letters[bob].front(), "I resign.\nThanks for the game"});
    EXPECT_EQ(view(ann).status, Status::Finished);
    for (const int player : {ann, bob}) EXPECT_THAT(latest(player).header("subject"), StartsWith("Game over"));
}

TEST_F(MailReceive, TheKeyIsStoredInNoEncoding) {
    begin();
    const std::string secret = key(mover);
    const std::string start = secret.substr(0, 12);
    const std::string rest = secret.substr(12);
    Reply reply = keyless("");
    reply.headers["Subject"] = "=?utf-8?q?" + start + "?= =?utf-8?q?" + rest + "?=";
    reply.headers["Content-Type"] = "text/html";
    reply.headers["Content-Transfer-Encoding"] = "quoted-printable";
    reply.body = "<p>fly " + start + "=\n" + rest + " away<p>" + start + "<b>" + rest + "</b>\n";
    EXPECT_EQ(deliver(reply), Received::Answered);
    EXPECT_THAT(database(), HasSubstr("fly ekxxxx"));
    EXPECT_THAT(database(), Not(HasSubstr(start)));
    EXPECT_THAT(database(), Not(HasSubstr(rest)));
}

TEST_F(MailReceive, AKeyInAPhraseReachesNeitherTheRecordNorTheOpponent) {
    invite();
    send(ann, "phrase my key is " + key(ann));
    EXPECT_THAT(send(bob, "phrase en avant").text, Not(HasSubstr(key(ann))));
    EXPECT_THAT(database(), Not(HasSubstr(key(ann))));
}

TEST(MailReference, AnyQuestionIdComesBackAndOnlyWithItsOwnKey) {
    for (const std::string id : {"north-12-0", "Armée_du Nord.-3-1", "none-4"}) {
        const std::string text = "<" + reference_text("ek1", id, "ab") + "@example.org>";
        EXPECT_EQ(moment_referred_to(text, "ek1"), id);
        EXPECT_EQ(moment_referred_to(text, "ek2"), std::nullopt);
    }
}

}  // namespace
}  // namespace estafette
