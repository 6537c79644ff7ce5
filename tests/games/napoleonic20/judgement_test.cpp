// The computer's choices in set positions.
#include "computer/contest.hpp"
#include "games/napoleonic20/field.hpp"
#include "table/sight.hpp"

namespace estafette::napoleonic20 {
namespace {

using ::testing::Contains;
using ::testing::Not;

// To the open question, which must be the first of its step.
std::string computer_order(const Field& field) {
    const Retrace retrace = [&](Table& scratch, Driver& trial) {
        scratch = field.table;
        Referee(field.box, scratch, field.pace, trial).run_step();
    };
    Search search(field.box, field.pace, {.seed = 1});
    return field.box.language().text_of(search.choose(field.table, field.open, retrace));
}

// Plays the computer's orders up to its next "end", which is not given, and returns them.
Words computer_orders(Field& field) {
    Words orders;
    for (field.play("");; field.play(orders.back())) {
        const std::string order = computer_order(field);
        if (order == "end") return orders;
        orders.push_back(order);
    }
}

class Napoleonic20Computer : public Napoleonic20 {};

TEST_F(Napoleonic20Computer, BringsTwoUnitsAgainstOneAndDeclaresOneBattle) {
    deploy("light 0808 third 0809 south-1 1008");
    computer_orders(*this);
    EXPECT_EQ(distance("light", "1008"), 1);
    EXPECT_EQ(distance("third", "1008"), 1);
    play("end");
    EXPECT_THAT(computer_orders(*this),
                ::testing::IsSupersetOf({"attack 1008 with Light Division", "attack 1008 with 3rd Division"}));
}

TEST_F(Napoleonic20Computer, RefusesAHopelessAttack) {
    deploy("longa 0707 south-5-6 0507");
    computer_orders(*this);
    EXPECT_GT(distance("longa", "0507"), 1);
}

TEST_F(Napoleonic20Computer, TakesAnUndefendedObjectiveBeforeNight) {
    deploy("ksg 1708 light 0404");
    to_move("french", 5);
    computer_orders(*this);
    EXPECT_EQ(at("ksg"), "1808");
}

TEST_F(Napoleonic20Computer, ForcesAMarchOnlyToReachSomething) {
    deploy("light 0404 south-1 2013");
    EXPECT_THAT(computer_orders(*this), Not(Contains("force march")));
    deploy("light 1509 south-1 0101");
    mark("done", "light", 0);
    set("moves", 0);
    set_morale(7, 1);
    play("");
    EXPECT_EQ(computer_order(*this), "force march");
}

TEST_F(Napoleonic20Computer, RestsForALullWhenMoraleIsLow) {
    deploy("light 0404 third 0405 fourth 0406 fifth 0407 south-1 2013");
    set_morale(2, 7);
    EXPECT_LE(computer_orders(*this).size(), 2);
}

TEST_F(Napoleonic20Computer, UsesAnEventToRally) {
    deploy("light 0404 south-1 2013");
    put("third", "Broken");
    give("allied-events", {8});
    play("");
    EXPECT_THAT(computer_order(*this), ::testing::StartsWith("rally 3rd Division at"));
}

class Albion20Computer : public Field {
public:
    Albion20Computer() : Field(box_with_scenario("albion-20"), "albion-20") { clear_for("french", 4); }
};

TEST_F(Albion20Computer, MarchesOnLondon) {
    deploy("ii 0304 kent 1812");
    EXPECT_THAT(computer_orders(*this), Contains("exit II Corps to London"));
}

TEST_F(Albion20Computer, SmashesAnUnguardedLandingSite) {
    deploy("kent 1909 ii 0802");
    mark("loc", "2108", pack.seat("french").index + 1);
    to_move("allied", 4);
    computer_orders(*this);
    EXPECT_EQ(at("kent"), "2108");
}

// A sample may put a dummy among the corps that wait to cross, and one of those on the map.
TEST(Albion20, TheComputerPlaysOnFromAnyDealOfTheFaceDownCounters) {
    const std::shared_ptr<const Box> box = box_with_scenario("albion-20");
    const Pack& pack = box->pack();
    const Contestants both{.computers = {Seat(0), Seat(1)}, .effort = 25};
    std::optional<Table> misdealt;
    Contestants watched = both;
    Random random(1);
    watched.watch = [&](const Table& table, const Question& question, const Order& /*order*/) {
        if (misdealt || question.kind != Asking::Turn || Stage(table.track(pack.track("stage"))) != Stage::Movement)
            return;
        Table sample = redealt(table, {pack.seat("allied")}, [&](int count) { return random.below(count); });
        if (sample.place_of(pack.piece("french-dummy-1")) == pack.place("Reinforcement Pool")) misdealt = sample;
    };
    Table table = starting_table(pack, "albion-20", {{"fog-of-war", true}, {"cadres", true}, {"militia", true}});
    EXPECT_EQ(play_contest(*box, table, Pace::Strict, watched, 1).spoiled, 0);
    ASSERT_TRUE(misdealt);
    EXPECT_EQ(play_contest(*box, *misdealt, Pace::Brisk, both, 2).spoiled, 0);
}

}  // namespace
}  // namespace estafette::napoleonic20
