#include "referee/names.hpp"

#include <algorithm>

namespace estafette {
namespace {

constexpr std::size_t shortest_abbreviation = 3;

}  // namespace

Words significant(const Words& words) {
    Words kept;
    for (const std::string& word : words) {
        if (word != "the" && word != "please" && word != "," && word != ":") kept.push_back(word);
    }
    return kept;
}

void Names::add(int index, std::string_view name) {
    Name entry{.index = index};
    for (const std::string& word : significant(words_of(name))) {
        // A number is never cut short: hex 030 is not hex 0304. But "24th" is a word.
        if (word.back() > '9') entry.word_starts.push_back(entry.letters.size());
        entry.letters += word;
    }
    std::vector<int>& same = whole_[entry.letters];
    if (!same.empty() && same.back() == index) return;
    same.push_back(index);
    if (!entry.word_starts.empty()) names_.push_back(std::move(entry));
}

std::vector<int> Names::find(std::span<const std::string> words) const {
    std::string letters;
    for (const std::string& word : words) letters += word;
    if (const auto exact = whole_.find(letters); exact != whole_.end()) return exact->second;
    std::vector<int> found;
    if (letters.size() < shortest_abbreviation) return found;
    for (const Name& name : names_) {
        for (const std::size_t start : name.word_starts) {
            if (name.letters[start] == letters[0] && name.letters.compare(start, letters.size(), letters) == 0)
                found.push_back(name.index);
        }
    }
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

}  // namespace estafette
