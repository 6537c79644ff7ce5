#include "replay/audit.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "replay/export.hpp"
#include "support/sitting.hpp"
#include "support/skirmish.hpp"

namespace estafette {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

class Auditing : public ::testing::Test {
public:
    static const Transcript& honest() {
        static const Transcript whole = [] {
            Sitting game(box_with_scenario("wellington-1812"), "wellington-1812", 6);
            game.play_until([&] { return game.match.now().seq > 120; });
            for (const char* seat : {"sud", "nord"}) game.send(seat, "resign");
            return game.transcript();
        }();
        return whole;
    }
    Transcript forged = honest();

    // The first entry after the deal whose line has this text.
    [[nodiscard]] int entry_with(const std::string& text, int from = 6) const {
        const auto found =
            std::find_if(forged.entries.begin() + from, forged.entries.end(),
                         [&](const WrittenEntry& entry) { return entry.line.find(text) != std::string::npos; });
        return found == forged.entries.end() ? throw std::logic_error("no entry has " + text) : found->seq;
    }
    void edit(int seq, const std::function<void(Json&)>& change) {
        Json line = parse_json(forged.entries[seq].line, "It");
        change(line);
        forged.entries[seq].line = dump_json(line);
    }
    // What a dishonest host could do: seal, chain and sign it all again.
    void sign_again() {
        std::string head;
        for (WrittenEntry& entry : forged.entries) {
            edit(entry.seq, [&](Json& line) {
                if (entry.seq > 0) line["prev"] = head;
                for (std::size_t i = 0; i < entry.notes.size(); ++i) line["sealed"][i] = sha256(entry.notes[i].text);
            });
            head = sha256(entry.line);
        }
        forged.receipt = sign_receipt(Sitting::signer(), "g1", forged.entries.back().seq, head);
    }
    void expect_fault(std::optional<int> seq, const std::string& reason, std::span<const Receipt> saved = {}) const {
        const Audit::Fault fault =
            audit_record(export_record(forged), saved).fault.value_or(Audit::Fault{-1, "it passed"});
        EXPECT_EQ(fault.seq, seq) << fault.reason;
        EXPECT_THAT(fault.reason, HasSubstr(reason));
    }
    static void turn_a_die(Json& line) {
        Json& die = line["rolls"][0]["dice"][0];
        die = die.get<int>() % 6 + 1;
    }
};

// A note is sealed at entry 4 and revealed at 5. A ruling is proposed at 7, agreed at 8 and made at 9.
Transcript open_table_with_a_ruling(bool finished) {
    Sitting game(box_with_scenario("open-table"), "open-table", 1, Pace::Brisk,
                 {{"Ann", {Seat(0)}}, {"Bob", {Seat(1)}}});
    game.send("red", "seal Plan: north\nreveal note 1\nset Turn to 1\npropose set Turn to 4 because we skipped");
    game.send("blue", "agree");
    for (const char* seat : {"red", "blue"}) game.send(seat, finished ? "finish" : "roll");
    return game.transcript(finished ? Seats::all_seeing() : Seats());
}

TEST_F(Auditing, EveryRulingIsListedAndMustBeTheOneAgreed) {
    const Transcript ruled = open_table_with_a_ruling(true);
    const Audit audit = audit_record(export_record(ruled));
    EXPECT_FALSE(audit.fault) << audit_text(audit);
    EXPECT_EQ(audit.rulings, Words{"Entry 9, ruling 1, proposed by Ann and agreed by all: set Turn to 4. The reason "
                                   "given is \"we skipped\"."});
    const auto expect_caught = [&](int seq, const std::function<void(Json&)>& change, const std::string& reason) {
        forged = ruled;
        edit(seq, change);
        sign_again();
        expect_fault(9, reason);
    };
    expect_caught(
        9, [](Json& line) { line["facts"][0]["value"] = 5; }, "does not change the table as its ruling says");
    expect_caught(
        9, [](Json& line) { line["changes"][0] = "set Turn to 5"; }, "every player agreed to");
    expect_caught(
        8, [](Json& line) { line["player"] = "Ann"; }, "every player agreed to");
}

TEST_F(Auditing, ASpectatorCanProveARevealedNoteUnchangedBeforeTheEnd) {
    forged = open_table_with_a_ruling(false);
    EXPECT_THAT(audit_record(export_record(forged)).checked, Contains(HasSubstr("1 revealed note")));
    edit(5, [](Json& line) {
        Json& reveal = line["facts"][1];
        reveal["text"] = "south";
        reveal["digest"] = sha256(text_field(reveal, "key") + ":south");
    });
    sign_again();
    expect_fault(5, "Note 1 is not the one that was sealed");
}

TEST_F(Auditing, AnHonestFinishedGameIsCheckedWhole) {
    const Audit audit = audit_record(export_record(forged), std::array{forged.receipt});
    EXPECT_FALSE(audit.fault) << audit_text(audit);
    for (const char* part :
         {"The chain", "The receipt", "rolls", "draws", "the same facts follow", "Your saved receipt"}) {
        EXPECT_THAT(audit.checked, Contains(HasSubstr(part)));
    }
    EXPECT_TRUE(audit.unchecked.empty());
}

TEST_F(Auditing, AGameInProgressSaysWhatMustWait) {
    Sitting game(box_with_scenario("wellington-1812"), "wellington-1812", 6);
    game.play_until([&] { return game.match.now().tally.rolls > 3; });
    const Audit audit = audit_record(export_record(game.transcript({game.pack().seat("spain")})));
    EXPECT_FALSE(audit.fault) << audit_text(audit);
    EXPECT_THAT(audit.checked, Contains(HasSubstr("rolls")));
    for (const char* part : {"still sealed", "The draws", "follow from the rules"})
        EXPECT_THAT(audit.unchecked, Contains(HasSubstr(part)));
}

TEST_F(Auditing, AnAlteredDieFailsAtItsEntry) {
    const int seq = entry_with("\"rolls\"");
    edit(seq, turn_a_die);
    expect_fault(seq, "altered");
    sign_again();
    expect_fault(seq, "does not show the dice that its link gives");
}

TEST_F(Auditing, ARollWithoutItsLinkFailsUnlessTheGameIsScripted) {
    const int seq = entry_with("\"rolls\"");
    edit(seq, [](Json& line) { line["rolls"][0].erase("link"); });
    sign_again();
    expect_fault(seq, "not the next link");
}

TEST_F(Auditing, AnAlteredOrderFailsAtItsEntry) {
    const int seq = entry_with("for CP\"");
    edit(seq, [](Json& line) { line["order"] = "play Russian Front for CP"; });
    expect_fault(seq, "altered");
    sign_again();
    expect_fault(seq, "not a legal order");
}

TEST_F(Auditing, AFactThatTheRulesDoNotGiveFailsAtItsEntry) {
    const int seq = entry_with(R"("track":"cp")");
    edit(seq, [](Json& line) {
        for (Json& fact : line["facts"]) {
            if (text_field(fact, "track", "") == "cp") fact["value"] = 99;
        }
    });
    sign_again();
    expect_fault(seq, "other facts follow");
}

TEST_F(Auditing, AnAlteredNoteFailsAtItsEntry) {
    Json note = parse_json(forged.entries[5].notes[0].text, "It");
    Json& draw = note["draws"][0];
    draw["drew"] = draw["from"][draw["drew"] == draw["from"][0] ? 1 : 0];
    forged.entries[5].notes[0].text = dump_json(note);
    expect_fault(5, "notes has been altered");
    sign_again();
    expect_fault(5, "Draw 1 did not take");
}

TEST_F(Auditing, ANoteHeldBackAfterTheEndFailsAtItsEntry) {
    forged.entries[20].notes.pop_back();
    expect_fault(20, "still sealed");
}

TEST_F(Auditing, AnyEntryAlteredOrDroppedFailsAtThatEntry) {
    const int last = honest().entries.back().seq;
    for (const int seq : {0, 1, 5, 60, last - 1, last}) {
        SCOPED_TRACE(seq);
        for (const char* key : {"at", "prev"}) {
            forged = honest();
            edit(seq, [&](Json& line) { line[key] = std::string(64, '1'); });
            expect_fault(seq, "");
        }
        forged = honest();
        forged.entries.erase(forged.entries.begin() + seq);
        expect_fault(seq, "");
    }
}

TEST_F(Auditing, AFalseResultOrSecretFailsAtTheLastEntry) {
    const int last = forged.entries.back().seq;
    edit(last, [](Json& line) { line["result"]["winner"] = "french"; });
    sign_again();
    expect_fault(last, "result does not follow");
    edit(last, [](Json& line) { line["cards_secret"] = sha256("another"); });
    sign_again();
    expect_fault(last, "not the one that the host committed to");
}

TEST_F(Auditing, ASavedReceiptCatchesAHostThatSignedTwoStories) {
    const std::array saved{sign_receipt(Sitting::signer(), "g1", 30, sha256(forged.entries[30].line))};
    edit(30, [](Json& line) { line["at"] = "2026-01-02T00:00:00Z"; });
    sign_again();
    EXPECT_FALSE(audit_record(export_record(forged)).fault);
    expect_fault(30, "signed another history", saved);
}

TEST_F(Auditing, AReceiptFromAnotherKeyFails) {
    forged.receipt = sign_receipt(Signer(sha256("another")), "g1", forged.receipt.seq, forged.receipt.head);
    expect_fault(std::nullopt, "not signed with the host key");
}

TEST_F(Auditing, AnotherRulesVersionIsSaidAndTheRestIsChecked) {
    for (const WrittenEntry& entry : honest().entries)
        edit(entry.seq, [](Json& line) { line["rules"] = "wellington/0"; });
    sign_again();
    const Audit audit = audit_record(export_record(forged));
    EXPECT_FALSE(audit.fault);
    EXPECT_THAT(audit.unchecked, Contains(HasSubstr("used rules wellington/0")));
    EXPECT_THAT(audit.checked, Contains(HasSubstr("draws")));
}

TEST_F(Auditing, OneEntryUnderOtherRulesDoesNotExcuseTheRest) {
    edit(5, [](Json& line) { line["rules"] = "wellington/0"; });
    const int seq = entry_with("for CP\"", 40);
    edit(seq, [](Json& line) { line["order"] = "play Russian Front for CP"; });
    sign_again();
    expect_fault(seq, "not a legal order");
}

TEST_F(Auditing, AnEntryThatLeavesOutItsLastFactsFailsThere) {
    const int seq = forged.entries.back().seq - 3;
    edit(seq, [](Json& line) {
        line.erase("facts");
        line.erase("rolls");
    });
    sign_again();
    expect_fault(seq, "does not follow from the rules");
}

TEST_F(Auditing, ADownloadThatWasCutShortIsNotBlamedOnAnEntry) {
    const std::string record = export_record(forged);
    const Audit audit = audit_record(record.substr(0, record.find(R"({"type":"opened")")));
    EXPECT_THAT(audit_text(audit), HasSubstr("FAILS the audit.\nThe record has no receipt"));
}

TEST_F(Auditing, APackThatWouldSendTheRulesOutOfBoundsFailsCleanly) {
    Json pack = parse_json(forged.box->pack_text(), "It");
    pack["scenarios"][0]["setup"].push_back({{"track", "stage"}, {"value", 3}});
    pack["scenarios"][0]["setup"].push_back({{"track", "acting"}, {"value", 30000}});
    forged.box = open_box(dump_json(pack));
    edit(0, [&](Json& line) { line["pack"] = sha256(forged.box->pack_text()); });
    sign_again();
    expect_fault(5, "cannot be run");
}

TEST_F(Auditing, ARecordSavedByAWindowsEditorStillPasses) {
    std::string record = "\xEF\xBB\xBF";
    for (const char c : export_record(forged)) record += c == '\n' ? std::string("\r\n") : std::string(1, c);
    EXPECT_FALSE(audit_record(record + "\r\n").fault);
}

TEST_F(Auditing, WhatIsNoRecordFailsWithAReason) {
    const std::string record = export_record(forged);
    for (const std::string& text :
         {std::string(), std::string("hello"), std::string("[1]\n{}"), record.substr(0, record.size() / 2)}) {
        EXPECT_NE(audit_record(text).fault.value_or(Audit::Fault()).reason, "");
    }
}

TEST(AuditingRepairs, TakenBackStepsAndNewKeysPassAndArePointedOut) {
    Sitting game(skirmish::box(), "skirmish", 1);
    game.send("red", "attack scouts");
    game.match.take_back_step("A misclick.", Sitting::time);
    game.send("red", "attack scouts");
    game.match.rekey("Restored from a backup.", Sitting::time);
    for (const char* seat : {"red", "blue", "green"}) game.send(seat, "phrase once more");
    game.play_to_end();
    const Audit audit = audit_record(export_record(game.transcript()), {}, skirmish::open);
    EXPECT_FALSE(audit.fault) << audit_text(audit);
    EXPECT_THAT(audit.remarks, ::testing::ElementsAre(HasSubstr("A misclick."), HasSubstr("Restored from a backup."),
                                                      HasSubstr("pack is not this release's own")));
}

TEST(AuditingRepairs, AGameIsRekeyedLongBeforeItsChainRunsOut) {
    Sitting game(box_with_scenario("wellington-1812"), "wellington-1812", 1, Pace::Brisk, {}, 256);
    for (int seed = 2; !game.play_until([&] { return game.match.now().status() == Status::Joining; }); ++seed) {
        ASSERT_LT(seed, 20);
        game = Sitting(game.match.box(), "wellington-1812", seed, Pace::Brisk, {}, 256);
    }
    for (const SeatInfo& seat : game.pack().seats) game.send(seat.id, "phrase fresh words");
    game.play_to_end();
    const Audit audit = audit_record(export_record(game.transcript()));
    EXPECT_FALSE(audit.fault) << audit_text(audit);
    EXPECT_THAT(audit.remarks, ::testing::ElementsAre(HasSubstr("new keys")));
}

}  // namespace
}  // namespace estafette
