#pragma once

#include <map>
#include <set>
#include <string>

#include "csv/cells.hpp"
#include "table/json.hpp"

// A map of hexes as an owner corrects it: one hex, or one hexside, at a time. The pack must fit the schema.
namespace estafette::packs {

// The two hexes, the lower number first.
using Edge = std::pair<std::string, std::string>;
Edge edge_between(const std::string& one, const std::string& other);

// What runs along or across a hexside: the terrain's id, with the hex at the top if it is a slope.
using EdgeFeatures = std::map<std::string, std::string>;
std::map<Edge, EdgeFeatures> edges_of(const Json& pack);

// Takes the hexsides of `course` out of `courses`, cutting a road in two if need be. `list` is "hexsides" or "roads".
// Throws a Refusal if one of them is not there.
void remove_edges(const std::string& list, const Json& course, Json& courses);

// The terrain of every hex, in play or not. It is empty if the pack has no grid that can be read.
std::map<std::string, std::string> terrain_by_hex(const Json& pack);

// An item of "hexes" for every hex, with its terrain.
Json all_hexes(const Json& pack);

// The places and the hexes, by any of their names.
csv::Index index_of_places(const Json& pack);

}  // namespace estafette::packs
