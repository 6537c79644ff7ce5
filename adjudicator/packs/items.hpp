#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "csv/cells.hpp"
#include "table/json.hpp"

// A pack as JSON: how the items of its lists are told apart, and what owners call them.
namespace estafette::packs {

// "counter" for "pieces".
std::string noun_of(std::string_view list);

// The field that tells a list's items apart.
std::string key_field_of(std::string_view list);
// That field's value as text, or nothing if the item has none.
std::string key_of(std::string_view list, const Json& item);
// Its name, or else its key.
std::string title_of(std::string_view list, const Json& item);
// "counter Hill".
std::string described(std::string_view list, const Json& item);

// Null if it has no such field.
const Json& part_of(const Json& item, std::string_view part);

// A text, number or list of them, as a cell or a sentence would hold it.
std::string plain_text_of(const Json& value, std::string_view between = ", ");

// A list's items by key. They point into the pack.
std::map<std::string, const Json*> items_by_key(const Json& pack, std::string_view list);

// Finds their keys by key, name or alias.
csv::Index index_of(const Json& pack, std::string_view list);

// A pack may describe a hex several times. This has one item for each, with the same effect.
Json merged_hexes(const Json& hexes);

// The built-in pack of that id, or with that scenario, or null.
const Json* built_in_pack(std::string_view name);
// The built-in pack that this one stands in for, or null.
const Json* our_pack_like(const Json& pack);
const std::vector<Json>& built_in_packs();

}  // namespace estafette::packs
