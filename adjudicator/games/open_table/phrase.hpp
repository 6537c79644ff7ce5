#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "table/text.hpp"

namespace estafette::open_table {

// Part of an order, taken apart from either end. Unlike a line's Words it keeps names as they were typed.
// In `wordings`, "|" divides the ways of saying one thing. What is in quotation marks is never one of them.
class Phrase {
public:
    Phrase() = default;
    explicit Phrase(std::string_view text);

    [[nodiscard]] bool empty() const { return tokens_.empty(); }
    [[nodiscard]] bool is(std::string_view wordings) const;
    // Without quotation marks or a final full stop.
    [[nodiscard]] std::string text() const;
    // Its parts between commas and "and".
    [[nodiscard]] std::vector<Phrase> items() const;

    // Each of these takes something away if it is there.
    bool take(std::string_view wordings);
    bool take_last(std::string_view wordings);
    std::optional<int> take_number();
    // Returns what follows the first or last such word, and keeps what is before it.
    std::optional<Phrase> cut_at_first(std::string_view words);
    std::optional<Phrase> cut_at_last(std::string_view words);

private:
    struct Token {
        std::string typed;
        std::string word;  // In lower case, without stops. Empty if it is quoted.
        bool before_comma = false;
    };

    // The number of tokens in the first wording that fits at that end, or 0.
    [[nodiscard]] std::size_t fit(std::string_view wordings, bool at_end) const;
    Phrase cut_at(std::size_t position);

    std::vector<Token> tokens_;
};

// A name as it is written on the table. Throws a Refusal, which calls it `what`, if it will not do.
std::string checked_name(std::string_view typed, std::string_view what);
// In quotation marks if it could be taken for part of an order.
std::string quoted_name(const std::string& name);

enum class Likeness { None, Part, Same, Exact };
// Case, accents and punctuation do not count, but for the sign of a number.
Likeness likeness_of(std::string_view typed, std::string_view name);

}  // namespace estafette::open_table
