#pragma once

#include <optional>
#include <string>

#include "table/json.hpp"
#include "table/text.hpp"

// The cells of one of a pack's "tables", which must fit the schema.
namespace estafette::packs {

struct TableCell {
    std::string row;
    std::string column;
    Json value;
};

Words row_headings(const Json& table);

// The heading that was typed, such as "+1" for 1.
std::optional<std::string> heading_meant(const Words& headings, const std::string& typed);

// A number or a word, as the table would spell it. These throw a Refusal that lists what the table allows.
Json value_meant(const Json& table, const std::string& typed);
TableCell cell_meant(const Json& table, const std::string& row, const std::string& column, const std::string& value);

Json& cell_in(Json& table, const std::string& row, const std::string& column);

}  // namespace estafette::packs
