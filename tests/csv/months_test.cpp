#include "csv/months.hpp"

#include <gtest/gtest.h>

namespace estafette {
namespace {

TEST(SpreadsheetMonth, IsKnownByThreeOrMoreOfItsLetters) {
    for (const char* word : {"sep", "sept", "september"}) EXPECT_EQ(csv::month_called(word), 9) << word;
    for (const char* word : {"", "ma", "mayence", "septembre"}) EXPECT_EQ(csv::month_called(word), 0) << word;
    EXPECT_EQ(csv::month_text(1805, 12), "December 1805");
}

TEST(SpreadsheetMonth, IsReadHoweverASpreadsheetWritesIt) {
    for (const char* cell : {"June 1792", "JUNE 1792", "Jun-92", "Jun 1792", "1792-06-01", "1792-06", "6/1/1792",
                             "01/06/1792", "01.06.92", "1-Jun-92", "June 1, 1792", "1792-06-01 00:00:00"})
        EXPECT_EQ(csv::month_meant(cell, 1795), "June 1792") << cell;
    EXPECT_EQ(csv::month_meant("Jan-00", 1799), "January 1800");
    for (const char* cell : {"5/6/1792", "6-10", "13/1792", "Paris", "Mayence 1792", "1792", ""})
        EXPECT_EQ(csv::month_meant(cell, 1795), std::nullopt) << cell;
}

}  // namespace
}  // namespace estafette
