#include "csv/sheet.hpp"

#include <gtest/gtest.h>

#include "csv/cells.hpp"
#include "table/refusal.hpp"

namespace estafette::csv {
namespace {

using namespace std::string_literals;

std::optional<Sheet> positions_in(const std::string& bytes) {
    return read_sheet(bytes, [](const Words& row) { return row.size() > 1 && in_lower_case(row[0]) == "unit"; });
}

std::string refusal_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return "no refusal";
}

TEST(Sheet, IsTheSameHoweverItWasSaved) {
    for (const std::string& bytes : {
             "Unit,Hex\nCastaños,0304\n"s,
             "\xEF\xBB\xBFUNIT;HEX\r\nCastaños;0304"s,
             "sep=;\nUnit;Hex\nCasta\xF1os;0304\n"s,
             "Our start, as printed,,\n,,\nUnit,Hex,\n,,\n \"Castaños\" ,=\"0304\",\nUnit,Hex\n\n"s,
             "Unit\tHex\rCastaños\t'0304\r"s,
             "\xFF\xFEU\0n\0i\0t\0,\0H\0\n\0C\0a\0s\0t\0a\0\xF1\0o\0s\0,\0"
             "0\0003\0000\0004\0"s,
         }) {
        const std::optional<Sheet> sheet = positions_in(bytes);
        ASSERT_TRUE(sheet) << bytes;
        ASSERT_EQ(sheet->rows.size(), 1U) << bytes;
        EXPECT_EQ(sheet->rows[0].cells, (Words{"Castaños", "0304"})) << bytes;
    }
}

TEST(Sheet, NumbersItsRowsAsTheSpreadsheetDoes) {
    EXPECT_EQ(positions_in("Title\n\nUnit,Hex\n\"two\nlines\",1\n\nHill,2\n")->rows.back().number, 6);
}

TEST(Sheet, SaysWhyAFileIsNotOne) {
    EXPECT_FALSE(positions_in("Hill,0304\n"));
    EXPECT_EQ(refusal_of([] { positions_in("Unit,Hex\n\"Hill,1\n"); }),
              "Row 2 opens a quotation mark that is never closed.");
    EXPECT_TRUE(refusal_of([] { positions_in("PK\x03\x04"); }).starts_with("This is a workbook"));
    EXPECT_EQ(refusal_of([] { positions_in(",,\r\n"); }), "The file is empty.");
}

TEST(Sheet, ReadsBackWhatItWritesAndWritesNoFormula) {
    const Words row{"=SUM(A1)", "say \"no\", twice", "-3"};
    const std::string text = sheet_text({{"Unit", "Hex"}, row});
    EXPECT_NE(text.find("\n'=SUM"), std::string::npos);
    EXPECT_EQ(positions_in(text)->rows.at(0).cells, row);
}

TEST(Cells, AWholeNumberIsReadOnlyWhereItIsCertain) {
    for (const char* three : {"3", "+3", "3.0", "3,00", "03", "3E+00"}) EXPECT_EQ(whole_number(three), 3) << three;
    EXPECT_EQ(whole_number("−3"), -3);
    for (const char* unsure : {"1,000", "1.000", "3.5", "", "3e", "1e2", "nan", "inf", "2-6"}) {
        EXPECT_FALSE(whole_number(unsure)) << unsure;
    }
}

TEST(Cells, ANameIsFoundWhateverBecameOfIt) {
    Index index;
    for (const char* id : {"0304", "Cádiz", "Ciudad Rodrigo", "-1", "+1"}) index.add(id);
    EXPECT_EQ(index.one("304", "place"), "0304");
    EXPECT_EQ(index.one("CADIZ", "place"), "Cádiz");
    EXPECT_EQ(index.one("C?diz", "place"), "Cádiz");
    EXPECT_EQ(index.one("ciudad_rodrigo", "place"), "Ciudad Rodrigo");
    EXPECT_EQ(index.one("1", "column"), "+1");
    EXPECT_EQ(refusal_of([&] { static_cast<void>(index.one("Cadzi", "place")); }),
              "There is no place \"Cadzi\". Did you mean Cádiz?");
}

}  // namespace
}  // namespace estafette::csv
