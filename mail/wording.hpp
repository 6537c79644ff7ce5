#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "host/keys.hpp"
#include "table/text.hpp"

// Small tests on text that the readers of mail share.
namespace estafette {

// Words or phrases, without case or accents as `plain_words` gives them, each between two "|".
class Phrases {
public:
    constexpr explicit Phrases(std::string_view list) : list_(list) {}

    [[nodiscard]] bool has(std::string_view phrase) const {
        return list_.find("|" + std::string(phrase) + "|") != std::string_view::npos;
    }
    // How many of the first words make up one of the phrases: the most that do, or 0.
    [[nodiscard]] std::size_t opening(std::span<const std::string> words) const {
        std::size_t found = 0;
        std::string phrase;
        for (std::size_t i = 0; i < std::min(words.size(), longest); ++i) {
            phrase += (i == 0 ? "" : " ") + words[i];
            if (has(phrase)) found = i + 1;
        }
        return found;
    }
    [[nodiscard]] bool anywhere_in(std::span<const std::string> words) const {
        for (; !words.empty(); words = words.subspan(1)) {
            if (opening(words) > 0) return true;
        }
        return false;
    }

private:
    static constexpr std::size_t longest = 5;
    std::string_view list_;
};

inline bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

}  // namespace estafette
