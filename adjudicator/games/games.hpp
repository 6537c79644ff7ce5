#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "referee/box.hpp"

// The one list of games. Nothing else outside a game's folder names it.
namespace estafette {

// The games that are compiled into the program. Each is opened once, when first wanted.
const std::vector<std::shared_ptr<const Box>>& built_in_boxes();

// Their packs alone, which are quicker to have.
const std::vector<std::string>& built_in_pack_texts();

// Throws a Refusal, which lists the scenarios, if no built-in game has this one.
std::shared_ptr<const Box> box_with_scenario(std::string_view scenario);

// A game's own pack, with this release's rules for it. Throws a Refusal if there are none, or the pack will not do.
std::shared_ptr<const Box> open_box(std::string pack_text);

// The names of the worked examples, and the script of one. Throws a Refusal if there is no such example.
std::vector<std::string> example_names();
std::string_view example_script(std::string_view name);

}  // namespace estafette
