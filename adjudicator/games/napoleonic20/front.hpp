#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/napoleonic20/board.hpp"
#include "referee/order.hpp"

namespace estafette::napoleonic20 {

// Where one seat's units touch the enemy's, and the battles that it has declared there.
//
// Each unit in an enemy zone of control must attack, unless it is fortified, and each enemy whose zone holds such a
// unit must be attacked. A unit is in one battle, and in a battle every attacker touches every defender.
class Front {
public:
    struct Pairing {
        Piece attacker;
        Piece defender;
    };

    Front(const Board& board, Seat seat);

    [[nodiscard]] bool has_contact() const { return !attackers_.empty(); }
    // The units, of either side, that must still be put in a battle.
    [[nodiscard]] Units outstanding() const { return bound_ - declared_; }
    // All the units of each, in the order declared.
    [[nodiscard]] const std::vector<Units>& battles() const { return battles_; }
    // Its position among those, or their count if neither unit is in one.
    [[nodiscard]] int battle_for(Pairing pairing) const;
    [[nodiscard]] bool is_declared(Piece unit) const { return declared_.has(unit); }

    // Whether the two can be in one battle, whatever that leaves for the others.
    [[nodiscard]] bool fits(Pairing pairing) const;
    [[nodiscard]] Front with(Pairing pairing) const;
    // Pairings that account for all of `units` that are outstanding, or none if there are no such.
    [[nodiscard]] std::optional<std::vector<Pairing>> completion(Units units) const;
    // Those that the unit touches, those that they touch, and so on.
    [[nodiscard]] Units melee_of(Piece unit) const;

    // An attack for each two units that touch; and only those that leave a way to finish the declaration.
    void add_contacts(Choices& choices) const;
    void add_attacks(Choices& choices) const;

private:
    [[nodiscard]] std::vector<Pairing> pairings_of(Piece unit) const;

    const Board* board_;
    Units own_;
    Units attackers_;
    Units bound_;
    Units declared_;
    std::array<Units, Units::most> touching_;
    std::vector<Units> battles_;
};

}  // namespace estafette::napoleonic20
