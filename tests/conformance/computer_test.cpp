// What the computer must do in every refereed scenario.
#include <gmock/gmock.h>

#include <cstdlib>

#include "computer/contest.hpp"
#include "conformance/rearrange.hpp"
#include "games/games.hpp"
#include "support/sitting.hpp"

namespace estafette {
namespace {

std::vector<std::string> refereed_scenarios() {
    std::vector<std::string> ids;
    for (const auto& box : built_in_boxes()) {
        if (box->rules().free_orders() != nullptr) continue;
        for (const Scenario& scenario : box->pack().scenarios) ids.push_back(scenario.id);
    }
    return ids;
}

class Computer : public ::testing::TestWithParam<std::string> {
public:
    const std::shared_ptr<const Box> box = box_with_scenario(GetParam());
    const Pack& pack = box->pack();

    // Optional rules bring in cards and face-down pieces.
    [[nodiscard]] RuleChoices every_rule() const {
        RuleChoices chosen;
        for (const OptionalRule* rule : optional_rules_of(pack, GetParam())) chosen[rule->id] = true;
        return chosen;
    }
    // How far a recorded game is played.
    [[nodiscard]] int recorded_orders() const {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread.
        if (std::getenv("ESTAFETTE_WHOLE_GAMES") != nullptr) return 100'000;
        return pack.places.size() <= 1500 && pack.scenarios.size() <= 2 ? 120 : 40;
    }
};

TEST_P(Computer, FinishesAGameAgainstItselfAndASeedRepeatsIt) {
    const auto game = [&] {
        Table table = starting_table(pack, GetParam(), every_rule());
        const Contest contest = play_contest(*box, table, Pace::Brisk, {Seats::all_seeing(), 25}, 1);
        EXPECT_EQ(contest.spoiled, 0);
        EXPECT_GT(contest.work, 0);
        return table;
    };
    EXPECT_TRUE(game() == game());
}

// The twin has other hidden cards and pieces, and other dice to come. At strict pace nothing else depends on those.
TEST_P(Computer, GivesLegalOrdersThatDoNotChangeWithWhatItsSeatMayNotSee) {
    // With a short chain of dice, a whole campaign would stop for fresh phrases.
    Sitting sitting(box, GetParam(), 1, Pace::Strict, {}, usual_chain_length, every_rule());
    const Sitting stranger(box, GetParam(), 2, Pace::Strict, {}, usual_chain_length, every_rule());
    Random random(1);
    int rearranged = 0;
    int with_things_hidden = 0;
    for (int given = 0; given < recorded_orders() && !sitting.over(); ++given) {
        const Seat seat = sitting.match.open_questions().at(0).seat;
        const std::string order = sitting.match.computer_order(seat, given, 25);
        const Match changed = with_rearranged_twin(sitting.match, seat, random).second;
        const Match twin = match_from(changed, changed.history().step(), stranger.match.secrets());
        ASSERT_EQ(twin.computer_order(seat, given, 25), order) << "order " << given;
        rearranged += twin.now().table == sitting.table() ? 0 : 1;
        const Table redealt_table = redealt(sitting.table(), {seat}, [&](int count) { return random.below(count); });
        with_things_hidden += redealt_table == sitting.table() ? 0 : 1;
        ASSERT_EQ(sitting.send(pack[seat].id, order).done.size(), 1U) << order;
    }
    EXPECT_GT(with_things_hidden, 0);
    EXPECT_GE(3 * rearranged, with_things_hidden);
}

INSTANTIATE_TEST_SUITE_P(Scenarios, Computer, ::testing::ValuesIn(refereed_scenarios()), [](const auto& scenario) {
    std::string name = scenario.param;
    std::ranges::replace(name, '-', '_');
    return name;
});

}  // namespace
}  // namespace estafette
