#pragma once

#include <functional>

#include "games/war_and_peace/force.hpp"
#include "games/war_and_peace/game.hpp"

// The Common cards: when they are offered, and how one is played. Every roll comes through here, since a
// card can change any of them.
namespace estafette::war_and_peace {

enum class When {
    // As an order.
    Reinforcing,
    Moving,
    Fighting,
    Overdrawn,
    // In a window.
    ForcedMarch,
    Joining,
    Testing,  // A leader's rating is about to count in a roll for a card, or to mobilise.
    Overwhelming,
    RoundBegins,
    Rolled,
    Results,
    Withdrawal,
    CardPlayed,
};

// A roll, and what hangs on it.
struct Trial {
    Seat seat;
    int dice = 1;
    std::string purpose;
    const Form* occasion = &cue::any_roll;
    Place place;
    Battle* battle = nullptr;
    // What a modified roll is worth to the seat that rolls. Without this, no card's holder is woken for the roll.
    std::function<int(int)> worth;
    Pool modifier;
    const Odds* odds = nullptr;  // Set for the combat dice.

    int total = 0;
    bool foiled = false;  // A card has made it fail unrolled.
};

struct Play;

struct Moment {
    When when = When::Moving;
    Seat actor;  // Who marches, rolls, withdraws or has played.
    Place place;
    Battle* battle = nullptr;
    Trial* trial = nullptr;
    Play* played = nullptr;
};

struct Play {
    Seat seat;
    Card card;
    Moment moment;
    Order order;
    Pile hand;  // The one that it came from.
    bool cancelled = false;

    [[nodiscard]] Force& own() const { return moment.battle->of(seat); }
    [[nodiscard]] Force& enemy() const { return moment.battle->of(enemy_of(seat)); }
};

struct CardRule {
    int number = 0;
    std::vector<When> moments;
    // Whether it can be played now, if that needs more than the moment.
    bool (*may)(const Board&, const Play&) = nullptr;
    // Adds each way to play it, if it takes a target.
    void (*targets)(const Board&, const Play&, Choices&) = nullptr;
    // Whether it is worth waking its holder for. Without this it always is.
    bool (*matters)(const Board&, const Play&) = nullptr;
    void (*resolve)(Game&, const Play&) = nullptr;
    bool modifies_dice = false;
    bool at_any_time = false;  // Then `moments` are only those at which it wakes its holder or a standing order.
};

// Null for a card that the rules do not know.
const CardRule* rule_of(const Pack& pack, Card card);
std::vector<CardRule> battle_cards();
std::vector<CardRule> campaign_cards();

void bar_card(Game& game, Card card);

// Adds the ways in which the seat can play its cards as orders.
void offer_cards(const Board& board, Seat seat, When when, Choices& choices);
bool is_card_play(const Order& order);
void play_card(Game& game, Seat seat, const Moment& moment, const Order& order);
// Opens a window.
void respond(Game& game, const Moment& moment);

// Rolls, lets cards answer, and returns the modified total.
int roll(Game& game, Trial& trial);
int roll(Game& game, Trial&& trial);

}  // namespace estafette::war_and_peace
