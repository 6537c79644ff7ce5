#include "packs/columns.hpp"

#include <algorithm>

namespace estafette::packs {
namespace {

constexpr std::size_t most_named_in_a_note = 4;

// As the spreadsheet heads it: A to Z, then AA.
std::string column_letters(std::size_t column) {
    const std::string last(1, static_cast<char>('A' + column % 26));
    return column < 26 ? last : column_letters(column / 26 - 1) + last;
}

bool is_for_people(const std::string& heading) {
    const Words words = words_of(heading);
    return says(heading, "note|notes|comment|comments|remarks") || (words.size() > 1 && words.front() == "our");
}

}  // namespace

std::string heading_key(std::string_view heading) {
    std::string key = joined(words_of(heading.substr(0, heading.find_first_of("(["))), "");
    std::erase_if(key, [](char c) { return c == ':' || c == ','; });
    return key;
}

bool says(std::string_view cell, std::string_view words) {
    return fmt::format("|{}|", words).find("|" + heading_key(cell) + "|") != std::string::npos;
}

bool says_none(std::string_view cell) {
    return says(cell, "none|nothing|nowhere");
}

std::optional<std::size_t> column_headed(const Words& headings, std::string_view names) {
    Words keys;
    for (const std::string& heading : headings) keys.push_back(heading_key(heading));
    while (!names.empty()) {
        const std::string_view name = names.substr(0, names.find('|'));
        if (const auto found = std::ranges::find(keys, name); found != keys.end()) return found - keys.begin();
        names.remove_prefix(std::min(name.size() + 1, names.size()));
    }
    return std::nullopt;
}

SheetReading::SheetReading(std::string name, csv::Sheet sheet, Draft& changing)
    : file(std::move(name)), draft(changing), sheet_(std::move(sheet)) {}

std::string SheetReading::place_of(const csv::Row& row) const {
    return fmt::format("{}, row {}", file, row.number);
}

std::string SheetReading::place_of(const csv::Row& row, std::size_t column) const {
    return fmt::format("{}, cell {}{}", file, column_letters(column), row.number);
}

std::size_t SheetReading::take(std::string_view names) {
    const std::size_t column = column_headed(headings(), names).value_or(absent);
    taken_.insert(column);
    return column;
}

Action SheetReading::action_in(const csv::Row& row) {
    const std::string& cell = row.cell(take(headed::action));
    if (says(cell, "add|new")) return Action::Add;
    if (says(cell, "remove|delete")) return Action::Remove;
    if (!cell.empty() && !says(cell, "change")) refuse("The action is add, remove or blank, not \"{}\".", cell);
    return Action::Change;
}

Json SheetReading::label_in(const csv::Row& row) {
    const std::string& cell = row.cell(take(headed::label));
    if (cell.empty()) return nullptr;
    if (!says(cell, "published|series|house")) refuse("The label is published, series or house, not \"{}\".", cell);
    return heading_key(cell);
}

void SheetReading::each_row(const std::function<void(const csv::Row&)>& read) const {
    for (const csv::Row& row : rows()) draft.findings().attempt(place_of(row), [&] { read(row); });
}

bool SheetReading::is_first_on(const std::string& subject, const csv::Row& row) {
    const auto [found, first] = first_rows_.emplace(subject, &row);
    if (!first && found->second->cells != row.cells) {
        refuse("Row {} is also about the {}. Keep one of the two.", found->second->number, subject);
    }
    return first;
}

void SheetReading::note_left_out(const Words& left_out, std::size_t given) {
    if (left_out.empty() || left_out.size() > given) return;
    Words named(left_out.begin(),
                left_out.begin() + static_cast<std::ptrdiff_t>(std::min(left_out.size(), most_named_in_a_note)));
    if (named.size() < left_out.size()) named.push_back(fmt::format("{} more", left_out.size() - named.size()));
    draft.findings().note(file,
                          fmt::format("It leaves out {}. What is left out stays as it is in ours. To take something "
                                      "away, keep its row and write remove under Action.",
                                      listed(named)));
}

void SheetReading::report_unread_columns(const Words& known) {
    csv::Index index;
    for (const std::string& heading : known) index.add(heading);
    take(headed::action);
    take(headed::label);
    std::size_t width = 0;
    for (const csv::Row& row : rows()) width = std::max(width, row.cells.size());
    for (std::size_t column = 0; column < width; ++column) {
        const std::string& heading = sheet_.heading.cell(column);
        const auto is_filled = [&](const csv::Row& row) { return !row.cell(column).empty(); };
        if (is_taken(column) || is_for_people(heading) || std::ranges::none_of(rows(), is_filled)) continue;
        const std::string place = place_of(sheet_.heading, column);
        const std::string near = heading.empty() ? "" : index.nearest(heading);
        if (!heading.empty() && column_headed(headings(), heading_key(heading)) != column) {
            draft.findings().fault(place, fmt::format("Two columns are headed \"{}\". Keep one of them.", heading));
        } else if (column >= headings().size()) {
            draft.findings().fault(place_of(*std::ranges::find_if(rows(), is_filled), column),
                                   "This cell is past the last heading. Give its column one, or put quotation marks "
                                   "round a cell that has a comma.");
        } else if (!near.empty() && heading_key(near) != heading_key(heading)) {
            draft.findings().fault(place,
                                   fmt::format("There is no column \"{}\". Did you mean \"{}\"?", heading, near));
        } else {
            draft.findings().note(place, heading.empty() ? "This column has no heading, so it is not read."
                                                         : fmt::format("The column \"{}\" is not read.", heading));
        }
    }
}

}  // namespace estafette::packs
