#include "host/computer.hpp"

#include "mail/club.hpp"
#include "support/hasty_computer.hpp"

namespace estafette {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using ComputerByMail = MailClub;

TEST_F(ComputerByMail, TheAnswerToAMessageWaitsAndTellsOfTheComputersMoveToo) {
    created = host.create({"wellington-1812", {{"Ann", {"allies"}, "ann@example.org"}, {"computer", {"french"}}}});
    collect();
    EXPECT_THAT(words(ann), HasSubstr("Computer plays"));
    EXPECT_THAT(words(ann), HasSubstr("You have no deadlines."));
    Computer computer(host, hasty_computer());
    int waits = 0;
    for (std::string line = "phrase up guards"; waits < 2; line = first_choice()) {
        const std::size_t had = letters[ann].size();
        deliver({latest(ann), line});
        if (!computer.waiting_games().empty()) {
            ++waits;
            EXPECT_EQ(letters[ann].size(), had);
            computer.play(created.game);
            collect();
        }
        ASSERT_EQ(letters[ann].size(), had + 1);
        ASSERT_TRUE(is_asked(ann)) << subject(ann);
        EXPECT_THAT(words(ann), Not(HasSubstr("Reply by")));
    }
}

TEST_F(ComputerByMail, AVanishedPlayerIsWarnedReplacedAndTold) {
    begin();
    reach_britains_move();
    send(bob, "replace Ann with the computer");
    EXPECT_THAT(words(bob), HasSubstr("Ann has not let the time for a move run out"));
    wait(std::chrono::days(7));
    EXPECT_THAT(words(ann), HasSubstr("they may give your seats to the computer"));
    EXPECT_THAT(words(bob), HasSubstr("can send \"replace Ann with the computer\""));
    const MailMessage old = latest(ann);
    deliver({latest(bob), "replace Ann with the computer"});
    Computer(host, hasty_computer()).play(created.game);
    collect();
    EXPECT_THAT(words(bob), HasSubstr("The computer takes over Britain and Spain."));
    EXPECT_THAT(subject(ann), StartsWith("The computer has taken over"));
    EXPECT_THAT(words(ann), HasSubstr("Ann's time had run out, and Bob asked for that."));
    EXPECT_EQ(deliver({old, "status"}), Reception::Result::Ignored);
}

TEST_F(ComputerByMail, OneWhoHandsOverCannotHaveItsHandMailedToThem) {
    begin();
    const std::size_t had = letters[ann].size();
    deliver({latest(ann), "replace me with the computer\nmail me here\nhand"});
    Computer(host, hasty_computer()).play(created.game);
    collect();
    EXPECT_EQ(letters[ann].size(), had + 1);
    EXPECT_THAT(words(ann), StartsWith("Ann, the computer now plays Britain and Spain. Ann asked for that."));
}

}  // namespace
}  // namespace estafette
