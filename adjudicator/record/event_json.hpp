#pragma once

#include <string>
#include <vector>

#include "record/entry.hpp"
#include "table/json_text.hpp"

// How an entry's events are divided between its line and its notes, and put together again.
namespace estafette {

// Adds "facts", "rolls" and "sealed" to the line, and returns the notes. There is always one for the umpire, and one
// for each seat that the public facts show to have learnt something.
std::vector<Note> write_events(const std::vector<Event>& events, Table table, ObjectText& line);

// Hidden facts that none of the notes tells are left out.
std::vector<Event> read_events(const Pack& pack, const Json& line, const std::vector<Note>& notes);

// A secret event as a note lists it, without its place.
ObjectText secret_json(const Pack& pack, const Event& event);
Event read_secret(const Pack& pack, const Json& json);

Roll read_roll(const Pack& pack, const Json& json);

}  // namespace estafette
