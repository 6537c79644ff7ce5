#include "table/optional_rules.hpp"

#include <algorithm>

#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette {

std::vector<const OptionalRule*> optional_rules_of(const Pack& pack, std::string_view scenario) {
    std::vector<const OptionalRule*> offered;
    for (const OptionalRule& rule : pack.optional_rules) {
        if (rule.scenarios.empty() || std::ranges::count(rule.scenarios, scenario) > 0) offered.push_back(&rule);
    }
    return offered;
}

RuleChoices with_defaults(const Pack& pack, std::string_view scenario, const RuleChoices& chosen) {
    RuleChoices all;
    Words ids;
    for (const OptionalRule* rule : optional_rules_of(pack, scenario)) {
        all[rule->id] = rule->usual;
        ids.push_back(rule->id);
    }
    for (const auto& [id, on] : chosen) {
        if (!all.contains(id)) {
            refuse("{} has no optional rule \"{}\". It has {}.", pack.scenario(scenario).title, id,
                   ids.empty() ? "none" : listed(ids));
        }
        all[id] = on;
    }
    return all;
}

Table starting_table(const Pack& pack, std::string_view scenario, const RuleChoices& chosen) {
    Table table(pack, pack.scenario(scenario));
    for (const auto& [id, on] : with_defaults(pack, scenario, chosen))
        table.apply(TrackSet{pack.track(id), on ? 1 : 0});
    return table;
}

}  // namespace estafette
