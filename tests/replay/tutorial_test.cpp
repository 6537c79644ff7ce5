// The worked round of the Wellington play book. Every figure here is the book's.
#include <gmock/gmock.h>

#include "games/games.hpp"
#include "replay/audit.hpp"
#include "replay/example.hpp"
#include "replay/export.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class Tutorial : public ::testing::Test {
public:
    static std::string script() { return std::string(example_script("wellington-tutorial")); }
    static const PlayedScript& played() {
        static const PlayedScript whole = play_script(script());
        return whole;
    }
    static const Pack& pack() { return played().transcript.box->pack(); }

    // Stops just before the script's first line that begins so.
    void stop_before(const std::string& line) {
        const std::string text = script();
        ASSERT_NE(text.find("\n" + line), std::string::npos);
        table = play_script(text.substr(0, text.find("\n" + line))).end.table;
    }

    static std::vector<int> pools(const std::string& purpose) {
        std::vector<int> counts;
        for (const WrittenEntry& written : played().transcript.entries) {
            for (const Event& event : read_entry(pack(), written).events) {
                const auto* roll = std::get_if<Roll>(&event);
                if (roll != nullptr && roll->purpose.starts_with(purpose))
                    counts.push_back(static_cast<int>(roll->dice.size()));
            }
        }
        return counts;
    }

    [[nodiscard]] int sp(const char* troops, const char* place) const {
        return table.troops(pack().troop(troops), pack().place(place));
    }
    [[nodiscard]] std::string at(const char* leader) const { return pack()[table.place_of(pack().piece(leader))].name; }
    [[nodiscard]] std::string flag(const char* place) const {
        return pack()[Seat(table.marker(pack().marker("control"), pack().place(place)) - 1)].id;
    }
    [[nodiscard]] std::vector<int> each_power(const std::string& track) const {
        std::vector<int> values;
        for (const SeatInfo& seat : pack().seats) values.push_back(table.track(pack().track(seat.id + "-" + track)));
        return values;
    }
    [[nodiscard]] std::vector<int> cards(const char* pile) const {
        std::vector<int> numbers;
        for (const Card card : table.cards_in(pack().pile(pile))) numbers.push_back(pack()[card].printed_number);
        return numbers;
    }

    Table table = played().end.table;
};

TEST_F(Tutorial, ThePoolsAreTheBooks) {
    EXPECT_THAT(pools("the siege of Ciudad Rodrigo"), ElementsAre(11, 3, 13, 3, 8, 3));
    EXPECT_THAT(pools("the battle of Valladolid"), ElementsAre(4, 6, 1, 5));
    EXPECT_THAT(pools("the battle of Salamanca"), ElementsAre(13, 7));
    EXPECT_THAT(pools("attrition"), ElementsAre());
}

TEST_F(Tutorial, TheFirstAssaultCostsOneSp) {
    stop_before("Britain: bombard");
    EXPECT_EQ(sp("british", "Ciudad Rodrigo"), 4);
    EXPECT_EQ(flag("Ciudad Rodrigo"), "nord");
}

TEST_F(Tutorial, TheSecondTakesCiudadRodrigoForSpainWithAResource) {
    stop_before("Britain: move Wellington to Almaraz");
    EXPECT_THAT((std::array{sp("british", "Ciudad Rodrigo"), sp("spanish", "Ciudad Rodrigo")}), ElementsAre(3, 1));
    EXPECT_EQ(flag("Ciudad Rodrigo"), "spain");
    EXPECT_THAT(each_power("resources"), ElementsAre(2, 1, 1, 2));
}

TEST_F(Tutorial, TheGarrisonOfAlmarazEvades) {
    stop_before("Britain: play Portuguese Unrest");
    EXPECT_THAT((std::array{sp("nord", "Talavera de la Reina"), sp("british", "Almaraz")}), ElementsAre(2, 3));
}

TEST_F(Tutorial, TheMobDrivesMarmontToSalamanca) {
    stop_before("Nord: intercept with Clausel");
    EXPECT_THAT((std::array{sp("spanish", "Valladolid"), sp("nord", "Salamanca"), sp("british", "Salamanca")}),
                ElementsAre(1, 2, 5));
    EXPECT_EQ(flag("Valladolid"), "spain");
    EXPECT_EQ(at("marmont"), "Salamanca");
}

TEST_F(Tutorial, SalamancaIsAFlagOverrunWithoutLootAndTheLastCpGoesOnAConvoy) {
    stop_before("Britain: end");
    EXPECT_THAT((std::array{sp("british", "Salamanca"), sp("nord", "Salamanca"), sp("british", "Valencia"),
                            sp("british", "Portsmouth")}),
                ElementsAre(4, 0, 1, 1));
    EXPECT_THAT((std::array{at("marmont"), at("clausel"), flag("Salamanca")}),
                ElementsAre("Force Pool", "Avila", "britain"));
    EXPECT_THAT(each_power("resources"), ElementsAre(2, 1, 1, 2));
    EXPECT_EQ(table.track(pack().track("cp")), 0);
}

TEST_F(Tutorial, SpainBuildsAndFlagsAfterTheItalianAdventure) {
    stop_before("Nord: play Afrancesados");
    EXPECT_THAT((std::array{sp("british", "Palma"), sp("spanish", "Ciudad Rodrigo")}), ElementsAre(0, 3));
    EXPECT_EQ(flag("Almaraz"), "spain");
    EXPECT_THAT(cards("discards"), ElementsAre(16));
}

TEST_F(Tutorial, JosephRetakesCiudadRodrigo) {
    EXPECT_THAT((std::array{at("joseph"), at("clausel"), at("wellington"), at("de-espana"), at("beresford")}),
                ElementsAre("Ciudad Rodrigo", "Madrid", "Salamanca", "Force Pool", "Lisbon"));
    EXPECT_THAT((std::array{sp("nord", "Ciudad Rodrigo"), sp("spanish", "Ciudad Rodrigo"), sp("nord", "Madrid"),
                            sp("nord", "Toledo"), sp("nord", "Talavera de la Reina"), sp("british", "Lisbon")}),
                ElementsAre(4, 0, 3, 1, 0, 0));
    EXPECT_THAT((std::array{flag("Ciudad Rodrigo"), flag("Almaraz"), flag("Salamanca"), flag("Valladolid")}),
                ElementsAre("nord", "nord", "britain", "spain"));
    EXPECT_THAT(each_power("resources"), ElementsAre(2, 1, 0, 4));
    EXPECT_THAT(each_power("keys"), ElementsAre(6, 7, 4, 7));
}

TEST_F(Tutorial, SudEndsWithSevenCardsAgainstBritainsSixAndMayPreempt) {
    EXPECT_THAT(cards("sud"), ElementsAre(38, 39, 59, 78, 86, 103, 109));
    EXPECT_THAT(cards("britain"), ElementsAre(6, 10, 29, 83, 84, 93));
    EXPECT_THAT(cards("spain"), ElementsAre(20, 37, 40, 41, 89));
    EXPECT_THAT(cards("nord"), ElementsAre(47, 101));
    EXPECT_THAT(cards("in-play"), ElementsAre(23, 26, 98));
    EXPECT_NO_THROW(play_script(script() + "Sud: preempt"));
    EXPECT_EQ(play_script(script() + "Sud: pass").end.table.track(pack().track("cp")), 2);
}

TEST_F(Tutorial, TheScriptFailsIfTheRefereeWantsAnotherNumberOfDice) {
    std::string text = script();
    text.replace(text.find("dice 6 6 4 4 3 3 2 2 1 1 1"), 6, "dice");
    EXPECT_THAT([&] { play_script(text); },
                ThrowsMessage<Refusal>(HasSubstr("wants 11 dice for the siege of Ciudad Rodrigo, round 1")));
}

TEST_F(Tutorial, ItsRecordAuditsAndSaysThatTheDiceWereScripted) {
    EXPECT_THAT(played().transcript.entries.front().line, HasSubstr(R"("scripted":true)"));
    const Audit audit = audit_record(export_record(played().transcript));
    EXPECT_FALSE(audit.fault);
    EXPECT_THAT(audit_text(audit), HasSubstr("The dice were scripted"));
    EXPECT_THAT(audit_text(audit), HasSubstr("the same facts follow"));
}

}  // namespace
}  // namespace estafette
