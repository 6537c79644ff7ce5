#include "cli/terminal.hpp"

namespace estafette {
namespace {

class Tools : public Terminal {
protected:
    Json selfplay(const std::string& options) {
        const Ran ran = run("selfplay wellington-1812 --json " + options);
        EXPECT_EQ(ran.code, 0) << ran.err;
        Json json = ran.json();
        EXPECT_EQ(json.erase("seconds"), 1);
        return json;
    }
};

TEST_F(Tools, AnExportedRecordPassesTheAuditAndAnAlteredOneFails) {
    start();
    EXPECT_EQ(run("export " + game + " | estafette audit -").code, 0);
    EXPECT_EQ(run("export " + game + " | sed 's/up guards/up guard/' | estafette audit -").code, 1);
    EXPECT_EQ(run("audit -", "").code, 1);
    expect_exit(1, "audit missing.jsonl", "missing.jsonl cannot be read");
}

TEST_F(Tools, ASavedReceiptIsCheckedAgainstTheRecord) {
    start();
    ASSERT_EQ(run("export " + game + " >early").code, 0);
    ASSERT_EQ(run("order " + as_ann + " --seat spain resign >saved; estafette export " + game + " >late").code, 0);
    EXPECT_EQ(run("audit --receipt saved late").code, 0);
    EXPECT_EQ(run("audit --receipt saved early").code, 1);
    folder.write("letter", "Dear Ann,\n");
    expect_exit(1, "audit late --receipt letter", "letter holds no receipt");
}

TEST_F(Tools, TheExampleIsARecordWhoseDiceAreSaidToBeScripted) {
    const Ran audited = run("example wellington-tutorial | estafette audit -");
    EXPECT_EQ(audited.code, 0) << audited.out << audited.err;
    EXPECT_THAT(audited.out, testing::HasSubstr("scripted"));
    EXPECT_EQ(run("example wellington-tutorial --script | cmp - '" ESTAFETTE_SOURCE_DIR
                  "/adjudicator/games/wellington/data/wellington-tutorial.script'")
                  .code,
              0);
    expect_exit(1, "example chess", "wellington-tutorial");
}

TEST_F(Tools, SelfPlayGivesEachGameTheNextSeed) {
    const Json both = selfplay("--games 2 --seed 010");
    const Json first = selfplay("--seed 10 --player allies=random");
    const Json second = selfplay("--seed 11");
    EXPECT_EQ(both["games"], 2);
    EXPECT_EQ(both["finished"], 2);
    for (const char* figure : {"decisions", "waits"}) {
        EXPECT_EQ(both[figure], number_field(first, figure) + number_field(second, figure));
    }
    const Json& wins = both["wins"];
    EXPECT_EQ(number_field(wins, "allies") + number_field(wins, "french") + number_field(wins, "draw"), 2);
    ASSERT_FALSE(both["cards"].empty());
    for (const auto& card : both["cards"].items()) {
        EXPECT_EQ(card.value(), number_field(first["cards"], card.key()) + number_field(second["cards"], card.key()));
    }
}

TEST_F(Tools, SelfPlayDoesNotPassOffRandomPlayAsTheComputers) {
    expect_exit(1, "selfplay open-table --player players=computer", "computer cannot play");
    expect_exit(1, "selfplay wellington-1812 --player prussia=random", "allies and french");
}

}  // namespace
}  // namespace estafette
