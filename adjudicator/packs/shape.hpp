#pragma once

#include <string_view>

#include "table/json.hpp"
#include "table/text.hpp"

// What schema/pack.schema.json and the limits allow, in sentences for an owner. Each list is empty if all is well.
namespace estafette::packs {

// The keys that a pack may have, in the schema's order.
const Words& pack_keys();
bool is_list(std::string_view key);

Words misfits_of_part(std::string_view key, const Json& value);
Words misfits_of_item(std::string_view list, const Json& item);
Words misfits_of_setup_line(const Json& line);

// The schema's type for a field of a list's items, such as "integer". It is empty if they have no such field.
std::string type_of_field(std::string_view list, std::string_view name);
Words fields_of_items(std::string_view list);
// The words that the field may be, if the schema lists them.
Words choices_for_field(std::string_view list, std::string_view name);

// The sentence for a field that is not among `known`.
std::string unknown_field(std::string_view name, const Words& known);

}  // namespace estafette::packs
