#pragma once

// What the computer sets store by. Worths are in victory points. Most were tuned by games between two sets of them.
namespace estafette::wellington::weight {

inline constexpr double victory = 30;
inline constexpr double soldier = 0.6;
inline constexpr double command_point = 0.12;
inline constexpr double resource = 0.6;
inline constexpr double duchy = 0.06;
inline constexpr double leader_rating = 0.13;  // Besides the cost of rebuilding him.
inline constexpr double conquest = 7.6;        // If it were certain.
inline constexpr double sudden_death = 18;     // Likewise.
inline constexpr double home_bonus = 0.55;     // The share of it that counts before the last turn.

// An objective's holder stands to lose this share of it, times the enemy's part of all the might that is near.
inline constexpr double grip = 0.75;
inline constexpr double fortress_grip = 0.38;
inline constexpr double inertia = 8.8;      // The might that the holder has by holding it, in SP.
inline constexpr double generalship = 1.5;  // The might of a point of battle rating.
inline constexpr double nearness = 0.72;    // What is left of an army's might after each march between.
inline constexpr double caution = 0.6;      // A marching army's care for its side's objectives, against the enemy's.
inline constexpr double ambition = 0.42;    // How much the best objective ahead draws it on.

// Shares of an objective.
inline constexpr double siege_delay = 0.9;  // Of a siege's prospects, for an army that waits at the walls.
inline constexpr double relief = 0.25;      // The chance that a failed siege cannot be tried again.
inline constexpr double open_key = 0.29;    // For standing in one that has yet to be flagged.
inline constexpr double guerrillas = 0.38;  // What the French risk by leaving one empty.
inline constexpr double strike = 0.09;      // The same for a fortress, which only a card can take.
inline constexpr double raiders = 0.14;     // The same for either side, with an enemy army close by.

inline constexpr double casualty = 1.4;       // A soldier lost in battle, against one in camp.
inline constexpr double danger = 0.62;        // The chance that an army next door attacks if it would gain by it.
inline constexpr double danger_falls = 0.52;  // With each further march.

// Soldiers who have no leader.
inline constexpr double stray = 0.38;     // The share of their worth that they have far from any.
inline constexpr double rally = 0.92;     // The pull of a leader who has room for them.
inline constexpr double crowd = 0.21;     // That of one who has none.
inline constexpr double lure = 0.52;      // What is left of an empty objective's pull after each march between.
inline constexpr double recruits = 0.27;  // The share of their worth by which they draw a leader to them.
inline constexpr double refit = 0.019;    // For each SP that a weak army lacks, and each march that it is from home.

inline constexpr double urgency = 0.4;          // The share of a march's gain that is lost by putting it off.
inline constexpr double second_card = 0.46;     // For running out of cards an impulse sooner.
inline constexpr double reserve_card = 0.15;    // For keeping a Battle card or a Response.
inline constexpr double purchase = 0.16;        // What a card must gain, over the Resource that buys it.
inline constexpr double event_doubt = 0.1;      // By how much an event must prove the better.
inline constexpr double response_doubt = 0.35;  // The same in a window, where the dice hide more.

}  // namespace estafette::wellington::weight
