#include "cli/terminal.hpp"

namespace estafette {
namespace {

using Importing = Terminal;

TEST_F(Importing, ARecordOrItsOfflineFileIsKeptOnceAndCanBeRemoved) {
    start();
    for (const char* seat : {"sud", "nord"}) ASSERT_EQ(run("order " + as_ann + " resign --seat " + seat).code, 0);
    ASSERT_EQ(shell("estafette export " + game + " > g.jsonl && estafette export " + game + " --html > g.html").code,
              0);
    const Json first = run("import g.jsonl --db other.db --json").json();
    const Json second = run("import g.html --db other.db --json").json();
    EXPECT_TRUE(first["passed"] == true && first["new"] == true && second["new"] == false);
    EXPECT_EQ(run("imports --db other.db --json").json(), Json::array({first["import"]}));
    EXPECT_EQ(run("audit g.html").code, 0);

    const std::string id = first["import"]["id"];
    EXPECT_EQ(run("export " + id + " --db other.db").out, folder.read("g.jsonl"));
    expect_exit(1, "view " + id + " --db other.db", "no such game");
    EXPECT_EQ(run("imports --db other.db --remove " + id).out, "There are no imported games.\n");
    expect_exit(1, "imports --db other.db --remove " + id, "no such imported game");
}

TEST_F(Importing, ARecordThatFailsTheAuditLeavesNothingBehind) {
    start();
    const Ran ran =
        shell("estafette export " + game + " | sed 's/up guards/up boys/' | estafette import - --db other.db");
    EXPECT_EQ(ran.code, 1);
    EXPECT_THAT(ran.out, testing::HasSubstr("FAILS the audit at entry 1"));
    EXPECT_FALSE(std::filesystem::exists(folder.file("other.db")));
}

TEST_F(Importing, AnOfflineFileIsOnlyForSeatsThatYouMayWatch) {
    start();
    expect_exit(1, "export " + game + " --html --seat spain", "Choose from: spectator.");
    expect_exit(2, "export " + game + " --seat spain", "--html");
    EXPECT_EQ(run("export " + as_ann + " --html --seat spain").code, 0);
}

}  // namespace
}  // namespace estafette
