#include <gmock/gmock.h>

#include "referee/message.hpp"
#include "referee/selfplay.hpp"
#include "support/skirmish.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

class Orders : public ::testing::Test {
public:
    const Box& box = *skirmish::box();
    const Pack& pack = box.pack();
    Table table{pack, pack.scenarios.front()};
    Seat red = pack.seat("red");
    Question question{
        red,
        Asking::Turn,
        "Your move.",
        {Order(skirmish::end), Order(skirmish::move, pack.piece("hussars"), pack.place("0102")),
         Order(skirmish::move, pack.piece("hussars"), pack.place("0201")), Order(skirmish::play, pack.card(1))}};

    [[nodiscard]] Line line(const std::string& text) const { return read_message(box, text, {red}, {red}).at(0); }
    [[nodiscard]] Words meanings(const std::string& text) const {
        Words texts;
        for (const Order& order : box.language().matches(line(text).words, question.choices))
            texts.push_back(box.language().text_of(order));
        return texts;
    }
    [[nodiscard]] Returned refusal(const std::string& text) const {
        return refusal_of(box, table, line(text), question);
    }
};

TEST_F(Orders, ThePartsSayWhereAnOrderBeginsAndEndsInWhateverOrderItNamesThem) {
    const Form march{"march from {place} to {place}", ""};
    const Form attack{"attack {place} from {place} and {place}", ""};
    const Form detour{"go to {place} via {place}", ""};
    const Language language(pack, {&march, &attack, &detour});
    const Place one = pack.place("0101");
    const Place two = pack.place("0102");
    const auto ends_of = [&](const Order& order) {
        return std::pair{language.parts_of(order).from, language.parts_of(order).place};
    };
    EXPECT_EQ(ends_of(Order(march, one, two)), std::pair(one, two));
    EXPECT_EQ(ends_of(Order(attack, one, two, pack.place("0201"))), std::pair(two, one));
    EXPECT_EQ(ends_of(Order(detour, one, two)), std::pair(Place(), one));
}

TEST_F(Orders, CaseAccentsQuotesBulletsAndShortNamesMakeNoDifference) {
    for (const char* text : {"move King's Hussars to 0102", "  MOVE   kings hussars TO chateau neuf.",
                             "- move “King’s Hussars” to Neuf", "• Hussars to Château N",
                             "2) please move the huss to neu", "Red: move king to 0102", "a. move hussars to 0102"}) {
        EXPECT_THAT(meanings(text), ElementsAre("move King's Hussars to 0102")) << text;
    }
}

TEST_F(Orders, ACardGoesByItsNameItsNumberOrBoth) {
    for (const char* text : {"play Halt", "play 1", "play #1", "play card 1", "play 1 Halt", "play Halt (#1)"}) {
        EXPECT_THAT(meanings(text), ElementsAre("play Halt")) << text;
    }
    EXPECT_THAT(meanings("play 2 Halt"), IsEmpty());
}

TEST_F(Orders, AHexNumberIsNeverCutShort) {
    EXPECT_THAT(meanings("move hussars to 020"), IsEmpty());
}

TEST_F(Orders, AnAmbiguousLineListsWhatItCouldMean) {
    const Returned returned = refusal("move hussars to chateau");
    EXPECT_EQ(returned.reason, "That could mean 2 different orders.");
    EXPECT_THAT(returned.nearest, ElementsAre("move King's Hussars to 0102", "move King's Hussars to 0201"));
}

TEST_F(Orders, ARefusalNamesTheLineTheReasonAndTheNearestOrder) {
    EXPECT_THAT(
        sentence_of(refusal("\n\nmove Hussards to 0201")),
        ::testing::StartsWith("Line 3: \"hussards\" is not a piece in this game. Try: move King's Hussars to 0201;"));
    EXPECT_EQ(refusal("charge!").reason, "No order begins with \"charge\".");
    EXPECT_EQ(refusal("move").reason, "That is not worded like any order.");
    EXPECT_EQ(refusal("play Flood").reason, "Red does not hold Flood.");
    EXPECT_EQ(refusal("Blue: end").reason, "You do not play Blue.");
}

TEST_F(Orders, LinesKeepTheirNumbersPastBlanksCommentsAndSemicolons) {
    const std::vector<Line> lines = read_message(box, "# my plan\r\n\r\nhussars to neuf; end\r---\nend", {red}, {red});
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_THAT((std::array{lines[0].number, lines[1].number, lines[2].number}), ElementsAre(3, 3, 5));
}

TEST_F(Orders, AMessageHasLimits) {
    std::string many;
    for (int i = 0; i < 501; ++i) many += "end\n";
    EXPECT_THAT([&] { (void)line(many); }, ThrowsMessage<Refusal>(HasSubstr("at most 500 orders")));
    EXPECT_THAT([&] { (void)line(std::string(70'000, 'x')); },
                ThrowsMessage<Refusal>(HasSubstr("at most 65536 bytes")));
    EXPECT_THAT(refusal(std::string(500, 'x')).reason, HasSubstr("at most 400 characters"));
}

TEST(Pools, CarryTheirReasons) {
    Pool pool;
    pool.add(5, "Wellington");
    pool.add(0, "strength");
    pool.adjust(1, "Light Division");
    pool.adjust(-1, "wounded");
    EXPECT_EQ(pool.total(), 5);
    EXPECT_EQ(pool.reasons(), "5 Wellington, +1 Light Division, -1 wounded");
}

TEST(SelfPlay, TheSameSeedGivesTheSameGameAndStrictPaceMoreMessages) {
    const Box& box = *skirmish::box();
    const auto play = [&](Pace pace) {
        Table table(box.pack(), box.pack().scenarios.front());
        RandomChooser chooser(3);
        const Playout playout = play_out(box, table, pace, chooser, 4);
        return std::tuple(playout.waits, playout.decisions, table.track(box.pack().track("score")));
    };
    EXPECT_EQ(play(Pace::Brisk), play(Pace::Brisk));
    EXPECT_GT(std::get<0>(play(Pace::Strict)), std::get<0>(play(Pace::Brisk)));
}

}  // namespace
}  // namespace estafette
