// What a player is asked, with lines ready to copy.
#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "replay/report.hpp"

namespace estafette {
namespace {

// Up to this many choices are all written out.
constexpr std::size_t most_choices_in_full = 16;
constexpr std::size_t most_other_places = 30;
constexpr std::size_t most_blocks_of_a_verb = 40;
// So that a card with many targets does not crowd out the others.
constexpr std::size_t most_blocks_of_a_card = 5;

// Choices that differ only in a number.
struct ChoiceRow {
    const OrderParts* example;  // The last of them.
    std::string shape;          // Its words without the number or the place.
    Words numbers;
};

// Rows with one verb, about one piece or card or from one place, that can all go to the same places.
struct ChoiceBlock {
    std::vector<ChoiceRow> rows;  // For the first of the places.
    Words places;
    std::size_t choices = 0;
};

bool are_kin(const ChoiceRow& one, const ChoiceRow& other) {
    const auto key = [](const OrderParts& parts) { return std::tie(parts.verb, parts.piece, parts.card, parts.from); };
    return key(*one.example) == key(*other.example);
}

ChoiceRow row_of(const Pack& pack, const OrderParts& choice) {
    ChoiceRow row{&choice, choice.text};
    if (choice.place) row.shape.replace(row.shape.rfind(pack[choice.place].name), pack[choice.place].name.size(), "@");
    constexpr std::string_view digits = "0123456789";
    if (const std::size_t last = row.shape.find_last_of(digits); last != std::string::npos) {
        const std::size_t first = row.shape.find_last_not_of(digits, last) + 1;
        row.numbers.push_back(row.shape.substr(first, last + 1 - first));
        row.shape.replace(first, last + 1 - first, "#");
    }
    return row;
}

// The first item that passes the test, or null.
template <class Item, class Test>
Item* first_such(std::vector<Item>& items, const Test& test) {
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? nullptr : &*found;
}

std::vector<ChoiceRow> choice_rows(const Pack& pack, const std::vector<OrderParts>& choices) {
    std::vector<ChoiceRow> rows;
    for (const OrderParts& choice : choices) {
        ChoiceRow row = row_of(pack, choice);
        ChoiceRow* same = first_such(rows, [&](const ChoiceRow& each) {
            return each.example->place == choice.place && each.shape == row.shape && are_kin(each, row);
        });
        if (same == nullptr) {
            rows.push_back(std::move(row));
        } else {
            same->example = &choice;
            same->numbers.insert(same->numbers.end(), row.numbers.begin(), row.numbers.end());
        }
    }
    return rows;
}

// Nothing is merged unless every combination that a block offers is one of the choices.
std::vector<ChoiceBlock> choice_blocks(const Pack& pack, const std::vector<OrderParts>& choices) {
    std::vector<ChoiceBlock> by_row;
    for (const ChoiceRow& row : choice_rows(pack, choices)) {
        ChoiceBlock* block = first_such(by_row, [&](const ChoiceBlock& each) {
            return each.rows.front().shape == row.shape && each.rows.front().numbers == row.numbers;
        });
        if (block == nullptr) block = &by_row.emplace_back(ChoiceBlock{{row}});
        if (row.example->place) block->places.push_back(pack[row.example->place].name);
        block->choices += std::max<std::size_t>(row.numbers.size(), 1);
    }
    std::vector<ChoiceBlock> blocks;
    for (const ChoiceBlock& block : by_row) {
        ChoiceBlock* same = first_such(blocks, [&](const ChoiceBlock& each) {
            return each.places == block.places && are_kin(each.rows.front(), block.rows.front());
        });
        if (same == nullptr) same = &blocks.emplace_back(ChoiceBlock{.places = block.places});
        same->rows.push_back(block.rows.front());
        same->choices += block.choices;
    }
    return blocks;
}

// "1 to 4" if they run on, or else "1, 2 or 4".
std::string numbers_text(const Words& numbers) {
    const auto has_gap = [](const std::string& one, const std::string& next) {
        return one.size() > 4 || std::to_string(std::stoi(one) + 1) != next;
    };
    const bool run_on = numbers.size() > 2 && std::ranges::adjacent_find(numbers, has_gap) == numbers.end();
    return run_on ? numbers.front() + " to " + numbers.back() : listed(numbers, "or");
}

std::string block_text(const ChoiceBlock& block, std::string_view prefix) {
    std::string text;
    Words notes;
    const auto write_notes = [&] {
        if (!notes.empty()) text += folded("(" + joined(std::exchange(notes, {}), "; ") + ")", "      ", "       ");
    };
    for (const ChoiceRow& row : block.rows) {
        write_notes();
        text += fmt::format("  {}{}\n", prefix, row.example->text);
        if (row.numbers.size() > 1) notes.push_back("number: " + numbers_text(row.numbers));
    }
    if (block.places.size() > 1) {
        Words others(block.places.begin() + 1, block.places.end());
        if (others.size() > most_other_places) {
            const std::size_t more = others.size() - most_other_places;
            others.resize(most_other_places);
            others.push_back(fmt::format("{} more", more));
        }
        const std::string which = block.rows.size() > 1 ? fmt::format(" for these {}", block.rows.size()) : "";
        notes.push_back(fmt::format("other places{}: {}", which, joined(others, ", ")));
    }
    write_notes();
    return text;
}

std::string verb_text(const std::vector<ChoiceBlock>& blocks, const std::string& verb, std::string_view prefix) {
    std::string text;
    std::size_t shown = 0;
    std::size_t left_out = 0;
    Card card;
    std::size_t of_card = 0;
    std::size_t like_these = 0;
    const auto end_card = [&] {
        if (like_these > 0) text += fmt::format("      (and {} more for this card)\n", std::exchange(like_these, 0));
        of_card = 0;
    };
    for (const ChoiceBlock& block : blocks) {
        const OrderParts& example = *block.rows.front().example;
        if (example.verb != verb) continue;
        if (std::exchange(card, example.card) != example.card) end_card();
        if (shown == most_blocks_of_a_verb) {
            left_out += block.choices;
        } else if (card && ++of_card > most_blocks_of_a_card) {
            like_these += block.choices;
        } else {
            ++shown;
            text += block_text(block, prefix);
        }
    }
    end_card();
    if (left_out > 0) text += fmt::format("      (and {} more that begin with \"{}\")\n", left_out, verb);
    return text;
}

std::string choices_text(const Pack& pack, const std::vector<OrderParts>& choices, std::string_view prefix) {
    std::string text;
    if (choices.size() <= most_choices_in_full) {
        for (const OrderParts& choice : choices) text += fmt::format("  {}{}\n", prefix, choice.text);
        return text;
    }
    const std::vector<ChoiceBlock> blocks = choice_blocks(pack, choices);
    Words verbs;
    for (const OrderParts& choice : choices) {
        if (std::ranges::count(verbs, choice.verb) == 0) verbs.push_back(choice.verb);
    }
    for (const std::string& verb : verbs) text += verb_text(blocks, verb, prefix);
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
        parts.push_back(folded(fmt::format("To {}: {}", seat, question.text)) +
                        choices_text(*outlook.view.pack, question.choices, prefix));
    }
    if (!outlook.undoable.empty())
        parts.push_back(folded(fmt::format("\"undo\" takes back \"{}\".", outlook.undoable)));
    return paragraphs(parts);
}

}  // namespace estafette
