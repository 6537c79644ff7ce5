#include "cli/terminal.hpp"

namespace estafette {
namespace {

using testing::HasSubstr;

using ComputerInATerminal = Terminal;

TEST_F(ComputerInATerminal, ItMovesWithNoServer) {
    const Json created = run("new vittoria-20 --player Ann=french --player computer=allied --json").json();
    game = created["game"];
    const std::string code = created["invitations"][0]["code"];
    token = run("join " + game + " " + code + " --phrase 'vive le roi' --json").json()["token"];
    as_ann = game + " --token " + token;
    std::string told;
    for (int orders = 0; orders < 20 && told.find("  Britain: ") == std::string::npos; ++orders) {
        const Ran ran = run("order " + as_ann + " '" + first_choice() + "'");
        ASSERT_EQ(ran.code, 0) << ran.out << ran.err;
        told = ran.out;
    }
    EXPECT_THAT(told, HasSubstr("  Britain: "));
    expect_exit(1, "new open-table --player Ann=red --player computer=blue", "The computer cannot play");
    expect_exit(1, "replace " + game + " Computer computer", "has those seats already");
}

TEST_F(ComputerInATerminal, ASampleGameIsARecordThatCanBeImported) {
    const Ran ran = shell("estafette sample vittoria-20 --seed 3 >game.jsonl && estafette import game.jsonl");
    EXPECT_EQ(ran.code, 0) << ran.out;
    EXPECT_EQ(ran.err, "");
    EXPECT_THAT(ran.out, HasSubstr("Computer and Computer 2"));
    EXPECT_THAT(ran.out, testing::Not(HasSubstr("Not finished")));
    expect_exit(1, "sample open-table", "The computer cannot play");
}

}  // namespace
}  // namespace estafette
