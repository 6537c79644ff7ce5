#pragma once

#include <limits>
#include <span>

#include "games/napoleonic20/judgement/prospects.hpp"

namespace estafette::napoleonic20 {

// Units that are linked by contact on a sketch, and the best way for its seat to divide them into battles.
class Melee {
public:
    // Each of the `declared` battles is kept together, and apart from the others.
    Melee(const Sketch& sketch, const Prospects& prospects, Units members, std::span<const Units> declared = {});

    // What the seat can expect to gain.
    [[nodiscard]] double worth();
    [[nodiscard]] std::vector<Units> battles();
    // `bonus` is added to the attack.
    [[nodiscard]] double worth_of(Units battle, int bonus = 0) const;

private:
    static constexpr double impossible = -std::numeric_limits<double>::infinity();
    struct Division {
        double worth = impossible;
        Units first;  // A battle, or one enemy that is let alone.
    };

    Division divide(Units left);
    [[nodiscard]] bool can_fight(Units battle, Units left) const;
    [[nodiscard]] double exchange_cost(Units attackers, int owed) const;

    const Sketch& sketch_;
    const Prospects& prospects_;
    Units members_;
    std::span<const Units> declared_;
    Units bound_;
    Units surrounded_;
    int patience_ = 0;  // So that an owner's crowded map cannot take for ever.
};

// Each melee on the sketch, as its members.
std::vector<Units> melees_on(const Sketch& sketch);

}  // namespace estafette::napoleonic20
