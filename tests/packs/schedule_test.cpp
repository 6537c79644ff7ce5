#include "packs/checking.hpp"

namespace estafette::packs {
namespace {

// Row 1 of ours is new infantry from June 1792, with no end, at Lyon, Rheims, Brussels and Paris.
Checked with_first_arrival(const std::string& column, const std::string& cell) {
    return checked_as("war-and-peace-marseillaise", {{"a.csv", "schedule-1792," + column + "\n1," + cell + "\n"}});
}

TEST(PackSchedule, AMonthThatHasBecomeADateIsTheSameMonth) {
    for (const char* cell : {"Jun-92", "1792-06-01", "6/1/1792", "01.06.1792"})
        EXPECT_EQ(told_of(with_first_arrival("From", cell)), "") << cell;
    const Checked checked = with_first_arrival("From", "Oct-92");
    ASSERT_TRUE(checked.passed()) << told_of(checked);
    EXPECT_EQ(read_pack(checked.text).table("schedule-1792").at(0, 1).text, "October 1792");
    EXPECT_FALSE(with_first_arrival("From", "5/6/1792").passed());
}

TEST(PackSchedule, AWordInAnotherScriptIsAFaultAndNotAnEmptyCell) {
    for (const char* cell : {"Париж", "巴黎", "???"}) {
        for (const char* column : {"From", "Until", "At"}) {
            const Checked checked = with_first_arrival(column, cell);
            EXPECT_FALSE(checked.passed()) << column << " " << cell;
            EXPECT_NE(told_of(checked).find("Row 1 of the table \"schedule-1792\""), std::string::npos)
                << told_of(checked);
        }
    }
}

}  // namespace
}  // namespace estafette::packs
