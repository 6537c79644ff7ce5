#pragma once

#include <array>

#include "referee/order.hpp"
#include "table/text.hpp"

// Every order of Wellington. docs/wellington.md explains them.
namespace estafette::wellington::form {

inline constexpr Form end{"end", "end/finish my? impulse/turn/reinforcements|end of impulse/turn|done"};
inline constexpr Form mulligan{"mulligan", "take/do a? mulligan"};
inline constexpr Form preempt{"preempt", "pre empt"};

inline constexpr Form play{"play {card}", "play {card} for/as an/its? event"};
inline constexpr Form play_for_cp{"play {card} for CP",
                                  "play {card} for/as its? cp/cps/points/ops|play {card} for command points"};
inline constexpr Form play_on_leader{"play {card} on {piece}", "play {card} against {piece}|play {card} as? event?"};
inline constexpr Form play_in_duchy{"play {card} in {place}", "play {card} on/at {place}|play {card} as? event?"};
inline constexpr Form play_on_road{"play {card} between {place} and {place}",
                                   "play {card} between/on {place2} and/to? {place1}|"
                                   "play {card} between/on {place1} and/to? {place2}|play {card} as? event?"};
inline constexpr Form buy_card{"buy a card", "buy card|spend a/one/1? resource"};

inline constexpr Form move{"move {piece} to {place}", "march {piece} to {place}|{piece} to {place}"};
inline constexpr Form move_with{
    "move {piece} to {place} with {number}",
    "move/march? {piece} with/and {number} to {place}|march? {piece} to {place} with {number}"};
inline constexpr Form move_two{"move {piece} and {piece} to {place}",
                               "move/march? {piece1} and/with {piece2} to {place}|"
                               "move/march? {piece2} and/with {piece1} to {place}"};
inline constexpr Form move_three{"move {piece}, {piece} and {piece} to {place}",
                                 "move/march {piece1} and? {piece2} and {piece3} to {place}|move/march {piece1} and? "
                                 "{piece3} and {piece2} to {place}|"
                                 "move/march {piece2} and? {piece1} and {piece3} to {place}|move/march {piece2} and? "
                                 "{piece3} and {piece1} to {place}|"
                                 "move/march {piece3} and? {piece1} and {piece2} to {place}|move/march {piece3} and? "
                                 "{piece2} and {piece1} to {place}"};
inline constexpr Form move_soldiers{
    "move {number} from {place} to {place}",
    "move/march {number} to {place2} from {place1}|march {number} from {place} to {place}"};
inline constexpr Form flag{"flag {place} for {seat}",
                           "flag/unflag/reflag {place}|flag {place} as? {seat}|flag it? for? {seat}|{seat} flag"};
inline constexpr Form besiege{"besiege {place} with {piece}",
                              "besiege/siege/storm {place}|siege/storm {place} with {piece}|besiege/siege with {piece}|"
                              "{piece} besiege/besieges {place}|besiege/siege"};
inline constexpr Form convoy{"convoy {number} from {place} to {place}", "convoy {number} to {place2} from {place1}"};
inline constexpr Form convoy_leader{"convoy {piece} to {place}", ""};
inline constexpr Form convoy_with{"convoy {piece} to {place} with {number}",
                                  "convoy {piece} with/and {number} to {place}"};
inline constexpr Form build{"build {number} in {place}", "build/raise/recruit {number} at/in/on {place}"};
inline constexpr Form rebuild{"rebuild {piece} in {place}", "rebuild/replace/build/return {piece} at/in/to {place}"};
inline constexpr Form regroup{"return {number} to {place}", "return/regroup {number} at/in/to {place}"};
inline constexpr Form deploy{"deploy {piece} to {place}", "redeploy {piece} to {place}"};
inline constexpr Form deploy_with{"deploy {piece} to {place} with {number}",
                                  "deploy/redeploy {piece} with/and {number} to {place}"};
inline constexpr Form deploy_soldiers{"deploy {number} from {place} to {place}",
                                      "redeploy {number} from {place} to {place}"};

inline constexpr Form intercept{"intercept with {piece}", "intercept|{piece} intercept/intercepts"};
inline constexpr Form intercept_with{"intercept with {piece} and {number} SP",
                                     "intercept with {piece} and/with {number}"};
inline constexpr Form intercept_two{"intercept with {piece} and {piece}", "intercept with {piece2} and {piece1}"};
inline constexpr Form stand{"stand", "pass|fight|stand and fight|do not evade"};
inline constexpr Form evade{"evade to {place}", "evade into? {place}|evade"};
inline constexpr Form retreat{"retreat to {place}", "retreat all/rest? to/into? {place}"};
inline constexpr Form retreat_leader{"retreat {piece} to {place}", ""};
inline constexpr Form retreat_soldiers{"retreat {number} {troop} to {place}", "retreat {number} to {place}"};
inline constexpr Form lose{
    "lose {number} {troop} and {number} {troop}",
    "lose {number2} {troop2} and {number1} {troop1}|lose {number1} {troop1}|lose {number2} {troop2}"};
inline constexpr Form remove{
    "remove {number} {troop} from {place}",
    "remove/eliminate/lose {number} {troop} from/in/at {place}|remove/eliminate/lose {number} from/in/at {place}"};
inline constexpr Form leave_rest{"leave the rest", "leave rest to my? partner|pass"};
inline constexpr Form press_on{"press on", "continue/press siege?|go on"};
inline constexpr Form break_off{"break off", "break off siege|lift/stop siege?"};
inline constexpr Form decline{"decline", ""};
inline constexpr Form bombard_now{"bombard now", "roll now"};
inline constexpr Form bombard_next{"bombard next round", "next round"};

inline constexpr std::array all{&end,
                                &mulligan,
                                &preempt,
                                &play,
                                &play_for_cp,
                                &play_on_leader,
                                &play_in_duchy,
                                &play_on_road,
                                &buy_card,
                                &move,
                                &move_with,
                                &move_two,
                                &move_three,
                                &move_soldiers,
                                &flag,
                                &besiege,
                                &convoy,
                                &convoy_leader,
                                &convoy_with,
                                &build,
                                &rebuild,
                                &regroup,
                                &deploy,
                                &deploy_with,
                                &deploy_soldiers,
                                &intercept,
                                &intercept_with,
                                &intercept_two,
                                &stand,
                                &evade,
                                &retreat,
                                &retreat_leader,
                                &retreat_soldiers,
                                &lose,
                                &remove,
                                &leave_rest,
                                &press_on,
                                &break_off,
                                &decline,
                                &bombard_now,
                                &bombard_next};

// A line in the forms above: "a cavalry" as 2, and a march by way of other duchies as one order for each.
std::vector<Words> expand(const Words& line);

}  // namespace estafette::wellington::form
