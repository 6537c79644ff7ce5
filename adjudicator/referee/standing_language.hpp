#pragma once

#include "referee/conditions.hpp"
#include "referee/language.hpp"
#include "referee/rules.hpp"

namespace estafette {

// The one end that every game has: when the player is next asked for a move.
inline constexpr Form until_my_move{"my move", "my next? move/impulse/turn/go|i move"};

// What a standing order says.
struct Instruction {
    enum class Kind {
        Give,    // "evade if outnumbered"
        Follow,  // "retreat toward Lisbon"
        Never,   // "never intercept", "keep Rally"
        Pass,    // "pass until my move"
        Ask,     // "ask me at every siege"
    };
    Kind kind = Kind::Give;
    std::vector<Order> readings;  // Of its order or policy. Slots may be open.
    std::string order;            // That, in the game's own words.
    Conditions conditions;
    const Form* end = nullptr;
    bool once = false;
};

// Whether the words begin with "if" or the like.
bool opens_with_condition(std::span<const std::string> words);

// Reads and writes standing orders, and the conditions on lines, for one game.
class StandingLanguage {
public:
    // `orders` must outlive it.
    StandingLanguage(const Pack& pack, const Language& orders, Phrasebook phrasebook);

    // What a line turns out to be. With none of these it is an ordinary line.
    struct Parsed {
        std::optional<Instruction> standing;
        Conditions conditions;  // It is a conditional line, and `order` is the rest of it.
        Words order;
        std::string fault;  // It is meant for one or the other, and cannot be read.
    };
    [[nodiscard]] Parsed parse(const Words& line) const;
    // None unless the words are only conditions, as `text_of` writes them.
    [[nodiscard]] std::optional<Conditions> conditions_in(const Words& words) const;

    // Words that `parse` reads as the same.
    [[nodiscard]] std::string text_of(const Instruction& instruction) const;
    [[nodiscard]] std::string text_of(const Conditions& conditions) const;
    [[nodiscard]] bool is_occasion(const Condition& condition) const;
    // The piece, card and place that its order names.
    [[nodiscard]] OrderParts named_in(const Instruction& instruction) const;

private:
    using Rest = std::span<const std::string>;

    [[nodiscard]] Conditions read_condition(Rest words, bool bare) const;
    [[nodiscard]] Conditions read_compound(Rest words) const;
    [[nodiscard]] bool read_clauses(Rest words, bool may_add, Instruction& instruction) const;
    [[nodiscard]] bool read_order(Rest words, Instruction& instruction) const;
    [[nodiscard]] Parsed parse_leading(const Words& line) const;
    [[nodiscard]] Parsed parse_trailing(const Words& line) const;
    [[nodiscard]] Parsed settle(Instruction instruction, Rest order, Rest clauses, bool marked) const;
    [[nodiscard]] bool is_move(const Order& reading) const;
    [[nodiscard]] std::string why_unreadable(Rest clauses) const;

    const Language& orders_;
    Place pool_;
    Phrasebook phrasebook_;
    Language policies_;
    Language tests_;  // With the phrasebook's states.
    Language occasions_;
    Language ends_;
};

}  // namespace estafette
