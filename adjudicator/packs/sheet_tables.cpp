// A table laid out as it is printed, or given one cell to a row.
#include <algorithm>

#include "packs/sheets.hpp"

namespace estafette::packs {
namespace {

bool names_table(const std::string& text, const Json& table) {
    const std::string said = heading_key(text.substr(0, text.find(':')));
    Words names = texts_field(table, "aliases");
    names.insert(names.end(), {key_of("tables", table), title_of("tables", table)});
    return std::ranges::any_of(names, [&](const std::string& name) { return heading_key(name) == said; });
}

// How well the headings fit the table, and where its corner is. 0 is not at all.
std::pair<int, std::size_t> fit_of(const Words& headings, const Json& table, const std::string& file) {
    const Words columns = texts_field(table, "columns");
    std::vector<std::size_t> matched;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        if (heading_meant(columns, headings[i])) matched.push_back(i);
    }
    if (matched.empty()) return {};
    const auto named =
        std::ranges::find_if(headings, [&](const std::string& cell) { return names_table(cell, table); });
    if (named != headings.end()) return {4, named - headings.begin()};
    const std::optional<std::size_t> corner = column_headed(headings, heading_key(text_field(table, "rows_are", "")));
    const bool mostly = 2 * std::ssize(matched) > std::ssize(headings) - std::ranges::count(headings, "");
    if (!corner && (!mostly || matched.front() == 0)) return {};
    const bool in_file_name = heading_key(file).find(heading_key(key_of("tables", table))) != std::string::npos;
    return {1 + (corner ? 1 : 0) + (in_file_name ? 1 : 0), corner.value_or(matched.front() - 1)};
}

class TableSheetReader {
public:
    TableSheetReader(SheetReading& sheet, const TableLayout& layout)
        : sheet_(sheet), layout_(layout), table_(sheet.draft.item("tables", layout.table)) {
        sheet.take(layout.corner);
        sheet.take(headed::label);
        for (std::size_t i = 0; i < sheet.headings().size(); ++i) {
            const std::string& heading = sheet.headings()[i];
            const bool ours = heading_meant(texts_field(table_, "columns"), heading).has_value();
            if (sheet.is_taken(i) || heading.empty() ||
                (!ours && says(heading, "note|notes|comment|comments|ourlabel")))
                continue;
            sheet.take(i);
            columns_.push_back(i);
        }
    }

    void read() {
        if (has_another_shape()) return replace();
        sheet_.each_row([&](const csv::Row& row) {
            const std::string& heading = row.cell(layout_.corner);
            if (heading.empty()) refuse("The row's heading is missing.");
            if (!sheet_.is_first_on("row " + heading_meant(row_headings(table_), heading).value_or(heading), row))
                return;
            const Json label = sheet_.label_in(row);
            for (const std::size_t column : columns_) {
                if (row.cell(column).empty()) continue;
                const bool sound = sheet_.draft.findings().attempt(sheet_.place_of(row, column),
                                                                   [&] { read_cell(row, column, label); });
                if (!sound && !heading_meant(row_headings(table_), heading)) return;
            }
        });
    }

private:
    void read_cell(const csv::Row& row, std::size_t column, const Json& label) {
        const TableCell cell =
            cell_meant(table_, row.cell(layout_.corner), sheet_.headings()[column], row.cell(column));
        if (!given_.emplace(cell.row, cell.column).second) refuse("Two columns are headed \"{}\".", cell.column);
        sheet_.draft.change_cell(layout_.table, cell, label, sheet_.place_of(row, column));
    }

    // The printed table may have more rows or columns than ours. Then the sheet must be all of it.
    [[nodiscard]] bool has_another_shape() const {
        const Words rows = row_headings(table_);
        const Words columns = texts_field(table_, "columns");
        const auto is_whole = [&](const csv::Row& row) {
            const std::string& heading = row.cell(layout_.corner);
            return !heading.empty() && !csv::looks_like_date(heading) &&
                   std::ranges::none_of(columns_, [&](std::size_t column) { return row.cell(column).empty(); });
        };
        const auto is_new_row = [&](const csv::Row& row) { return !heading_meant(rows, row.cell(layout_.corner)); };
        const auto is_new_column = [&](std::size_t column) {
            return !heading_meant(columns, sheet_.headings()[column]);
        };
        return sheet_.rows().size() >= rows.size() && columns_.size() >= columns.size() &&
               sheet_.rows().size() + columns_.size() > rows.size() + columns.size() &&
               std::ranges::all_of(sheet_.rows(), is_whole) &&
               (std::ranges::any_of(sheet_.rows(), is_new_row) || std::ranges::any_of(columns_, is_new_column));
    }

    void replace() {
        Json patch{{"id", layout_.table}};
        const auto spelt = [](const Words& ours, const std::string& typed) {
            return heading_meant(ours, typed).value_or(typed);
        };
        for (const std::size_t column : columns_) {
            patch["columns"].push_back(spelt(texts_field(table_, "columns"), sheet_.headings()[column]));
        }
        bool sound = true;
        for (const csv::Row& row : sheet_.rows()) {
            Json cells = Json::array({spelt(row_headings(table_), row.cell(layout_.corner))});
            for (const std::size_t column : columns_) {
                sound = sheet_.draft.findings().attempt(sheet_.place_of(row, column), [&] {
                    cells.push_back(value_meant(table_, row.cell(column)));
                }) && sound;
            }
            patch["rows"].push_back(std::move(cells));
        }
        if (!sound) return;
        if (const Json label = sheet_.label_in(sheet_.rows().front()); !label.is_null()) patch["label"] = label;
        sheet_.draft.change_item("tables", patch, Action::Change, sheet_.file);
        sheet_.draft.findings().note(sheet_.file,
                                     "It has rows or columns that ours lacks, so it replaces the whole table.");
    }

    SheetReading& sheet_;
    const TableLayout& layout_;
    Json table_;
    std::vector<std::size_t> columns_;
    std::set<std::pair<std::string, std::string>> given_;
};

}  // namespace

std::optional<TableLayout> table_headed(const Words& headings, const Json& pack, const std::string& file) {
    std::optional<TableLayout> best;
    int best_fit = 0;
    Words equals;
    for (const Json& table : part_of(pack, "tables")) {
        const auto [fit, corner] = fit_of(headings, table, file);
        if (fit == 0 || fit < best_fit) continue;
        if (fit > best_fit) equals.clear();
        equals.push_back(key_of("tables", table));
        best_fit = fit;
        best = {equals.back(), corner};
    }
    if (equals.size() > 1) refuse("It could be the table {}. Write which in its top left cell.", listed(equals, "or"));
    return best;
}

void read_table(SheetReading& sheet, const TableLayout& layout) {
    TableSheetReader(sheet, layout).read();
}

void read_table_cells(SheetReading& sheet, const Json& pack) {
    const csv::Index tables = index_of(pack, "tables");
    sheet.each_row([&](const csv::Row& row) {
        const auto in = [&](std::string_view names) { return row.cell(sheet.take(names)); };
        const Words said{in("table"), in("row"), in("column"), in("value|result|cell")};
        const std::string id = tables.one(said[0], "table");
        if (said[3].empty()) refuse("The value is missing.");
        const TableCell cell = cell_meant(sheet.draft.item("tables", id), said[1], said[2], said[3]);
        if (!sheet.is_first_on(fmt::format("cell {}/{} of {}", cell.row, cell.column, id), row)) return;
        sheet.draft.change_cell(id, cell, sheet.label_in(row), sheet.place_of(row));
    });
}

}  // namespace estafette::packs
