#pragma once

#include <cstddef>

// How large an owner's pack may be. docs/limits.md states these, with the limits that hold for all JSON and CSV.
namespace estafette::packs {

inline constexpr std::size_t most_files = 80;
inline constexpr std::size_t most_bytes = 2'000'000;  // Of the files together, and of the pack that they make.
inline constexpr int largest_number = 30'000;
inline constexpr std::size_t longest_name = 80;
inline constexpr std::size_t longest_text = 2'000;
inline constexpr std::size_t longest_hex_list = 30'000;
inline constexpr std::size_t most_aliases = 12;
inline constexpr int most_places = 10'000;
inline constexpr int most_links = 15'000;
inline constexpr int most_of_a_kind = 1'000;  // Of pieces, of cards, and so on.
inline constexpr int most_scenarios = 30;
inline constexpr std::size_t most_choices = 20'000;  // In one question of a trial game.
inline constexpr std::size_t most_scan_bytes = 10'000'000;
inline constexpr int longest_scan_side = 12'000;
inline constexpr std::size_t most_findings = 200;

}  // namespace estafette::packs
