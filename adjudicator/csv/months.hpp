#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace estafette::csv {

inline constexpr int months_in_a_year = 12;
inline constexpr std::array<std::string_view, months_in_a_year> month_names{
    "January", "February", "March",     "April",   "May",      "June",
    "July",    "August",   "September", "October", "November", "December"};

// From 1, or 0 unless the word, in lower case, is the first three or more letters of a month's name.
int month_called(std::string_view word);

// "June 1792", for a month from 1 to 12.
std::string month_text(int year, int month);

// The year of a text that is just like "June 1792".
std::optional<int> year_of_month(std::string_view text);

// "June 1792", from what a spreadsheet makes of it: Jun-92, 1792-06-01, 6/1/1792 or 01.06.1792. A year of two digits is
// the one nearest to `about`. None unless the cell can be read only as the first of one month.
std::optional<std::string> month_meant(std::string_view cell, int about);

}  // namespace estafette::csv
