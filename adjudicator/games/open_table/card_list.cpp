#include "games/open_table/card_list.hpp"

#include <algorithm>
#include <optional>

#include "csv/cells.hpp"
#include "csv/sheet.hpp"
#include "games/open_table/phrase.hpp"
#include "table/refusal.hpp"

namespace estafette::open_table {
namespace {

constexpr int most_of_a_kind = 1000;
constexpr std::string_view decimal_digits = "0123456789";

using Kind = CardList::Kind;

bool is_small_number(std::string_view text) {
    return !text.empty() && text.size() <= 4 && text.find_first_not_of(decimal_digits) == std::string_view::npos;
}

void add_kind(CardList& list, std::string_view typed, int count) {
    const std::string name = checked_name(typed, "A card's name");
    if (count < 0 || count > most_of_a_kind) refuse("There cannot be {} of {}.", count, name);
    if (count == 0) return;
    const auto same = std::ranges::find(list.kinds, name, &Kind::name);
    if (same != list.kinds.end()) {
        same->count += count;
        if (same->count > most_of_a_kind) refuse("There cannot be {} of {}.", same->count, name);
    } else if (list.kinds.size() < most_of_a_kind) {
        list.kinds.push_back({name, count});
    }
}

// "3 x Rain", "3x Rain", "Rain x3" or "Rain (x3)". A capital X by itself is part of the name, as in "2 X Corps".
Kind with_count(const std::string& item) {
    const std::size_t digits = std::min(item.find_first_not_of(decimal_digits), item.size());
    for (const std::string_view times : {" x ", "x ", "X ", " × ", "× ", "×", " * "}) {
        if (is_small_number(item.substr(0, digits)) && std::string_view(item).substr(digits).starts_with(times))
            return {trimmed(item.substr(digits + times.size())), std::stoi(item)};
    }
    const bool bracketed = item.ends_with(')');
    const std::string body = item.substr(0, item.size() - (bracketed ? 1 : 0));
    const std::size_t start = body.find_last_not_of(decimal_digits) + 1;
    if (!is_small_number(body.substr(start))) return {item};
    for (const std::string_view times : {" x ", " x", " X", " × ", " ×", "×", " (x", " (x ", " (×"}) {
        if (body.substr(0, start).ends_with(times) && bracketed == times.starts_with(" ("))
            return {trimmed(body.substr(0, start - times.size())), std::stoi(body.substr(start))};
    }
    return {item};
}

bool is_quoted(std::string_view item) {
    return item.size() > 1 && (item.starts_with('"') || item.starts_with("“")) &&
           (item.ends_with('"') || item.ends_with("”"));
}

std::string unquoted(const std::string& item) {
    return is_quoted(item) ? Phrase(item).text() : item;
}

// Divided at any of the separators that is outside quotation marks. Empty ones are left out.
Words cells_of(std::string_view line, std::string_view separators) {
    Words cells(1);
    bool quoted = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const std::string_view rest = line.substr(i);
        if (rest.starts_with('"') || rest.starts_with("“") || rest.starts_with("”")) quoted = !quoted;
        if (!quoted && separators.find(line[i]) != std::string_view::npos) {
            cells.emplace_back();
        } else {
            cells.back() += line[i];
        }
    }
    if (quoted) refuse("A quotation mark is not closed in: {}", trimmed(line).substr(0, 200));
    for (std::string& cell : cells) cell = trimmed(cell);
    std::erase(cells, "");
    return cells;
}

void add_item(CardList& list, const std::string& item) {
    const Kind kind = is_quoted(item) ? Kind{item} : with_count(item);
    add_kind(list, unquoted(kind.name), kind.count);
}

// "1-55" or "1 to 55".
bool add_range(CardList& list, const std::string& item) {
    for (const std::string_view dash : {" to ", "-", "–"}) {
        const std::size_t at = item.find(dash);
        if (at == std::string::npos) continue;
        const std::string first = trimmed(item.substr(0, at));
        const std::string last = trimmed(item.substr(at + dash.size()));
        if (!is_small_number(first) || !is_small_number(last) || std::stoi(first) >= std::stoi(last)) continue;
        for (int number = std::stoi(first); number <= std::stoi(last); ++number)
            add_kind(list, std::to_string(number), 1);
        return true;
    }
    return false;
}

CardList list_on_one_line(std::string line) {
    if (line.ends_with('.')) line.pop_back();
    CardList list;
    Words items = cells_of(line, ",;\t");
    if (items.size() == 1 && add_range(list, items.front())) return list;
    if (items.size() > 1 && in_lower_case(items.back()).starts_with("and ")) items.back().erase(0, 4);
    if (!items.empty() && Phrase(items.back()).cut_at_first("and"))
        refuse("Is \"{}\" one card or two? Put a comma between two, or quotation marks round one.", items.back());
    for (const std::string& item : items) add_item(list, item);
    return list;
}

// Without a bullet or a list number.
std::string bare_item(const std::string& line) {
    for (const std::string_view bullet : {"- ", "* ", "• ", "– ", "· ", "•\t", "-\t"}) {
        if (line.starts_with(bullet)) return trimmed(line.substr(bullet.size()));
    }
    const std::size_t digits = std::min(line.find_first_not_of(decimal_digits), line.size());
    const std::string after = line.substr(digits, 2);
    const bool numbered = digits > 0 && (after == ". " || after == ") " || after == ".\t" || after == ")\t");
    return numbered ? trimmed(line.substr(digits + 2)) : line;
}

bool is_column_called(const std::string& cell, std::string_view wordings) {
    return Phrase(joined(words_of(cell))).is(wordings);
}

// Under a heading of one word, a line is one name whatever is in it.
CardList list_of_lines(Words lines) {
    const auto is_heading = [](const std::string& line) {
        return is_column_called(line.substr(0, line.find_last_not_of(",;\t") + 1),
                                "name|names|card|cards|chit|chits|card name");
    };
    const auto heading = std::ranges::find_if(lines, is_heading);
    const bool headed = heading != lines.end();
    if (headed && heading - lines.begin() > 3)
        refuse("Is \"{}\" a heading or a card? Put a heading first, or a card in quotation marks.", *heading);
    if (headed) lines.erase(lines.begin(), heading + 1);
    CardList list;
    if (lines.size() == 1 && !headed) return list_on_one_line(bare_item(lines.front()));
    for (const std::string& line : lines) {
        const std::string item = bare_item(line);
        const Words cells = cells_of(item, ",;\t");
        const std::optional<int> count = cells.size() == 2 ? csv::whole_number(cells[1]) : std::nullopt;
        if (cells.size() == 1) {
            add_item(list, cells[0]);
        } else if (count && !csv::whole_number(cells[0])) {
            add_kind(list, unquoted(cells[0]), *count);
        } else if (headed && !cells.empty()) {
            add_item(list, item);
        } else if (!cells.empty()) {
            refuse(
                "\"{}\" has several parts. Put one card on each line, in quotation marks if its name has a comma; or "
                "put "
                "headings above the columns, such as Name and Count.",
                line.substr(0, 200));
        }
    }
    return list;
}

std::optional<std::size_t> column_called(const Words& heading, std::initializer_list<std::string_view> wordings) {
    for (const std::string_view wording : wordings) {
        const auto found =
            std::ranges::find_if(heading, [&](const std::string& cell) { return is_column_called(cell, wording); });
        if (found != heading.end()) return found - heading.begin();
    }
    return std::nullopt;
}

std::optional<std::size_t> name_column(const Words& heading) {
    return column_called(heading,
                         {"name|names|card name|chit name", "title|card title", "event", "card|cards|chit|chits"});
}

// A column of numbers that repeat might say how many there are.
void check_no_hidden_count(const csv::Sheet& sheet) {
    const std::optional<std::size_t> column = column_called(sheet.heading.cells, {"number|no|num|n|total"});
    if (!column) return;
    Words numbers;
    for (const csv::Row& row : sheet.rows) numbers.push_back(row.cell(*column));
    const auto falls = [](const std::string& one, const std::string& next) {
        return csv::whole_number(one) >= csv::whole_number(next);
    };
    if (std::ranges::adjacent_find(numbers, falls) != numbers.end())
        refuse("Does the column \"{}\" say how many there are of each? If so call it Count, and if not, ID.",
               sheet.heading.cells[*column]);
}

CardList list_in_sheet(const csv::Sheet& sheet) {
    const Words& heading = sheet.heading.cells;
    const std::size_t names = name_column(heading).value();
    const std::optional<std::size_t> counts =
        column_called(heading, {"count|counts|copies|quantity|qty|how many|amount|number of cards|number of copies"});
    if (!counts) check_no_hidden_count(sheet);
    CardList list;
    for (const csv::Row& row : sheet.rows) {
        const std::string name = joined(lines_of(row.cell(names)));
        const std::optional<int> count = counts ? csv::whole_number(row.cell(*counts)) : 1;
        const bool sums = std::ranges::any_of(
            row.cells, [](const std::string& cell) { return is_column_called(cell, "total|totals|sum|grand total"); });
        if (name.starts_with("# ") || (sums && (count == list.total() || &row == &sheet.rows.back()))) continue;
        if (name.empty()) refuse("Row {} of the list has no name.", row.number);
        if (!count)
            refuse("In row {} of the list, the count of {} is \"{}\", which is not a whole number.", row.number, name,
                   row.cell(*counts));
        add_kind(list, name, *count);
    }
    return list;
}

CardList list_of_any_shape(std::string_view text) {
    const std::size_t first_end = std::min(text.find('\n'), text.size());
    if (first_end == text.size()) return list_on_one_line(trimmed(text));
    if (trimmed(text.substr(0, first_end)).empty()) text.remove_prefix(first_end + 1);
    Words rows = lines_of(text);
    Words lines;
    for (std::string& row : rows) {
        // A forum's marks for a block of code.
        if (row.starts_with("```")) row.clear();
        if (!trimmed(row).empty() && !trimmed(row).starts_with("# ")) lines.push_back(trimmed(row));
    }
    if (lines.empty()) return {};
    const auto is_heading = [](const Words& cells) {
        return std::ssize(cells) - std::ranges::count(cells, "") > 1 && name_column(cells) &&
               std::ranges::none_of(cells, [](const std::string& cell) { return csv::whole_number(cell).has_value(); });
    };
    const std::optional<csv::Sheet> sheet = csv::read_sheet(joined(rows, "\n"), is_heading);
    return sheet ? list_in_sheet(*sheet) : list_of_lines(std::move(lines));
}

}  // namespace

int CardList::total() const {
    int total = 0;
    for (const Kind& kind : kinds) total += kind.count;
    return total;
}

std::string CardList::text() const {
    Words items;
    for (const Kind& kind : kinds) {
        CardList range;
        const bool misread =
            kind.name.ends_with('.') || with_count(kind.name) != Kind{kind.name} || add_range(range, kind.name);
        const std::string name = misread ? '"' + kind.name + '"' : quoted_name(kind.name);
        items.push_back(kind.count == 1 ? name : fmt::format("{} x {}", kind.count, name));
    }
    return joined(items, ", ");
}

CardList read_card_list(std::string_view text) {
    CardList list = list_of_any_shape(text);
    if (list.kinds.empty())
        refuse(
            "The list has no cards. Put them after a colon, as in \"new deck Weather: 4 x Clear, 2 x Rain, Storm\".");
    return list;
}

}  // namespace estafette::open_table
