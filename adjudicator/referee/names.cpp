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
        // A number is never cut short: hex 030 is not hex 0304.
        if (word.front() > '9') entry.word_starts.push_back(entry.letters.size());
        entry.letters += word;
    }
    names_.push_back(std::move(entry));
}

std::vector<int> Names::find(std::span<const std::string> words) const {
    std::string letters;
    for (const std::string& word : words) letters += word;
    std::vector<int> exact;
    std::vector<int> partial;
    for (const Name& name : names_) {
        const auto starts_here = [&](std::size_t start) {
            return std::string_view(name.letters).substr(start).starts_with(letters);
        };
        if (name.letters == letters) {
            exact.push_back(name.index);
        } else if (letters.size() >= shortest_abbreviation && std::ranges::any_of(name.word_starts, starts_here)) {
            partial.push_back(name.index);
        }
    }
    std::vector<int>& found = exact.empty() ? partial : exact;
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

}  // namespace estafette
