#include "csv/cells.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <numeric>

#include "csv/months.hpp"
#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette::csv {
namespace {

constexpr double largest_number = 1e9;
constexpr std::size_t longest_slip = 40;
constexpr std::string_view digits = "0123456789";

std::string letters_of(std::string_view cell) {
    if (const std::optional<int> number = whole_number(cell)) return std::to_string(*number);
    Words words = words_of(cell);
    std::erase_if(words, [](const std::string& word) { return word == "," || word == ":"; });
    return joined(words, "");
}

bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

std::string ascii_of(std::string_view text) {
    std::string kept(text);
    std::erase_if(kept, [](char c) { return !is_ascii(c) || c == '?' || c == '\'' || c == '"' || c == '-'; });
    return kept;
}

// Letters put in, left out, changed or swapped.
std::size_t slips_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> before(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        before.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], before[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::optional<int> whole_number(std::string_view cell) {
    std::string text(cell);
    for (const std::string_view minus : {"−", "–"}) {
        if (text.starts_with(minus)) text.replace(0, minus.size(), "-");
    }
    if (text.starts_with('+') && text.find_first_of(digits) == 1) text.erase(0, 1);
    std::ranges::replace(text, ',', '.');
    if (text.size() > 4 && text.find('.') == text.size() - 4) return std::nullopt;
    // A name such as "3e" or "1e2" is not a number. A spreadsheet's exponent has a sign or a point before it.
    if (text.find_first_of("eE") != std::string::npos && text.find_first_of(".+", 1) == std::string::npos) return {};
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    if (std::abs(number) > largest_number || number != std::floor(number)) return std::nullopt;
    return static_cast<int>(number);
}

std::optional<bool> yes_or_no(std::string_view cell) {
    static const Words yes{"yes", "y", "x", "1", "true", "wahr", "vrai", "verdadero", "vero", "ja", "oui", "si"};
    static const Words no{"no", "n", "0", "false", "falsch", "faux", "falso", "nein", "non"};
    const std::string said = letters_of(cell);
    if (std::ranges::count(yes, said) > 0) return true;
    if (cell.empty() || std::ranges::count(no, said) > 0) return false;
    return std::nullopt;
}

bool looks_like_date(std::string_view cell) {
    const Words words = words_of(cell);
    const auto numbers = std::ranges::count_if(
        words, [](const std::string& word) { return word.find_first_not_of(digits) == std::string::npos; });
    const auto short_month = [](const std::string& word) { return word.size() == 3 && month_called(word) != 0; };
    if (words.size() == 2) return numbers == 1 && std::ranges::any_of(words, short_month);
    const auto long_year = [](const std::string& word) { return word.size() == 4; };
    return words.size() == 3 && numbers == 3 &&
           (cell.find('/') != std::string::npos || std::ranges::any_of(words, long_year));
}

std::string composed(std::string_view text) {
    utf8proc_uint8_t* made = nullptr;
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &made,
                                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owned(made, std::free);
    return size < 0 ? std::string(text) : std::string(made, made + size);
}

bool is_spoilt_copy(std::string_view cell, std::string_view text) {
    // A word in another script has no ASCII, but is no copy of nothing.
    if (text.empty()) return false;
    if (whole_number(cell) && whole_number(cell) == whole_number(text)) return true;
    if (words_of(cell) == words_of(text) && !std::ranges::all_of(cell, is_ascii) &&
        !std::ranges::all_of(text, is_ascii)) {
        return true;
    }
    const bool altered = !std::ranges::all_of(cell, is_ascii) || cell.find('?') != std::string::npos;
    return altered && ascii_of(cell) == ascii_of(text);
}

void Index::add(const std::string& id, std::string_view name) {
    const Entry entry{id, std::string(name), id == name};
    by_letters_.emplace(letters_of(name), entry);
    if (!std::ranges::all_of(name, is_ascii)) by_ascii_.emplace(letters_of(ascii_of(name)), entry);
}

std::vector<std::string> Index::find(std::string_view cell) const {
    if (cell.empty()) return {};
    auto [first, last] = by_letters_.equal_range(letters_of(cell));
    if (first == last) std::tie(first, last) = by_ascii_.equal_range(letters_of(ascii_of(cell)));
    Words by_id;
    Words by_name;
    for (; first != last; ++first) {
        const Entry& entry = first->second;
        if (entry.id == cell) return {entry.id};
        Words& found = entry.is_id ? by_id : by_name;
        if (found.empty() || found.back() != entry.id) found.push_back(entry.id);
    }
    return by_id.empty() ? by_name : by_id;
}

std::string Index::nearest(std::string_view cell) const {
    const std::string said = letters_of(cell);
    // Every number is near some other.
    if (said.size() > longest_slip || whole_number(said)) return {};
    std::size_t fewest = 1 + std::min<std::size_t>(said.size() / 3, 2);
    std::string best;
    for (const auto& [letters, entry] : by_letters_) {
        if (letters.size() > said.size() + 2 || said.size() > letters.size() + 2) continue;
        if (const std::size_t slips = slips_between(said, letters); slips < fewest) {
            fewest = slips;
            best = entry.name;
        }
    }
    return best;
}

std::string Index::one(std::string_view cell, std::string_view what) const {
    if (cell.empty()) refuse("The {} is missing.", what);
    const Words found = find(cell);
    if (found.size() == 1) return found.front();
    if (!found.empty()) refuse("\"{}\" could be {}. Write one of those.", cell, listed(found, "or"));
    if (looks_like_date(cell)) {
        refuse("There is no {} \"{}\". Has your spreadsheet made it a date? Format the cell as text.", what, cell);
    }
    const std::string near = nearest(cell);
    refuse("There is no {} \"{}\".{}", what, cell, near.empty() ? "" : fmt::format(" Did you mean {}?", near));
}

}  // namespace estafette::csv
