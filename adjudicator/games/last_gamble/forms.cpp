#include "games/last_gamble/forms.hpp"

#include <algorithm>

#include "games/lists.hpp"
#include "games/wording.hpp"

namespace estafette::last_gamble::form {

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
    if (is_one_of(order, {&march, &send, &halt, &concentrate, &enter})) return "a sealed order";
    if (is_one_of(order, {&place, &place_roadblock, &usual_set_up})) return "a hidden set-up";
    if (is_one_of(order, {&deploy, &build})) return "a hidden piece is put out";
    if (is_one_of(order, {&lose, &eliminate})) return "a hidden loss";
    return order.is(move) && names_force ? "a force moves" : "";
}

std::vector<Words> expand(const Words& line) {
    const Words verbs{"move", "march", "send", "place", "halt", "lose", "reorganise", "reorganize", "exit", "recall"};
    if (line.empty() || !includes(verbs, line.front())) return {line};
    const auto to = std::ranges::find_if(line, [](const std::string& word) { return word == "to" || word == "at"; });
    const auto via = line.front() == "move" ? std::find(to, line.end(), "via") : line.end();
    const std::vector<Words> movers = items_in({line.begin() + 1, to}, {",", "and"});
    const bool by_stack = std::find(line.begin(), to, "stack") != to;
    if (movers.empty() || by_stack || (movers.size() == 1 && via == line.end())) return {line};
    std::vector<Words> stops = items_in({via == line.end() ? via : via + 1, line.end()}, {",", "and"});
    for (Words& stop : stops) stop.insert(stop.begin(), "to");
    stops.emplace_back(to, via);
    std::vector<Words> orders;
    for (const Words& mover : movers) {
        for (const Words& stop : stops) orders.push_back(strung<Words>({{line.front()}, mover, stop}));
    }
    return orders;
}

}  // namespace estafette::last_gamble::form
