#include <gtest/gtest.h>

#include "table/pack.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

Pack pack_with_table(const std::string& table) {
    return read_pack(R"({"format": 1, "id": "t", "title": "T", "rules": "t", "pool": "Box", "places": [{"name": "Box"}],
                         "tables": [{"id": "combat", "legend": {"AR": "Attacker retreats", "DR": "Defender retreats"}, )" +
                     table + "}]}");
}

TEST(PrintedTable, ANumberFallsUnderTheLastHeadingThatItReaches) {
    const Pack pack = pack_with_table(R"("columns": ["-2 or less", "-1", "+0 to +2", "+3"],
        "rows": [["1-4", "AR", "AR", 0, "DR"], ["5+", "AR", 1, "DR", "DR"]])");
    const PrintedTable& table = pack.table("combat");
    for (const auto& [amount, column] : {std::pair{-9, 0}, {-2, 0}, {-1, 1}, {0, 2}, {2, 2}, {3, 3}, {9, 3}}) {
        EXPECT_EQ(table.column_for(amount), column) << amount;
    }
    EXPECT_EQ(table.row_for(4), 0);
    EXPECT_EQ(table.at(table.row_for(6), table.column_named("-1")).number, 1);
    EXPECT_EQ(table.at(7, 7).text, "DR");
    EXPECT_FALSE(table.at(-1, -1).number);
}

TEST(PrintedTable, AFaultIsNamedByItsRowAndColumn) {
    for (const auto& [table, fault] : {
             std::pair{R"("columns": ["a"], "rows": [["1", "DX"]])",
                       "row 1, column a is \"DX\". It should be AR or DR."},
             {R"("columns": ["a", "b"], "rows": [["1", "DR"]])", "Row 1 must be a list of its heading and 2 cells."},
             {R"("columns": ["a"], "rows": [["1", 1], ["1", 2]])", "Two rows are headed \"1\"."},
             {R"("columns": ["a"], "rows": [])", "from 1 to 100 rows"},
         }) {
        try {
            pack_with_table(table);
            ADD_FAILURE() << table;
        } catch (const Refusal& refusal) {
            EXPECT_NE(std::string(refusal.what()).find(fault), std::string::npos) << refusal.what();
        }
    }
}

}  // namespace
}  // namespace estafette
