#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "table/text.hpp"

// Tables as spreadsheets save them. Nothing here knows what a table is about.
namespace estafette::csv {

inline constexpr int most_rows = 20'000;
inline constexpr int most_columns = 200;

struct Row {
    int number = 0;  // As the spreadsheet shows it, from 1.
    Words cells;     // Trimmed, and without any empty ones at the end.

    // Empty past the last.
    [[nodiscard]] const std::string& cell(std::size_t column) const;
};

struct Sheet {
    Row heading;
    std::vector<Row> rows;  // Those below it that are not blank, and do not repeat it.
};

// Reads any encoding that as_utf8 does, with commas, semicolons or tabs. All that is above the first row to satisfy
// `is_heading` is passed over, and if there is no such row there is no sheet.
// Throws a Refusal for a file that is not text, is too large a table, or ends inside quotation marks.
std::optional<Sheet> read_sheet(std::string_view bytes, const std::function<bool(const Words&)>& is_heading);

// With the byte-order mark by which Excel knows UTF-8. No cell of it can be taken for a formula or a date.
std::string sheet_text(const std::vector<Words>& rows, char separator = ',');

}  // namespace estafette::csv
