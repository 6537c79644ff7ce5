#include "csv/sheet.hpp"

#include <algorithm>

#include "csv/cells.hpp"
#include "table/refusal.hpp"

namespace estafette::csv {
namespace {

constexpr int most_rows_above_heading = 100;

void check_is_text(std::string_view bytes, std::string_view text) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        refuse("This is a workbook or a zip file. Open it in your spreadsheet, and save each sheet as CSV.");
    }
    if (const std::size_t at = text.find('\0'); at != std::string_view::npos) {
        refuse("This is not plain text: line {} holds a zero byte. Save it as CSV from your spreadsheet.",
               1 + std::ranges::count(text.substr(0, at), '\n'));
    }
    if (text.find_first_not_of(" \t\r\n,;") == std::string_view::npos) refuse("The file is empty.");
}

// Spreadsheets keep a cell as text by an apostrophe before it, or by writing it as ="0304".
std::string bare(std::string_view cell) {
    if (cell.size() >= 3 && cell.starts_with("=\"") && cell.ends_with('"')) cell = cell.substr(2, cell.size() - 3);
    if (cell.size() >= 2 && cell[0] == '\'' && std::string_view("=+-@0123456789").find(cell[1]) != std::string::npos) {
        cell.remove_prefix(1);
    }
    return trimmed(cell);
}

class RowReader {
public:
    RowReader(std::string_view text, char separator) : rest_(text), ends_{separator, '\r', '\n'} {}

    [[nodiscard]] bool at_end() const { return rest_.empty(); }
    [[nodiscard]] int rows_read() const { return rows_read_; }
    [[nodiscard]] bool quotes_left_open() const { return quotes_left_open_; }

    Row next() {
        Row row{++rows_read_};
        std::size_t column = 0;
        do {
            // One cell past the limit is enough to show that the row is too long.
            if (std::string text = cell(); !text.empty() && row.cells.size() <= most_columns) {
                row.cells.resize(std::min<std::size_t>(column, most_columns));
                row.cells.push_back(std::move(text));
            }
            ++column;
        } while (take(ends_.front()));
        take('\r');
        take('\n');
        return row;
    }

private:
    bool take(char c) {
        if (!rest_.starts_with(c)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    std::string_view take_until(std::string_view stops) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string cell() {
        while (take(' ')) {
        }
        std::string text;
        for (bool quoted = take('"'); quoted;) {
            text += take_until("\"");
            quotes_left_open_ = !take('"');
            quoted = take('"');
            if (quoted) text += '"';
        }
        text += take_until(ends_);
        return text.empty() ? text : bare(text);
    }

    std::string_view rest_;
    std::string ends_;
    int rows_read_ = 0;
    bool quotes_left_open_ = false;
};

Sheet rows_below(Row heading, RowReader& reader) {
    Sheet sheet{std::move(heading)};
    while (!reader.at_end()) {
        Row row = reader.next();
        if (reader.quotes_left_open()) refuse("Row {} opens a quotation mark that is never closed.", row.number);
        if (row.cells.size() > most_columns) refuse("Row {} has more than {} columns.", row.number, most_columns);
        if (row.cells.empty() || row.cells == sheet.heading.cells) continue;
        if (sheet.rows.size() == most_rows) refuse("A sheet has at most {} rows.", most_rows);
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

std::string cell_text(const std::string& cell, char separator) {
    const bool like_formula = cell.find_first_of("=+-@") == 0 && !whole_number(cell);
    const bool like_date = cell.find_first_not_of("0123456789-/:") == std::string::npos &&
                           cell.find_first_of("-/:") != std::string::npos && !whole_number(cell);
    std::string safe = like_formula || like_date ? "'" + cell : cell;
    if (safe.find_first_of(std::string{separator, '"', '\r', '\n'}) == std::string::npos) return safe;
    std::string quoted = "\"";
    for (const char c : safe) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

}  // namespace

const std::string& Row::cell(std::size_t column) const {
    static const std::string none;
    return column < cells.size() ? cells[column] : none;
}

std::optional<Sheet> read_sheet(std::string_view bytes, const std::function<bool(const Words&)>& is_heading) {
    const std::string text = composed(as_utf8(bytes));
    check_is_text(bytes, text);
    // Counting separators would be misled by a title or by decimal commas. Only the right one gives a heading.
    for (const char separator : {',', ';', '\t'}) {
        RowReader reader(text, separator);
        while (!reader.at_end() && reader.rows_read() < most_rows_above_heading) {
            Row row = reader.next();
            if (row.cells.size() <= most_columns && is_heading(row.cells)) return rows_below(std::move(row), reader);
        }
    }
    return std::nullopt;
}

std::string sheet_text(const std::vector<Words>& rows, char separator) {
    std::string text = "\xEF\xBB\xBF";
    for (const Words& row : rows) {
        Words cells;
        for (const std::string& cell : row) cells.push_back(cell_text(cell, separator));
        text += joined(cells, std::string(1, separator)) + "\r\n";
    }
    return text;
}

}  // namespace estafette::csv
