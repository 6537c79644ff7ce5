#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace estafette {

using Words = std::vector<std::string>;

// Text as valid UTF-8 with no byte-order mark. UTF-16 is known by its mark; stray bytes are read as Windows-1252.
std::string as_utf8(std::string_view bytes);

// Splits UTF-8 at any kind of line end. A final line end starts no further line.
std::vector<std::string> lines_of(std::string_view text);

// The words of a line, without case, accents or punctuation. A comma is a word, and so is a colon; "&" is "and".
Words words_of(std::string_view line);
// The same without commas and colons.
Words plain_words(std::string_view line);

std::string trimmed(std::string_view text);

// Only ASCII letters change, so every byte keeps its place.
std::string in_lower_case(std::string_view text);

// Whether text is valid UTF-8 with no line end or other control character.
bool is_one_line(std::string_view text);

std::string joined(const Words& words, std::string_view between = " ");

// "a", "a and b", "a, b and c".
std::string listed(const Words& items, std::string_view last = "and");

// "1 card", "2 cards".
std::string counted(int count, std::string_view one, std::string_view many = {});

}  // namespace estafette
