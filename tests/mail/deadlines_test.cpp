// The games begin on Friday 1 January 2027 at noon, with a week for a move and two days for a response.
#include "mail/club.hpp"

namespace estafette {
namespace {

using std::chrono::days;
using std::chrono::hours;
using testing::HasSubstr;
using testing::StartsWith;

class Deadline : public MailClub {
protected:
    void begin_with(Late late) {
        options.deadlines.late = late;
        begin();
        reach_britains_move();
    }
};

TEST_F(Deadline, ALetterGivesItAndOneReminderComesADayBefore) {
    begin_with(Late::Wait);
    EXPECT_THAT(words(ann), HasSubstr("Reply by Friday 8 January 2027, 12:00 UTC."));
    const std::size_t had = letters[ann].size();
    wait(days(6) - hours(1));
    EXPECT_EQ(letters[ann].size(), had);
    wait(hours(1));
    EXPECT_THAT(subject(ann), StartsWith("Reminder. Your move as Britain"));
    wait(hours(23));
    EXPECT_EQ(letters[ann].size(), had + 1);
    EXPECT_THAT(send(ann, first_choice()).text, HasSubstr("Done:\n"));
}

TEST_F(Deadline, AGameThatWaitsTellsTheTableAndStillTakesTheMove) {
    begin_with(Late::Wait);
    const std::string asked = question();
    wait(days(7));
    EXPECT_THAT(subject(ann), StartsWith("Your time ran out. Your move as Britain"));
    EXPECT_THAT(words(bob), HasSubstr("Ann's time has run out. The game goes on waiting."));
    const std::size_t had = letters[ann].size() + letters[bob].size();
    wait(days(70));
    EXPECT_EQ(letters[ann].size() + letters[bob].size(), had);
    EXPECT_EQ(question(), asked);
}

TEST_F(Deadline, ALateMoveIsMadeByDefaultIfThatWasChosen) {
    begin_with(Late::Default);
    const Reply late(latest(ann), first_choice());
    wait(days(7));
    EXPECT_THAT(words(ann), HasSubstr("That is by default: Ann's time ran out."));
    EXPECT_EQ(view(ann).status, Status::Playing);
    deliver(late);
    EXPECT_THAT(subject(ann), StartsWith("Nothing done."));
}

TEST_F(Deadline, ALateMoveForfeitsIfThatWasChosen) {
    begin_with(Late::Forfeit);
    EXPECT_THAT(words(ann), HasSubstr("After that, you forfeit the game."));
    wait(days(7));
    for (const int player : {ann, bob}) EXPECT_THAT(subject(player), StartsWith("Game over"));
    EXPECT_EQ(view(ann).result->winner, view(ann).box->pack().sides.find("french"));
}

TEST_F(Deadline, ALateResponseIsAPassAndNeverForfeits) {
    options.deadlines.late = Late::Forfeit;
    begin();
    ASSERT_TRUE(view(ann).awaits_response);
    EXPECT_THAT(words(ann),
                HasSubstr("Reply by Sunday 3 January 2027, 12:00 UTC. After that, a response counts as a pass."));
    const int seq = view(ann).seq;
    wait(hours(47));
    EXPECT_EQ(view(ann).seq, seq);
    wait(hours(1));
    EXPECT_GT(view(ann).seq, seq);
    EXPECT_EQ(view(ann).resigned, Seats{});
}

TEST_F(Deadline, TheHostsDowntimeIsGivenBackAfterARestart) {
    begin_with(Late::Forfeit);
    wait(days(2));
    now += days(30);
    Host restarted(folder.file("games.db"), [&] { return now; });
    restarted.keep_time({});
    EXPECT_EQ(view(ann).deadline, "2027-02-07T12:00:00Z");
    wait(days(4));
    EXPECT_EQ(view(ann).status, Status::Playing);
    wait(days(1));
    EXPECT_EQ(view(ann).status, Status::Finished);
}

TEST_F(Deadline, AClockStandsStillWhileItsPlayersLetterCannotBeSent) {
    begin_with(Late::Forfeit);
    host.say(caller(bob), "Your move");
    send_mail(host, postmark, [](const std::string&, const std::string&) { refuse("The server is down."); });
    wait(days(10));
    EXPECT_EQ(view(ann).deadline, "2027-01-18T12:00:00Z");
}

TEST_F(Deadline, AVacationStopsTheClockAndUnusedDaysComeBack) {
    begin_with(Late::Forfeit);
    send(ann, "vacation 20 days");
    EXPECT_THAT(words(bob), HasSubstr("Ann is on vacation until Thursday 21 January 2027, 12:00 UTC."));
    EXPECT_EQ(view(ann).deadline, "2027-01-28T12:00:00Z");
    wait(days(10));
    send(ann, "vacation over");
    EXPECT_EQ(view(ann).deadline, "2027-01-18T12:00:00Z");
    send(ann, "vacation 3 weeks");
    EXPECT_THAT(words(ann), HasSubstr("You have 20 days of vacation left"));
    send(ann, "vacation until 2027-01-14");
    EXPECT_EQ(view(ann).deadline, "2027-01-22T00:00:00Z");
    EXPECT_THAT(send(ann, "vacation until 2027-02-30").text, HasSubstr("Write \"vacation 10 days\""));
}

}  // namespace
}  // namespace estafette
