#include "packs/tables.hpp"

#include <algorithm>
#include <set>

#include "csv/months.hpp"
#include "packs/items.hpp"
#include "table/refusal.hpp"

namespace estafette::packs {
namespace {

std::string date_advice(const std::string& typed) {
    return csv::looks_like_date(typed) ? " Has your spreadsheet made it a date? Format the cell as text." : "";
}

std::string required_heading(const Words& headings, const std::string& typed, std::string_view what) {
    const std::optional<std::string> heading = heading_meant(headings, typed);
    if (!heading) {
        refuse("The table has no {} \"{}\". Its {}s are {}.{}", what, typed, what, listed(headings),
               date_advice(typed));
    }
    return *heading;
}

// The texts of its cells, and whether any is a number.
std::pair<std::set<std::string>, bool> contents_of(const Json& table) {
    std::set<std::string> words;
    bool numbers = false;
    for (const auto& entry : part_of(table, "legend").items()) words.insert(entry.key());
    for (const Json& row : part_of(table, "rows")) {
        for (std::size_t i = 1; i < row.size(); ++i) {
            numbers = numbers || row[i].is_number();
            if (row[i].is_string()) words.insert(plain_text_of(row[i]));
        }
    }
    return {words, numbers};
}

}  // namespace

Words row_headings(const Json& table) {
    Words headings;
    for (const Json& row : part_of(table, "rows")) headings.push_back(plain_text_of(row.at(0)));
    return headings;
}

std::optional<std::string> heading_meant(const Words& headings, const std::string& typed) {
    if (std::ranges::count(headings, typed) > 0) return typed;
    // Signs tell "-2" from "2", and "D1" from "D1*", so only case, spaces and kinds of dash may differ.
    const auto plain = [](const std::string& text) {
        if (const std::optional<int> number = csv::whole_number(text)) return std::to_string(*number);
        std::string kept = in_lower_case(text);
        for (const std::string_view dash : {"–", "−", "—"}) {
            while (kept.find(dash) != std::string::npos) kept.replace(kept.find(dash), dash.size(), "-");
        }
        std::erase_if(kept, [](char c) { return c == ' ' || c == '_'; });
        return kept;
    };
    Words found;
    for (const std::string& heading : headings) {
        if (plain(heading) == plain(typed)) found.push_back(heading);
    }
    if (found.empty()) {
        std::ranges::copy_if(headings, std::back_inserter(found), [&](const std::string& heading) {
            return !csv::whole_number(heading) && csv::is_spoilt_copy(typed, heading);
        });
    }
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

Json value_meant(const Json& table, const std::string& typed) {
    const auto [words, has_numbers] = contents_of(table);
    Words allowed(words.begin(), words.end());
    const std::optional<int> number = csv::whole_number(typed);
    if (number && has_numbers) return *number;
    if (const std::optional<std::string> word = heading_meant(allowed, typed)) return *word;
    // A table that holds months can expect a spreadsheet to have made dates of them.
    for (const std::string& word : words) {
        const std::optional<int> year = csv::year_of_month(word);
        if (const std::optional<std::string> month = year ? csv::month_meant(typed, *year) : std::nullopt)
            return *month;
    }
    // Without a legend, the rules say which texts they can read.
    if (!has_field(table, "legend") && !words.empty() && !csv::looks_like_date(typed)) return typed;
    if (has_numbers) allowed.emplace_back("a whole number");
    refuse("\"{}\" should be {}.{}", typed, listed(allowed, "or"), date_advice(typed));
}

TableCell cell_meant(const Json& table, const std::string& row, const std::string& column, const std::string& value) {
    return {required_heading(row_headings(table), row, "row"),
            required_heading(texts_field(table, "columns"), column, "column"), value_meant(table, value)};
}

Json& cell_in(Json& table, const std::string& row, const std::string& column) {
    const Words rows = row_headings(table);
    const Words columns = texts_field(table, "columns");
    Json& cells = table["rows"].at(std::ranges::find(rows, row) - rows.begin());
    if (cells.size() != columns.size() + 1) refuse("The row \"{}\" does not have a cell for each column.", row);
    return cells[1 + (std::ranges::find(columns, column) - columns.begin())];
}

}  // namespace estafette::packs
