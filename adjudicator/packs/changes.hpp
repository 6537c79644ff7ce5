#pragma once

#include "packs/draft.hpp"

// An owner's JSON: a whole pack, or changes to one of ours.
namespace estafette::packs {

// Whether it is JSON rather than a sheet, going by its name or else by how it begins.
bool is_json_file(std::string_view name, std::string_view bytes);

// Throws a Refusal that gives the line of a mistake.
Json read_json_file(std::string_view bytes);

// A whole pack names its rules. Changes name their "base" instead, or leave it to be known.
bool is_whole_pack(const Json& json);

// Either kind.
void apply_json(const Json& json, const std::string& file, Draft& draft);

// As `estafette pack export` writes it: a line for each item.
std::string readable_json(const Json& pack);

}  // namespace estafette::packs
