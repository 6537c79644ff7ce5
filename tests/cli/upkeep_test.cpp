// Backing up, restoring, checking and erasing.
#include <SQLiteCpp/SQLiteCpp.h>

#include "cli/terminal.hpp"

namespace estafette {
namespace {

using testing::HasSubstr;
using testing::Not;

class Keeping : public Terminal {
protected:
    void tamper(const std::string& sql) {
        SQLite::Database(folder.file("estafette.db"), SQLite::OPEN_READWRITE).exec(sql);
    }
    int count(const std::string& rows) {
        return SQLite::Database(folder.file("estafette.db")).execAndGet("SELECT count(*) FROM " + rows).getInt();
    }
    void reach_the_first_impulse() { ASSERT_EQ(run("order " + as_ann + " 'pass; pass; pass; pass'").code, 0); }
    // The link of the first roll after this.
    std::string besiege() {
        for (int i = 0; i < 30 && run("export " + as_ann).out.find("\"link\":\"") == std::string::npos; ++i) {
            if (run("order " + as_ann + " besiege Ciudad Rodrigo with Wellington").code != 0)
                run("order " + as_ann, first_choice());
        }
        const std::string record = run("export " + as_ann).out;
        return record.substr(record.find("\"link\":\"") + 8, 64);
    }
};

TEST_F(Keeping, ARestoredGameRollsNoDiceThatWereSeenAndStillAudits) {
    start();
    reach_the_first_impulse();
    const Json before = view();
    ASSERT_EQ(run("backup saved.db").code, 0);
    EXPECT_EQ(shell("stat -c %a saved.db").out, "600\n");
    const std::string seen = besiege();

    expect_exit(1, "backup saved.db", "saved.db is there already");
    expect_exit(1, "view --db saved.db " + game, "is a backup");
    expect_exit(1, "restore saved.db", "estafette.db is there already");
    shell("rm estafette.db*");
    EXPECT_THAT(run("restore saved.db").out, HasSubstr("new in 1 unfinished game"));
    EXPECT_EQ(shell("ls | grep db; stat -c %a estafette.db").out, "estafette.db\nsaved.db\n600\n");
    EXPECT_EQ(view()["pieces"], before["pieces"]);
    EXPECT_EQ(view()["hands"], before["hands"]);
    EXPECT_EQ(run("order " + as_ann + " besiege Ciudad Rodrigo with Wellington").code, 1);
    ASSERT_EQ(run("order " + as_ann + " phrase once more").code, 0);
    EXPECT_NE(besiege(), seen);
    const Ran audit = shell("estafette export " + as_ann + " | estafette audit -");
    EXPECT_EQ(audit.code, 0);
    EXPECT_THAT(audit.out, HasSubstr("restored the game from a backup"));
}

TEST_F(Keeping, AGameThatHadNotBegunIsRestoredWithItsInvitationsWorkingOnce) {
    const Json created = run("new wellington-1812 --player Ann=allies,french --json").json();
    game = created["game"];
    const std::string join =
        "join " + game + " " + created["invitations"][0]["code"].get<std::string>() + " --phrase x";
    ASSERT_EQ(shell("estafette backup saved.db && rm estafette.db && estafette restore saved.db").code, 0);
    EXPECT_EQ(run(join).code, 0);
    expect_exit(1, join, "This invitation has been used");
    EXPECT_EQ(run("check").code, 0);
}

TEST_F(Keeping, WhatIsNotABackupIsRefusedAndMakesNothing) {
    folder.write("letter.txt", "Dear Sir, this is no database.\n");
    expect_exit(1, "restore letter.txt", "not an Estafette database");
    expect_exit(1, "restore missing.db", "There is no backup at missing.db");
    EXPECT_EQ(shell("ls | grep db").out, "");
}

TEST_F(Keeping, TheCheckRebuildsSnapshotsAndNamesADamagedGameAlone) {
    start();
    const std::string damaged = game;
    start();
    reach_the_first_impulse();
    const Json before = view();
    tamper("INSERT INTO snapshots VALUES ('" + game + "', 2, 'rubbish')");
    EXPECT_EQ(run("check").out, "2 of 2 games passed, with snapshots rebuilt.\n");
    EXPECT_EQ(count("snapshots WHERE text = 'rubbish'"), 0);

    tamper(
        "DROP TRIGGER entries_are_not_updated; UPDATE entries SET line = replace(line, 'up guards', 'down') "
        "WHERE game = '" +
        damaged + "'");
    const Ran ran = run("check");
    EXPECT_EQ(ran.code, 1);
    EXPECT_THAT(ran.out, HasSubstr("Game " + damaged + " fails the audit at entry"));
    EXPECT_THAT(ran.out, HasSubstr("1 of 2 games passed"));
    EXPECT_EQ(view(), before);
}

TEST_F(Keeping, AnErasedAddressIsNowhereInTheFileAndTheGameGoesOn) {
    start("--email Ann=Ann.Lee@example.org");
    const std::string key = shell("estafette mail send --maildir - | grep -o 'ek[0-9a-f]\\{20\\}' | head -1").out;
    ASSERT_EQ(
        run("mail receive", "From: ann.lee@example.org\nSubject: " + key + "\nsay I am ANN.LEE@example.org\n").code, 0);
    ASSERT_EQ(run("order " + as_ann, "note Ann.Lee@example.org is ann.lee@example.org, or was").code, 0);
    const Json before = view();
    EXPECT_EQ(run("erase ann.lee@EXAMPLE.org").out, "The address is erased. It was that of 1 player.\n");
    EXPECT_EQ(shell("cat estafette.db* | grep -aic ann.lee@").out, "0\n");
    EXPECT_EQ(count("players WHERE private_notes = '(erased) is (erased), or was'"), 1);
    EXPECT_EQ(run("mail send --maildir -").out, "");
    EXPECT_EQ(view(), before);
    EXPECT_EQ(run("order " + as_ann, first_choice()).code, 0);
    EXPECT_EQ(run("check").code, 0);
    EXPECT_THAT(run("erase Ann").err, Not(testing::IsEmpty()));
}

}  // namespace
}  // namespace estafette
