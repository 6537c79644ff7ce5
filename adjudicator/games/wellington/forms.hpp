#pragma once

#include <vector>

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
inline constexpr Form play_in_two{"play {card} in {place} and {place}",
                                  "play {card} on/at {place1} and {place2}|play {card} in/on/at {place2} and {place1}|"
                                  "play {card} as? event?"};
inline constexpr Form play_on_power{"play {card} on {seat}", "play {card} for/against {seat}|play {card} as? event?"};
inline constexpr Form play_on_card{"play {card} against {card}",
                                   "play {card} on {card}|play {card} to cancel/remove {card}|play {card} as? event?"};
// The branches of a card that says "or".
inline constexpr Form play_for_dice{"play {card} for dice", "play {card} as? event?"};
inline constexpr Form play_to_cut_dice{"play {card} to cut their dice",
                                       "play {card} to cut dice|play {card} as? event?"};
inline constexpr Form play_to_soften{"play {card} to soften hits", "play {card} as? event?"};
inline constexpr Form play_to_stop_rout{"play {card} to stop a rout",
                                        "play {card} to stop rout|play {card} as? event?"};
inline constexpr Form play_for_relief{"play {card} for relief", "play {card} as? event?"};
inline constexpr Form play_on_own_side{"play {card} on our own side", "play {card} on us/ourselves"};
inline constexpr Form play_on_fortress{"play {card} on the fortress of {place}",
                                       "play {card} on fortress|play {card} as? event?"};
inline constexpr Form play_on_deck{"play {card} on the deck", "play {card} as? event?"};
inline constexpr Form play_for_assault{"play {card} for an assault",
                                       "play {card} for an? amphibious? assault|play {card} as? event?"};
inline constexpr Form play_for_convoy{"play {card} to convoy",
                                      "play {card} for a? convoy/convoys|play {card} as? event?"};
inline constexpr Form play_to_draw{"play {card} to draw", "play {card} as? event?"};
inline constexpr Form play_for_home_card{"play {card} for a Home card", "play {card} as? event?"};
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
inline constexpr Form land{"land {number} from {place} at {place}",
                           "land {number} from {place} in/on {place}|land {number} at/in/on {place2} from {place1}"};
inline constexpr Form land_leader{"land {piece} at {place}", "land {piece} in/on {place}|assault {place} with {piece}"};
inline constexpr Form land_with{"land {piece} at {place} with {number}",
                                "land {piece} with/and {number} at/in/on {place}"};
inline constexpr Form transfer{"transfer {piece} to {place}", ""};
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
inline constexpr Form intercept_soldiers{"intercept with {number} {troop} from {place}",
                                         "intercept with {number} from {place}"};
inline constexpr Form stand{"stand", "pass|fight|stand and fight|do not evade|don t evade"};
inline constexpr Form evade{"evade to {place}", "evade into? {place}|evade"};
inline constexpr Form retreat{"retreat to {place}", "retreat all/rest? to/into? {place}"};
inline constexpr Form retreat_leader{"retreat {piece} to {place}", ""};
inline constexpr Form retreat_soldiers{"retreat {number} {troop} to {place}", "retreat {number} to {place}"};
inline constexpr Form lose{
    "lose {number} {troop} and {number} {troop}",
    "lose {number2} {troop2} and {number1} {troop1}|lose {number1} {troop1}|lose {number2} {troop2}"};
inline constexpr Form lose_soldier{"lose a {troop} soldier", "lose a? soldier|lose 1 {troop}"};
inline constexpr Form lose_leader{"lose {piece}", ""};
inline constexpr Form lose_flag{"lose the flag", "lose a flag"};
inline constexpr Form remove{
    "remove {number} {troop} from {place}",
    "remove/eliminate/lose {number} {troop} from/in/at {place}|remove/eliminate/lose {number} from/in/at {place}"};
inline constexpr Form leave_rest{"leave the rest", "leave rest to my? partner|pass"};
inline constexpr Form press_on{"press on", "continue/press siege?|go on"};
inline constexpr Form break_off{"break off", "break off siege|lift/stop siege?"};
inline constexpr Form place_soldiers{"place {number} in {place}",
                                     "place {number} at/on {place}|place them? in/at/on {place}"};
inline constexpr Form pick{"pick {place}", "choose/select {place}"};
inline constexpr Form pick_no_more{"pick no more", "no more|enough|pass"};
inline constexpr Form take_card{"take {card}", "choose/buy {card}"};
inline constexpr Form take_none{"take none", "pass"};
inline constexpr Form keep_cards{"play neither", "play none/nothing|keep them/it/both|pass"};
inline constexpr Form discard{"discard {card}", ""};
inline constexpr Form put_back{"put {card} next", "put {card} on top|put {card} first"};
inline constexpr Form take_dice{"take the dice", ""};
inline constexpr Form decline{"decline", ""};
inline constexpr Form bombard_now{"bombard now", "roll now"};
inline constexpr Form bombard_next{"bombard next round", "next round"};

// The ways to play a card, the first of which is for its CP.
std::vector<const Form*> plays();
// The other orders of a Power that has the move.
std::vector<const Form*> moves();
std::vector<const Form*> all();

// A line in the forms above: "a cavalry" as 2, and a march by way of other duchies, or a list of picks, as one
// order for each.
std::vector<Words> expand(const Words& line);

}  // namespace estafette::wellington::form
