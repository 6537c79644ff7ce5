#pragma once

#include <map>
#include <set>
#include <string>

#include "table/json.hpp"

// What our own packs show about a list's traits, since no schema describes them.
namespace estafette::packs {

struct TraitUse {
    bool as_number = false;
    bool only_0_or_1 = true;
    std::set<std::string> words;
};
using TraitsInUse = std::map<std::string, TraitUse>;

// Each trait of that list in the built-in packs that have the rules of `ours`.
const TraitsInUse& traits_in_use(const Json& ours, const std::string& list);

// Keeps what is printed on a thing, such as "2-6" or a port's anchor, in step with its changed numbers, going by how
// `our_items` are printed. What the change itself has printed is left alone.
void reprint(const Json& our_items, const Json& before, Json& after);

}  // namespace estafette::packs
