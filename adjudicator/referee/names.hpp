#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "table/pack.hpp"
#include "table/text.hpp"

namespace estafette {

// The words that matter in an order or a name: no "the", "please" or punctuation.
Words significant(const Words& words);

// The names of one kind of thing, as players may type them.
class Names {
public:
    void add(int index, std::string_view name);

    // The things with exactly that name. Failing any, those with a name in which a word or words begin so.
    [[nodiscard]] std::vector<int> find(std::span<const std::string> words) const;

private:
    struct Name {
        int index;
        std::string letters;  // Without spaces, which players put in and leave out.
        std::vector<std::size_t> word_starts;
    };
    std::unordered_map<std::string, std::vector<int>> whole_;
    std::vector<Name> names_;  // Those that can be cut short, which the thousands of hexes of a big map cannot.
};

}  // namespace estafette
