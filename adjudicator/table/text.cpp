#include "table/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <utility>

namespace estafette {
namespace {

using Letter = utf8proc_int32_t;

// The length of the UTF-8 letter that starts `text`, or less than 1 if it is not valid.
int read_letter(std::string_view text, Letter& letter) {
    letter = static_cast<unsigned char>(text.front());
    if (letter < 0x80) return 1;
    return static_cast<int>(utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             static_cast<utf8proc_ssize_t>(text.size()), &letter));
}

void append_letter(std::string& text, Letter letter) {
    if (letter < 0x80) return text.push_back(static_cast<char>(letter));
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(utf8proc_codepoint_valid(letter) ? letter : 0xFFFD, bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
}

Letter from_windows_1252(unsigned char byte) {
    constexpr std::u16string_view from_80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    return byte >= 0x80 && byte < 0xA0 ? from_80[byte - 0x80] : byte;
}

Letter take_letter(std::string_view& text) {
    Letter letter = 0;
    const int size = read_letter(text, letter);
    if (size < 1) letter = from_windows_1252(text.front());
    text.remove_prefix(std::max(size, 1));
    return letter;
}

std::vector<Letter> letters_of(std::string_view text) {
    std::vector<Letter> letters;
    letters.reserve(text.size());
    while (!text.empty()) letters.push_back(take_letter(text));
    return letters;
}

std::vector<Letter> letters_of_utf16(std::string_view bytes, bool little_endian) {
    std::vector<Letter> letters;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const Letter low = static_cast<unsigned char>(bytes[little_endian ? i : i + 1]);
        const Letter unit = static_cast<unsigned char>(bytes[little_endian ? i + 1 : i]) << 8 | low;
        if ((unit & 0xFC00) == 0xDC00 && !letters.empty() && (letters.back() & ~0x3FF) == 0xD800) {
            letters.back() = 0x10000 + ((letters.back() & 0x3FF) << 10) + (unit & 0x3FF);
        } else {
            letters.push_back(unit);
        }
    }
    return letters;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        Letter letter = 0;
        const int size = read_letter(text, letter);
        if (size < 1) return false;
        text.remove_prefix(size);
    }
    return true;
}

bool ends_line(Letter letter) {
    return (letter >= '\n' && letter <= '\r') || letter == 0x85 || letter == 0x2028 || letter == 0x2029;
}

bool is_blank(Letter letter) {
    if (letter > ' ' && letter < 0x80) return false;
    return letter == '\t' || letter == 0xFEFF || ends_line(letter) || utf8proc_category(letter) == UTF8PROC_CATEGORY_ZS;
}

// Of a plain letter.
bool is_wordy(Letter letter) {
    if (letter < 0x80) return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    const utf8proc_category_t category = utf8proc_category(letter);
    return category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LL || category == UTF8PROC_CATEGORY_LO ||
           category == UTF8PROC_CATEGORY_ND;
}

// Calls `take` with each letter, in lower case and without its accents.
template <class Taker>
void for_plain_letters(std::string_view text, const Taker& take) {
    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                                            UTF8PROC_STRIPMARK | UTF8PROC_IGNORE);
    while (!text.empty()) {
        const Letter letter = take_letter(text);
        if (letter < 0x80) {
            take(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
            continue;
        }
        std::array<Letter, 32> parts{};
        const auto count = utf8proc_decompose_char(letter, parts.data(), parts.size(), options, nullptr);
        if (count > 0 && count <= std::ssize(parts)) std::for_each_n(parts.begin(), count, take);
    }
}

}  // namespace

std::string as_utf8(std::string_view bytes) {
    if (is_utf8(bytes) && !bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes);
    const bool little_endian = bytes.starts_with("\xFF\xFE");
    const bool wide = little_endian || bytes.starts_with("\xFE\xFF");
    std::string text;
    for (const Letter letter : wide ? letters_of_utf16(bytes, little_endian) : letters_of(bytes)) {
        if (letter != 0xFEFF || !text.empty()) append_letter(text, letter);
    }
    return text;
}

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines(1);
    Letter before = 0;
    for (const Letter letter : letters_of(text)) {
        if (!ends_line(letter)) {
            append_letter(lines.back(), letter);
        } else if (letter != '\n' || before != '\r') {
            lines.emplace_back();
        }
        before = letter;
    }
    if (lines.back().empty()) lines.pop_back();
    return lines;
}

Words words_of(std::string_view line) {
    constexpr std::size_t usual_words = 16;
    Words words;
    bool in_word = false;
    words.reserve(std::min(static_cast<std::size_t>(std::ranges::count(line, ' ')) + 1, usual_words));
    for_plain_letters(line, [&](Letter letter) {
        const bool goes_on = std::exchange(in_word, is_wordy(letter));
        if (in_word) append_letter(goes_on ? words.back() : words.emplace_back(), letter);
        if (letter == '&') words.emplace_back("and");
        if (letter == ',' || letter == ':') words.emplace_back(1, static_cast<char>(letter));
    });
    return words;
}

Words plain_words(std::string_view line) {
    Words words = words_of(line);
    std::erase_if(words, [](const std::string& word) { return word == "," || word == ":"; });
    return words;
}

std::string trimmed(std::string_view text) {
    std::string kept;
    kept.reserve(text.size());
    std::size_t end = 0;
    while (!text.empty()) {
        const Letter letter = take_letter(text);
        const bool blank = is_blank(letter);
        if (end > 0 || !blank) append_letter(kept, letter);
        if (!blank) end = kept.size();
    }
    kept.resize(end);
    return kept;
}

std::string in_lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

bool is_one_line(std::string_view text) {
    while (!text.empty()) {
        Letter letter = 0;
        const int size = read_letter(text, letter);
        if (size < 1 || ends_line(letter) || utf8proc_category(letter) == UTF8PROC_CATEGORY_CC) return false;
        text.remove_prefix(size);
    }
    return true;
}

std::string joined(const Words& words, std::string_view between) {
    std::string text;
    for (const std::string& word : words) {
        if (&word != words.data()) text += between;
        text += word;
    }
    return text;
}

std::string listed(const Words& items, std::string_view last) {
    if (items.size() < 2) return joined(items);
    return joined({items.begin(), items.end() - 1}, ", ") + " " + std::string(last) + " " + items.back();
}

std::string counted(int count, std::string_view one, std::string_view many) {
    const std::string plural = many.empty() ? std::string(one) + "s" : std::string(many);
    return std::to_string(count) + " " + (count == 1 ? std::string(one) : plural);
}

}  // namespace estafette
