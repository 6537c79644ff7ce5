#include "mail/club.hpp"

namespace estafette {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class OpenTableByMail : public MailClub {
protected:
    void sit_down() {
        created = host.create(
            {"open-table", {{"Ann", {"red"}, "ann@example.org"}, {"Bob", {"blue"}, "bob@example.org"}}, options});
        host.keep_time({});
        collect();
        send(ann, "phrase up guards");
        send(bob, "phrase vive l'empereur");
    }
};

TEST_F(OpenTableByMail, EveryoneHearsOfARollAndAnyLetterCanBeAnswered) {
    sit_down();
    const MailMessage old = latest(bob);
    send(
        ann,
        "Hi Bob,\n\nroll 2d6+1 for Ney's attack on the farm of La Haye Sainte, with the\nguns in support\n\nTake care");
    EXPECT_THAT(subject(ann), ::testing::StartsWith("At the table"));
    EXPECT_THAT(words(bob),
                HasSubstr("Red rolls 2 dice for Ney's attack on the farm of La Haye Sainte, with the guns in support"));
    send(ann, "end");
    EXPECT_THAT(subject(bob), ::testing::StartsWith("Your move as Blue"));
    deliver({old, "roll 11d6 count 6"});
    EXPECT_THAT(words(ann), HasSubstr("Blue rolls 11 dice"));
}

TEST_F(OpenTableByMail, TheLinesOfANoteOrAListAreNotTakenForAnythingElse) {
    sit_down();
    send(ann,
         "seal Set-up:\nGood morning\nsay Ney is at Linz\nmap\nend\nnew cup Chits:\nThanks\nHelp\nend\n\nCheers,\nAnn");
    EXPECT_EQ(view(ann).view.sealed.at(1).text, "Good morning\nsay Ney is at Linz\nmap");
    EXPECT_THAT(words(bob), Not(HasSubstr("Linz")));
    EXPECT_THAT(words(bob), HasSubstr("new cup Chits: Thanks, Help"));
    send(ann, "seal Orders: Ney marches on Ulm by the left bank, and if he is seen Soult\nfollows");
    EXPECT_EQ(view(ann).view.sealed.at(2).text, "Ney marches on Ulm by the left bank, and if he is seen Soult follows");
}

TEST_F(OpenTableByMail, OnlyThePlayerWithTheMoveHasADeadline) {
    options.deadlines.late = Late::Default;
    sit_down();
    EXPECT_EQ(view(ann).deadline, "");
    send(ann, "end");
    wait(std::chrono::days(6));
    send(ann, "roll");
    wait(std::chrono::days(1));
    EXPECT_THAT(subject(ann), ::testing::StartsWith("Your move as Red"));
}

TEST_F(MailClub, AProposalIsMailedAndAgreedToFromAnyLetter) {
    begin();
    reach_britains_move();
    const MailMessage old = latest(bob);
    send(ann, "propose move Hill to Lisbon; set Flag on Madrid to Spain because my box says so");
    EXPECT_THAT(subject(bob), ::testing::StartsWith("Your answer to a proposed ruling"));
    EXPECT_THAT(words(bob), HasSubstr("After that, the proposal is dropped."));
    deliver({old, "I agree."});
    EXPECT_THAT(words(ann), HasSubstr("Ruling 1 takes effect, as every player agreed: move Hill to Lisbon"));

    // Going back reads the stored entries. Silence drops it.
    send(ann, "propose go back to entry 3");
    EXPECT_THAT(words(bob), HasSubstr("Ann proposes ruling 2: go back to entry 3."));
    wait(std::chrono::days(2));
    EXPECT_THAT(words(ann), HasSubstr("Ruling 2 is dropped. Bob did not answer in time."));
}

}  // namespace
}  // namespace estafette
