#include <charconv>
#include <set>

#include "table/pack_reading.hpp"

namespace estafette {
namespace {

constexpr std::size_t most_table_headings = 100;

std::optional<int> first_number_in(std::string_view heading) {
    std::size_t start = heading.find_first_of("0123456789");
    if (start == std::string_view::npos) return std::nullopt;
    if (start > 0 && heading[start - 1] == '-') --start;
    int number = 0;
    std::from_chars(heading.data() + start, heading.data() + heading.size(), number);
    return number;
}

int position_for(const Words& headings, int number) {
    int position = 0;
    for (int i = 0; i < std::ssize(headings); ++i) {
        const std::optional<int> from = first_number_in(headings[i]);
        if (from && *from <= number) position = i;
    }
    return position;
}

int position_named(const Words& headings, std::string_view heading, std::string_view what, std::string_view table) {
    const auto found = std::ranges::find(headings, heading);
    if (found == headings.end()) refuse("The table \"{}\" has no {} \"{}\".", table, what, heading);
    return static_cast<int>(found - headings.begin());
}

std::string read_heading(const Json& json) {
    if (!json.is_string() || json.get<std::string>().empty()) refuse("The heading {} must be text.", dump_json(json));
    return json.get<std::string>();
}

void check_headings(const Words& headings, std::string_view what) {
    if (headings.empty() || headings.size() > most_table_headings)
        refuse("A table has from 1 to {} {}s.", most_table_headings, what);
    std::set<std::string> seen;
    for (const std::string& heading : headings) {
        if (!seen.insert(heading).second) refuse("Two {}s are headed \"{}\".", what, heading);
    }
}

PrintedTable::Cell read_cell(const Json& json, const PrintedTable& table, const std::string& column) {
    const std::string place = fmt::format("The cell in row {}, column {}", table.rows.back(), column);
    if (!json.is_string()) {
        const int number = modest(as_numbers(Json::array({json}), place).front());
        return {std::to_string(number), number};
    }
    const std::string text = json.get<std::string>();
    if (table.legend.empty() || table.legend.contains(text)) return {text};
    Words known;
    for (const auto& [word, meaning] : table.legend) known.push_back(word);
    refuse("{} is \"{}\". It should be {}.", place, text, listed(known, "or"));
}

}  // namespace

const PrintedTable::Cell& PrintedTable::at(int row, int column) const {
    const auto& line = cells[std::clamp(row, 0, static_cast<int>(rows.size()) - 1)];
    return line[std::clamp(column, 0, static_cast<int>(columns.size()) - 1)];
}

int PrintedTable::row_for(int roll) const {
    return position_for(rows, roll);
}

int PrintedTable::column_for(int amount) const {
    return position_for(columns, amount);
}

int PrintedTable::row_named(std::string_view heading) const {
    return position_named(rows, heading, "row", id);
}

int PrintedTable::column_named(std::string_view heading) const {
    return position_named(columns, heading, "column", id);
}

const PrintedTable& Pack::table(std::string_view key) const {
    const auto found = std::ranges::find(tables, key, &PrintedTable::id);
    if (found == tables.end()) refuse("There is no table \"{}\".", key);
    return *found;
}

PrintedTable read_printed_table(const Json& json) {
    auto table = read_thing<PrintedTable>(json);
    table.rows_are = text_field(json, "rows_are", "");
    table.columns_are = text_field(json, "columns_are", "");
    if (has_field(json, "legend")) {
        const Json& legend = field(json, "legend");
        for (const auto& entry : legend.items()) table.legend[entry.key()] = text_field(legend, entry.key());
    }
    for (const Json& heading : list_field(json, "columns")) table.columns.push_back(read_heading(heading));
    check_headings(table.columns, "column");
    for (const Json& row : list_field(json, "rows")) {
        if (!row.is_array() || row.size() != table.columns.size() + 1) {
            refuse("Row {} must be a list of its heading and {}.", table.rows.size() + 1,
                   counted(static_cast<int>(table.columns.size()), "cell"));
        }
        table.rows.push_back(read_heading(row.front()));
        auto& cells = table.cells.emplace_back();
        for (const std::string& column : table.columns)
            cells.push_back(read_cell(row[cells.size() + 1], table, column));
    }
    check_headings(table.rows, "row");
    return table;
}

}  // namespace estafette
