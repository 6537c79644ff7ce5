#include "referee/names.hpp"

#include <algorithm>

namespace estafette {
namespace {

constexpr std::size_t shortest_abbreviation = 3;

}  // namespace

Words significant(const Words& words) {
    Words kept;
    kept.reserve(words.size());
    for (const std::string_view word : words) {
        if (word != "the" && word != "please" && word != "," && word != ":") kept.emplace_back(word);
    }
    return kept;
}

void Names::add(int index, std::string_view name) {
    std::string letters;
    std::vector<std::size_t> word_starts;
    for (const std::string& word : significant(words_of(name))) {
        // A number is never cut short: hex 030 is not hex 0304. But "24th" is a word.
        if (word.back() > '9') word_starts.push_back(letters.size());
        letters += word;
    }
    std::vector<int>& same = whole_[letters];
    if (!same.empty() && same.back() == index) return;
    same.push_back(index);
    for (const std::size_t start : word_starts) tails_.emplace(letters.substr(start), index);
}

std::vector<int> Names::find(std::span<const std::string> words) const {
    std::string letters;
    for (const std::string& word : words) letters += word;
    if (const auto exact = whole_.find(letters); exact != whole_.end()) return exact->second;
    std::vector<int> found;
    if (letters.size() < shortest_abbreviation) return found;
    auto tail = tails_.lower_bound(letters);
    for (; tail != tails_.end() && tail->first.starts_with(letters); ++tail) found.push_back(tail->second);
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

}  // namespace estafette
