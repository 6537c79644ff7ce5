// Two people play by pressing Reply, knowing only what their letters say.
#include "mail/club.hpp"

namespace estafette {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class MailGame : public MailClub {
protected:
    // The first choice that has these words in it, or nothing.
    std::string choice_with(std::string_view words) {
        for (const std::string& choice : lines_to_copy(latest(mover))) {
            if (choice.find(words) != std::string::npos) return choice;
        }
        return {};
    }

    std::string all_mail(int player) {
        std::string text;
        for (const MailMessage& letter : letters[player]) text += letter.text;
        return text;
    }
};

TEST_F(MailGame, ARefusalNamesTheLineAsThePlayerWroteIt) {
    begin();
    reach_britains_move();
    const MailMessage answer = send(ann, "Hello Bob,\n\nmvoe Wellington to Almaraz\nend\n\nCheers,\nAnn");
    EXPECT_THAT(answer.header("subject"), StartsWith("Nothing done. Your move as Britain"));
    EXPECT_THAT(answer.text, HasSubstr("  mvoe Wellington to Almaraz\n    Line 3: "));
    EXPECT_THAT(answer.text, HasSubstr("Line 4: Not run, because line 3 was not."));
    EXPECT_THAT(answer.text, HasSubstr("Not read as orders:\n  Hello Bob,\n  Cheers,\n  Ann\n"));
}

TEST_F(MailGame, StandingOrdersAreTakenInReplyToAnyLetterAndAreListed) {
    begin();
    const MailMessage old_letter = latest(bob);
    reach_britains_move();
    deliver({old_letter, "Hi,\n\nevade if outnumbered\nask me at every siege\n\nBob"});
    EXPECT_THAT(
        latest(bob).text,
        HasSubstr("  1. evade if outnumbered\n      (for Armée du Sud and Armée du Nord, until you cancel it)\n"));
    EXPECT_THAT(send(bob, "cancel standing order 1").text, Not(HasSubstr("evade if outnumbered")));
    EXPECT_THAT(send(bob, "allways evade").header("subject"), StartsWith("Nothing done."));
    EXPECT_THAT(all_mail(ann), Not(HasSubstr("every siege")));
}

TEST_F(MailGame, ARoundIsPlayedByCopyingLinesFromTheLetters) {
    begin();
    bool besieged = false;
    for (int i = 0; i < 200 && latest(ann).text.find("Round: 2") == std::string::npos; ++i) {
        ASSERT_TRUE(is_asked(ann) || is_asked(bob)) << latest(ann).text << latest(bob).text;
        mover = is_asked(ann) ? ann : bob;
        std::string order = besieged ? "" : choice_with("besiege Ciudad Rodrigo");
        besieged = besieged || !order.empty();
        if (order.empty() && first_choice() != "end") order = choice_with(" for CP");
        if (order.empty()) order = first_choice();
        const MailMessage answer = send(mover, "Hi,\n" + order + "\n\nSent from my phone");
        ASSERT_THAT(answer.text, HasSubstr("Done:\n")) << order;
        ASSERT_THAT(answer.text, Not(HasSubstr("Refused:"))) << order;
    }
    EXPECT_THAT(latest(ann).text, HasSubstr("Round: 2"));
    for (const int player : {ann, bob}) {
        EXPECT_THAT(all_mail(player), HasSubstr("Britain: besiege Ciudad Rodrigo with Wellington"));
        EXPECT_THAT(all_mail(player), ContainsRegex("Britain rolls [0-9]+ dice for the siege of Ciudad Rodrigo"));
    }
}

}  // namespace
}  // namespace estafette
