#include "cli/terminal.hpp"

namespace estafette {
namespace {

using testing::HasSubstr;

class Usage : public Terminal {};

TEST_F(Usage, EveryCommandHasHelpAndIsInTheManual) {
    // The manual page writes each hyphen with a backslash before it.
    const std::string manual = shell("tr -d '\\\\' <'" ESTAFETTE_SOURCE_DIR "/packaging/estafette.1'").out;
    for (const std::string command :
         {"serve",      "scenarios",    "new",          "join",       "order",           "preview",
          "view",       "export",       "audit",        "import",     "imports",         "example",
          "sample",     "selfplay",     "mail receive", "mail read",  "mail send",       "mail poll",
          "mail check", "mail aside",   "backup",       "restore",    "check",           "erase",
          "replace",    "creation-key", "pack export",  "pack check", "pack differences"}) {
        const Ran ran = run(command + " --help");
        EXPECT_EQ(ran.code, 0) << command;
        EXPECT_THAT(ran.out, HasSubstr("Usage: estafette " + command));
        EXPECT_THAT(manual, HasSubstr("estafette " + command));
        std::istringstream flags(run(command + " --help | grep -o -e '--[a-z-]*'").out);
        for (std::string flag; flags >> flag;) EXPECT_NE(manual.find(flag), std::string::npos) << flag;
    }
    EXPECT_THAT(run("--version").out, testing::MatchesRegex("estafette [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Usage, WrongUsageExitsWithTwoAndMakesNothing) {
    expect_exit(2, "", "selfplay");
    expect_exit(2, "mail", "receive");
    expect_exit(2, "dance", "dance");
    expect_exit(2, "view", "game is required");
    expect_exit(2, "view g1 --frame last", "whole number");
    expect_exit(2, "order g1 pass --file orders.txt", "excludes");
    expect_exit(2, "serve --port 65536", "0 to 65535");
    expect_exit(2, "new wellington-1812", "allies (britain, spain)");
    expect_exit(2, "new wellington-1812 --player Ann", "NAME=SEAT");
    expect_exit(2, "new wellington-1812 --player Ann=allies,french --email Bob=bob@example.org", "Bob");
    expect_exit(2, "selfplay wellington-1812 --games 0", "whole number");
    expect_exit(2, "selfplay wellington-1812 --seed -1", "whole number");
    expect_exit(2, "selfplay wellington-1812 --pace slow", "brisk");
    expect_exit(2, "example", "wellington-tutorial");
    EXPECT_FALSE(std::filesystem::exists(folder.file("estafette.db")));
}

TEST_F(Usage, OnlyNewAndServeMakeADatabase) {
    for (const char* command : {"view g1", "export g1", "order g1 pass", "preview g1", "join g1 code --phrase x",
                                "mail send --from games@example.org"}) {
        expect_exit(1, command, "There is no database at estafette.db");
    }
    expect_exit(75, "mail receive", "There is no database at estafette.db");
    expect_exit(1, "new chess --player Ann=white", "wellington-1812");
    EXPECT_EQ(run("scenarios --db estafette.db --json").json()[0]["id"], "wellington-1812");
    EXPECT_FALSE(std::filesystem::exists(folder.file("estafette.db")));
}

TEST_F(Usage, AWrongDatabaseIsARefusalThatNamesTheCause) {
    folder.write("letter.txt", "Dear Ann,\n");
    expect_exit(1, "view g1 --db letter.txt", "not an Estafette database");
    expect_exit(1, "serve --port 0 --db nowhere/games.db", "There is no folder");
}

TEST_F(Usage, WithJsonARefusalIsJsonToo) {
    const Ran ran = run("view g1 --json");
    EXPECT_EQ(ran.code, 1);
    EXPECT_THAT(text_field(ran.json(), "error"), HasSubstr("no database"));
}

TEST_F(Usage, OutputThatCannotBeWrittenIsAFailure) {
    expect_exit(1, "scenarios >/dev/full", "cannot be written");
}

TEST_F(Usage, TheServerPrintsItsAddressAndStopsCleanlyWhenTold) {
    const Ran ran = shell(R"(mkfifo said
        timeout 60 estafette serve --port 0 >said &
        read -r line <said; echo "$line"; kill -TERM $!; wait $!)");
    EXPECT_EQ(ran.code, 0) << ran.err;
    EXPECT_THAT(ran.out, testing::ContainsRegex("http://127\\.0\\.0\\.1:[1-9][0-9]*/"));
}

}  // namespace
}  // namespace estafette
