// What a player is asked, with lines ready to copy.
#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "replay/report.hpp"

namespace estafette {
namespace {

// Up to this many choices are all written out.
constexpr std::size_t most_choices_in_full = 16;
constexpr std::size_t most_of_a_family_in_full = 2;
constexpr std::size_t most_variations = 24;
constexpr std::size_t most_families_of_a_verb = 24;

// Choices with the same verb, about the same piece or card, that start from the same place.
using ChoiceFamily = std::vector<const OrderParts*>;

std::vector<ChoiceFamily> choice_families(const std::vector<OrderParts>& choices) {
    const auto key = [](const OrderParts& parts) { return std::tie(parts.verb, parts.piece, parts.card, parts.from); };
    std::vector<ChoiceFamily> families;
    for (const OrderParts& choice : choices) {
        const auto found =
            std::ranges::find_if(families, [&](const ChoiceFamily& each) { return key(*each.front()) == key(choice); });
        (found == families.end() ? families.emplace_back() : *found).push_back(&choice);
    }
    return families;
}

// How much of the family's wording, in whole words, is the same throughout.
std::size_t shared_wording(const ChoiceFamily& family) {
    std::string_view shared = family.front()->text;
    for (const OrderParts* choice : family) {
        shared = {shared.begin(), std::ranges::mismatch(shared, choice->text).in1};
    }
    return shared.rfind(' ') + 1;
}

// The first in full, then only the endings of the others.
std::string family_text(const ChoiceFamily& family, std::string_view prefix) {
    const bool in_full = family.size() <= most_of_a_family_in_full;
    const std::size_t shared = shared_wording(family);
    std::string text;
    Words endings;
    for (const OrderParts* choice : family) {
        if (in_full || text.empty()) {
            text += fmt::format("  {}{}\n", prefix, choice->text);
        } else if (endings.size() < most_variations) {
            endings.push_back(choice->text.substr(shared));
        }
    }
    if (in_full) return text;
    if (const std::size_t more = family.size() - 1 - endings.size()) endings.push_back(fmt::format("{} more", more));
    return text + folded("or ... " + joined(endings, " | "), "      ", "         ");
}

std::string choices_text(const std::vector<OrderParts>& choices, std::string_view prefix) {
    std::string text;
    if (choices.size() <= most_choices_in_full) {
        for (const OrderParts& choice : choices) text += fmt::format("  {}{}\n", prefix, choice.text);
        return text;
    }
    const std::vector<ChoiceFamily> families = choice_families(choices);
    Words verbs;
    for (const ChoiceFamily& family : families) {
        if (std::ranges::count(verbs, family.front()->verb) == 0) verbs.push_back(family.front()->verb);
    }
    for (const std::string& verb : verbs) {
        std::size_t shown = 0;
        std::size_t left_out = 0;
        for (const ChoiceFamily& family : families) {
            if (family.front()->verb != verb) continue;
            if (++shown <= most_families_of_a_verb) {
                text += family_text(family, prefix);
            } else {
                left_out += family.size();
            }
        }
        if (left_out > 0) text += fmt::format("      and {} more that begin with \"{}\"\n", left_out, verb);
    }
    return text;
}

}  // namespace

std::string questions_text(const Outlook& outlook) {
    Words parts{returned_list("Handed back, and not run:", outlook.handed_back),
                order_list("Still waiting (\"cancel\" withdraws them):", outlook.queued)};
    for (const OpenQuestion& question : outlook.questions) {
        const std::string& seat = outlook.box->pack()[question.seat].name;
        // With two seats asked, a line must say which of them it speaks for.
        const std::string prefix = outlook.questions.size() > 1 ? seat + ": " : "";
        parts.push_back(folded(fmt::format("To {}: {}", seat, question.text)) + choices_text(question.choices, prefix));
    }
    if (!outlook.undoable.empty())
        parts.push_back(folded(fmt::format("\"undo\" takes back \"{}\".", outlook.undoable)));
    return paragraphs(parts);
}

}  // namespace estafette
