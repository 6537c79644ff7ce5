#include "games/last_gamble/battle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/last_gamble/fog.hpp"
#include "games/lists.hpp"

namespace estafette::last_gamble {
namespace {

constexpr int damaged_bridge_shift = -2;
constexpr int pontoon_defence = 200;

bool has_fought(const Board& board, Piece unit) {
    return board.table.marker(board.edition.fought, unit) == combat_mark(board);
}

bool has_other_target(const Board& board, Piece unit, Place target) {
    return std::ranges::any_of(board.edition.pack.grid.neighbours(board.at(unit)),
                               [&](Place other) { return other != target && can_strike(board, unit, other); });
}

void add_neglected_targets(const Board& board, const std::vector<Piece>& fresh, Battle& battle) {
    for (const Piece unit : battle.attackers) {
        for (const Place other : board.edition.pack.grid.neighbours(board.at(unit))) {
            const auto could_attack_it = [&](Piece spare) {
                return !includes(battle.attackers, spare) && can_strike(board, spare, other);
            };
            if (!includes(battle.targets, other) && must_strike(board, unit, other) &&
                std::ranges::none_of(fresh, could_attack_it))
                battle.targets.push_back(other);
        }
    }
}

// A hexside helps the defence only if every attack on the hex comes over one as good.
struct Approach {
    int defence = 1000;
    bool roadblocks = true;
    bool rivers = true;
    bool damaged = true;
    bool shock = true;
};

Approach approach_to(const Board& board, const std::vector<Piece>& attackers, Place target) {
    Approach approach;
    for (const Piece unit : attackers) {
        if (!can_strike(board, unit, target)) continue;
        const Edge& edge = *board.country.edge_between(board.at(unit), target);
        approach.defence = std::min<int>(approach.defence, edge.river && !edge.bridge ? pontoon_defence : edge.defence);
        approach.roadblocks = approach.roadblocks && board.has_roadblock(edge);
        approach.rivers = approach.rivers && edge.river;
        approach.damaged = approach.damaged && board.is_damaged(edge);
        approach.shock = approach.shock && edge.shock;
    }
    return approach;
}

// Returns whether the hex allows combined arms.
bool add_defence(const Board& board, Place target, Battle& battle) {
    const Ground& ground = board.country[target];
    const Approach approach = approach_to(board, battle.attackers, target);
    const int best = std::max(ground.defence, approach.defence);
    for (const Piece unit : defenders_in(board, target)) {
        battle.defenders.push_back(unit);
        // One that has retreated here from another attack shares the result, but adds nothing.
        if (has_fought(board, unit)) continue;
        const bool barricaded = approach.roadblocks && board.edition[unit].kind == Kind::Infantry;
        battle.defence += board.strength(unit) * best * (barricaded ? board.numbers.roadblock_defence : 100) / 100;
    }
    battle.shock_terrain = battle.shock_terrain || ground.shock || approach.shock;
    battle.walled = battle.walled || ground.walled;
    if (approach.damaged) battle.bridge = damaged_bridge_shift;
    return !ground.no_combined_arms && !approach.rivers;
}

void reckon(const Board& board, Side side, Battle& battle) {
    bool open = true;
    bool broken_ground = false;
    for (const Place target : battle.targets) {
        open = add_defence(board, target, battle) && open;
        broken_ground = broken_ground || board.country[target].halves_cavalry;
    }
    std::array<bool, 3> arms{};
    for (const Piece unit : battle.attackers) {
        const Kind kind = board.edition[unit].kind;
        arms[static_cast<std::size_t>(kind)] = true;
        battle.attack += board.strength(unit) * (kind == Kind::Cavalry && broken_ground ? 50 : 100);
    }
    battle.combined_arms = open && arms[0] && arms[1] && arms[2] ? 1 : 0;
    battle.cards = board.bonus(side, Effect::Attack);
    const Chart& chart = board.edition.combat;
    const int plain = std::max(chart.odds_column(battle.attack, battle.defence), 0);
    battle.column = std::clamp(plain + battle.combined_arms + battle.cards + battle.bridge, 0, chart.last_column());
}

// In halves of its strength.
int fire_of(const Board& board, Piece gun, Place target) {
    const Place from = board.at(gun);
    const int range = board.country.distance(from, target);
    const bool extreme = range > board.numbers.gun_range;
    if (board.edition[gun].kind != Kind::Artillery || range > board.numbers.gun_range + 1 ||
        (extreme && board.country[target].no_long_range) || board.country[from].no_guns ||
        board.in_enemy_zone(board.edition[gun].side, from) || !is_in_sight(board, from, target))
        return 0;
    return board.strength(gun) * (extreme ? 1 : 2);
}

}  // namespace

int combat_mark(const Board& board) {
    return 4 * board.turn() + board.acting().index + 1;
}

std::vector<Piece> fresh_units(const Board& board, Seat seat) {
    std::vector<Piece> units;
    for (const Piece piece : board.edition[seat].counters) {
        if (board.edition[piece].fights() && board.on_map(piece) && !board.is_hidden(piece) &&
            !has_fought(board, piece))
            units.push_back(piece);
    }
    return units;
}

std::vector<Piece> defenders_in(const Board& board, Place place) {
    std::vector<Piece> units;
    for (const Piece piece : board.stack(place)) {
        if (!board.is_hidden(piece) && board.edition[piece].fights()) units.push_back(piece);
    }
    return units;
}

bool is_target(const Board& board, Side side, Place place) {
    if (!board.in_area(place) || !board.has_enemy(side, place)) return false;
    bool found = false;
    for (const Piece piece : board.stack(place))
        found = found || (!board.is_hidden(piece) && board.edition[piece].fights() && !has_fought(board, piece));
    return found;
}

bool can_strike(const Board& board, Piece unit, Place target) {
    const Edge* edge = board.country.edge_between(board.at(unit), target);
    return edge != nullptr && is_target(board, board.edition[unit].side, target) && !board.is_barred(*edge) &&
           (board.edition[unit].kind != Kind::Cavalry || !board.has_roadblock(*edge));
}

bool is_optional(const Board& board, Place from, const Edge& edge) {
    return edge.river || board.has_roadblock(edge) || board.country[edge.to].optional || board.country[from].optional;
}

bool must_strike(const Board& board, Piece unit, Place target) {
    return can_strike(board, unit, target) &&
           !is_optional(board, board.at(unit), *board.country.edge_between(board.at(unit), target));
}

Battle battle_for(const Board& board, Seat seat, Place target, const std::function<bool(Piece)>& chosen) {
    const std::vector<Piece> fresh = fresh_units(board, seat);
    Battle battle{.targets = {target}};
    bool any_chosen = false;
    for (const Piece unit : fresh) {
        if (!can_strike(board, unit, target)) continue;
        any_chosen = any_chosen || chosen(unit);
        if (chosen(unit) || (must_strike(board, unit, target) && !has_other_target(board, unit, target)))
            battle.attackers.push_back(unit);
    }
    if (!any_chosen) return {};
    add_neglected_targets(board, fresh, battle);
    reckon(board, board.edition[seat].side, battle);
    return battle;
}

std::string odds_text(const Board& board, const Battle& battle) {
    std::string text = fmt::format("{} against {}", battle.attack / 100.0, battle.defence / 100.0);
    for (const auto& [shift, why] : {std::pair{battle.combined_arms, "combined arms"},
                                     {battle.cards, "a card"},
                                     {battle.bridge, "the damaged bridge"}}) {
        if (shift != 0) text += fmt::format(", {:+} for {}", shift, why);
    }
    return fmt::format("{}: {}", text, board.edition.combat.heading(battle.column));
}

Salvo salvo_at(const Board& board, Seat seat, Place target, Piece only) {
    const auto is_shelled = [&](Piece unit) {
        return board.table.marker(board.edition.shelled, unit) == combat_mark(board);
    };
    if (!is_target(board, board.edition[seat].side, target) || board.country[target].walled ||
        board.country[target].no_guns || std::ranges::any_of(defenders_in(board, target), is_shelled))
        return {};
    Salvo salvo;
    int halves = 0;
    for (const Piece gun : fresh_units(board, seat)) {
        const int fire = !only || gun == only ? fire_of(board, gun, target) : 0;
        if (fire > 0) salvo.guns.push_back(gun);
        halves += fire;
    }
    salvo.strength = halves / 2;
    return salvo.strength > 0 ? salvo : Salvo();
}

Charge charge_at(const Board& board, Seat seat, Place target, Place from) {
    const Country& country = board.country;
    if (!board.in_area(from) || !board.in_area(target) || board.weather() == Weather::Mud) return {};
    const std::optional<int> direction = direction_of(country[from].hex, country[target].hex);
    if (!direction) return {};
    const Edge& onward = country.edge(target, *direction);
    for (const Edge* edge : {&country.edge(from, *direction), &onward}) {
        if (!board.in_area(edge->to) || edge->river || edge->no_charge || board.has_roadblock(*edge) ||
            country[edge->to].no_charge)
            return {};
    }
    const std::vector<Piece> defenders = defenders_in(board, target);
    const auto is_horse = [&](Piece unit) { return board.edition[unit].kind == Kind::Cavalry; };
    if (!board.is_empty(onward.to) || std::ranges::any_of(defenders, is_horse)) return {};
    Charge charge{fresh_units(board, seat), onward.to};
    std::erase_if(charge.horse, [&](Piece unit) {
        return board.at(unit) != from || !board.edition[unit].heavy || !can_strike(board, unit, target);
    });
    charge.column = board.edition.charge.odds_column(strength_of(board, charge.horse), strength_of(board, defenders));
    return charge.column < 0 ? Charge() : charge;
}

int strength_of(const Board& board, const std::vector<Piece>& units) {
    int sum = 0;
    for (const Piece unit : units) sum += board.strength(unit);
    return sum;
}

}  // namespace estafette::last_gamble
