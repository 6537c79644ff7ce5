#include "cli/terminal.hpp"
#include "host/host.hpp"
#include "referee/selfplay.hpp"

namespace estafette {
namespace {

using testing::HasSubstr;

class OwnersTerminal : public Terminal {
protected:
    // As a spreadsheet on a French computer saves it: semicolons, Windows line ends, and an empty row at the end.
    void correct(const std::string& file, const std::string& cells, const std::string& corrected) {
        std::string sheet = folder.read(file);
        ASSERT_NE(sheet.find(cells), std::string::npos) << sheet;
        folder.write(file, sheet.replace(sheet.find(cells), cells.size(), corrected).substr(3) + ";;;\r\n");
    }

    void play_to_the_end() {
        Host host(folder.file("estafette.db"));
        const Caller ann = host.identify(game, token);
        Random random(1);
        for (int orders = 0; host.view(ann).status != Status::Finished; ++orders) {
            const Json question = outlook_json(host.view(ann))["questions"][0];
            const Json& choices = question["choices"];
            // The first choice passes or ends the phase.
            const std::string text = choices[orders < 60 ? random.below(choices.size()) : 0];
            ASSERT_TRUE(host.order(ann, {question["seat"], text}).outcome.taken()) << text;
        }
    }
};

// The example in docs/packs.md.
TEST_F(OwnersTerminal, CorrectsVittoriaFromASpreadsheetPlaysAndIsAuditedElsewhere) {
    ASSERT_EQ(run("pack export vittoria-20 mine --semicolons").code, 0);
    correct("mine/counters.csv", "ksg;King's Spanish Guard;french;2;", "KSG;King\x92s Spanish Guard;FRENCH;3,0;");
    correct("mine/table-combat.csv", "\n3;AR;AW;N;", "\n3;AR;AW;ex;");
    const std::string rating = "Counter King's Spanish Guard: caption is 3-2 (ours: 2-2), strength is 3 (ours: 2).";
    const std::string cell = "Table Combat results, Die 3, Attack less defence 0: EX (ours: N).";
    EXPECT_EQ(run("pack check mine --games 0 --json").json()["differences"], Json::array({rating, cell}));
    EXPECT_THAT(folder.read("mine/checked-map.svg"), HasSubstr("<svg"));

    const Json created = run("new vittoria-20 --pack mine --player Ann=allied,french --json").json();
    game = created["game"];
    const std::string join =
        "join " + game + " " + text_field(created["invitations"][0], "code") + " --phrase 'up guards'";
    expect_exit(1, join, cell + "\nYou have not joined.");
    token = run(join + " --accept-pack --json").json()["token"];
    EXPECT_THAT(run("pack differences " + game).out, HasSubstr(rating));
    EXPECT_THAT(run("view --frame 0 " + game).out, testing::ContainsRegex("Spanish Guard[^,\n]*3-2"));
    play_to_the_end();

    const Ran audit = shell("estafette export " + game +
                            " > record.jsonl; rm -r mine estafette.db*; estafette audit --json record.jsonl");
    EXPECT_EQ(audit.code, 0) << audit.out;
    EXPECT_THAT(audit.out, HasSubstr(rating + " " + cell));
    EXPECT_EQ(run("import record.jsonl --db other.db").code, 0);
}

TEST_F(OwnersTerminal, ACorrectedTableChangesHowTheSameDiceFall) {
    std::string table = "Die,-2,-1,0,+1,+2,+3,+4\n";
    for (int die = 1; die <= 6; ++die) table += std::to_string(die) + ",DB,DB,DB,DB,DB,DB,DB\n";
    folder.write("combat.csv", table);
    const auto decisions = [&](const std::string& options) {
        return run("selfplay vittoria-20 --games 8 --json" + options).json()["decisions"];
    };
    EXPECT_NE(decisions(" --pack combat.csv"), decisions(""));
}

TEST_F(OwnersTerminal, LosesNothingAndStartsNothingFromAFaultyPack) {
    ASSERT_EQ(run("pack export wellington mine").code, 0);
    folder.write("mine/counters.csv", "Counter,Battle\nNey,4\n");
    expect_exit(1, "pack export wellington mine", "is there already, so nothing was written");
    expect_exit(1, "new wellington-1812 --pack mine --player Ann=allies,french",
                "counters.csv, row 2: There is no counter \"Ney\".");
    EXPECT_FALSE(std::filesystem::exists(folder.file("estafette.db")));
    folder.write("mine/unsaved.xlsx", "PK\x03\x04");
    EXPECT_THAT(run("pack check mine").out, HasSubstr("unsaved.xlsx: This is a workbook"));
}

}  // namespace
}  // namespace estafette
