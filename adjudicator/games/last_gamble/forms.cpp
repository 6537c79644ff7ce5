#include "games/last_gamble/forms.hpp"

#include <algorithm>

namespace estafette::last_gamble::form {
namespace {

using Word = Words::const_iterator;

std::vector<Words> items_between(Word first, Word last) {
    std::vector<Words> items(1);
    for (; first != last; ++first) {
        if (*first != "," && *first != "and") {
            items.back().push_back(*first);
        } else if (!items.back().empty()) {
            items.emplace_back();
        }
    }
    if (items.back().empty()) items.pop_back();
    return items;
}

}  // namespace

std::vector<const Form*> moves() {
    return {&end,
            &place,
            &place_roadblock,
            &enter,
            &usual_set_up,
            &eliminate,
            &play,
            &play_inapplicable,
            &discard,
            &move,
            &move_stack,
            &march,
            &send,
            &halt,
            &concentrate,
            &rest,
            &rest_for,
            &deploy,
            &recall,
            &reorganise,
            &exit,
            &build,
            &clear,
            &damage,
            &repair,
            &lay,
            &bombard,
            &bombard_with,
            &charge,
            &attack,
            &attack_with,
            &attack_from,
            &attack_from_two,
            &attack_from_three};
}

std::vector<const Form*> all() {
    std::vector<const Form*> forms = moves();
    forms.insert(forms.end(), {&stand, &retire, &retreat, &lose, &stay, &advance, &advance_one});
    return forms;
}

std::string_view veil(const Order& order, bool names_force) {
    const auto is = [&](const auto&... forms) { return (order.is(forms) || ...); };
    if (is(march, send, halt, concentrate, enter)) return "a sealed order";
    if (is(place, place_roadblock, usual_set_up)) return "a hidden set-up";
    if (is(deploy, build)) return "a hidden piece is put out";
    if (is(lose, eliminate)) return "a hidden loss";
    return is(move) && names_force ? "a force moves" : "";
}

std::vector<Words> expand(const Words& line) {
    const Words verbs{"move", "march", "send", "place", "halt", "lose", "reorganise", "reorganize", "exit", "recall"};
    if (line.empty() || std::ranges::count(verbs, line.front()) == 0) return {line};
    const auto to = std::ranges::find_if(line, [](const std::string& word) { return word == "to" || word == "at"; });
    const auto via = line.front() == "move" ? std::find(to, line.end(), "via") : line.end();
    const std::vector<Words> movers = items_between(line.begin() + 1, to);
    const bool by_stack = std::find(line.begin(), to, "stack") != to;
    if (movers.empty() || by_stack || (movers.size() == 1 && via == line.end())) return {line};
    std::vector<Words> stops = items_between(via == line.end() ? via : via + 1, line.end());
    for (Words& stop : stops) stop.insert(stop.begin(), "to");
    stops.emplace_back(to, via);
    std::vector<Words> orders;
    for (const Words& mover : movers) {
        for (const Words& stop : stops) {
            Words& order = orders.emplace_back(Words{line.front()});
            order.insert(order.end(), mover.begin(), mover.end());
            order.insert(order.end(), stop.begin(), stop.end());
        }
    }
    return orders;
}

}  // namespace estafette::last_gamble::form
