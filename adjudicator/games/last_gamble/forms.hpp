#pragma once

#include <vector>

#include "referee/order.hpp"
#include "table/text.hpp"

// Every order of the game. docs/last-gamble.md explains them.
namespace estafette::last_gamble::form {

inline constexpr Form end{"end", "end my? turn/move/movement/combat/phase|end set up|done|finish"};

// Setting up.
inline constexpr Form place{"place {piece} at {place}",
                            "place/put {piece} in/on/at {place}|set up {piece} at/in {place}"};
inline constexpr Form place_roadblock{"place {piece} at {place} facing {place}",
                                      "place/put {piece} in/on/at {place} facing/toward/towards {place}"};
inline constexpr Form enter{"enter {piece} at {place}", "{piece} enter/enters at/by? {place}"};
inline constexpr Form usual_set_up{"use the usual set-up", "use? usual/default set up|use? usual/default setup"};
inline constexpr Form eliminate{"eliminate {piece}", "remove {piece}"};

// Command and movement.
inline constexpr Form play{"play {card}", ""};
inline constexpr Form play_inapplicable{"play {card} as inapplicable", "play {card} inapplicable"};
inline constexpr Form discard{"discard {card}", ""};
inline constexpr Form move{"move {piece} to {place}",
                           "{piece} move/moves? to {place}|move {piece} toward/towards/into? {place}"};
inline constexpr Form move_stack{"move the stack at {place} to {place}", "move stack? at/in/from? {place} to {place}"};
inline constexpr Form march{
    "march {piece} to {place}",
    "{piece} march/marches to/on/toward/towards {place}|march {piece} on/toward/towards {place}"};
inline constexpr Form send{"send {piece} to {place}", "send {piece} toward/towards {place}"};
inline constexpr Form halt{"halt {piece}", "{piece} halt/halts|stop {piece}"};
inline constexpr Form concentrate{"concentrate at {place}", "concentrate on/in {place}"};
inline constexpr Form rest{"rest", "stand fast"};
inline constexpr Form rest_for{"rest for {number} turns", "rest for? {number} turn/turns/hour/hours"};
inline constexpr Form deploy{"deploy {piece} at {place}", "deploy {piece} in/to {place}"};
inline constexpr Form recall{"recall {piece}", ""};
inline constexpr Form reorganise{"reorganise {piece}", "reorganize {piece}"};
inline constexpr Form exit{"exit {piece}", "{piece} exit/exits"};
inline constexpr Form build{"build a roadblock at {place} facing {place}",
                            "build a? roadblock at/in {place} facing/toward/towards {place}"};
inline constexpr Form clear{"clear the roadblock to {place} with {piece}",
                            "clear roadblock? at/facing/toward/to {place} with {piece}"};
inline constexpr Form damage{"damage the bridge to {place} with {piece}",
                             "damage/blow bridge at/facing/toward/to {place} with {piece}"};
inline constexpr Form repair{"repair the bridge to {place} with {piece}",
                             "repair/mend bridge at/facing/toward/to {place} with {piece}"};
inline constexpr Form lay{"lay {piece} to {place}", "lay {piece} toward/facing {place}"};

// Combat.
inline constexpr Form bombard{"bombard {place}", ""};
inline constexpr Form bombard_with{"bombard {place} with {piece}", "{piece} bombard/bombards {place}"};
inline constexpr Form charge{"charge {place} from {place}", "charge {place}"};
inline constexpr Form attack{"attack {place}", ""};
inline constexpr Form attack_with{"attack {place} with {piece}", "{piece} attack/attacks {place}"};
inline constexpr Form attack_from{"attack {place} from {place}", ""};
inline constexpr Form attack_from_two{"attack {place} from {place} and {place}", "attack {place} from {place} {place}"};
inline constexpr Form attack_from_three{"attack {place} from {place}, {place} and {place}",
                                        "attack {place} from {place} and? {place} and? {place}"};

// Answers.
inline constexpr Form stand{"stand", "stand and fight"};
inline constexpr Form retire{"retire", "retire before combat"};
inline constexpr Form retreat{"retreat to {place}", "fall back to {place}"};
inline constexpr Form lose{"lose {piece}", "reduce/flip {piece}"};
inline constexpr Form stay{"stay", "do not advance|no advance"};
inline constexpr Form advance{"advance to {place}", "advance|advance into {place}"};
inline constexpr Form advance_one{"advance {piece} to {place}", "advance {piece}|advance {piece} into {place}"};

// Those that only a seat with the move gives.
std::vector<const Form*> moves();
std::vector<const Form*> all();

// What the enemy hears of an order whose words would give something away.
std::string_view veil(const Order& order, bool names_force);

// "move A, B and C to X", or "move A to X via Y", as separate orders.
std::vector<Words> expand(const Words& line);

}  // namespace estafette::last_gamble::form

// What standing orders can speak of.
namespace estafette::last_gamble::cue {

inline constexpr Form turn{"turn", "turns/move/moves"};
inline constexpr Form attack{"attack", "attacks"};
inline constexpr Form retreat{"retreat", "retreats"};
inline constexpr Form loss{"loss", "losses"};
inline constexpr Form advance{"advance", "advances"};

inline constexpr Form attacking{"attacking", "i/we attack|i/we am/are attacking"};
inline constexpr Form attacked{"attacked", "defending|i/we am/are attacked/defending"};

inline constexpr Form dusk{"nightfall", "night/dusk/tonight"};
inline constexpr Form daybreak{"dawn", "morning/daybreak/tomorrow"};

}  // namespace estafette::last_gamble::cue
