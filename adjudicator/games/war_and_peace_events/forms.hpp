#pragma once

#include <array>
#include <vector>

#include "referee/order.hpp"

namespace estafette::war_and_peace_events::form {

// At any time.
inline constexpr Form next_month{"next month", "next/new month/turn|begin/start next? month"};
inline constexpr Form date{"set the date to month {number} of {number}",
                           "set? date to? month {number} of? {number}|it is month {number} of? {number}"};
inline constexpr Form declare{"declare {seat} {place}", "{seat} is/becomes now? {place}"};
inline constexpr Form lift{"lift {marker} from {piece}", "lift {marker}|{marker} is over"};
inline constexpr Form double_production{"play {card} to double the production of {seat}", "play {card} for {seat}"};
inline constexpr Form common_roll{"roll for a Common card for {seat} with leader {number}",
                                  "roll for a? common? card for/as {seat} with a? leader rated? {number}|roll for a? "
                                  "common? card with a? leader rated? {number}"};
inline constexpr Form starting_card{"take a starting card for {seat}", "take a? starting card"};
inline constexpr Form battle{
    "battle of {seat} with leader {number} against {seat} with leader {number}",
    "{seat} with a? leader rated? {number} attacks/besieges {seat} with a? leader rated? {number}"};
inline constexpr Form commander{"change to leader {number}", "change to a? leader rated? {number}"};
inline constexpr Form end_battle{"close the battle", "close/end battle/siege|battle/siege is over"};

// At any time for a Common card, and also as an answer.
inline constexpr Form play{"play {card}", ""};

// Answers.
inline constexpr Form draw{"draw", "draw a? card"};
inline constexpr Form designate{"{seat} draws", "draw for {seat}|designate {seat}"};
inline constexpr Form retain{"retain it", "retain card?|hold it/card|keep it"};
inline constexpr Form discard{"discard {card}", ""};
inline constexpr Form shuffle_back{"shuffle it back", "shuffle back?"};
inline constexpr Form no{"no", ""};
inline constexpr Form yes{"yes", ""};
inline constexpr Form number{"answer {number}", "{number}|answer {number} stack/stacks/month/months"};
inline constexpr Form stance{"it is {place}", "{place}"};
inline constexpr Form nobody{"nobody", "none|nobody else"};
inline constexpr Form power{"name {seat}", "{seat}"};
inline constexpr Form withdraw{"withdraw", "withdraw them"};
inline constexpr Form war{"declare war", "war"};
inline constexpr Form halve{"halve production", "halve"};
inline constexpr Form send_troops{"send the troops", "send"};
inline constexpr std::array promotions{Form{"promote Schwarzenberg", "Schwarzenberg"},
                                       Form{"promote Wellington", "Wellington"}, Form{"promote Kutuzov", "Kutuzov"},
                                       Form{"promote Blücher", "Blücher"}};

inline std::vector<const Form*> at_any_time() {
    return {&next_month, &date,      &declare,    &lift, &double_production, &common_roll, &starting_card,
            &battle,     &commander, &end_battle, &play};
}

inline std::vector<const Form*> all() {
    std::vector<const Form*> forms = at_any_time();
    forms.insert(forms.end(), {&draw, &designate, &retain, &discard, &shuffle_back, &no, &yes, &number, &stance,
                               &nobody, &power, &withdraw, &war, &halve, &send_troops});
    for (const Form& promotion : promotions) forms.push_back(&promotion);
    return forms;
}

}  // namespace estafette::war_and_peace_events::form
