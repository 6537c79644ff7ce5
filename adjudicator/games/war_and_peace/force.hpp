#pragma once

#include "games/war_and_peace/board.hpp"
#include "referee/dice_pool.hpp"
#include "referee/question.hpp"

// The two sides of a battle, and how they compare.
namespace estafette::war_and_peace {

// A side's units in one hex, with those that have joined them from the hexes round the battle.
struct Force {
    Seat seat;
    Place at;
    std::vector<Place> joined;
    int demoralised = 0;
    int shaken = 0;  // Morale taken by cards, for the whole battle.
    int lost = 0;
    int cards_played = 0;
    bool good_ground = false;

    struct Round {
        bool town = false, grenadiers = false, cuirassiers = false, redoubt = false;
        int checked = 0;  // How far this round has demoralised it.
        Blow blow = Blow::None;
        bool routed = false;  // It must retreat, whatever its morale.
    } now;

    // The joiners come first, since they take losses first.
    [[nodiscard]] std::vector<Place> places() const;
};

struct Battle {
    enum class Kind { Field, Assault, Sortie };
    Kind kind = Kind::Field;
    Force attacker, defender;
    int round = 0;
    std::vector<std::pair<Seat, Card>> cards;

    Force& of(Seat seat) { return seat == attacker.seat ? attacker : defender; }
    [[nodiscard]] const Force& of(Seat seat) const { return seat == attacker.seat ? attacker : defender; }
    [[nodiscard]] Place field() const { return defender.at; }
    // Whether the seat's force fights from within the city.
    [[nodiscard]] bool is_garrison(Seat seat) const {
        return kind == (seat == attacker.seat ? Kind::Sortie : Kind::Assault);
    }
};

// What a river is worth to the defender against an attack from one hex on the other.
int river_between(const Board& board, Place from, Place to);

// What walls or ground multiply the defender's strength by.
int defence_multiple(const Board& board, const Battle& battle);

// The battle that the seat's force in `from` would bring on. In a siege both hexes are the same.
Battle battle_for(const Board& board, Seat seat, Place from, Place target);

Strength troops_of(const Board& board, const Battle& battle, Seat seat);
// None if the force has no leader who can command it.
Piece commander_of(const Board& board, const Battle& battle, Seat seat);
int rating_of(const Board& board, const Battle& battle, Seat seat);
int morale_of(const Board& board, const Battle& battle, Seat seat);
bool is_broken(const Board& board, const Battle& battle, Seat seat);

struct Odds {
    BySeat<int> halves;  // Each side's strength in halves of an SP, after supply and ground.
    Seat larger;         // The attacker, if they are equal.
    int column = 0;      // 1 to 1, 3 to 2 or 2 to 1.
    bool overwhelming = false;
    Pool modifier;  // To the dice, on which high is good for the larger force.

    // How far the dice and the column lean toward the seat.
    [[nodiscard]] int edge(Seat seat) const { return (seat == larger ? 1 : -1) * (modifier.total() + column); }
};
Odds odds_of(const Board& board, const Battle& battle);
// "6 against 2½, at 2 to 1", from the seat's side.
std::string odds_text(const Board& board, const Odds& odds, Seat seat);

// What a modified roll does to the seat's force.
Blow blow_to(const Board& board, const Battle& battle, const Odds& odds, Seat seat, int total);

// The battle as standing orders see it.
Situation situation_in(const Board& board, const Battle& battle, Seat seat, const Form& occasion);

}  // namespace estafette::war_and_peace
