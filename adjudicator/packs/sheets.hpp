#pragma once

#include <array>

#include "packs/columns.hpp"
#include "packs/file.hpp"

// An owner's spreadsheets. Each is known by its headings, and says only what is to change.
namespace estafette::packs {

struct ItemSheet {
    std::string_view list;
    std::string_view file;     // What it is exported as.
    std::string_view heading;  // Of the column that names each item, as it is exported.
    std::string_view also;     // All that the column may be headed.
};

// In the order in which they are applied, so that each can name what an earlier one adds.
inline constexpr std::array item_sheets{
    ItemSheet{"terrain", "terrain", "Terrain", "terrain"},
    ItemSheet{"link_kinds", "connection-kinds", "Kind of connection", "kindofconnection"},
    ItemSheet{"hexes", "hexes", "Hex", "hex"},
    ItemSheet{"places", "places", "Place", "place|duchy|space"},
    ItemSheet{"links", "connections", "From", "from"},
    ItemSheet{"pieces", "counters", "Counter", "counter|unit|piece|leader"},
    ItemSheet{"troops", "troops", "Troops", "troops"},
    ItemSheet{"cards", "cards", "Card", "card"},
    ItemSheet{"values", "settings", "Setting", "setting"},
};

// Returns the sheet of points that place a scan, if there is one, unread. `scenario` is whose a set-up is, if it does
// not say. It may be empty.
std::optional<SheetReading> apply_sheets(const std::vector<const File*>& files, const std::string& scenario,
                                         Draft& draft);

// The fields and traits that a sheet of that list may have columns for.
Words columns_for(const Json& ours, const std::string& list);

// The readers of each kind. `pack` is the draft as it was before the sheet.
void read_items(SheetReading& sheet, const Json& pack, const std::string& list, std::string_view key_headings);
void read_hexsides(SheetReading& sheet, const Json& pack);
void read_setup(SheetReading& sheet, const Json& pack, const std::string& scenario);
void read_table_cells(SheetReading& sheet, const Json& pack);

struct TableLayout {
    std::string table;
    std::size_t corner = 0;  // The column of its rows' headings.
};
// The table whose columns these are. Throws a Refusal if they are those of several.
std::optional<TableLayout> table_headed(const Words& headings, const Json& pack, const std::string& file);
void read_table(SheetReading& sheet, const TableLayout& layout);

// A pack as a folder of sheets for its owner to correct, which change nothing as they stand.
std::vector<File> sheets_of(const Json& pack, char separator = ',');

}  // namespace estafette::packs
