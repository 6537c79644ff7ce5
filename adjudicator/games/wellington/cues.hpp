#pragma once

#include "referee/order.hpp"

// What Wellington's standing orders can speak of. docs/orders.md explains them.
namespace estafette::wellington::cue {

// Occasions.
inline constexpr Form march{"march", "marches/move/moves"};
inline constexpr Form interception{"interception", "interceptions/intercept"};
inline constexpr Form evasion{"evasion", "evasions"};
inline constexpr Form battle{"battle", "battles"};
inline constexpr Form siege{"siege", "sieges"};
inline constexpr Form retreat{"retreat", "retreats"};
inline constexpr Form losses{"loss", "losses"};
inline constexpr Form attrition{"attrition roll", "attrition rolls?"};
inline constexpr Form voyage{"convoy", "convoys/landing/landings"};
inline constexpr Form loot{"loot roll", "loot rolls?"};
inline constexpr Form capture{"capture", "captures/flag/flags"};
inline constexpr Form card_play{"card play", "card/cards/event/events"};
inline constexpr Form preemption{"preemption", "preemptions"};
inline constexpr Form reinforcements{"reinforcement", "reinforcements"};
inline constexpr Form impulse_end{"end of an impulse", "end of every? impulse|impulse end"};

// States.
inline constexpr Form attacking{"attacking", "i/we attack|i/we am/are attacking"};
inline constexpr Form attacked{"attacked", "defending|i/we am/are attacked/defending"};
inline constexpr Form besieging{"besieging", "i/we am/are besieging"};
inline constexpr Form besieged{"besieged", "i/we am/are besieged"};
inline constexpr Form losing{"losing", "beaten|i/we lose|i/we am/are losing/beaten"};
inline constexpr Form winning{"winning", "i/we win|i/we am/are winning"};
inline constexpr Form routed{"routed", "i/we am/are routed"};
inline constexpr Form enemy_routed{"the enemy is routed", "they are routed|enemy routs/routed"};

// Ends.
inline constexpr Form end_of_combat{"the end of the battle",
                                    "end of this? battle/siege|this? battle/siege ends|this? battle/siege is over|"
                                    "after this? battle/siege"};
inline constexpr Form next_battle{"the next battle", "a battle"};
inline constexpr Form next_siege{"the next siege", "a siege"};
inline constexpr Form end_of_impulse{"the end of the impulse", "end of this impulse|next impulse|this? impulse ends"};
inline constexpr Form end_of_round{"the end of the round", "end of this round|next round|this? round ends"};
inline constexpr Form end_of_turn{"the end of the turn", "end of this? turn/year|next turn/year|this? turn/year ends"};

}  // namespace estafette::wellington::cue
