#include "cli/terminal.hpp"

namespace estafette {
namespace {

class Playing : public Terminal {};

TEST_F(Playing, ThePrintedInvitationsCanBePastedIntoAShell) {
    const Ran made =
        run("new --player 'Ann Marie=britain, spain' --player Bob=french wellington-1812 --db \"Ann's.db\"");
    ASSERT_EQ(made.code, 0) << made.err;
    folder.write("made", made.out);
    EXPECT_EQ(shell("grep -c 'estafette:.*:0:' made").out, "2\n");
    EXPECT_THAT(shell("grep 'estafette join' made | sh -e").err, testing::HasSubstr("in place of WORDS OF YOUR OWN"));
    const Ran joined = shell("grep 'estafette join' made | sed 's/WORDS OF YOUR OWN/up guards/' | sh -e");
    ASSERT_EQ(joined.code, 0) << joined.err;
    folder.write("joined", joined.out);
    const Ran seen = shell("grep -e 'export ' -e 'estafette view' joined | head -2 | sed '2s/$/ --json/' | sh -e");
    EXPECT_EQ(seen.json()["you"], "Ann Marie");
    EXPECT_EQ(seen.json()["status"], "playing");
}

TEST_F(Playing, OrdersComeFromArgumentsStandardInputOrAFile) {
    start();
    EXPECT_EQ(run("order " + as_ann + " \"" + first_choice() + "\"").code, 0);
    EXPECT_EQ(run("order " + as_ann, first_choice() + "\r\n").code, 0);
    std::string utf16 = "\xff\xfe";
    for (const char c : std::string("Britain: resign\r\n")) utf16 += {c, '\0'};
    folder.write("orders.txt", utf16);
    EXPECT_EQ(shell("ESTAFETTE_TOKEN=wrong estafette view " + game + " --token " + token).out,
              shell("ESTAFETTE_TOKEN=" + token + " estafette view " + game).out);
    const Ran ran = shell("ESTAFETTE_TOKEN=" + token + " estafette order --json --file orders.txt " + game);
    EXPECT_EQ(dump_json(ran.json()["done"]), R"(["resign"])");
    EXPECT_EQ(ran.json()["seq"], view()["seq"]);
    expect_exit(1, "order --file missing.txt " + as_ann, "missing.txt cannot be read");
    expect_exit(1, "order --file . " + as_ann, "cannot be read");
    expect_exit(1, "order --file /dev/zero " + as_ann, "too long");
}

TEST_F(Playing, AnyRefusedLineExitsWithOne) {
    start();
    const Json before = view();
    expect_exit(1, "order " + game + " pass", "ESTAFETTE_TOKEN");
    expect_exit(1, "order " + game + " pass --token wrong", "not the token");
    expect_exit(1, "order " + as_ann + " pass --question old", "no longer open");
    const Ran nonsense = run("order --json " + as_ann + " play Zzyzx");
    EXPECT_EQ(nonsense.code, 1);
    EXPECT_THAT(text_field(nonsense.json(), "error"), testing::StartsWith("Line 1"));
    EXPECT_EQ(view(), before);

    const Ran half = run("order --json " + as_ann, first_choice() + "\nplay Zzyzx");
    EXPECT_EQ(half.code, 1);
    EXPECT_EQ(half.json()["done"].size(), 1);
}

TEST_F(Playing, APreviewSendsNothing) {
    start();
    const Json before = view();
    const Ran ran = run("preview " + as_ann, first_choice());
    EXPECT_EQ(ran.code, 0);
    EXPECT_THAT(ran.out, testing::HasSubstr("nothing has been sent"));
    EXPECT_EQ(view(), before);
}

TEST_F(Playing, AViewIsOfNowOrOfAFrameAndASpectatorSeesNoHand) {
    start();
    EXPECT_TRUE(view()["hands"]["britain"].contains("cards"));
    EXPECT_FALSE(run("view --json " + game).json()["hands"]["britain"].contains("cards"));
    EXPECT_EQ(run("view --json --frame 0 " + game).json()["status"], "joining");
    EXPECT_THAT(run("view --since 0 " + game).out, testing::HasSubstr("up guards"));
    expect_exit(1, "view --frame 99999 " + game, "no frame 99999");
}

TEST_F(Playing, APrivateGameNeedsAToken) {
    start("--private --pace strict");
    expect_exit(1, "export " + game, "no such game");
    EXPECT_EQ(
        dump_json(view()["options"]),
        R"({"pace":"strict","private":true,"move_hours":168,"response_hours":48,"late":"wait","vacation_days":30})");
}

TEST_F(Playing, RacingProcessesWithOneIdempotencyKeyRunItOnce) {
    start();
    const int before = view()["seq"];
    const Ran ran = shell("for i in 1 2 3 4 5 6; do estafette order --json --idempotency-key k --seat spain " + as_ann +
                          " resign >answer$i & done; wait; cat answer? | uniq");
    EXPECT_EQ(ran.json()["seq"], before + 1);
    EXPECT_EQ(view()["seq"], before + 1);
}

TEST_F(Playing, AReplyPipedInIsAnsweredByTheNextSending) {
    game = run("new wellington-1812 --player Ann=allies,french --email Ann=ann@example.org --json").json()["game"];
    ASSERT_EQ(run("mail send --from games@example.org --maildir sent").code, 0);
    const std::string to = shell("grep -oh 'games+ek[0-9a-f]*@example.org' sent/new/* | head -1").out;
    const std::string reply = "From: ann@example.org\nTo: " + to + "Message-ID: <1@example.org>\n\nphrase up guards\n";
    EXPECT_EQ(run("mail read -", reply).json()["kind"], "human");
    EXPECT_EQ(run("mail receive", reply).code, 0);
    EXPECT_EQ(run("view --json " + game).json()["status"], "playing");
    EXPECT_THAT(run("mail send --maildir -").out, testing::HasSubstr("In-Reply-To: <1@example.org>"));
    EXPECT_EQ(run("mail send --maildir -").out, "");
}

}  // namespace
}  // namespace estafette
