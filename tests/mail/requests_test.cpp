// What a player can ask for by mail, besides giving orders.
#include "mail/club.hpp"

namespace estafette {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using MailRequests = MailClub;

TEST_F(MailRequests, AcceptingInWordsDoesNotStopThePhrase) {
    invite();
    EXPECT_THAT(words(ann), HasSubstr("You have 7 days for a move and 2 days for a response"));
    EXPECT_THAT(send(ann, "I accept\nphrase up guards").text, HasSubstr("Ann joins"));
}

TEST_F(MailRequests, TalkReachesTheTableOnceAndStaysOutOfTheRecord) {
    begin();
    send(ann, "say Bonne chance, mon vieux!");
    EXPECT_THAT(subject(bob), StartsWith("Table talk. "));
    EXPECT_THAT(latest(bob).text, HasSubstr("Ann says:\n  | Bonne chance, mon vieux!\n"));
    EXPECT_THAT(send(bob, "status").text, Not(HasSubstr("mon vieux")));
    for (const WrittenEntry& entry : host.transcript(caller(ann)).entries)
        EXPECT_THAT(entry.line, Not(HasSubstr("mon vieux")));
}

TEST_F(MailRequests, WordsForOnePlayerReachNoOther) {
    host.create({"wellington-1812",
                 {{"Ann", {"britain", "spain"}, "ann@example.org"},
                  {"Bob", {"nord"}, "bob@example.org"},
                  {"Cat Lee", {"sud"}, "cat@example.org"}}});
    collect();
    for (const std::string listener : {"Cat Lee:", "cat lee", "Sud,"}) {
        send(bob, "tell " + listener + " march on Cádiz");
        EXPECT_THAT(latest(cat).text, HasSubstr("Bob says, to you alone:\n  | march on Cádiz\n")) << listener;
    }
    EXPECT_EQ(letters[cat].size(), 4);
    EXPECT_THAT(send(ann, "status").text, Not(HasSubstr("march on")));
    EXPECT_THAT(send(bob, "tell Dan hello").text, HasSubstr("Name a player or a seat"));
}

TEST_F(MailRequests, TalkThatWasWrappedIsJoinedAndItsEndIsNeverAnOrder) {
    begin();
    const std::string start = "say If you roll another handful of sixes like that I really shall have to";
    send(ann, start + "\ngo and lie down");
    EXPECT_EQ(host.talk(caller(bob)).at(0).text, start.substr(4) + " go and lie down");
    send(ann, start + "\nresign");
    EXPECT_THAT(words(ann), HasSubstr("I cannot tell whether \"resign\" is an order"));
    EXPECT_EQ(view(ann).status, Status::Playing);
    send(ann, start + "\n\nresign");
    EXPECT_EQ(view(ann).status, Status::Finished);
}

TEST_F(MailRequests, NoteThatIsNotAPrivateNoteAndStopsTheOrdersAfterIt) {
    begin();
    const std::string asked = question();
    send(mover, "Note that this is only if he has no cards\n" + first_choice());
    EXPECT_THAT(subject(mover), StartsWith("Nothing done."));
    EXPECT_EQ(question(), asked);
}

TEST_F(MailRequests, EachEnquiryIsAnsweredFromAnyLetter) {
    begin();
    send(ann, "note Soult is thin at Seville");
    for (const auto& [request, answer] :
         std::map<std::string, std::string>{{"status", "THE POSITION"},
                                            {"Please send me my hand", "Your hand as Britain"},
                                            {"HELP!", "stop all mail"},
                                            {"notes", "YOUR NOTES\n----------\nSoult is thin at Seville"},
                                            {"history", "Bob joins with the phrase"},
                                            {"record", "filename=" + created.game + ".jsonl"},
                                            {"map", "filename=map.png"}}) {
        deliver({letters[ann].front(), request});
        EXPECT_THAT(subject(ann), StartsWith("Your ")) << request;
        EXPECT_THAT(sealed, HasSubstr(answer)) << request;
    }
}

TEST_F(MailRequests, ALinkComesInALetterOfItsOwnWorksOnceAndExpires) {
    begin();
    const auto ask = [&] {
        const std::size_t had = letters[ann].size();
        send(ann, "link");
        EXPECT_EQ(letters[ann].size(), had + 2);
        EXPECT_EQ(keys_in(latest(ann).text, KeyKind::SignIn), Words{});
        EXPECT_THAT(letters[ann][had].text, HasSubstr("/games/" + created.game + "/sign-in?code="));
        return keys_in(letters[ann][had].text, KeyKind::SignIn).at(0);
    };
    const std::string used = ask();
    EXPECT_EQ(host.identify(created.game, host.sign_in(created.game, used).token).player(), ann);
    EXPECT_THROW(host.sign_in(created.game, used), Refusal);
    const std::string old = ask();
    now += std::chrono::hours(23);
    EXPECT_EQ(host.signing_in(created.game, old), "Ann");
    now += std::chrono::hours(2);
    EXPECT_THROW(host.sign_in(created.game, old), Refusal);
}

TEST_F(MailRequests, ANewKeyPutsAnEndToTheOld) {
    begin();
    const Reply forwarded(latest(ann), "resign");
    const std::string old = key(ann);
    send(ann, "new key");
    EXPECT_NE(key(ann), old);
    EXPECT_EQ(deliver(forwarded), Reception::Result::Ignored);
    EXPECT_EQ(view(ann).status, Status::Playing);
}

TEST_F(MailRequests, AnAddedAddressMayOrderAndBeWrittenTo) {
    begin();
    const auto from_work = [&](const std::string& text) {
        Reply reply(latest(ann), text);
        reply.headers["From"] = "A.Lee@Work.example.org";
        return deliver(reply);
    };
    EXPECT_EQ(from_work("status"), Reception::Result::Ignored);
    send(ann, "add address a.lee@work.example.org");
    EXPECT_EQ(from_work("status"), Reception::Result::Answered);
    EXPECT_EQ(latest(ann).header("to"), "Ann <ann@example.org>");
    send(ann, "remove address a.lee@work.example.org");
    EXPECT_EQ(from_work("mail me here"), Reception::Result::Ignored);
    send(ann, "add address <a.lee@work.example.org>");
    Reply moving(latest(ann), "mail me here");
    moving.headers["From"] = "a.lee@work.example.org";
    deliver(moving);
    EXPECT_EQ(latest(ann).header("to"), "Ann <a.lee@work.example.org>");
}

TEST_F(MailRequests, StopAllMailIsHeededEvenBesideAStaleOrderAndInEveryGame) {
    begin();
    deliver({letters[ann].front(), "pass\nstop all mail"});
    EXPECT_THAT(subject(ann), StartsWith("Partly done."));
    EXPECT_THAT(words(bob), HasSubstr("Ann no longer gets reports by mail."));
    const std::size_t had = letters[ann].size();
    send(bob, "say Are you there?");
    host.create({"wellington-1813", {{"Ann", {"britain", "spain", "nord", "sud"}, "ANN@example.org"}}});
    collect();
    EXPECT_EQ(letters[ann].size(), had);
    EXPECT_THAT(send(ann, "start mail").text, HasSubstr("Are you there?"));
    send(bob, "say Welcome back");
    EXPECT_THAT(latest(ann).text, HasSubstr("Welcome back"));
}

TEST_F(MailRequests, OthersMovesComeWithTheNextReportUnlessAskedForAtOnce) {
    begin();
    reach_britains_move();
    const auto letters_for = [&](const std::string& order) {
        const std::size_t had = letters[bob].size();
        host.order(caller(ann), {.seat = "spain", .text = order});
        collect();
        return letters[bob].size() - had;
    };
    EXPECT_EQ(letters_for("resign"), 0);
    EXPECT_THAT(send(bob, "mail every move").text, HasSubstr("Spain resigns"));
    const std::size_t had = letters[bob].size();
    send(ann, lines_to_copy(latest(ann)).at(0));
    EXPECT_EQ(letters[bob].size(), had + 1);
}

TEST_F(MailRequests, ASeatIsHandedOverByMailAndTheOldKeyIsDead) {
    begin();
    send(ann, "note my secret plan");
    send(ann, "replace me with Cat cat@example.org");
    EXPECT_THAT(words(cat), HasSubstr("Cat, you are asked to take the place of Ann, and play Britain and Spain."));
    EXPECT_THAT(latest(cat).text, Not(HasSubstr("Your hand")));
    deliver({latest(cat), "Let me think about it"});
    EXPECT_EQ(letters[cat].size(), 2);
    EXPECT_EQ(view(bob).founding.players[ann].name, "Ann");

    EXPECT_THAT(send(cat, "Accept").text, HasSubstr("Your hand as Britain"));
    EXPECT_EQ(view(bob).founding.players[ann].name, "Cat");
    EXPECT_EQ(deliver({latest(ann), "resign"}), Reception::Result::Ignored);
    EXPECT_THAT(send(cat, "notes").text, Not(HasSubstr("secret plan")));
    mover = cat;
    EXPECT_THAT(send(cat, first_choice()).text, HasSubstr("Done:\n"));
}

}  // namespace
}  // namespace estafette
