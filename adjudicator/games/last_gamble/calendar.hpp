#pragma once

#include <string>
#include <string_view>

// Turns are numbered from midnight on 15 June. A day has two night turns (midnight and 3 AM), one for each hour from
// 6 AM to 8 PM, and a third night turn at 9 PM.
namespace estafette::last_gamble {

inline constexpr int first_day = 15;
inline constexpr int last_day = 19;
inline constexpr int turns_in_a_day = 18;
inline constexpr int dawn = 6;
inline constexpr int nightfall = 21;

// The turn in which that hour falls. A time outside the five days is at their nearer end.
int turn_at(int day, int hour);
int day_of(int turn);
int hour_of(int turn);
bool is_night(int turn);
// The first 6 AM turn that is not before this one.
int dawn_from(int turn);

// "16 June, 2 PM".
std::string time_text(int turn);
// The turn that words such as "16 June 2 PM", "June 16th, 14:00" or "1815-06-16 14:00" name, or -1.
int turn_named(std::string_view text);

}  // namespace estafette::last_gamble
