#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "table/table.hpp"

// Which of a pack's optional rules a game uses. The choice is put on the table, where the rules read it as a track.
namespace estafette {

// On or off, by id.
using RuleChoices = std::map<std::string, bool, std::less<>>;

std::vector<const OptionalRule*> optional_rules_of(const Pack& pack, std::string_view scenario);

// Every optional rule of the scenario, as chosen or else by default. Throws a Refusal for one that it does not offer.
RuleChoices with_defaults(const Pack& pack, std::string_view scenario, const RuleChoices& chosen);

// The scenario's fixed set-up, with those rules in use.
Table starting_table(const Pack& pack, std::string_view scenario, const RuleChoices& chosen = {});

}  // namespace estafette
