#include "games/last_gamble/calendar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "table/text.hpp"

namespace estafette::last_gamble {
namespace {

// A line's runs of figures and of letters, and its colons.
Words time_tokens(std::string_view text) {
    Words tokens;
    const auto is_figure = [](char letter) { return letter >= '0' && letter <= '9'; };
    for (const std::string& word : words_of(text)) {
        for (std::size_t i = 0; i < word.size(); ++i) {
            if (i == 0 || is_figure(word[i]) != is_figure(word[i - 1])) tokens.emplace_back();
            tokens.back() += word[i];
        }
    }
    return tokens;
}

// -1 unless it is one or two figures.
int small_number(const std::string& token) {
    return token.size() <= 2 && token.find_first_not_of("0123456789") == std::string::npos ? std::stoi(token) : -1;
}

// Takes the time of day out of the tokens, and gives its hour.
std::optional<int> take_hour(Words& tokens) {
    if (std::erase(tokens, "midnight") > 0) return 0;
    if (std::erase(tokens, "noon") > 0) return 12;
    const auto is_half = [](const std::string& token) {
        return token == "am" || token == "pm" || token == "a" || token == "p";
    };
    const auto is_colon = [](const std::string& token) { return token == ":" || token == "h"; };
    const auto half = std::ranges::find_if(tokens, is_half);
    auto mark = std::min(half, std::ranges::find_if(tokens, is_colon));
    if (mark == tokens.begin() || mark == tokens.end()) return std::nullopt;
    int hour = small_number(*(mark - 1));
    if (hour < 0 || hour > (half == tokens.end() ? 23 : 12)) return std::nullopt;
    if (half != tokens.end()) hour = hour % 12 + (half->front() == 'p' ? 12 : 0);
    const auto first = mark - 1;
    while (tokens.end() - mark >= 2 && is_colon(*mark)) mark += 2;
    tokens.erase(first, mark);
    return hour;
}

}  // namespace

int turn_at(int day, int hour) {
    const int within = std::clamp(hour, 0, nightfall);
    const int slot = within < dawn ? within / 3 : within - dawn + 2;
    return (std::clamp(day, first_day, last_day) - first_day) * turns_in_a_day + slot;
}

int day_of(int turn) {
    return first_day + turn / turns_in_a_day;
}

int hour_of(int turn) {
    const int slot = turn % turns_in_a_day;
    return slot < 2 ? 3 * slot : slot - 2 + dawn;
}

bool is_night(int turn) {
    return hour_of(turn) < dawn || hour_of(turn) >= nightfall;
}

int dawn_from(int turn) {
    while (hour_of(turn) != dawn) ++turn;
    return turn;
}

std::string time_text(int turn) {
    const int hour = hour_of(turn);
    if (hour % 12 == 0) return fmt::format("{} June, {}", day_of(turn), hour == 0 ? "midnight" : "noon");
    return fmt::format("{} June, {} {}", day_of(turn), hour % 12, hour < 12 ? "AM" : "PM");
}

// The month can only be June, so the day is whichever number is one of the five, in any order of day, month and year.
int turn_named(std::string_view text) {
    Words tokens = time_tokens(text);
    const std::optional<int> hour = take_hour(tokens);
    std::vector<int> days;
    for (const std::string& token : tokens) {
        const int number = small_number(token);
        if (number >= first_day && number <= last_day) days.push_back(number);
    }
    // The year may be written as 15.
    if (days.size() == 2 && days.back() == first_day) days.pop_back();
    return hour && days.size() == 1 ? turn_at(days.front(), *hour) : -1;
}

}  // namespace estafette::last_gamble
