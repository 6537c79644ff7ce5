#include "games/open_table/phrase.hpp"

#include <algorithm>
#include <array>

#include "games/lists.hpp"
#include "referee/names.hpp"
#include "table/refusal.hpp"

namespace estafette::open_table {
namespace {

constexpr std::size_t longest_written_name = 100;
constexpr std::array<std::string_view, 4> quotation_marks{"\"", "“", "”", "„"};

std::size_t mark_length_at(std::string_view text) {
    const auto* mark =
        std::ranges::find_if(quotation_marks, [&](std::string_view each) { return text.starts_with(each); });
    return mark == quotation_marks.end() ? 0 : mark->size();
}

std::size_t next_mark(std::string_view text, std::size_t from) {
    while (from < text.size() && mark_length_at(text.substr(from)) == 0) ++from;
    return from;
}

std::string with_plain_spaces(std::string_view text) {
    std::string plain(text);
    for (const std::string_view space : {"\t", "\u00A0", "\u202F"}) {
        for (std::size_t at = plain.find(space); at != std::string::npos; at = plain.find(space, at))
            plain.replace(at, space.size(), " ");
    }
    return plain;
}

std::vector<std::string_view> pieces_of(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        pieces.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

bool is_one_of(std::string_view word, std::string_view words) {
    return includes(pieces_of(words, '|'), word);
}

std::string key_of_name(std::string_view name) {
    std::string spelt;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool signs =
            (i == 0 || name[i - 1] == ' ') && i + 1 < name.size() && name[i + 1] >= '0' && name[i + 1] <= '9';
        if (signs && name[i] == '-') spelt += "minus";
        if (signs && name[i] == '+') spelt += "plus";
        spelt += name[i];
    }
    return joined(significant(words_of(spelt)));
}

}  // namespace

Phrase::Phrase(std::string_view text) {
    const std::string plain = with_plain_spaces(text);
    for (std::string_view rest = plain; rest.find_first_not_of(' ') != std::string_view::npos;) {
        rest.remove_prefix(rest.find_first_not_of(' '));
        const std::size_t opening = mark_length_at(rest);
        const std::size_t closing = opening == 0 ? rest.size() : next_mark(rest, opening);
        const bool quoted = closing < rest.size();
        const std::size_t end = std::min(rest.find(' ', quoted ? closing : 0), rest.size());
        Token token{std::string(rest.substr(0, end)), {}, rest[end - 1] == ','};
        if (token.before_comma) token.typed.pop_back();
        if (quoted) {
            const std::size_t after = closing + mark_length_at(rest.substr(closing));
            const std::string tail = token.typed.substr(after);
            token.typed = std::string(rest.substr(opening, closing - opening)) + (tail == "." ? "" : tail);
        } else {
            token.word = in_lower_case(token.typed.substr(0, token.typed.find_last_not_of(".!") + 1));
        }
        tokens_.push_back(std::move(token));
        rest.remove_prefix(end);
    }
}

std::size_t Phrase::fit(std::string_view wordings, bool at_end) const {
    for (const std::string_view wording : pieces_of(wordings, '|')) {
        const std::vector<std::string_view> words = pieces_of(wording, ' ');
        if (words.size() > tokens_.size()) continue;
        const auto first = tokens_.begin() + (at_end ? std::ssize(tokens_) - std::ssize(words) : 0);
        const auto is_it = [](std::string_view word, const Token& token) { return word == token.word; };
        if (std::equal(words.begin(), words.end(), first, is_it)) return words.size();
    }
    return 0;
}

bool Phrase::is(std::string_view wordings) const {
    return std::ranges::any_of(pieces_of(wordings, '|'), [&](std::string_view wording) {
        return !empty() && fit(wording, false) == tokens_.size();
    });
}

std::string Phrase::text() const {
    std::string text;
    for (const Token& token : tokens_) {
        text += token.typed;
        if (&token != &tokens_.back()) text += token.before_comma ? ", " : " ";
    }
    if (!empty() && !tokens_.back().word.empty() && text.ends_with('.')) text.pop_back();
    return text;
}

std::vector<Phrase> Phrase::items() const {
    std::vector<Phrase> items(1);
    for (const Token& token : tokens_) {
        if (token.word != "and") items.back().tokens_.push_back(token);
        if (token.word == "and" || token.before_comma) items.emplace_back();
    }
    std::erase_if(items, [](const Phrase& item) { return item.empty(); });
    return items;
}

bool Phrase::take(std::string_view wordings) {
    const auto length = static_cast<std::ptrdiff_t>(fit(wordings, false));
    tokens_.erase(tokens_.begin(), tokens_.begin() + length);
    return length > 0;
}

bool Phrase::take_last(std::string_view wordings) {
    const std::size_t length = fit(wordings, true);
    tokens_.resize(tokens_.size() - length);
    return length > 0;
}

std::optional<int> Phrase::take_number() {
    constexpr std::array<std::string_view, 13> spelt{"zero",  "one",   "two",  "three", "four",   "five",  "six",
                                                     "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    if (empty()) return std::nullopt;
    std::string_view word = tokens_.front().word;
    int sign = 1;
    for (const std::string_view mark : {"+", "#", "-", "−", "–"}) {
        if (!word.starts_with(mark)) continue;
        word.remove_prefix(mark.size());
        sign = mark == "+" || mark == "#" ? 1 : -1;
    }
    std::optional<int> number;
    if (const auto* found = std::ranges::find(spelt, word); found != spelt.end())
        number = static_cast<int>(found - spelt.begin());
    if (!word.empty() && word.size() < 9 && word.find_first_not_of("0123456789") == std::string_view::npos)
        number = sign * std::stoi(std::string(word));
    if (number) tokens_.erase(tokens_.begin());
    return number;
}

Phrase Phrase::cut_at(std::size_t position) {
    Phrase tail;
    tail.tokens_.assign(tokens_.begin() + static_cast<std::ptrdiff_t>(position) + 1, tokens_.end());
    tokens_.resize(position);
    return tail;
}

std::optional<Phrase> Phrase::cut_at_first(std::string_view words) {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
        if (is_one_of(tokens_[i].word, words)) return cut_at(i);
    }
    return std::nullopt;
}

std::optional<Phrase> Phrase::cut_at_last(std::string_view words) {
    for (std::size_t i = tokens_.size(); i-- > 0;) {
        if (is_one_of(tokens_[i].word, words)) return cut_at(i);
    }
    return std::nullopt;
}

std::string checked_name(std::string_view typed, std::string_view what) {
    std::string name;
    const std::string plain = trimmed(with_plain_spaces(typed));
    for (std::string_view rest = plain; !rest.empty();) {
        const std::size_t mark = mark_length_at(rest);
        // A quotation mark or a semicolon would end the name in an order.
        if (mark > 0) {
            name += '\'';
        } else if (rest.front() != ' ' || !name.ends_with(' ')) {
            name += rest.front() == ';' ? ',' : rest.front();
        }
        rest.remove_prefix(std::max<std::size_t>(mark, 1));
    }
    if (name.empty()) refuse("{} is missing.", what);
    if (name.size() > longest_written_name || !is_one_line(name))
        refuse("{} is plain text of at most {} characters.", what, longest_written_name);
    return name;
}

std::string quoted_name(const std::string& name) {
    Phrase phrase(name);
    const bool plain = phrase.text() == name && name.find_first_of(",:") == std::string::npos &&
                       !phrase.take("the|a|my|new|note|notes|track|piece|card|cards|hand|all|random|top|#") &&
                       !phrase.cut_at_first("to|at|in|on|from|for|as|with|and|by|face|secretly|openly|together");
    return plain ? name : '"' + name + '"';
}

Likeness likeness_of(std::string_view typed, std::string_view name) {
    if (typed == name) return Likeness::Exact;
    const std::string said = key_of_name(typed);
    const std::string key = key_of_name(name);
    if (said.empty()) return Likeness::None;
    if (said == key) return Likeness::Same;
    // A number is never cut short.
    const std::string part = " " + said + (said.back() <= '9' ? " " : "");
    return said.size() >= 3 && (" " + key + " ").find(part) != std::string::npos ? Likeness::Part : Likeness::None;
}

}  // namespace estafette::open_table
