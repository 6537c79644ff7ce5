#include "record/options.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

constexpr std::array<std::string_view, 3> late_names{"wait", "default", "forfeit"};
constexpr int most_hours = 90 * 24;
constexpr int most_vacation_days = 365;

Deadlines read_deadlines(const Json& json) {
    Deadlines read;
    read.move_hours = number_field(json, "move_hours", read.move_hours);
    read.response_hours = number_field(json, "response_hours", std::min(read.response_hours, read.move_hours));
    read.late = read_late(text_field(json, "late", name_of(read.late)));
    read.vacation_days = number_field(json, "vacation_days", read.vacation_days);
    check_deadlines(read);
    return read;
}

RuleChoices read_optional_rules(const Json& json) {
    RuleChoices chosen;
    if (!has_field(json, "optional_rules")) return chosen;
    const Json& rules = field(json, "optional_rules");
    if (!rules.is_object()) refuse("\"optional_rules\" must be an object that gives true or false for each rule's id.");
    for (const auto& rule : rules.items()) chosen[rule.key()] = flag_field(rules, rule.key());
    return chosen;
}

}  // namespace

std::string_view name_of(Late late) {
    return late_names[static_cast<std::size_t>(late)];
}

Pace read_pace(std::string_view word) {
    if (word != "brisk" && word != "strict") refuse("The pace is \"brisk\" or \"strict\", not \"{}\".", word);
    return word == "brisk" ? Pace::Brisk : Pace::Strict;
}

Late read_late(std::string_view word) {
    const auto* found = std::ranges::find(late_names, word);
    if (found == late_names.end())
        refuse("What comes of a late move is \"wait\", \"default\" or \"forfeit\", not \"{}\".", word);
    return Late(found - late_names.begin());
}

void check_deadlines(const Deadlines& deadlines) {
    if (deadlines.move_hours < 1 || deadlines.move_hours > most_hours)
        refuse("The time for a move is from 1 to {} hours.", most_hours);
    if (deadlines.response_hours < 1 || deadlines.response_hours > deadlines.move_hours)
        refuse("The time for a response is from 1 hour to the time for a move, which is {}.", deadlines.move_hours);
    if (deadlines.vacation_days < 0 || deadlines.vacation_days > most_vacation_days)
        refuse("A player's vacation is from 0 to {} days.", most_vacation_days);
}

Options read_options(const Json& json) {
    if (!json.is_null() && !json.is_object()) refuse("\"options\" must be an object.");
    const Words known{"pace",          "private",        "move_hours", "response_hours", "late",
                      "vacation_days", "optional_rules", "first_game", "score_to_beat"};
    for (const auto& option : json.items()) {
        if (std::ranges::count(known, option.key()) == 0)
            refuse("There is no option \"{}\". The options are {}.", option.key(), listed(known));
    }
    return {read_pace(text_field(json, "pace", "brisk")),
            flag_field(json, "private"),
            read_deadlines(json),
            read_optional_rules(json),
            trimmed(text_field(json, "first_game", "")),
            number_field(json, "score_to_beat", 0)};
}

Json options_json(const Options& options) {
    Json json{{"pace", options.pace == Pace::Brisk ? "brisk" : "strict"},
              {"private", options.is_private},
              {"move_hours", options.deadlines.move_hours},
              {"response_hours", options.deadlines.response_hours},
              {"late", name_of(options.deadlines.late)},
              {"vacation_days", options.deadlines.vacation_days}};
    for (const auto& [id, on] : options.optional_rules) json["optional_rules"][id] = on;
    if (!options.first_game.empty())
        json.update({{"first_game", options.first_game}, {"score_to_beat", options.score_to_beat}});
    return json;
}

}  // namespace estafette
