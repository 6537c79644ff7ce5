#include "games/napoleonic20/forms.hpp"

#include <algorithm>
#include <span>

#include "games/lists.hpp"
#include "games/wording.hpp"

namespace estafette::napoleonic20::form {
namespace {

std::vector<Words> items_of(Words words) {
    std::erase_if(words, [](const std::string& word) { return is_one_of(word, {"the", "please"}); });
    return items_in(words, {",", "and", "with"});
}

// Each order joins one unit and one hex, and those that share either are one battle.
std::vector<Words> battle_orders(const Words& line) {
    const auto with = std::ranges::find(line, "with");
    const std::vector<Words> targets = items_of({line.begin() + 1, with});
    std::vector<Words> units = items_of({with, line.end()});
    const bool reserves = std::erase(units, Words{"reserves"}) > 0;
    if (targets.empty() || units.empty()) return {line};
    std::vector<Words> orders;
    orders.reserve(units.size() + targets.size());
    for (const Words& unit : units) orders.push_back(strung<Words>({{"attack"}, targets.front(), {"with"}, unit}));
    for (const Words& target : std::span(targets).subspan(1))
        orders.push_back(strung<Words>({{"attack"}, target, {"with"}, units.front()}));
    if (reserves) orders.push_back(strung<Words>({{"commit", "reserves", "at"}, targets.front()}));
    return orders;
}

// Only the Baggage Park makes one route differ from another.
Words plain_move(const Edition& edition, const Words& line) {
    const auto via =
        std::ranges::find_if(line, [](const std::string& word) { return word == "via" || word == "through"; });
    const auto after = std::find(via, line.end(), "to");
    auto order = strung<Words>({{line.begin(), via}, {after, line.end()}});
    const auto park = std::find_if(via, after, [&](const std::string& word) {
        const Place hex = edition.pack.places.find(word);
        return hex && edition[hex].baggage;
    });
    return park == after ? order : strung<Words>({order, {"via", *park}});
}

}  // namespace

std::vector<const Form*> all() {
    return {&end,         &move,  &move_via, &force_march, &call,   &exit,   &split,  &reform, &begin_combat,
            &place,       &land,  &improve,  &reinforce,   &stand,  &charge, &attack, &commit, &disengage,
            &no_reserves, &lose,  &retreat,  &advance,     &pursue, &stay,   &rally,  &leave,  &attack_as_required,
            &rally_hard,  &screen};
}

std::vector<Words> expand(const Edition& edition, const Words& line) {
    if (line.size() < 2) return {line};
    if (line.front() == "attack") return battle_orders(line);
    if (line.front() == "move" || line.front() == "march") return {plain_move(edition, line)};
    if (line.front() == "reinforce" && line[1] == "at")
        return {{"reinforce"}, strung<Words>({{"place"}, {line.begin() + 1, line.end()}})};
    return {line};
}

}  // namespace estafette::napoleonic20::form
