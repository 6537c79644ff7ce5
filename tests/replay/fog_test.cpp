// Two games of Albion 20 that differ only in which face-down counters are dummies.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "games/games.hpp"
#include "replay/export.hpp"
#include "replay/map_svg.hpp"
#include "replay/report.hpp"
#include "support/scripted_match.hpp"
#include "table/optional_rules.hpp"

namespace estafette {
namespace {

// Hashes and nonces differ between any two games.
std::string without_hashes(const std::string& text) {
    std::string kept;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_not_of("0123456789abcdef", at), text.size());
        kept += end - at < 12 ? text.substr(at, end - at + 1) : "#";
        at = end + 1;
    }
    return kept;
}

class FoggyGame {
public:
    explicit FoggyGame(bool swapped) : swapped_(swapped) {
        Table table = starting_table(pack_, "albion-20", {{"fog-of-war", true}});
        const Piece spare = pack_.piece("allied-dummy-1");
        table.apply(PieceMoved{spare, table.place_of(spare), pack_.pool});
        for (const char* id : {"guard", "iii", "iv", "v", "vi", swapped ? "allied-dummy-2" : "kent"})
            luck_.draws.push_back(pack_.piece(id).index);
        match_.emplace(scripted_match(box_, "albion-20", table, luck_, Pace::Strict));
    }

    // "A" is Kent in one game and a dummy in the other, and "B" the reverse.
    void british(const std::string& text) {
        std::string orders;
        for (const std::string& word : words_of(text)) {
            const bool named = word == "a" || word == "b";
            const std::string name = (word == "a") != swapped_ ? "Kent" : "Dummy 2";
            orders += word == "then" ? ";" : " " + (named ? name : word);
        }
        send("allied", orders);
    }
    void screen_ld() {
        luck_.draws.push_back(pack_.piece(swapped_ ? "allied-dummy-1" : "ld").index);
        send("allied", fmt::format("screen LD; place {} at 0305; end", swapped_ ? "Dummy 1" : "LD"));
    }
    void send(const char* seat, const std::string& text) {
        for (const Returned& refused : match_->submit(pack_.seat(seat).index, {}, text, "2026-01-01T00:00:00Z").refused)
            ADD_FAILURE() << text << ": " << sentence_of(refused);
        for (WrittenEntry& entry : match_->take_written()) {
            std::erase_if(entry.notes, [](const Note& note) { return note.seat != Seat(french); });
            entries_.push_back(std::move(entry));
        }
    }

    // Views, choices with their odds, reports, pictures, frames, the export, previews and refusals.
    [[nodiscard]] std::string all_that_france_can_learn() const {
        const Outlook outlook = match_->outlook(french);
        const Transcript transcript{box_, match_->founding(), entries_};
        std::string learnt = dump_json(outlook_json(outlook)) + outlook_text(outlook) + map_position_svg(outlook.view) +
                             dump_json(outlook_json(frame_of(box_, match_->founding(), match_->now(), {}, false))) +
                             story_text(story_of(transcript)) + export_record(transcript);
        for (const char* probe :
             {"move Kent to 1306", "move British Dummy 2 to 1306", "move II to 1306", "move II to 1405",
              "move II to 1405; attack 1306 with II; advance II; end", "attack 1306 with II"})
            learnt += dump_json(preview_json(match_->preview(french, Seat(french), probe), ""));
        return without_hashes(learnt);
    }

private:
    static constexpr int french = 0;
    bool swapped_;
    std::shared_ptr<const Box> box_ = box_with_scenario("albion-20");
    const Pack& pack_ = box_->pack();
    LoadedDice luck_;
    std::optional<Match> match_;
    std::vector<WrittenEntry> entries_;
};

TEST(FogOfWar, NothingTellsADummyFromACorpsUntilTheRulesRevealIt) {
    std::array games{FoggyGame(false), FoggyGame(true)};
    const auto alike_after = [&](const std::function<void(FoggyGame&)>& act) {
        std::ranges::for_each(games, act);
        return games[0].all_that_france_can_learn() == games[1].all_that_france_can_learn();
    };
    const auto british = [&](const char* text) { return alike_after([&](FoggyGame& game) { game.british(text); }); };
    const auto france = [&](const char* text) {
        return alike_after([&](FoggyGame& game) { game.send("french", text); });
    };

    EXPECT_TRUE(british("place LD at 0304 then place SD1 at 0311 then place A at 1106 then place B at 1005"));
    EXPECT_TRUE(
        france("land at Deal; place II at 1907; place Legion at 2108; place Dummy at 2107; move II to 1805; end"));
    EXPECT_TRUE(british("move A to 1205 then move B to 1004"));
    EXPECT_TRUE(france("pass; move II to 1605; end"));
    EXPECT_TRUE(british("move A to 1306 then end"));
    EXPECT_TRUE(france("end"));
    EXPECT_TRUE(british("end"));
    EXPECT_TRUE(france("end"));
    EXPECT_TRUE(alike_after([](FoggyGame& game) { game.screen_ld(); }));
    EXPECT_TRUE(france("move II to 1405; attack 1306 with II; end"));
    EXPECT_FALSE(british("stand"));
}

}  // namespace
}  // namespace estafette
