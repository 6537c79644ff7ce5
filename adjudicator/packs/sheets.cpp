#include "packs/sheets.hpp"

#include <algorithm>
#include <list>

#include "packs/printing.hpp"
#include "packs/shape.hpp"

namespace estafette::packs {
namespace {

struct SheetLayout {
    enum class Kind { Items, Hexsides, Table, TableCells, Setup, ScanPoints };
    Kind kind = Kind::Items;
    const ItemSheet* items = nullptr;  // A set-up may have these too, as an order of battle has ratings and hexes.
    std::string_view key_headings;
    TableLayout table;

    [[nodiscard]] std::pair<Kind, const ItemSheet*> turn() const { return {kind, items}; }
};

// How many headings, other than the key's, are columns of that list.
int known_columns(const Words& headings, std::size_t key, const Json& ours, std::string_view list) {
    int count = 0;
    Words names = columns_for(ours, std::string(list));
    names.emplace_back(headed::action);
    for (const std::string& name : names) {
        const std::optional<std::size_t> column = column_headed(headings, heading_key(name));
        count += column && column != key ? 1 : 0;
    }
    return count;
}

// The kind whose key it has, and of those the one with most of its columns.
std::optional<SheetLayout> items_headed(const Words& headings, const Json& pack, const Json& ours) {
    std::optional<SheetLayout> best;
    int best_score = 0;
    for (const ItemSheet& sheet : item_sheets) {
        if (sheet.list == "links" || (sheet.list == "hexes" ? !has_field(pack, "grid") : !has_field(pack, sheet.list)))
            continue;
        for (const std::string_view keys : {sheet.also, std::string_view("id|name")}) {
            const std::optional<std::size_t> key = column_headed(headings, keys);
            const int known = key ? known_columns(headings, *key, ours, sheet.list) : 0;
            const int score = known + (keys == sheet.also ? csv::most_columns : 0);
            if (known == 0 || score <= best_score) continue;
            best_score = score;
            best = {.items = &sheet, .key_headings = keys};
        }
    }
    return best;
}

bool is_setup(const Words& headings, const std::optional<SheetLayout>& items, const Json& ours) {
    const std::optional<std::size_t> item = column_headed(headings, headed::item);
    const std::optional<std::size_t> place = column_headed(headings, headed::place);
    if (!item || !place) return item && column_headed(headings, headed::scenario);
    if (!items) return true;
    if (items->items->list == "hexes" || items->items->list == "places") return !says(headings[*item], "id|name");
    const Words own = columns_for(ours, std::string(items->items->list));
    return !column_headed(own, heading_key(headings[*place]));
}

std::optional<SheetLayout> layout_of(const Words& headings, const Json& pack, const Json& ours,
                                     const std::string& file) {
    using Kind = SheetLayout::Kind;
    if (std::ranges::count(headings, "") + 2 > std::ssize(headings)) return std::nullopt;
    const auto has = [&](std::string_view names) { return column_headed(headings, names).has_value(); };
    if (has(headed::scan_x) && has(headed::scan_y)) return SheetLayout{Kind::ScanPoints};
    if (has("table") && has("row") && has("column") && has("value|result|cell")) return SheetLayout{Kind::TableCells};
    std::optional<SheetLayout> items = items_headed(headings, pack, ours);
    if (has(headed::from) && has(headed::to) && !has("counter|unit|piece|card")) {
        if (has_field(pack, "grid") && !has(headed::kind)) return SheetLayout{Kind::Hexsides};
        return SheetLayout{Kind::Items, std::ranges::find(item_sheets, "links", &ItemSheet::list), headed::from};
    }
    if (const std::optional<TableLayout> table = table_headed(headings, pack, file)) {
        const bool named = headings[table->corner].find(':') != std::string::npos;
        if (!items || named) return SheetLayout{.kind = Kind::Table, .table = *table};
    }
    if (!is_setup(headings, items, ours)) return items;
    const bool rates = items && items->items->list == "pieces" && !has("item");
    return rates ? SheetLayout{Kind::Setup, items->items, items->key_headings} : SheetLayout{Kind::Setup};
}

void read_laid_out(SheetReading& sheet, const SheetLayout& layout, const std::string& scenario) {
    using Kind = SheetLayout::Kind;
    const std::string list(layout.items != nullptr ? layout.items->list : "");
    Words known{"action", "label"};
    if (layout.items != nullptr) {
        read_items(sheet, Json(sheet.draft.pack()), list, layout.key_headings);
        std::ranges::copy(columns_for(sheet.draft.ours(), list), std::back_inserter(known));
    }
    if (layout.kind == Kind::Hexsides) read_hexsides(sheet, Json(sheet.draft.pack()));
    if (layout.kind == Kind::Table) read_table(sheet, layout.table);
    if (layout.kind == Kind::TableCells) read_table_cells(sheet, Json(sheet.draft.pack()));
    if (layout.kind == Kind::Setup) {
        read_setup(sheet, Json(sheet.draft.pack()), scenario);
        known.insert(known.end(), {"scenario", "place", "value", "kind"});
    }
    sheet.report_unread_columns(known);
}

}  // namespace

Words columns_for(const Json& ours, const std::string& list) {
    static const Words not_cells{"label", "labels", "traits", "bend", "between", "id", "hex"};
    Words names;
    for (const std::string& name : fields_of_items(list)) {
        if (std::ranges::count(not_cells, name) == 0 && name != key_field_of(list)) names.push_back(name);
    }
    for (const auto& [trait, use] : traits_in_use(ours, list)) {
        if (std::ranges::count(names, trait) == 0) names.push_back(trait);
    }
    return names;
}

std::optional<SheetReading> apply_sheets(const std::vector<const File*>& files, const std::string& scenario,
                                         Draft& draft) {
    std::list<std::pair<SheetLayout, SheetReading>> sheets;
    for (const File* file : files) {
        draft.findings().attempt(file->name, [&] {
            std::optional<SheetLayout> layout;
            const Json& pack = draft.pack();
            std::optional<csv::Sheet> sheet = csv::read_sheet(file->bytes, [&](const Words& cells) {
                layout = layout_of(cells, pack, draft.ours(), file->name);
                return layout.has_value();
            });
            if (!sheet) {
                refuse(
                    "It has no row of headings that says what it is, such as \"Counter, Place\" or \"Table, Row, "
                    "Column, "
                    "Value\". Start from the sheets that are exported for {}.",
                    text_field(draft.ours(), "id"));
            }
            if (sheet->rows.empty()) draft.findings().note(file->name, "It has no row below its headings.");
            sheets.emplace_back(*layout, SheetReading(file->name, std::move(*sheet), draft));
        });
    }
    sheets.sort([](const auto& one, const auto& other) { return one.first.turn() < other.first.turn(); });
    std::optional<SheetReading> points;
    for (auto& entry : sheets) {
        SheetReading& sheet = entry.second;
        draft.findings().attempt(sheet.file, [&] {
            if (entry.first.kind != SheetLayout::Kind::ScanPoints) return read_laid_out(sheet, entry.first, scenario);
            if (points) refuse("{} has the scan's points already. Keep one of the two.", points->file);
            points.emplace(std::move(sheet));
        });
    }
    return points;
}

}  // namespace estafette::packs
