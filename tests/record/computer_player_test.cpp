#include "record/computer_player.hpp"

#include <gmock/gmock.h>

#include "record/skirmishes.hpp"

namespace estafette {
namespace {

using testing::HasSubstr;
using testing::Not;

Sitting against_computer(int seed = 1) {
    return {
        skirmish::box(), "skirmish", seed, Pace::Brisk, {{"Ann", {Seat(0)}}, {"Computer", {Seat(1), Seat(2)}, true}}};
}

void let_computer_move(Match& match, const ComputerPlayer& player = {}) {
    while (const std::optional<ComputerDuty> duty = computer_duty(match)) player.discharge(match, *duty, Sitting::time);
}

// Its orders and dice.
Words course_of_seeded_game(std::uint64_t seed) {
    Match match = seeded_match(skirmish::box(), "skirmish", {}, seed, Sitting::signer().public_key(), Sitting::time);
    let_computer_move(match, {.log = [](const std::string& line) { ADD_FAILURE() << line; }});
    EXPECT_EQ(match.now().status(), Status::Finished);
    Words course;
    for (const WrittenEntry& written : match.take_written()) {
        const Json line = parse_json(written.line, "An entry");
        course.push_back(line.value("order", "") + dump_json(line.value("rolls", Json())));
    }
    return course;
}

TEST(TheComputerAsAPlayer, PlaysTheSameGameFromTheSameSeed) {
    const Words course = course_of_seeded_game(1);
    EXPECT_EQ(course, course_of_seeded_game(1));
    EXPECT_NE(course, course_of_seeded_game(2));
}

TEST(TheComputerAsAPlayer, IsMarkedInTheRecordAndNoPersonHasItsName) {
    Sitting game = against_computer();
    EXPECT_THAT(game.entries().front().line,
                HasSubstr(R"({"name":"Computer","seats":["blue","green"],"computer":true})"));
    for (const std::string name : {"Computer", "the COMPUTER", "Cómputer 2", "computer2"}) {
        EXPECT_THROW(Sitting(skirmish::box(), "skirmish", 1, Pace::Brisk, {{name, {Seat(0), Seat(1), Seat(2)}}}),
                     Refusal)
            << name;
        EXPECT_THROW(game.match.check_successor(name), Refusal) << name;
    }
}

TEST(TheComputerAsAPlayer, TakesOverWithoutStandingOrdersAndGivesTheSeatBack) {
    Sitting game = skirmish_with(true, false);
    ASSERT_TRUE(game.send("blue", "pass until my move").taken());
    game.match.give_to_computer(1, "Blue asked for that.", Sitting::time);
    EXPECT_THAT(game.entries().back().line, HasSubstr(R"("successor":"Computer","computer":true,"why":"Blue asked)"));
    EXPECT_TRUE(game.outlook("blue").standing.empty());
    game.match.give_to_computer(2, "So did Green.", Sitting::time);
    EXPECT_EQ(game.match.now().names, (Words{"Red", "Computer", "Computer 2"}));
    game.match.replace(1, "Bea", Sitting::time);
    game.play_until([&] { return game.match.history().base().seq > 12; });
    const Match reloaded = game.reloaded();
    EXPECT_FALSE(reloaded.is_computer(1));
    EXPECT_TRUE(reloaded.is_computer(2));
}

TEST(TheComputerAsAPlayer, GivesAPhraseThatTheHostCannotChoose) {
    Sitting game = against_computer();
    game.match.rekey("A test.", Sitting::time);
    let_computer_move(game.match);
    const Era& era = game.match.now().eras.back();
    EXPECT_EQ(era.phrases, (Words{"", era.commitments.dice.substr(0, 16)}));
}

TEST(TheComputerAsAPlayer, AgreesToGoBackOverAnOrderThatItHasAnswered) {
    Sitting game = against_computer();
    const Table before = game.table();
    game.send("red", "attack scouts");
    let_computer_move(game.match);
    ASSERT_EQ(game.match.now().tally.rolls, 1);
    const std::string hint = "propose go back to before my last order";
    EXPECT_THAT(game.send("red", "undo").refused.at(0).reason, HasSubstr(hint));
    ASSERT_TRUE(game.send("red", hint).taken());
    let_computer_move(game.match);
    EXPECT_FALSE(game.match.now().proposal);
    EXPECT_EQ(game.table(), before);
}

TEST(TheComputerAsAPlayer, ResignsWhenThePeopleOnItsSideHave) {
    Sitting game(skirmish::box(), "skirmish", 1, Pace::Brisk,
                 {{"Ann", {Seat(0)}}, {"Bob", {Seat(1)}}, {"Computer", {Seat(2)}, true}});
    EXPECT_FALSE(computer_duty(game.match));
    game.send("blue", "resign");
    let_computer_move(game.match);
    EXPECT_EQ(game.match.now().result.value().winner, game.pack().side("west"));
}

TEST(TheComputerAsAPlayer, FallsBackOnALegalOrderAndLogsNoSecret) {
    for (const bool throws : {true, false}) {
        Sitting game = against_computer();
        game.send("red", "end");
        std::string log;
        let_computer_move(game.match, {[&](const std::string& line) { log += line; },
                                       [&](const Match&, Seat, std::uint64_t) -> std::string {
                                           if (throws) throw std::runtime_error("it holds Ambush");
                                           return "play Ambush";
                                       }});
        EXPECT_EQ(game.table().track(game.pack().track("turn")), 4);
        EXPECT_THAT(log, HasSubstr(throws ? "its search failed" : "its order was refused"));
        EXPECT_THAT(log, Not(HasSubstr("Ambush")));
    }
}

}  // namespace
}  // namespace estafette
