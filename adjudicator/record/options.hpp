#pragma once

#include <string_view>

#include "referee/driver.hpp"
#include "table/json.hpp"
#include "table/optional_rules.hpp"

// What the players choose as a game is made. Entry 0 holds it.
namespace estafette {

// What comes of a move that is not made in time. A late response is always a pass.
enum class Late { Wait, Default, Forfeit };
std::string_view name_of(Late late);

struct Deadlines {
    int move_hours = 7 * 24;
    int response_hours = 2 * 24;
    Late late = Late::Wait;
    int vacation_days = 30;  // For each player, in the whole game.
    bool operator==(const Deadlines&) const = default;
};

inline constexpr std::string_view return_match_rule = "return-match";

struct Options {
    Pace pace = Pace::Brisk;
    bool is_private = false;  // No spectators.
    Deadlines deadlines;
    RuleChoices optional_rules;  // Once the game is made, every one that its scenario offers.
    // For the second game of a match: the first, and what the host found on its track "match-score".
    std::string first_game;
    int score_to_beat = 0;
    bool operator==(const Options&) const = default;
};

// These throw a Refusal for an option that is unknown or has a wrong value. Null gives the defaults.
Options read_options(const Json& json);
Pace read_pace(std::string_view word);
Late read_late(std::string_view word);
void check_deadlines(const Deadlines& deadlines);

Json options_json(const Options& options);

}  // namespace estafette
