#include "games/napoleonic20/judgement/sketch.hpp"

#include <algorithm>
#include <utility>

namespace estafette::napoleonic20 {
namespace {

constexpr double routed_share = 0.35;  // Of a unit's worth, which it lacks while it is routed.
constexpr double lost_ground = 0.1;

// The last few points are dear. An army that can be beaten only by losing them all has the dearer morale.
double worth_of_morale(const Board& board, Seat seat, int morale) {
    const double weight = board.edition[board.enemy_of(seat)].lead == 0 ? 1.25 : 1;
    return weight * (morale > 0 ? morale - 4.0 / (morale + 1) : -8);
}

}  // namespace

double morale_worth(const Board& board, Seat seat) {
    return worth_of_morale(board, seat, board.morale(seat));
}

double morale_price(const Board& board, Seat seat) {
    return morale_worth(board, seat) - worth_of_morale(board, seat, board.morale(seat) - 1);
}

double morale_gain(const Board& board, Seat seat) {
    if (board.morale(seat) >= board.numbers.most_morale) return 0;
    return worth_of_morale(board, seat, board.morale(seat) + 1) - morale_worth(board, seat);
}

std::optional<int> turns_to_night(const Board& board) {
    for (int turn = board.turn(); turn <= board.edition.last_turn(); ++turn) {
        if (board.edition.game_turn(turn).night) return turn - board.turn();
    }
    return std::nullopt;
}

void Fate::add(const Fate& other) {
    breaks += other.breaks;
    routs += other.routs;
    withdraws += other.withdraws;
    exchanged += other.exchanged;
}

Sketch::Sketch(const Board& position, const Atlas& maps, Seat viewer)
    : board(position),
      atlas(maps),
      seat(viewer),
      enemy(position.enemy_of(viewer)),
      own(position.edition[viewer].units),
      cells_(position.pack.places.size()),
      routed_(position.on_map().that([&](Piece unit) { return position.is_routed(unit); })),
      rally_chance_(turns_to_night(position) ? 0.35 : 0) {
    for (const Seat each : {seat, enemy}) {
        prices_[each.index] = morale_price(board, each);
        break_costs_[each.index] =
            board.numbers.break_morale * (prices_[each.index] + morale_gain(board, board.enemy_of(each)));
    }
    rate_units();
    for (const Piece unit : board.on_map()) put(unit, board.place_of(unit));
}

void Sketch::rate_units() {
    // Troops are worth only the morale that they can still win.
    const double time_left = std::min(1.0, (board.edition.last_turn() - board.turn() + 1) / 5.0);
    const auto rating = [&](int strength, int attack, int allowance, int steadiness) {
        return Rating{strength, attack, allowance, time_left * (strength > 0 ? 0.4 + 0.25 * strength : 0.2),
                      std::clamp(6 - allowance - steadiness, 0, 6) / 6.0};
    };
    const Units unknown = board.face_down() - own;
    int strength = 0;
    int allowance = 0;
    for (const Piece unit : board.pack.pieces.ids()) {
        const Unit& info = board.edition[unit];
        const int factor = info.arm == Arm::Artillery ? board.numbers.artillery_factor : 1;
        ratings_[unit.index] =
            rating(info.strength, info.strength * factor, info.allowance, info.elite ? board.numbers.elite_rout : 0);
        if (!unknown.has(unit)) continue;
        strength += info.strength;
        allowance += info.allowance;
    }
    const auto average = [&](int total) { return (2 * total + unknown.size()) / (2 * unknown.size()); };
    for (const Piece unit : unknown)
        ratings_[unit.index] = rating(average(strength), average(strength), average(allowance), 0);
}

Units Sketch::melee_of(Piece unit) const {
    Units melee(unit);
    for (Units fresh = melee; !fresh.empty();) {
        const Piece member = fresh.front();
        const Units more = foes_of(member) - melee;
        melee = melee | more;
        fresh = (fresh | more) - Units(member);
    }
    return melee;
}

void Sketch::put(Piece unit, Place hex) {
    if (const Place left = std::exchange(places_[unit.index], hex)) {
        cells_[left.index].unit = {};
        for (const Crossing& side : board.edition[left].exits) cells_[side.to.index].beside.remove(unit);
    }
    if (!hex) return;
    cells_[hex.index].unit = unit;
    for (const Crossing& side : board.edition[hex].exits) cells_[side.to.index].beside.add(unit);
}

double Sketch::present_worth(Piece unit) const {
    const Edition& edition = board.edition;
    const Place place = board.place_of(unit);
    const double worth = (*this)[unit].worth;
    if (place == edition.eliminated || place == edition.broken_down || place == board.pack.pool) return 0;
    if (place == edition.broken) return worth * rally_chance_;
    return routed_.has(unit) ? worth * (1 - routed_share) : worth;
}

Fate Sketch::fate_of(Piece unit, bool surrounded) const {
    const Rating& rating = (*this)[unit];
    const Seat owner = own.has(unit) ? seat : enemy;
    const double breaks = break_costs_[owner.index] + absence(unit);
    const double routs = lost_ground + rating.long_rout * board.numbers.rout_morale * price(owner) +
                         (routed_.has(unit) ? 0 : routed_share * rating.worth);
    const double hazard = surrounded ? std::min(board.numbers.hazard_roll, 6) / 6.0 : 0;
    return {.breaks = breaks,
            .routs = routs + (breaks - routs) * (0.08 + 0.92 * hazard),
            .withdraws = lost_ground + (breaks - lost_ground) * hazard,
            .exchanged = board.numbers.break_morale * price(owner) + absence(unit)};
}

bool Sketch::is_surrounded(Piece unit) const {
    const Units foes = own.has(unit) ? board.edition[enemy].units : own;
    return std::ranges::all_of(board.edition[at(unit)].exits, [&](const Crossing& side) {
        return foes.has(unit_at(side.to)) || !((beside(side.to) & foes) - routed_).empty();
    });
}

double Sketch::expected(int differential, const Fate& attackers, const Fate& defenders) const {
    const Atlas::Chances& chances = atlas.chances(differential);
    const auto chance = [&](CombatResult result) { return chances[static_cast<int>(result)]; };
    using enum CombatResult;
    return chance(DefenderBreaks) * defenders.breaks - chance(AttackerBreaks) * attackers.breaks +
           chance(DefenderRouts) * defenders.routs - chance(AttackerRouts) * attackers.routs +
           chance(DefenderWithdraws) * defenders.withdraws - chance(AttackerWithdraws) * attackers.withdraws +
           chance(Exchange) * (defenders.exchanged - attackers.exchanged);
}

}  // namespace estafette::napoleonic20
