#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace estafette::csv {

// The year of a text that is just like "June 1792".
std::optional<int> year_of_month(std::string_view text);

// "June 1792", from what a spreadsheet makes of it: Jun-92, 1792-06-01, 6/1/1792 or 01.06.1792. A year of two digits is
// the one nearest to `about`. None unless the cell can be read only as the first of one month.
std::optional<std::string> month_meant(std::string_view cell, int about);

}  // namespace estafette::csv
