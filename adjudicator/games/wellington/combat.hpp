#pragma once

#include "games/wellington/game.hpp"

// What battles and sieges have in common, and what cards may change in them.
namespace estafette::wellington {

struct Combatant {
    struct Bonus {
        int dice;
        std::string_view reason;
        int round;  // The only one in which it counts.
    };

    Formation force;  // A fortress is an empty formation of its owner's.
    std::vector<Bonus> bonuses;
    int ignored_disrupts = 0;  // In this round.
    int free_sixes = 0;        // In this round.
    int loot_bonus = 0;
    int presses_on_until = 0;  // A besieger may go on to this round however the earlier ones went.
    int committed_until = 0;   // He has already chosen to go on to this one.
    bool fives_pair_up = false;
    bool wins_a_tie = false;
    bool cannot_be_routed = false;

    // What it has suffered so far.
    int kills = 0;
    int disrupts = 0;
    int eliminated = 0;  // The pieces actually lost.

    [[nodiscard]] int casualties() const { return kills + disrupts; }
};

struct Combat {
    bool siege = false;
    Place place;
    Place from;  // Where the attacker came from, if he marched in.
    Combatant attacker;
    Combatant defender;
    int round = 1;
    int breaches = 0;    // Hits on the fortress, in all.
    int round_hits = 0;  // Hits on it in this round.

    Combatant& of(const Board& board, Seat power) {
        return board.side_of(power) == board.side_of(attacker.force.power) ? attacker : defender;
    }
    // Whether the Power has pieces in it, or owns the fortress.
    [[nodiscard]] bool involves(const Board& board, Seat power) const;
};

// The attacker declares his Battle cards; then come the defender's, with anyone's Responses.
void offer_combat_cards(Game& game, Combat& combat);

// Leaders, soldiers that are not disrupted, the national bonus and cards.
Pool combat_dice(const Game& game, const Combat& combat, const Combatant& side);

// The moment after a victory at which cards can add to the spoils.
void offer_spoils(Game& game, Formation& victor);

}  // namespace estafette::wellington
