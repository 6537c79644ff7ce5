#include "replay/report.hpp"

#include <gmock/gmock.h>

#include "games/games.hpp"
#include "replay/example.hpp"

namespace estafette {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

const PlayedScript& reported_tutorial() {
    static const PlayedScript played = play_script(example_script("wellington-tutorial"));
    return played;
}

// The tutorial with only the notes that one seat may open.
Story tutorial_story_for(Seat reader) {
    Transcript transcript = reported_tutorial().transcript;
    for (WrittenEntry& entry : transcript.entries) {
        std::erase_if(entry.notes, [&](const Note& note) { return !reader || note.seat != reader; });
    }
    return story_of(transcript);
}

Words story_lines(const Story& story, StoryLine::Kind kind) {
    Words lines;
    for (const StoryEntry& entry : story) {
        for (const StoryLine& line : entry.lines) {
            if (line.kind == kind) lines.push_back(line.text);
        }
    }
    return lines;
}

class Report : public testing::Test {
protected:
    Report() {
        match.join(0, "up guards", "2026-07-03T09:00:00Z");
        match.join(1, "en avant", "2026-07-03T10:00:00Z");
    }

    Story story() { return story_of({box, match.founding(), match.take_written()}); }

    // What Ann is told if Britain has these choices, in a list too long to write out.
    std::string long_question(const std::vector<OrderParts>& choices) {
        Outlook outlook = match.outlook(0);
        outlook.questions = {{"q", pack.seat("britain"), Asking::Turn, "Well?", choices}};
        return questions_text(outlook);
    }

    OrderParts hill_to(const std::string& place, const std::string& ending = "") {
        return {"move Hill to " + place + ending, "move", pack.piece("hill"), {}, {}, pack.place(place)};
    }

    std::shared_ptr<const Box> box = box_with_scenario("wellington-1812");
    const Pack& pack = box->pack();
    Match match = Match::create(box,
                                {.game = "g1",
                                 .scenario = "wellington-1812",
                                 .players = {{"Ann", {pack.seat("britain"), pack.seat("spain")}},
                                             {"Bob", {pack.seat("sud"), pack.seat("nord")}}}},
                                "2026-07-03T08:00:00Z");
};

TEST_F(Report, ARollSaysWhoRolledHowManyDiceForWhatAndTheFaces) {
    const Story story = tutorial_story_for({});
    EXPECT_THAT(story_lines(story, StoryLine::Kind::Roll),
                Contains(testing::MatchesRegex("Britain rolls 11 dice for the siege of Ciudad Rodrigo.* \\(5 Wellington"
                                               ".*\\): 6 6 4 4 3 3 2 2 1 1 1")));
    for (const StoryEntry& entry : story) {
        for (const StoryLine& line : entry.lines) EXPECT_EQ(line.roll.has_value(), line.kind == StoryLine::Kind::Roll);
    }
    EXPECT_EQ(story_lines(story, StoryLine::Kind::Order).at(0), "Britain: play The Light Division on Wellington");
}

TEST_F(Report, OnlyASeatsOwnDrawsAreTold) {
    const Words spains = story_lines(tutorial_story_for(pack.seat("spain")), StoryLine::Kind::Private);
    EXPECT_THAT(spains, Contains("Spain draws " + card_text(pack[pack.card(16)]) + "."));
    EXPECT_THAT(spains, testing::Each(HasSubstr("Spain")));
    EXPECT_THAT(story_lines(tutorial_story_for({}), StoryLine::Kind::Private), IsEmpty());
}

TEST_F(Report, EntriesAboutTheGameItselfAreNotices) {
    match.take_back_step("The players agreed.", "2026-07-03T11:00:00Z");
    match.rekey("Restored from a backup.", "2026-07-03T12:00:00Z");
    match.submit(1, {}, "resign", "2026-07-03T13:00:00Z");
    const Story told = story();
    EXPECT_EQ(told.at(1).seq, 1);
    EXPECT_EQ(told.at(1).at, "2026-07-03T09:00:00Z");
    EXPECT_THAT(story_lines(told, StoryLine::Kind::Notice),
                ElementsAre(HasSubstr("is set up"), "Ann joins with the phrase \"up guards\".",
                            "Bob joins with the phrase \"en avant\".", HasSubstr("taken back. The players agreed."),
                            HasSubstr("Restored from a backup."), "Armée du Sud resigns.", "Armée du Nord resigns.",
                            StartsWith("The game is over.")));
}

TEST_F(Report, AnOutlookShowsTheBoardToAllAndAHandToItsOwner) {
    const std::string anns = outlook_text(match.outlook(0));
    const std::string spectators = outlook_text(match.outlook(std::nullopt));
    for (const std::string& text : {anns, spectators}) {
        EXPECT_THAT(text, HasSubstr("Year: 1812"));
        EXPECT_THAT(text, HasSubstr("  Ciudad Rodrigo: Wellington (5-9), 5 British\n"));
        EXPECT_THAT(text, Not(HasSubstr("Force Pool")));
    }
    EXPECT_THAT(anns, HasSubstr("You play Britain and Spain."));
    const Outlook outlook = match.outlook(0);
    const std::vector<Card>& hand = outlook.view.piles[pack[pack.seat("britain")].hand].cards;
    ASSERT_THAT(hand, Not(IsEmpty()));
    for (const Card card : hand) {
        EXPECT_THAT(anns, HasSubstr(card_text(pack[card])));
        EXPECT_THAT(spectators, Not(HasSubstr(card_text(pack[card]))));
    }
}

TEST_F(Report, WithTwoSeatsAskedEachLineNamesItsSeat) {
    Outlook outlook = match.outlook(0);
    outlook.questions = {{"a", pack.seat("britain"), Asking::Window, "Respond?", {{"pass"}}},
                         {"b", pack.seat("spain"), Asking::Window, "Respond?", {{"pass"}}}};
    EXPECT_EQ(questions_text(outlook), "To Britain: Respond?\n  Britain: pass\n\nTo Spain: Respond?\n  Spain: pass\n");
}

TEST_F(Report, ALongListIsSummarisedWithoutOfferingAnythingIllegal) {
    std::vector<OrderParts> choices{{"end", "end"}};
    for (const std::string place : {"Abrantes", "Badajoz", "Beja", "Faro"}) {
        if (place != "Faro") choices.push_back(hill_to(place));
        for (int number = 0; number <= (place == "Faro" ? 1 : 4); ++number) {
            choices.push_back(hill_to(place, " with " + std::to_string(number)));
        }
    }
    EXPECT_EQ(long_question(choices),
              "To Britain: Well?\n"
              "  end\n"
              "  move Hill to Abrantes\n"
              "  move Hill to Abrantes with 4\n"
              "      (number: 0 to 4; other places for these 2: Badajoz, Beja)\n"
              "  move Hill to Faro with 1\n"
              "      (number: 0 or 1)\n");
}

TEST_F(Report, ACardWithManyTargetsDoesNotCrowdOutTheNext) {
    std::vector<OrderParts> choices;
    for (char river = 'a'; river <= 'z'; ++river)
        choices.push_back({std::string("play Bridges over ") + river, "play", {}, Card(9), Place(river - 'a')});
    choices.push_back({"play Rally", "play", {}, Card(10)});
    EXPECT_THAT(long_question(choices),
                testing::EndsWith("  play Bridges over e\n      (and 21 more for this card)\n  play Rally\n"));
}

TEST(ReportText, AnOutcomeListsWhatWasDoneWhatWaitsAndWhatWasRefused) {
    EXPECT_EQ(outcome_text({{"pass"}, {"end"}, {{3, "fly", "No order begins so.", {"flag Beja", "end"}}}}),
              "Done:\n  pass\n\n"
              "Waiting, to go on if nobody interferes:\n  end\n\n"
              "Refused:\n  fly\n    Line 3: No order begins so. Try:\n      flag Beja\n      end\n");
}

TEST(ReportText, AParagraphIsFoldedByLettersNotBytes) {
    std::string accents;
    for (int i = 0; i < 68; ++i) accents += "é";
    EXPECT_EQ(folded(accents + " a b", "  ", "    "), "  " + accents + " a\n    b\n");
    EXPECT_EQ(folded(" "), "");
}

}  // namespace
}  // namespace estafette
