#include "packs/sheets.hpp"

#include "packs/changes.hpp"
#include "packs/checking.hpp"

namespace estafette::packs {
namespace {

TEST(PackExport, EveryPackComesBackUnchangedFromItsSheets) {
    for (const Json& pack : built_in_packs()) {
        const Checked checked = checked_as("", sheets_of(pack, ';'));
        EXPECT_EQ(told_of(checked), "") << pack["id"];
        for (const Finding& note : checked.findings.notes) ADD_FAILURE() << note.line();
        EXPECT_TRUE(checked.text == dump_json(pack)) << pack["id"];
    }
}

TEST(PackExport, EachDeckCanBeReadInItsSheet) {
    int read = 0;
    for (const Json& pack : built_in_packs()) {
        const std::vector<File> files = sheets_of(pack);
        const auto cards = std::ranges::find(files, "cards.csv", &File::name);
        for (const Json& card : list_field(pack, "cards")) {
            const std::string text = text_field(card, "text", "");
            if (text.empty()) continue;
            ASSERT_NE(cards, files.end()) << pack["id"];
            EXPECT_NE(cards->bytes.find(text.substr(0, text.find('"'))), std::string::npos) << text;
            ++read;
        }
    }
    EXPECT_GT(read, 110);
}

TEST(PackExport, EveryPackComesBackUnchangedAsWholeJson) {
    for (const Json& pack : built_in_packs()) {
        EXPECT_EQ(told_of(checked_as("", {{"whole.json", readable_json(pack)}})), "") << pack["id"];
    }
}

TEST(PackSheets, ARatingIsCorrectedHoweverTheSheetWasSaved) {
    const std::string told = "Counter Castaños: battle is 2 (ours: 1), caption is 2-6 (ours: 1-6).";
    expect_told("wellington", "a.csv",
                {{"Counter,Battle\ncastanos,2\n", told},
                 {"My leaders;;\r\n;;\r\nLEADER;BATTLE;Notes\r\nCASTA\xD1OS;2,0;from the box\r\n;;\r\n", told},
                 {"\xEF\xBB\xBF"
                  "Command\tBattle (dice)\tName\n6\t+2\tCastaños\n",
                  told}});
}

TEST(PackSheets, AChangedValueIsOursUnlessItsOwnerSaysItIsPublished) {
    const Checked checked =
        checked_as("wellington", {{"a.csv", "Counter,Battle,Label\nWellington,4,\nJoseph,2,Published\n"}});
    const Pack pack = read_pack(checked.text);
    EXPECT_EQ(pack[pack.piece("wellington")].labels.at("battle"), Label::House);
    EXPECT_EQ(pack[pack.piece("joseph")].labels.at("battle"), Label::Published);
    EXPECT_EQ(pack[pack.piece("joseph")].number("battle"), 2);
}

TEST(PackSheets, EveryFaultIsReportedWithItsPlace) {
    expect_told(
        "wellington", "a.csv",
        {{"Counter,Battle,Comand\nWelington,4,\nJoseph,2.5,4\nSoult,03-Apr,\nSoult,1,\n",
          "a.csv, row 2: There is no counter \"Welington\". Did you mean wellington?\n"
          "a.csv, cell B3: \"2.5\" is not a whole number. Write figures alone, such as 3 or -1.\n"
          "a.csv, cell B4: \"03-Apr\" is not a whole number. Has your spreadsheet made it a date?\n"
          "a.csv, row 5: Row 4 is also about the counter soult. Keep one of the two.\n"
          "a.csv, cell C1: There is no column \"Comand\". Did you mean \"command\"?"},
         {"Counter,Battle,Battle\nJoseph,1,2\n",
          "a.csv, cell C1: Two columns are headed \"Battle\". Keep one of them."},
         {"Counter,Name\nJoseph,Wellington\n",
          "a.csv, row 2: In an order, \"Wellington\" could mean joseph or wellington. Give each a name of its own."},
         {"Counter,Battle\nJoseph,2,5\n",
          "a.csv, cell C2: This cell is past the last heading. Give its column one, or put quotation marks round a "
          "cell that has a comma."},
         {"Counter,Battle\nJoseph,x\n",
          "a.csv, cell B2: \"x\" is not a whole number. Write figures alone, such as 3 or -1."},
         {"Setting,Action\ndeal,remove\n", "a.csv, row 2: The rules need the setting \"deal\"."},
         {"Setting,Value\nbuild-cost,0\n",
          "a.csv, row 2: The rules cannot use this pack. \"build-cost\" and \"loose-soldiers\" are at least 1."},
         {"Troops,Place,Value\nBritish,Lisbon,99\n",
          "a.csv: Say whose set-up it is, in a column headed Scenario: "
          "wellington-1812 or wellington-1813."}});
}

TEST(PackSheets, ConnectionsAreChangedAddedAndRemoved) {
    expect_told("wellington", "a.csv",
                {{"From,To,Kind,Action\nbaza,almeria,Clear,\nLisbon,Madrid,rough,\nFuentes d'Onoro,Lisbon,,remove\n",
                  "Connection Almería - Baza: kind is clear (ours: pass).\n"
                  "Connection Lisbon - Madrid is new: kind rough.\n"
                  "Connection Fuentes d'Oñoro - Lisbon is taken out."}});
}

TEST(PackSheets, WhatIsRemovedIsNotSaidToStay) {
    const Checked checked = checked_as("wellington", {{"a.csv", "From,To,Kind,Action\nBaza,Almería,,remove\n"}});
    EXPECT_EQ(told_of(checked), "Connection Almería - Baza is taken out.");
    for (const Finding& note : checked.findings.notes) ADD_FAILURE() << note.line();
}

TEST(PackSheets, ASetUpRowMovesWhatItNames) {
    expect_told("wellington-1812", "a.csv",
                {{"Unit,Place\nWellington,Lisboa\n",
                  "Set-up of wellington-1812: Wellington starts at Lisbon (ours: Ciudad Rodrigo)."},
                 {"Unit,Place\nWellington,none\n",
                  "Set-up of wellington-1812: Wellington starts at none (ours: Ciudad Rodrigo)."},
                 {"Item,Place,Value,Our place\nBritish,Madrid,1,Cádiz\n",
                  "Set-up of wellington-1812: British strength at Madrid is 1 (ours: none).\n"
                  "Set-up of wellington-1812: British strength at Cádiz is none (ours: 1)."},
                 {"Leader,Battle,Place\nWellington,4,Lisbon\n",
                  "Counter Wellington: battle is 4 (ours: 5), caption is 4-9 (ours: 5-9).\n"
                  "Set-up of wellington-1812: Wellington starts at Lisbon (ours: Ciudad Rodrigo)."}});
}

TEST(PackSheets, WhatASheetCannotSayByABlankOrAMissingRowIsNoted) {
    const Checked checked =
        checked_as("wellington", {{"a.csv", "Troops,Total,Colr code\nbritish,,x\nsud,45\nnord,45\n"}});
    EXPECT_EQ(told_of(checked), "");
    ASSERT_EQ(checked.findings.notes.size(), 3U);
    EXPECT_EQ(checked.findings.notes[0].line(),
              "a.csv, cell B2: It is blank, so the total of British stays 45. To take it away, write none.");
    EXPECT_TRUE(checked.findings.notes[1].text.starts_with("It leaves out Spanish."));
    EXPECT_EQ(checked.findings.notes[2].line(), "a.csv, cell C1: The column \"Colr code\" is not read.");
}

}  // namespace
}  // namespace estafette::packs
