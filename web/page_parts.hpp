#pragma once

#include "replay/report.hpp"
#include "web/visit.hpp"

// The values of the templates that several pages share.
namespace estafette::web {

// More than any page has.
inline constexpr std::size_t keys_of_a_page = 96;

// What every page of a game has: its title, who is looking, and the links to the others. `tab` is the page's own.
Json game_heading(const Caller& caller, const Outlook& outlook, std::string_view tab);

// Adds the tracks, the seats, and the hands and piles that the outlook shows: the values of standing.html and
// piles.html, whose styles are in table.css.
void add_standing(const Outlook& outlook, Json& page);

Json story_values(const Pack& pack, const StoryEntry& entry);
Json dice_values(const Pack& pack, const Roll& roll);

Json credits_of(const Pack& pack);
// The address of a picture of the scenario's set-up. Empty if its game has no map.
std::string picture_of(const Pack& pack, const Scenario& scenario);

// Whether the game is waiting for the outlook's player.
bool is_wanted(const Outlook& outlook);

// A sentence for each thing that was chosen as the game was made.
Words terms_of(const Outlook& outlook);

// "12 hours", "3 days".
std::string span_of(int hours);
// The values of time.html.
Json time_values(const std::string& at);

}  // namespace estafette::web
