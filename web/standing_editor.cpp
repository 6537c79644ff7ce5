#include "web/standing_editor.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "replay/report.hpp"
#include "table/optional_rules.hpp"
#include "table/text.hpp"

namespace estafette::web {
namespace {

std::string with_slot(const std::string& pattern, const std::string& name) {
    const std::size_t slot = pattern.find('{');
    const std::size_t end = pattern.find('}', slot);
    return end == std::string::npos ? pattern : pattern.substr(0, slot) + name + pattern.substr(end + 1);
}

// The form has room for one name.
void add_patterns(const std::vector<const Form*>& forms, const std::string& lead, Words& patterns) {
    for (const Form* form : forms) {
        if (std::ranges::count(form->pattern, '{') <= 1) patterns.push_back(lead + std::string(form->pattern));
    }
}

void add_menu_group(const std::string& label, const Words& patterns, Json& menu) {
    if (patterns.empty()) return;
    Json options = Json::array();
    for (const std::string& pattern : patterns) {
        options.push_back({{"value", pattern},
                           {"words", with_slot(pattern, "…")},
                           {"named", pattern.find('{') != std::string::npos}});
    }
    menu.push_back({{"label", label}, {"options", std::move(options)}});
}

// The answers that name nothing, and the verbs that can stand for any answer that they begin.
Words standing_answers(const Box& box, const Phrasebook& phrasebook) {
    Words answers;
    Words tried{"play"};
    for (const Form* form : box.rules().forms()) {
        const bool bare = form->pattern.find('{') == std::string_view::npos;
        const std::string words(bare ? form->pattern : form->pattern.substr(0, form->pattern.find(' ')));
        if (std::ranges::count(phrasebook.moves, form) > 0 || std::ranges::count(tried, words) > 0) continue;
        tried.push_back(words);
        if (bare || !box.language().readings({words}).empty()) answers.push_back(words);
    }
    return answers;
}

// A standing order plays a card only as a response. The rules say which cards are never one, whatever the position.
bool can_respond(const Box& box, const Phrasebook& phrasebook, const Table& any_table, Seat seat, Card card) {
    if (!box.rules().has_event(card)) return false;
    const std::vector<Order> plays = box.language().readings(words_of("play " + box.pack()[card].name));
    return !plays.empty() && std::ranges::count(phrasebook.moves, plays.front().form) == 0 &&
           box.rules().lapse(any_table, seat, plays.front()).empty();
}

// The names of the player's cards that are responses.
Words own_responses(const Outlook& outlook, const Phrasebook& phrasebook) {
    const Pack& pack = outlook.box->pack();
    const Table set_up = starting_table(pack, outlook.founding.scenario, outlook.founding.options.optional_rules);
    Words names;
    for (const Seat seat : pack.seats.ids()) {
        if (!outlook.founding.players[outlook.player.value_or(0)].seats.has(seat)) continue;
        for (const Pile hand : hands_of(pack, seat)) {
            for (const Card card : outlook.view.piles[hand].cards) {
                const bool listed_already = std::ranges::count(names, pack[card].name) > 0;
                if (!listed_already && can_respond(*outlook.box, phrasebook, set_up, seat, card))
                    names.push_back(pack[card].name);
            }
        }
    }
    return names;
}

Words each_after(const std::string& verb, Words names) {
    for (std::string& name : names) name.insert(0, verb);
    return names;
}

Json action_menu(const Outlook& outlook, const Phrasebook& phrasebook) {
    const Words answers = standing_answers(*outlook.box, phrasebook);
    const Words cards = own_responses(outlook, phrasebook);
    Words policies;
    add_patterns(phrasebook.policies, "", policies);
    Json menu = Json::array();
    add_menu_group("Responses", {"pass", "ask me"}, menu);
    add_menu_group("Ways to choose", policies, menu);
    add_menu_group("Answers", answers, menu);
    add_menu_group("Play a card", each_after("play ", cards), menu);
    // At strict pace, keeping a card does nothing.
    if (outlook.founding.options.pace != Pace::Strict)
        add_menu_group("Do not wake me for a card", each_after("keep ", cards), menu);
    add_menu_group("Rule out an answer", each_after("never ", answers), menu);
    return menu;
}

Json condition_menu(const Phrasebook& phrasebook) {
    Json menu = Json::array();
    for (const std::string lead : {"if ", "unless "}) {
        Words conditions;
        add_patterns(phrasebook.states, lead, conditions);
        for (const char* odds : {"3 to 1 or better", "2 to 1 or better", "3 to 2 or better", "1 to 2 or worse"}) {
            conditions.push_back(fmt::format("{}the odds are {}", lead, odds));
        }
        add_patterns(test::of_questions(), lead, conditions);
        add_patterns(test::of_the_table(), lead, conditions);
        add_menu_group(trimmed(lead), conditions, menu);
    }
    return menu;
}

Words names_to_offer(const View& view) {
    const Pack& pack = *view.pack;
    Words names;
    for (const PlaceInfo& place : pack.places) {
        if (place.point && !place.blank) names.push_back(place.terrain ? place.caption : place.name);
    }
    for (const View::SeenPiece& seen : view.pieces) {
        if (seen.piece) names.push_back(pack[seen.piece].name);
    }
    for (const TroopInfo& troop : pack.troops) names.push_back(troop.name);
    std::erase(names, "");
    std::ranges::sort(names);
    return names;
}

}  // namespace

Json standing_editor_values(const Outlook& outlook) {
    const Phrasebook phrasebook = outlook.box->rules().phrasebook();
    Words occasions;
    add_patterns(phrasebook.occasions, "at every ", occasions);
    Words ends{"once"};
    add_patterns({&until_my_move}, "until ", ends);
    add_patterns(phrasebook.ends, "until ", ends);
    return {{"actions", action_menu(outlook, phrasebook)},
            {"has_occasions", !occasions.empty()},
            {"occasions", occasions},
            {"conditions", condition_menu(phrasebook)},
            {"ends", ends},
            {"names", names_to_offer(outlook.view)}};
}

std::string standing_order_in(const Fields& form) {
    // With this word an order that has no condition is not taken for an answer to be given now.
    Words parts{"always"};
    for (const std::string menu : {"action", "occasion", "condition", "end"}) {
        const std::string pattern = form.get(menu);
        const std::string name = trimmed(form.get(menu + "-name"));
        if (name.empty() && pattern.find('{') != std::string::npos) {
            refuse("Give the name that goes in \"{}\".", with_slot(pattern, "…"));
        }
        if (!pattern.empty()) parts.push_back(with_slot(pattern, name));
    }
    return joined(parts);
}

}  // namespace estafette::web
