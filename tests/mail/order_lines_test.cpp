// Which of a player's lines go to the referee.
#include "mail/order_lines.hpp"

#include <gmock/gmock.h>

#include "games/games.hpp"

namespace estafette {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

OrderLines sorted_lines(const std::string& text) {
    Outlook outlook{.box = box_with_scenario("wellington-1812"), .status = Status::Playing, .player = 0};
    const Pack& pack = outlook.box->pack();
    outlook.founding.players = {{"Ann Lee", {pack.seat("britain"), pack.seat("spain")}},
                                {"Bob", {pack.seat("nord"), pack.seat("sud")}}};
    return order_lines_of(new_text_of(text), outlook);
}

TEST(MailOrderLines, GreetingsAreEchoedAndKeepTheirLineNumbers) {
    const OrderLines sorted =
        sorted_lines("Dear umpire,\n\nSorry for the delay.\nplay 17 for CP\nGood luck, Bob!\nAnn");
    EXPECT_THAT(sorted.lines, ElementsAre("", "", "", "play 17 for CP", "", ""));
    EXPECT_THAT(sorted.unread, ElementsAre("Dear umpire,", "Sorry for the delay.", "Good luck, Bob!", "Ann"));
}

TEST(MailOrderLines, TalkAfterTheLastOrderIsLetThrough) {
    const OrderLines sorted = sorted_lines("end\nWhat dreadful weather we are having.\nTake care");
    EXPECT_THAT(sorted.lines, ElementsAre("end", "", ""));
}

TEST(MailOrderLines, ALineThatMightBeAnOrderIsNeverSkippedEvenAtTheEnd) {
    for (const std::string line : {"mvoe Hil to Toldo", "Welington Salamanca", "edn", "then end", "pas", "17",
                                   "Hi, end", "thanks, and play 17", "no thanks", "resgin", "move", "Spain: biuld"}) {
        const OrderLines sorted = sorted_lines("play 17 for CP\n" + line);
        EXPECT_THAT(sorted.lines, ElementsAre("play 17 for CP", line));
        EXPECT_THAT(sorted.unread, IsEmpty());
    }
}

TEST(MailOrderLines, TalkBeforeAnOrderStopsItSinceItMayBeACondition) {
    for (const std::string line : {"Only if he runs away:", "Sorry, ignore this:", "Here is what I might try later"}) {
        EXPECT_THAT(sorted_lines(line + "\nend").lines, ElementsAre(line, "end"));
    }
}

TEST(MailOrderLines, AnOrderThatAMailProgramBrokeIsJoined) {
    const std::string start = "Britain: move Wellington to Valladolid via Ciudad Rodrigo, Salamanca";
    EXPECT_THAT(sorted_lines(start + "\nwith 5\nend").lines, ElementsAre(start + " with 5", "end"));
    EXPECT_THAT(sorted_lines(start + "\nbuy a card").lines, ElementsAre(start, "buy a card"));
}

TEST(MailOrderLines, AnOrderInASignatureIsEchoedButNotRun) {
    const OrderLines sorted = sorted_lines("play 17 for CP\n--\nend\n12 High Street");
    EXPECT_THAT(sorted.lines, ElementsAre("play 17 for CP"));
    EXPECT_THAT(sorted.unread, ElementsAre("end"));
}

TEST(MailOrderLines, OnlyCommandsThatIgnoreThePositionAreTimeless) {
    EXPECT_TRUE(sorted_lines("Spain: resign\nThanks").timeless);
    for (const char* text : {"undo", "cancel\nend", "cancel; end"}) EXPECT_FALSE(sorted_lines(text).timeless) << text;
}

}  // namespace
}  // namespace estafette
