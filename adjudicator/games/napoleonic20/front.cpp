#include "games/napoleonic20/front.hpp"

#include <algorithm>

#include "games/napoleonic20/forms.hpp"

namespace estafette::napoleonic20 {

Front::Front(const Board& board, Seat seat) : board_(&board), own_(board.on_map(seat)) {
    // Only a routed enemy can be touched from outside his zone.
    const bool any_routed =
        !board.on_map(board.enemy_of(seat)).that([&](Piece unit) { return board.is_routed(unit); }).empty();
    for (const Piece unit : any_routed ? own_ : own_.that([&](Piece each) { return board.is_engaged(each); })) {
        const Units enemies = board.enemies_beside(unit);
        if (enemies.empty()) continue;
        attackers_.add(unit);
        touching_[unit.index] = enemies;
        for (const Piece enemy : enemies) {
            touching_[enemy.index].add(unit);
            if (!board.is_routed(enemy) && !board.edition[board.place_of(unit)].fortified)
                bound_ = bound_ | Units(unit) | Units(enemy);
        }
    }
    if (!has_contact()) return;
    for (const Piece unit : board.on_map()) {
        const int number = board.table.marker(board.edition.battle, unit);
        if (number <= 0) continue;
        if (number > std::ssize(battles_)) battles_.resize(number);
        battles_[number - 1].add(unit);
        declared_.add(unit);
    }
}

int Front::battle_for(Pairing pairing) const {
    const auto found = std::ranges::find_if(
        battles_, [&](Units battle) { return battle.has(pairing.attacker) || battle.has(pairing.defender); });
    return static_cast<int>(found - battles_.begin());
}

bool Front::fits(Pairing pairing) const {
    const auto [attacker, defender] = pairing;
    if (!touching_[attacker.index].has(defender)) return false;
    if (!declared_.has(attacker) && !declared_.has(defender)) return true;
    if (declared_.has(attacker) && declared_.has(defender)) return false;
    const Units battle = battles_[battle_for(pairing)];
    return declared_.has(defender) ? touching_[attacker.index].has_all(battle - own_)
                                   : touching_[defender.index].has_all(battle & own_);
}

Front Front::with(Pairing pairing) const {
    Front next = *this;
    const int number = battle_for(pairing);
    if (number == std::ssize(battles_)) next.battles_.emplace_back();
    const Units both = Units(pairing.attacker) | Units(pairing.defender);
    next.battles_[number] = next.battles_[number] | both;
    next.declared_ = declared_ | both;
    return next;
}

// Those that begin a new battle come first, since to join defenders adds their strengths.
std::vector<Front::Pairing> Front::pairings_of(Piece unit) const {
    std::vector<Pairing> pairings;
    for (const Units others : {touching_[unit.index] - declared_, touching_[unit.index] & declared_}) {
        for (const Piece other : others) {
            const Pairing pairing = own_.has(unit) ? Pairing{unit, other} : Pairing{other, unit};
            if (fits(pairing)) pairings.push_back(pairing);
        }
    }
    return pairings;
}

// The unit with the fewest ways to fight goes first, so that a dead end shows soon.
std::optional<std::vector<Front::Pairing>> Front::completion(Units units) const {
    std::optional<std::vector<Pairing>> fewest;
    for (const Piece unit : outstanding() & units) {
        std::vector<Pairing> pairings = pairings_of(unit);
        if (!fewest || pairings.size() < fewest->size()) fewest = std::move(pairings);
    }
    if (!fewest) return std::vector<Pairing>();
    for (const Pairing pairing : *fewest) {
        std::optional<std::vector<Pairing>> rest = with(pairing).completion(units);
        if (!rest) continue;
        rest->insert(rest->begin(), pairing);
        return rest;
    }
    return std::nullopt;
}

Units Front::melee_of(Piece unit) const {
    Units melee(unit);
    for (Units before; before != melee;) {
        before = melee;
        for (const Piece member : before) melee = melee | touching_[member.index];
    }
    return melee;
}

void Front::add_contacts(Choices& choices) const {
    for (const Piece unit : attackers_) {
        for (const Piece enemy : board_->in_map_order(touching_[unit.index]))
            choices.emplace_back(form::attack, board_->place_of(enemy), unit);
    }
}

void Front::add_attacks(Choices& choices) const {
    for (const Piece unit : attackers_) {
        for (const Piece enemy : touching_[unit.index]) {
            if (fits({unit, enemy}) && with({unit, enemy}).completion(melee_of(unit)))
                choices.emplace_back(form::attack, board_->place_of(enemy), unit);
        }
    }
}

}  // namespace estafette::napoleonic20
