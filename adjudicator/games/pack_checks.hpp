#pragma once

#include <string_view>
#include <vector>

#include "table/pack.hpp"
#include "table/text.hpp"

// How rules read a pack that may be a stranger's. Each function throws a Refusal that names what they cannot use.
namespace estafette {

// `number` is what the thing has for `what`, such as its strength.
int number_within(const Thing& thing, std::string_view what, int number, int least, int most);
int trait_within(const Thing& thing, std::string_view trait, int least, int most);
int value_within(const Pack& pack, std::string_view id, int least, int most);
std::vector<int> row_of_size(const Pack& pack, std::string_view id, std::size_t size);

Marker marker_on(const Pack& pack, std::string_view id, Subject subject);
// A place that is neither a hex nor the pool.
Place box_named(const Pack& pack, std::string_view name);

// Where `word` is among the `known`. `what` begins the refusal, as in "The arm of Hill".
int position_among(std::string_view word, const Words& known, std::string_view what);
int trait_position(const Thing& thing, std::string_view trait, const Words& known);

// The enumerator whose position a thing's trait has among the `known`.
template <class Enum>
Enum trait_among(const Thing& thing, std::string_view trait, const Words& known) {
    return static_cast<Enum>(trait_position(thing, trait, known));
}

}  // namespace estafette
