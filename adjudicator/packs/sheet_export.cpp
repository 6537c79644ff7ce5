#include <algorithm>

#include "packs/hex_edges.hpp"
#include "packs/printing.hpp"
#include "packs/sheets.hpp"

namespace estafette::packs {
namespace {

using SheetRows = std::vector<Words>;

std::string as_heading(std::string name) {
    std::ranges::replace(name, '_', ' ');
    if (name.front() >= 'a' && name.front() <= 'z') name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return name;
}

// Such as "published; command: house".
std::string labels_text(const Json& item, const std::string& otherwise = "house") {
    Words parts{text_field(item, "label", otherwise)};
    for (const auto& part : part_of(item, "labels").items())
        parts.push_back(part.key() + ": " + plain_text_of(part.value()));
    return joined(parts, "; ");
}

// What only draws a thing, or follows from its ratings, is left out. It may still be given.
Words exported_columns(const Json& pack, const std::string& list, const Json& items) {
    static const Words fields{"name", "seat", "strength", "total", "terrain", "kind", "value"};
    const TraitsInUse& traits = traits_in_use(pack, list);
    Words names = columns_for(pack, list);
    std::erase_if(names, [&](const std::string& name) {
        if (!traits.contains(name) && std::ranges::count(fields, name) == 0) return true;
        return std::ranges::none_of(items, [&](const Json& item) {
            return has_field(traits.contains(name) ? part_of(item, "traits") : item, name);
        });
    });
    return names;
}

SheetRows item_rows(const Json& pack, const ItemSheet& sheet) {
    const std::string list(sheet.list);
    const Json items = list == "hexes" ? all_hexes(pack) : list_field(pack, list);
    const Words names = exported_columns(pack, list, items);
    if (names.empty()) return {};
    SheetRows rows{{std::string(sheet.heading)}};
    if (list == "links") rows.front().emplace_back("To");
    for (const std::string& name : names) rows.front().push_back(as_heading(name));
    // So that a player can read the whole deck.
    if (list == "cards") rows.front().emplace_back("Our text");
    rows.front().insert(rows.front().end(), {"Our label", "Label", "Action"});
    for (const Json& item : items) {
        if (list == "places" && !has_field(item, "x")) continue;
        Words row = list == "links" ? texts_field(item, "between") : Words{key_of(list, item)};
        for (const std::string& name : names) {
            const bool is_trait = traits_in_use(pack, list).contains(name);
            row.push_back(plain_text_of(part_of(is_trait ? part_of(item, "traits") : item, name), " "));
        }
        if (list == "cards") row.push_back(text_field(item, "text", ""));
        row.insert(row.end(), {labels_text(item), "", ""});
        rows.push_back(std::move(row));
    }
    return rows;
}

SheetRows hexside_rows(const Json& pack) {
    SheetRows rows{{"From", "To", "Features", "Label", "Action"}};
    for (const auto& [edge, features] : edges_of(pack)) {
        Words row{edge.first, edge.second};
        Words names;
        for (const auto& [terrain, top] : features) {
            names.push_back(terrain);
            if (top == row[1]) std::swap(row[0], row[1]);
        }
        row.insert(row.end(), {joined(names, ", "), "", ""});
        rows.push_back(std::move(row));
    }
    return rows;
}

SheetRows table_rows(const Json& table) {
    SheetRows rows{{fmt::format("{}: {}", key_of("tables", table), text_field(table, "rows_are", "row"))}};
    for (const std::string& column : texts_field(table, "columns")) rows.front().push_back(column);
    for (const Json& cells : part_of(table, "rows")) {
        rows.emplace_back();
        for (const Json& cell : cells) rows.back().push_back(plain_text_of(cell));
    }
    // Above the headings, where the reader passes over it.
    SheetRows titles{{fmt::format("{} ({})", title_of("tables", table), labels_text(table))}};
    for (const auto& entry : part_of(table, "legend").items()) {
        titles.push_back({fmt::format("{} means: {}", entry.key(), plain_text_of(entry.value()))});
    }
    if (has_field(table, "columns_are")) titles.push_back({"", text_field(table, "columns_are")});
    rows.insert(rows.begin(), titles.begin(), titles.end());
    return rows;
}

SheetRows setup_rows(const Json& pack, const Json& scenario) {
    SheetRows rows{{"Scenario", "Kind", "Item", "Place", "Value", "Our place", "Our label", "Label", "Action"}};
    for (const Json& line : Setup(TownNames(pack).spelt(part_of(scenario, "setup"))).lines()) {
        const auto text = [&](std::string_view part) { return plain_text_of(part_of(line, part)); };
        const std::string kind = kind_of_line(line);
        const std::string place = text("at") + text("in") + text("places");
        rows.push_back({key_of("scenarios", scenario), kind == "piece" ? "counter" : kind, text(kind), place,
                        text("count") + text("value") + text("seat"), place, labels_text(line), "", ""});
    }
    return rows;
}

}  // namespace

std::vector<File> sheets_of(const Json& pack, char separator) {
    std::vector<File> files{{"changes.json", fmt::format("{{\"base\": {}}}\n", dump_json(pack["id"]))}};
    const auto add = [&](std::string_view name, const SheetRows& rows) {
        if (rows.size() > 1) files.push_back({fmt::format("{}.csv", name), csv::sheet_text(rows, separator)});
    };
    for (const ItemSheet& sheet : item_sheets) add(sheet.file, item_rows(pack, sheet));
    add("hexsides", hexside_rows(pack));
    for (const Json& table : part_of(pack, "tables")) add("table-" + key_of("tables", table), table_rows(table));
    for (const Json& scenario : part_of(pack, "scenarios"))
        add("setup-" + key_of("scenarios", scenario), setup_rows(pack, scenario));
    return files;
}

}  // namespace estafette::packs
