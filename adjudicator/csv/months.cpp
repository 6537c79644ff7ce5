#include "csv/months.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "table/text.hpp"

namespace estafette::csv {
namespace {

Words parts_of_date(std::string_view cell) {
    std::string text = in_lower_case(cell);
    // A time of day may follow.
    if (const std::size_t colon = text.find(':'); colon != std::string::npos) {
        text.resize(std::min(text.find_last_of(" t", colon), colon));
    }
    Words parts(1);
    for (const char c : text) {
        if (std::string_view(" -/.,").find(c) == std::string_view::npos) {
            parts.back() += c;
        } else if (!parts.back().empty()) {
            parts.emplace_back();
        }
    }
    std::erase(parts, "");
    return parts;
}

bool is_figure(const std::string& part) {
    return part.size() <= 4 && part.find_first_not_of("0123456789") == std::string::npos;
}

}  // namespace

int month_called(std::string_view word) {
    if (word.size() < 3) return 0;
    const auto* found =
        std::ranges::find_if(month_names, [&](std::string_view name) { return in_lower_case(name).starts_with(word); });
    return found == month_names.end() ? 0 : static_cast<int>(found - month_names.begin()) + 1;
}

std::string month_text(int year, int month) {
    return fmt::format("{} {}", month_names.at(month - 1), year);
}

std::optional<int> year_of_month(std::string_view text) {
    const Words parts = parts_of_date(text);
    if (parts.size() != 2 || month_called(parts[0]) == 0 || parts[1].size() != 4 || !is_figure(parts[1])) return {};
    return std::stoi(parts[1]);
}

std::optional<std::string> month_meant(std::string_view cell, int about) {
    Words parts = parts_of_date(cell);
    if (parts.size() < 2 || parts.size() > 3) return std::nullopt;
    const auto where = parts.front().size() == 4 && is_figure(parts.front()) ? parts.begin() : parts.end() - 1;
    if (!is_figure(*where) || where->size() % 2 != 0) return std::nullopt;
    const bool whole_year = where->size() == 4;
    int year = std::stoi(*where);
    if (!whole_year) year += (about - year + 50) / 100 * 100;
    parts.erase(where);
    if (parts.size() == 1 && !whole_year && is_figure(parts.front())) return std::nullopt;
    // The day is the first, so whichever of the other two is not 1 is the month.
    const auto day = std::ranges::find_if(parts, [](const std::string& part) { return part == "1" || part == "01"; });
    if (parts.size() == 2 && day == parts.end()) return std::nullopt;
    if (parts.size() == 2) parts.erase(day);
    const int month = is_figure(parts.front()) ? std::stoi(parts.front()) : month_called(parts.front());
    if (month < 1 || month > months_in_a_year) return std::nullopt;
    return month_text(year, month);
}

}  // namespace estafette::csv
