#include "games/wellington/forms.hpp"

#include <algorithm>
#include <map>

#include "games/lists.hpp"
#include "games/wording.hpp"

namespace estafette::wellington::form {
namespace {

bool is_small_number(const std::string& word) {
    return word.size() < 3 && word.find_first_not_of("0123456789") == std::string::npos;
}

// "2 infantry" is 2, "a cavalry" is 2, "an artillery" is 4, "2 British SP" is 2 and "alone" is "with 0".
Words with_plain_strengths(const Words& line) {
    static const std::map<std::string, int, std::less<>> soldiers{{"infantry", 1}, {"cavalry", 2}, {"artillery", 4}};
    static const std::map<std::string, int, std::less<>> counts{
        {"a", 1}, {"an", 1}, {"one", 1}, {"two", 2}, {"three", 3}};
    // Only these orders may be about another Power's soldiers.
    const bool names_troops = is_one_of(line.front(), {"lose", "retreat", "remove", "eliminate", "intercept"});
    Words plain;
    for (const std::string& word : line) {
        const bool after_number = !plain.empty() && is_small_number(plain.back());
        if (word == "alone") {
            plain.insert(plain.end(), {"with", "0"});
        } else if (soldiers.contains(word)) {
            int count = after_number ? std::stoi(plain.back()) : 1;
            const bool after_count = !plain.empty() && counts.contains(plain.back());
            if (after_count) count = counts.at(plain.back());
            if (after_number || after_count) plain.pop_back();
            plain.push_back(std::to_string(count * soldiers.at(word)));
        } else if (names_troops ? !is_one_of(word, {"sp", "sps", "french"})
                                : !after_number || !is_one_of(word, {"british", "spanish", "french", "nord", "sud"})) {
            plain.push_back(word);
        }
    }
    return plain;
}

std::vector<Words> split_route(const Words& route) {
    return items_in(route, {",", "and", "then", "to"});
}

void append_clause(Words& line, const char* keyword, const Words& clause) {
    if (clause.empty()) return;
    line.emplace_back(keyword);
    line.insert(line.end(), clause.begin(), clause.end());
}

bool is_count(const std::string& word) {
    return word.front() <= '9' ? word != "," : is_one_of(word, {"one", "two", "three", "four", "five", "six"});
}

}  // namespace

std::vector<const Form*> plays() {
    return {&play_for_cp,      &play,
            &play_on_leader,   &play_in_duchy,
            &play_on_road,     &play_in_two,
            &play_on_power,    &play_on_card,
            &play_for_dice,    &play_to_cut_dice,
            &play_to_soften,   &play_to_stop_rout,
            &play_for_relief,  &play_on_own_side,
            &play_on_fortress, &play_on_deck,
            &play_for_assault, &play_for_convoy,
            &play_to_draw,     &play_for_home_card};
}

std::vector<const Form*> moves() {
    return {&end,      &buy_card, &move,          &move_with,   &move_two, &move_three,  &move_soldiers,
            &besiege,  &convoy,   &convoy_leader, &convoy_with, &land,     &land_leader, &land_with,
            &transfer, &build,    &rebuild,       &regroup,     &deploy,   &deploy_with, &deploy_soldiers};
}

std::vector<const Form*> all() {
    const std::vector<const Form*> forms{&flag,
                                         &mulligan,
                                         &preempt,
                                         &intercept,
                                         &intercept_with,
                                         &intercept_two,
                                         &intercept_soldiers,
                                         &stand,
                                         &evade,
                                         &retreat,
                                         &retreat_leader,
                                         &retreat_soldiers,
                                         &lose,
                                         &lose_soldier,
                                         &lose_leader,
                                         &lose_flag,
                                         &remove,
                                         &leave_rest,
                                         &press_on,
                                         &break_off,
                                         &place_soldiers,
                                         &pick,
                                         &pick_no_more,
                                         &take_card,
                                         &take_none,
                                         &keep_cards,
                                         &discard,
                                         &put_back,
                                         &take_dice,
                                         &decline,
                                         &bombard_now,
                                         &bombard_next};
    return strung({forms, moves(), plays()});
}

std::vector<Words> expand(const Words& line) {
    if (is_one_of(joined(line),
                  {"do not intercept", "don t intercept", "no interception", "do not preempt", "don t preempt"}))
        return {{"pass"}};
    if (line.empty() || is_one_of(line.front(), {"play", "phrase", "take", "choose", "discard", "put"})) return {line};
    if (line.front() == "pick") {
        std::vector<Words> picks = split_route({line.begin() + 1, line.end()});
        for (Words& one : picks) one.insert(one.begin(), "pick");
        return picks.empty() ? std::vector<Words>{line} : picks;
    }
    const Words plain = with_plain_strengths(line);
    if (is_one_of(line.front(), {"convoy", "deploy", "redeploy", "retreat", "evade", "return", "transfer"}))
        return {plain};

    std::map<std::string, Words> clauses;
    std::string keyword;
    for (const std::string& word : plain) {
        if (is_one_of(word, {"from", "to", "via", "through", "with"}) && word != keyword) {
            keyword = word == "through" ? "via" : word;
        } else {
            clauses[keyword].push_back(word);
        }
    }
    std::vector<Words> stops = split_route(clauses["via"]);
    for (Words& stop : split_route(clauses["to"])) stops.push_back(std::move(stop));
    if (clauses["to"].empty()) return {plain};

    // Only soldiers are known by where they stand.
    const bool soldiers = std::ranges::any_of(clauses[""], is_count) && !includes(clauses[""], "and");
    std::vector<Words> legs;
    Words from = clauses["from"];
    for (const Words& stop : stops) {
        Words& leg = legs.emplace_back(clauses[""]);
        if (soldiers) append_clause(leg, "from", from);
        append_clause(leg, "with", clauses["with"]);
        append_clause(leg, "to", stop);
        from = stop;
    }
    return legs.empty() ? std::vector<Words>{plain} : legs;
}

}  // namespace estafette::wellington::form
