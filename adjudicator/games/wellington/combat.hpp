#pragma once

#include "games/wellington/losses.hpp"

// What battles and sieges have in common, and what cards may change in them.
namespace estafette::wellington {

// The kinds of effect that another card can undo.
enum Kind : unsigned { CavalryDice = 1U, Brigade = 2U, Lances = 4U, Fright = 8U };

// What one card, or the ground, does for a side. Each number is added up over the side's live edges.
struct Edge {
    int dice = 0;
    int enemy_dice = 0;
    int rash_dice = 0;  // Rolled apart. Any 1 among them kills one of its own.
    int halves_dice = 0;
    int halves_enemy_dice = 0;
    int free_sixes = 0;
    int fives_pair_up = 0;
    int ignored_disrupts = 0;  // These three are used up.
    int softened_hits = 0;
    int wins_a_tie = 0;
    int halves_sixes = 0;  // Half of the enemy's become 5s.
    int entrenched = 0;    // It wins unless it is routed or wiped out.
    int rout_margin = 0;   // In its favour.
    int cannot_be_routed = 0;
    int cannot_rout = 0;
    int no_rout_losses = 0;
    int harries_routed = 0;
    int denies_overrun = 0;
    int loot = 0;
    int enemy_loot = 0;
    int disciplined = 0;   // Loot costs it no attrition.
    int card_returns = 0;  // If it routs or destroys an army.

    unsigned kind = 0;
    unsigned voids = 0;  // The kinds of the enemy's that it undoes.
    Card strikes;        // One card of the enemy's that it undoes.

    int round = 0;  // The only one in which it counts, or 0 for all.
    std::string_view reason;
    Card card;
};

struct Combatant {
    Formation force;  // A fortress is an empty formation of its owner's.
    std::vector<Edge> edges;
    bool led = false;  // Whether it has had a leader in this combat.

    // What it has suffered so far.
    int kills = 0;
    int disrupts = 0;
    std::vector<Fallen> fallen;  // The pieces actually lost.
    int fallen_before = 0;       // In earlier battles here, when it was not let retreat.

    [[nodiscard]] int casualties() const { return kills + disrupts; }
    [[nodiscard]] int eliminated() const { return static_cast<int>(fallen.size()); }
};

// A card that was played in a combat.
struct CombatCard {
    Seat power;  // For whom it works.
    Card card;
    Order order;
    int round = 1;
    bool stays = false;    // It is in play until the combat is over.
    bool pending = false;  // A Battle card waits until both sides have declared theirs.
    bool turned = false;   // It has been turned against its player.
};

// How a combat has come out, once it has.
struct Verdict {
    Combatant* winner = nullptr;
    bool routed = false;
    bool overrun = false;
    bool spoils = false;  // A fortress has fallen, or an army has been routed or destroyed.
};

struct Combat {
    bool siege = false;
    Place place;
    Place from;  // Where the attacker came from, if he marched in.
    Combatant attacker;
    Combatant defender;
    std::vector<CombatCard> cards;
    int round = 1;
    bool rolled = false;     // Whether this round's dice have been.
    int assured_rounds = 0;  // So many are fought however the earlier ones go.
    Verdict verdict;
    bool loot_denied = false;

    // Only in a siege.
    int allowed_rounds = 0;  // The besieger may go on to this one however the earlier ones went.
    int breaches = 0;        // Hits on the fortress, in all.
    int round_hits = 0;      // Hits on it in this round.
    int fortress_hits = 0;   // Its hits in this round.
    bool called_off = false;

    Combatant& of(const Board& board, Seat power) {
        return board.side_of(power) == board.side_of(attacker.force) ? attacker : defender;
    }
    Combatant& enemy_of(const Combatant& side) { return &side == &attacker ? defender : attacker; }
    [[nodiscard]] const Combatant& enemy_of(const Combatant& side) const {
        return &side == &attacker ? defender : attacker;
    }
    // Whether the Power has pieces in it, or owns the fortress.
    [[nodiscard]] bool involves(const Board& board, Seat power) const;
    [[nodiscard]] bool is_one_sided() const { return attacker.force.empty() || (!siege && defender.force.empty()); }

    // Whether a live edge of the enemy's undoes such an effect, or that card, of this side's.
    [[nodiscard]] bool is_void(const Combatant& side, unsigned kind, Card card = {}) const;
    [[nodiscard]] bool is_live(const Combatant& side, const Edge& edge) const;
    [[nodiscard]] int sum(const Combatant& side, int Edge::*number) const;
    [[nodiscard]] bool has(const Combatant& side, int Edge::*number) const { return sum(side, number) > 0; }
    // Uses up to `wanted` of it, and returns how many.
    int use(Combatant& side, int Edge::*number, int wanted) const;

    // In a battle: who would win if it ended now. Null if the sides are level.
    Combatant* leading(const Board& board);
    // The same, but the defender wins a tie.
    Combatant& winner(const Board& board) {
        Combatant* ahead = leading(board);
        return ahead != nullptr ? *ahead : defender;
    }
    [[nodiscard]] bool is_routed(const Board& board, const Combatant& side) const;

    // Brings both forces up to date with the table, after a card has moved pieces.
    void muster(const Board& board);
};

// Leaders, soldiers and the national bonus.
Pool field_dice(const Board& board, const Formation& force);
// Those, less the disrupted, with the ground and the cards.
Pool combat_dice(const Game& game, const Combat& combat, const Combatant& side);
Pool combat_dice(const Board& board, const Events& events, const Combat& combat, const Combatant& side);
// "11 dice against 6": the attacker's and the defender's, as the combat stands.
std::string odds_of(const Board& board, const Events& events, const Combat& combat);
// The dice that a force would have against an enemy, with the cards in play but none that have yet to be played.
int likely_dice(const Game& game, const Formation& force);
// What the ground gives a garrison in the first round: a river anywhere, and other ground in a friendly duchy.
Edge ground_of(const Board& board, Seat attacker, Place from, Place place);
// The Power whose bonus a force has, if any.
Seat bonus_power(const Board& board, const Formation& force);

// Rolls a side's rash dice, if it has any. The kill that they may cost it is left for `pay_for_rashness`.
Faces roll_rash_dice(Game& game, const Combat& combat, const Combatant& side);
void pay_for_rashness(Game& game, Combatant& side, const Faces& faces);

// Hits in a battle, less what the side's cards turn aside.
void take_hits(Game& game, Combat& battle, Combatant& side, int kills, int disrupts);
// So many of its disruptions count no more.
void recover(Game& game, Combatant& side, int disrupts);
// Kills that nothing turns aside.
void take_kills(Game& game, Combatant& side, int kills);
// Counts pieces that it has lost in some other way among its casualties.
void count_casualties(Combatant& side, const std::vector<Fallen>& fallen);
// Brings back those of its fallen that pass the test, the last first, and returns how many.
int bring_back(Game& game, Combat& combat, Combatant& side, const std::function<bool(const Fallen&)>& test);

}  // namespace estafette::wellington
