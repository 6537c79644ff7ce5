#pragma once

#include <map>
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
    // Names have no spaces here, which players put in and leave out.
    std::unordered_map<std::string, std::vector<int>> whole_;
    // Each name from each of its words on, sorted, so that those which begin alike are together.
    std::multimap<std::string, int> tails_;
};

}  // namespace estafette
