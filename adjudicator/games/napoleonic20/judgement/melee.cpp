#include "games/napoleonic20/judgement/melee.hpp"

#include <algorithm>
#include <limits>

namespace estafette::napoleonic20 {
namespace {

constexpr int most_divisions = 600;
constexpr double initiative = 0.05;  // For striking first.

}  // namespace

Melee::Melee(const Sketch& sketch, const Prospects& prospects, Units members, std::span<const Units> declared)
    : sketch_(sketch),
      prospects_(prospects),
      members_(members),
      declared_(declared),
      surrounded_(members.that([&](Piece unit) { return sketch.is_surrounded(unit); })) {
    for (const Piece unit : members& sketch.own) {
        const Units foes = sketch.foes_of(unit) - sketch.routed();
        if (!foes.empty() && !sketch.board.edition[sketch.at(unit)].fortified) bound_ = bound_ | foes | Units(unit);
    }
    for (const Units battle : declared) bound_ = bound_ | (battle & members);
}

// The cheapest unit that pays for it, or else as many as it takes.
double Melee::exchange_cost(Units attackers, int owed) const {
    double several = 0;
    int paid = 0;
    for (const Piece unit : attackers) {
        if (paid < owed) several += sketch_.fate_of(unit, false).exchanged;
        paid += sketch_[unit].strength;
    }
    for (const Piece unit : attackers) {
        if (sketch_[unit].strength >= owed) several = std::min(several, sketch_.fate_of(unit, false).exchanged);
    }
    return several;
}

double Melee::worth_of(Units battle, int bonus) const {
    const Board& board = sketch_.board;
    const Units attackers = battle & sketch_.own;
    Fate own;
    int attack = bonus;
    double fee = 0;
    for (const Piece unit : attackers) {
        own.add(sketch_.fate_of(unit, surrounded_.has(unit)));
        attack += sketch_[unit].attack;
        if (board.edition[unit].guard && board.morale(sketch_.seat) > 1)
            fee = board.numbers.guard_cost * sketch_.price(sketch_.seat);
    }
    Fate enemy;
    int strength = 0;
    int shelter = 0;
    for (const Piece unit : battle - attackers) {
        const Place hex = sketch_.at(unit);
        const double tenure = prospects_.tenure(hex);
        enemy.add(sketch_.fate_of(unit, surrounded_.has(unit)));
        enemy.add({tenure, tenure, tenure, tenure});
        strength += sketch_[unit].strength;
        int hexside = std::numeric_limits<int>::max();
        for (const Crossing& side : board.edition[hex].exits) {
            if (attackers.has(sketch_.unit_at(side.to))) hexside = std::min(hexside, side.defence);
        }
        shelter = std::max({shelter, hexside, ground_defence(board.edition, unit, hex)});
    }
    const int differential = attack - strength - shelter;
    if (sketch_.atlas.chances(differential)[static_cast<int>(CombatResult::Exchange)] > 0)
        own.exchanged = exchange_cost(attackers, strength);
    return sketch_.expected(differential, own, enemy) - fee + initiative;
}

// Whether the battle agrees with those declared, and leaves every unit that must fight someone to fight.
bool Melee::can_fight(Units battle, Units left) const {
    int joined = 0;
    for (const Units declared : declared_) {
        if (!(declared & battle).empty() && (!battle.has_all(declared) || ++joined > 1)) return false;
    }
    const Units rest = left - battle;
    return (rest & bound_).that([&](Piece unit) { return (sketch_.foes_of(unit) & rest).empty(); }).empty();
}

Melee::Division Melee::divide(Units left) {
    const Units enemies = left - sketch_.own;
    if (enemies.empty()) return {(left & bound_).empty() ? 0 : impossible, {}};
    Division best;
    if (--patience_ < 0) return best;
    const Piece target = enemies.front();
    const auto consider = [&](Units first) {
        if (!can_fight(first, left)) return;
        const double gain = divide(left - first).worth + (first.size() > 1 ? worth_of(first) : 0);
        if (gain > best.worth) best = {gain, first};
    };
    const Units able = sketch_.foes_of(target) & left;
    for (Units attackers = able; !attackers.empty(); attackers = able.subset_after(attackers)) {
        Units others = enemies - Units(target);
        for (const Piece unit : attackers) others = others & sketch_.foes_of(unit);
        for (Units also = others; !also.empty(); also = others.subset_after(also))
            consider(attackers | also | Units(target));
        consider(attackers | Units(target));
    }
    if (!bound_.has(target)) consider(Units(target));
    return best;
}

double Melee::worth() {
    patience_ = most_divisions;
    const double gain = divide(members_).worth;
    return gain > impossible ? gain : 0;
}

std::vector<Units> Melee::battles() {
    std::vector<Units> all;
    for (Units left = members_;;) {
        patience_ = most_divisions;
        const Units first = divide(left).first;
        if (first.empty()) return all;
        if (first.size() > 1) all.push_back(first);
        left = left - first;
    }
}

std::vector<Units> melees_on(const Sketch& sketch) {
    std::vector<Units> melees;
    Units seen;
    for (const Piece unit : sketch.board.on_map(sketch.seat)) {
        if (seen.has(unit) || sketch.foes_of(unit).empty()) continue;
        seen = seen | melees.emplace_back(sketch.melee_of(unit));
    }
    return melees;
}

}  // namespace estafette::napoleonic20
