#include "record/proposal.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace estafette {

std::string text_of(const Proposal& proposal) {
    Words parts = proposal.changes;
    if (proposal.back_to > 0) parts.insert(parts.begin(), fmt::format("go back to entry {}", proposal.back_to));
    return joined(parts, "; ");
}

std::string account_of(const Proposal& proposal) {
    std::string text = text_of(proposal) + ".";
    if (!proposal.why.empty()) text += fmt::format(" The reason given is \"{}\".", proposal.why);
    if (!proposal.warnings.empty()) text += " Warning: " + joined(proposal.warnings);
    return text;
}

Json proposal_json(const Proposal& proposal) {
    Json json{{"ruling", proposal.number}, {"player", proposal.player}, {"changes", proposal.changes}};
    if (proposal.back_to > 0) json["back_to"] = proposal.back_to;
    if (!proposal.why.empty()) json["why"] = proposal.why;
    if (!proposal.warnings.empty()) json["warnings"] = proposal.warnings;
    return json;
}

Proposal read_proposal(const Json& json) {
    return {.number = number_field(json, "ruling"),
            .player = text_field(json, "player"),
            .back_to = number_field(json, "back_to", 0),
            .changes = texts_field(json, "changes"),
            .why = text_field(json, "why", ""),
            .warnings = texts_field(json, "warnings")};
}

}  // namespace estafette
