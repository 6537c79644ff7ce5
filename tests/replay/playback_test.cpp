#include "replay/playback.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "replay/example.hpp"
#include "replay/export.hpp"
#include "replay/import.hpp"
#include "replay/moment.hpp"
#include "replay/timeline.hpp"
#include "support/sitting.hpp"
#include "support/skirmish.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

// Plays on at random, and gives the table after each message, by entry.
std::map<int, Table> tables_until(Sitting& game, int entries) {
    std::map<int, Table> tables;
    game.play_until([&] {
        tables.insert_or_assign(game.match.now().seq, game.table());
        return game.match.now().seq >= entries;
    });
    return tables;
}

TEST(Playback, AFinishedRecordShowsEachPositionAsEachSeatSawIt) {
    Sitting game(skirmish::box(), "skirmish", 3);
    const std::map<int, Table> tables = tables_until(game, 1000);
    ASSERT_GT(tables.size(), 40);
    const auto playback = record_playback(read_record(export_record(game.transcript()), skirmish::open));
    EXPECT_TRUE(playback->entitlement().sees_all());
    for (const auto& [seq, table] : tables) {
        for (const Seats eyes : {Seats::all_seeing(), Seats{game.pack().seat("blue")}, Seats()}) {
            ASSERT_EQ(view_json(playback->frame(seq, eyes).view), view_json(view_of(table, eyes))) << seq;
        }
    }
}

TEST(Playback, AnUnfinishedRecordShowsExactlyWhatASpectatorSaw) {
    Sitting game(box_with_scenario("wellington-1812"), "wellington-1812", 6);
    const std::map<int, Table> tables = tables_until(game, 70);
    const Importable ready = prepare_import(export_record(game.transcript({game.pack().seat("spain")})));
    EXPECT_EQ(ready.record, export_record(game.transcript({})));
    const auto playback = record_playback(read_record(ready.record));
    EXPECT_TRUE(playback->entitlement().empty());
    for (const auto& [seq, table] : tables) {
        ASSERT_EQ(view_json(playback->frame(seq, {}).view), view_json(view_of(table, {}))) << seq;
    }
}

TEST(Playback, AnUnfinishedRecordWithFaceDownPiecesIsRefused) {
    Sitting game(skirmish::box(), "skirmish", 3);
    EXPECT_THROW(record_playback(game.transcript({})), Refusal);
}

// Entries with only what a chronicle reads.
class Chronicling : public testing::Test {
protected:
    void add(const std::string& fields) {
        transcript.entries.push_back({static_cast<int>(transcript.entries.size()), "{" + fields + "}"});
        chronicle.read(transcript);
    }
    void add_facts(const std::string& facts) { add(R"("type": "ordered", "seat": "red", "facts": [)" + facts + "]"); }
    static std::string told(const std::string& topic) {
        return R"({"do": "tell", "text": "Words.", "place": "0201", "topic": ")" + topic + "\"}";
    }
    void SetUp() override { add(R"("type": "created")"); }

    static std::shared_ptr<const Box> charted_box() {
        Json pack = Json::parse(skirmish::pack_text);
        pack["tracks"][2]["chart"] = "Score";
        return skirmish::open(pack.dump());
    }
    Transcript transcript{charted_box(), {.scenario = "skirmish"}};
    Chronicle chronicle;
};

TEST_F(Chronicling, AStepStopsWhereTheLastPhaseIsSummedUp) {
    for (const char* topic : {"turn", "card", "combat", "phase", "card", "turn", ""}) add_facts(told(topic));
    using Kind = Chronicle::Landmark::Kind;
    EXPECT_EQ(chronicle.stops(Kind::Turn), std::vector({1, 6}));
    EXPECT_EQ(chronicle.stops(Kind::Phase), std::vector({1, 4, 6}));
    EXPECT_EQ(chronicle.stops(Kind::CardPlay), std::vector({2, 5}));
    EXPECT_EQ(chronicle.scene(3).combats, std::vector{transcript.box->pack().place("0201")});
    EXPECT_EQ(chronicle.phase_of(3).first, 2);
    EXPECT_EQ(chronicle.phase_of(3).last, 4);
}

TEST_F(Chronicling, TheTimelineNamesAYearOnceAndThenItsMonths) {
    for (const char* turn : {"November 1809", "December 1809", "January 1810"}) {
        add_facts(std::string(R"({"do": "tell", "topic": "turn", "text": ")") + turn + "\"}");
    }
    add_facts("");
    const std::string svg = timeline_svg(transcript.box->pack(), chronicle, 0, "");
    for (const char* name : {">1809<", ">Dec<", ">1810<"}) EXPECT_NE(svg.find(name), std::string::npos) << name;
}

TEST_F(Chronicling, ARetreatLastsUntilTheNextSentenceAndAnUndoIsNoMarch) {
    const std::string march = R"({"do": "move", "piece": "hussars", "from": "0101", "to": "0102"})";
    add_facts(joined({told("retreat"), march, told("phase"), march}, ","));
    ASSERT_EQ(chronicle.scene(1).moves.size(), 2);
    EXPECT_TRUE(chronicle.scene(1).moves[0].retreat);
    EXPECT_FALSE(chronicle.scene(1).moves[1].retreat);

    add(R"("type": "undone", "back_to": 0, "facts": [)" + march + "]");
    EXPECT_TRUE(chronicle.scene(2).moves.empty());
    EXPECT_FALSE(chronicle.scene(2).next.phase);
}

TEST_F(Chronicling, OnlyARulingThatTakesEffectGoesBack) {
    const std::string ruling = R"("ruling": 1, "player": "Ann", "changes": [], "back_to": 1)";
    add_facts(told("turn"));
    add_facts(told("turn"));
    add(R"("type": "proposed", )" + ruling);
    add(R"("type": "ruled", )" + ruling);
    EXPECT_EQ(chronicle.scene(3).next, chronicle.scene(2).next);
    EXPECT_EQ(chronicle.scene(4).next, chronicle.scene(1).next);
    EXPECT_EQ(chronicle.stops(Chronicle::Landmark::Kind::Ruling), std::vector{4});
}

TEST_F(Chronicling, AChartHasATracksValueAtTheEndOfEachEntryThatChangedIt) {
    const auto score = [](int value) { return dump_json({{"do", "track"}, {"track", "score"}, {"value", value}}); };
    add_facts(score(4) + "," + score(7));
    add_facts(score(9) + "," + score(7));
    add_facts(score(-2));
    ASSERT_EQ(chronicle.series().size(), 1);
    EXPECT_EQ(chronicle.series()[0].readings, (std::vector<Chronicle::Series::Reading>{{0, 0}, {1, 7}, {3, -2}}));
}

TEST(Moments, TheWorkedExamplesMarchesAndRetreatsAreArrows) {
    const Transcript example = play_script(example_script("wellington-tutorial")).transcript;
    const Pack& pack = example.box->pack();
    const auto playback = record_playback(example);
    Chronicle chronicle;
    chronicle.read(example);
    std::set<std::string> arrows;
    for (int seq = 0; seq <= chronicle.last(); ++seq) {
        for (const MapArrow& arrow : moment_of(*playback, chronicle, seq, {}).marks.arrows) {
            const char* verb = arrow.kind == MapArrow::Kind::Retreat ? " back to " : " to ";
            arrows.insert(pack[arrow.seat].id + " " + pack[arrow.from].name + verb + pack[arrow.to].name);
        }
    }
    for (const char* known :
         {"nord Madrid to Toledo", "nord Almaraz to Ciudad Rodrigo", "nord Valladolid back to Salamanca"})
        EXPECT_TRUE(arrows.contains(known)) << known;
}

TEST(Moments, ASeatsCommentaryHasItsOwnCardsAndNoOthers) {
    Sitting game(skirmish::box(), "skirmish", 3);
    const int deal = game.match.now().seq;
    game.send("red", "resign");
    const auto playback = record_playback(game.transcript());
    Chronicle chronicle;
    chronicle.read(game.transcript());
    const auto draws_told = [&](Seats eyes) {
        Words seats;
        const Moment moment = moment_of(*playback, chronicle, deal, eyes);
        for (const StoryLine& line : moment.passage.at(deal).lines) {
            if (line.kind == StoryLine::Kind::Private) seats.push_back(game.pack()[line.seat].id);
        }
        return joined(seats);
    };
    EXPECT_EQ(draws_told(Seats::all_seeing()), "red blue green");
    EXPECT_EQ(draws_told({game.pack().seat("blue")}), "blue");
    EXPECT_EQ(draws_told({}), "");
}

}  // namespace
}  // namespace estafette
