#pragma once

#include <vector>

#include "referee/order.hpp"
#include "table/text.hpp"

// The orders of War and Peace. docs/war-and-peace.md explains them.
namespace estafette::war_and_peace::form {

inline constexpr Form end{"end", "end my? turn/month|done|end combat/attacks|end set up"};
inline constexpr Form end_reinforcements{"end reinforcements", "end reinforcement phase?"};
inline constexpr Form end_movement{"end movement", "end moves|end movement phase"};

// Before play.
inline constexpr Form deal{"deal {number} and {number}", "deal {number} {number} cards?"};
inline constexpr Form first_game_lost{"report a loss with {number}", "lost with {number} points?"};
inline constexpr Form first_game_won{"report a win with {number}", "won with {number} points?"};
inline constexpr Form first_game_scored{"report a score of {number}", "scored {number} points?"};
inline constexpr Form accept{"accept", "accepted"};
inline constexpr Form reject{"reject", "dispute"};

// Reinforcements.
inline constexpr Form place_troops{"place {number} {troop} at {place}",
                                   "place/put/replace {number} {troop} at/in/on {place}|"
                                   "place/put/replace a? {troop} at/in/on {place}|place/put {number} at/in {place}|"
                                   "place/put/replace {number} {troop}"};
inline constexpr Form place_leader{"place {piece} at {place}", "place/put {piece} at/in/on {place}"};
inline constexpr Form mobilise{"mobilise {piece}", "mobilise/mobilize with? {piece}"};
inline constexpr Form supersede{"supersede {piece}", "relieve/dismiss {piece}"};
inline constexpr Form declare_levee{"declare the levée", "declare/call a? levee en? masse?|levee en? masse?"};
inline constexpr Form no_levee{"no levée", "no levee en masse|do not declare levee"};

// Movement. A line such as "move Soult to Burgos" stands for several of these.
inline constexpr Form select{"select {piece}", ""};
inline constexpr Form select_alone{"select {piece} alone", ""};
inline constexpr Form select_all{"select all at {place}", "select all/everything in/from {place}"};
inline constexpr Form select_troops{"select {number} {troop} at {place}",
                                    "select {number} {troop} in/from {place}|select {number} {troop}|"
                                    "select {troop} at {place}|select {number} at {place}|select {troop}"};
inline constexpr Form add_leader{"add {piece}", ""};
inline constexpr Form add_troops{"add {number} {troop}", "add {number}|add {troop}"};
inline constexpr Form drop_leader{"drop {piece}", "leave {piece}"};
inline constexpr Form drop_troops{"drop {number} {troop}",
                                  "drop/leave {number}|drop/leave {troop}|leave {number} {troop}"};
inline constexpr Form march{"march to {place}", ""};
inline constexpr Form march_via{"march via {place}", ""};
inline constexpr Form force_march{"force march to {place}", ""};
inline constexpr Form halt{"halt", "stop"};
inline constexpr Form entrench{"entrench at {place}", "entrench in? {place}|dig in at? {place}"};
inline constexpr Form land{"land {piece} at {place}", "land {piece} in/on {place}|land at/in {place}"};

// Combat.
inline constexpr Form attack{"attack {place} from {place}",
                             "attack/besiege {place}|besiege {place} from {place}|from {place2} attack {place1}"};
inline constexpr Form attack_with{"attack {place} with {piece}",
                                  "besiege {place} with {piece}|{piece} attacks {place}"};
inline constexpr Form assault{"assault {place}", "storm {place}"};
inline constexpr Form sally{"sally from {place}", "sortie from/at {place}|sally at {place}"};
inline constexpr Form fight_on{"fight on", "press on|continue"};
inline constexpr Form break_off{"break off", ""};
inline constexpr Form stand{"stand", "stand fast/firm"};
inline constexpr Form withdraw{"withdraw", ""};
inline constexpr Form shelter{"shelter", "shelter in city|take shelter|withdraw/retreat into city"};
inline constexpr Form retreat{"retreat to {place}", "withdraw to {place}"};
inline constexpr Form join{"join from {place}", "join battle?|join battle from {place}"};
inline constexpr Form stay_out{"stay out", "do not join"};
inline constexpr Form advance{"advance", ""};
inline constexpr Form advance_leaving{"advance leaving a garrison", "advance leaving 1/one sp?"};
inline constexpr Form stay{"stay", "stay put|do not advance"};
inline constexpr Form lose{"lose {number} {troop}", "lose {troop}"};

// Cards.
inline constexpr Form play{"play {card}", ""};
inline constexpr Form play_on_place{"play {card} on {place}", "play {card} at/in/against {place}|play {card}"};
inline constexpr Form play_on_leader{"play {card} on {piece}", "play {card} against {piece}|play {card}"};
inline constexpr Form play_to_add{"play {card} to add 1", "play {card} to? add/plus 1/one|play {card} up|play {card}"};
inline constexpr Form play_to_subtract{"play {card} to subtract 1",
                                       "play {card} to? subtract/minus 1/one|play {card} down|play {card}"};
inline constexpr Form discard{"discard {card}", ""};

// Orders that only a seat with the move gives.
std::vector<const Form*> moves();
std::vector<const Form*> plays();
std::vector<const Form*> all();

// A march in one line, as the orders that it stands for. In any line, "5I" and the like are spelt out.
std::vector<Words> expand(const Words& line);

}  // namespace estafette::war_and_peace::form

// What standing orders can speak of.
namespace estafette::war_and_peace::cue {

inline constexpr Form battle{"battle", "battles"};
inline constexpr Form round{"round", "rounds"};
inline constexpr Form assault{"assault", "assaults"};
inline constexpr Form siege{"siege", "sieges"};
inline constexpr Form retreat{"retreat", "retreats/withdrawal/withdrawals"};
inline constexpr Form advance{"advance", "advances"};
inline constexpr Form joining{"roll to join", "rolls to join|joining"};
inline constexpr Form losses{"loss", "losses"};
inline constexpr Form attrition{"attrition roll", "attrition rolls?"};
inline constexpr Form forced_march{"forced march", "forced marches"};
inline constexpr Form alliance{"alliance roll", "alliance rolls?"};
inline constexpr Form any_roll{"roll", "rolls"};
inline constexpr Form card_play{"card play", "card/cards"};
inline constexpr Form reinforcements{"reinforcement", "reinforcements/replacement/replacements"};

inline constexpr Form attacking{"attacking", "i/we attack|i/we am/are attacking"};
inline constexpr Form attacked{"attacked", "defending|i/we am/are attacked/defending"};
inline constexpr Form besieged{"besieged", "i/we am/are besieged"};
inline constexpr Form favoured{"the dice favour us", "dice favour/favor me/us|winning|i/we am/are winning"};
inline constexpr Form unfavoured{"the dice favour the enemy", "dice favour/favor them/enemy|losing|i/we am/are losing"};
inline constexpr Form demoralised{"demoralised", "demoralized|i/we am/are demoralised/demoralized"};
inline constexpr Form enemy_demoralised{"the enemy is demoralised",
                                        "enemy is demoralized|they are demoralised/demoralized"};

inline constexpr Form end_of_battle{"the end of the battle", "end of this battle|this? battle ends|after this? battle"};
inline constexpr Form end_of_month{"the end of the month", "end of this? turn/month|next month|this? month ends"};

}  // namespace estafette::war_and_peace::cue
