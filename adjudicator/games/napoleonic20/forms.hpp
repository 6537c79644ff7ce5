#pragma once

#include <vector>

#include "games/napoleonic20/edition.hpp"
#include "referee/rules.hpp"

namespace estafette::napoleonic20 {

// Every order. docs/napoleonic-20.md lists them.
namespace form {

inline constexpr Form end{"end", "done|end my? turn/move/movement/phase/maneuver|fight"};
inline constexpr Form move{"move {piece} to {place}",
                           "march/maneuver {piece} to {place}|enter/land {piece} at/in {place}"};
inline constexpr Form move_via{"move {piece} to {place} via {place}", ""};
inline constexpr Form force_march{"force march", "forced march"};
inline constexpr Form call{"call {piece}", "roll for {piece}"};
inline constexpr Form exit{"exit {piece} to London", "exit {piece}|exit to? London?|to London"};
inline constexpr Form split{"split {piece} to {place}", "break down {piece} to/into {place}"};
inline constexpr Form reform{"reform {piece} at {place}", "re form {piece} at/in {place}"};
inline constexpr Form begin_combat{"begin combat", ""};

inline constexpr Form place{"place {piece} at {place}",
                            "place/put/deploy {piece} at/in/on {place}|place at/in {place}"};
inline constexpr Form land{"land at {place}", "land in/on {place}|second wave at {place}|counter invade at {place}"};
inline constexpr Form improve{"improve {place}", "improve loc marker? at {place}"};
inline constexpr Form reinforce{"reinforce", ""};

inline constexpr Form stand{"stand", "pass|stand fast|no reaction"};
inline constexpr Form disengage{"disengage {piece} to {place}", "disengage {piece}|disengage to {place}|disengage"};
inline constexpr Form charge{"countercharge {place} with {piece}",
                             "charge {place} with {piece}|countercharge/charge with {piece}|"
                             "countercharge/charge {place}|countercharge/charge"};

inline constexpr Form attack{"attack {place} with {piece}", "attack {place}|attack with {piece}"};
inline constexpr Form attack_as_required{"attack as required", ""};
inline constexpr Form commit{"commit reserves at {place}",
                             "commit? reserves at/in/to/against {place}|commit reserves/reserve|reserves"};
inline constexpr Form no_reserves{"no reserves", "withhold reserves|pass"};
inline constexpr Form lose{"lose {piece}", ""};
inline constexpr Form retreat{"retreat {piece} to {place}",
                              "withdraw/rout {piece} to {place}|retreat/withdraw to {place}"};
inline constexpr Form advance{
    "advance {piece} to {place}",
    "advance with? {piece} into {place}|advance with? {piece}|advance to/into {place}|advance"};
inline constexpr Form pursue{"pursue with {piece}", "pursue"};
inline constexpr Form stay{"stay", "no advance|pass"};

inline constexpr Form rally{"rally {piece} at {place}", "rally {piece} in/to {place}"};
inline constexpr Form rally_hard{"rally {piece} at {place} with morale", "rally {piece} in/to {place} with morale"};
inline constexpr Form leave{"leave {piece} broken", ""};
inline constexpr Form screen{"screen {piece}", ""};

std::vector<const Form*> all();

// One line can declare a whole battle, name a route, or both call and place a reinforcement.
std::vector<Words> expand(const Edition& edition, const Words& line);

}  // namespace form

// What standing orders can speak of.
namespace cue {

inline constexpr Form reaction{"reaction", "reactions"};
inline constexpr Form battle{"battle", "battles"};
inline constexpr Form retreat{"retreat", "retreats"};
inline constexpr Form advance{"advance", "advances"};
inline constexpr Form exchange{"exchange", "exchanges/loss/losses"};

inline constexpr Form attacking{"attacking", "i/we attack|i/we am/are attacking"};
inline constexpr Form attacked{"attacked", "defending|i/we am/are attacked/defending"};
inline constexpr Form routed{"routed", "i/we am/are routed"};
inline constexpr Form confident{"morale is high", "my/our morale is high"};

inline constexpr Form end_of_turn{"the end of the turn", "end of this turn|next turn|this? turn ends"};
inline constexpr Form nightfall{"nightfall", "night|dark"};

inline constexpr Form retreat_toward{"retreat toward {place}", "retreat towards {place}"};
inline constexpr Form disengage_toward{"disengage toward {place}", "disengage towards {place}"};

}  // namespace cue
}  // namespace estafette::napoleonic20
