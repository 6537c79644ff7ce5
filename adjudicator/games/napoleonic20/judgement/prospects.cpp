#include "games/napoleonic20/judgement/prospects.hpp"

#include <algorithm>
#include <limits>

#include "games/napoleonic20/baggage.hpp"

namespace estafette::napoleonic20 {
namespace {

constexpr int a_turns_march = 2 * Atlas::point + 1;

// These were set by games of the computer against itself.
constexpr double march_worth = 0.05;  // Of each third of a movement point nearer the enemy, to an army that presses on.
constexpr double danger_share = 0.33;  // The enemy cannot make every attack that he could choose.
constexpr double guard_weight = 1.25;  // He moves next, so his claims count for more.
constexpr double friend_worth = 0.02;
constexpr double cover_worth = 0.008;

}  // namespace

Prospects::Prospects(const Sketch& sketch)
    : sketch_(sketch), board_(sketch.board), atlas_(sketch.atlas), raiders_(board_.pack.places.size()) {
    stakes_.reserve(16);
    goals_.reserve(16);
    add_stakes(sketch.seat);
    add_stakes(sketch.enemy);
    for (const Piece unit : board_.on_map(sketch.enemy)) {
        const Place from = board_.place_of(unit);
        if (!board_.edition[unit].garrison) goals_.push_back(from);
        if (sketch.routed().has(unit)) continue;
        for (const Place hex : atlas_.around(from)) {
            if (atlas_.march(from, hex) > sketch[unit].allowance * Atlas::point) break;
            raiders_[hex.index].add(unit);
        }
    }
    if (sketch.seat == board_.edition.invader && board_.edition.london) goals_.push_back(board_.edition.london);
    reckon_temper();
}

// An army presses on if it is the stronger, if it is behind, or if only the enemy's collapse can give it the game.
void Prospects::reckon_temper() {
    const Edition& edition = board_.edition;
    const Seat seat = sketch_.seat;
    double own = 1;
    double enemy = 1;
    for (const Piece unit : board_.on_map() - sketch_.routed())
        (sketch_.own.has(unit) ? own : enemy) += sketch_[unit].strength;
    const int short_by = edition[seat].lead - (board_.morale(seat) - board_.morale(sketch_.enemy));
    double zeal = 0.4 + (own - enemy) / (own + enemy) * 2 + std::clamp(short_by, -3, 3) * 0.08;
    zeal = edition[seat].lead == 0 ? 1 : std::clamp(zeal, 0.3, 1.0);
    eagerness_ = zeal * march_worth;
    caution_ = danger_share;
    const int enemy_turn = board_.turn() + (seat == board_.acting() && seat != edition.first ? 1 : 0);
    if (edition.game_turn(enemy_turn).night) caution_ /= 4;
    if (enemy_turn > edition.last_turn()) caution_ = 0;
}

void Prospects::add_stake(Place hex, Seat claimant, double worth, int range) {
    if (worth <= 0) return;
    Stake stake{hex, claimant, claimant == sketch_.seat ? worth : worth * guard_weight, range};
    for (const Piece unit : board_.on_map(sketch_.enemy))
        stake.enemy_distance = std::min(stake.enemy_distance, atlas_.march(sketch_.at(unit), hex));
    for (const Piece unit : board_.on_map(sketch_.seat)) {
        const int distance = atlas_.march(sketch_.at(unit), hex);
        stake.next_distance = std::min(stake.next_distance, std::max(distance, stake.own_distance));
        if (distance < stake.own_distance) stake.nearest = unit;
        stake.own_distance = std::min(stake.own_distance, distance);
    }
    stakes_.push_back(stake);
}

// The second player's night move comes after the first player has counted his morale.
void Prospects::add_night_stakes(Seat claimant) {
    const Edition& edition = board_.edition;
    const std::optional<int> turns = turns_to_night(board_);
    if (!turns) return;
    const Seat keeper = board_.enemy_of(claimant);
    const double urgency = 0.5 + 0.5 / std::max(*turns, 1);
    const int range = *turns * a_turns_march;
    if (*turns > 0 || claimant == edition.first) {
        for (const Place hex : edition.valued) {
            if (edition[hex].loc == keeper || edition[hex].objective == keeper)
                add_stake(hex, claimant, urgency * board_.numbers.occupation * sketch_.price(keeper), range);
        }
    }
    if (const Place post = edition[claimant].post)
        add_stake(post, claimant, urgency * board_.numbers.post * morale_gain(board_, claimant), range);
}

void Prospects::add_stakes(Seat claimant) {
    const Edition& edition = board_.edition;
    const Seat keeper = board_.enemy_of(claimant);
    const double swing = sketch_.price(keeper) + morale_gain(board_, claimant);
    add_night_stakes(claimant);
    if (is_plunderer(board_, claimant)) {
        for (const Place hex : edition.baggage) add_stake(hex, claimant, baggage_prize() * 0.5);
    }
    if (claimant == edition.invader && edition.london)
        add_stake(edition.london, claimant, swing * board_.numbers.london);
    if (board_.table.count(edition.loc) == 0) return;
    // An invader who loses his port loses the corps that have not crossed.
    double stranded = 0;
    if (keeper == edition.invader) {
        for (const Piece corps : board_.in_box(keeper, edition.sea_pool)) stranded += sketch_[corps].worth;
    }
    for (const Place hex : edition.coast) {
        if (board_.marker_owner(hex) == keeper) add_stake(hex, claimant, swing * board_.numbers.smash + stranded);
    }
}

double Prospects::baggage_prize() const {
    const Seat plunderer = board_.edition.first;
    return treasure_left(board_) * morale_gain(board_, plunderer) +
           panic_due(board_) * sketch_.price(board_.enemy_of(plunderer));
}

double Prospects::claim(const Stake& stake, int own_distance) const {
    const bool ours = stake.claimant == sketch_.seat;
    int distance = ours ? own_distance : stake.enemy_distance;
    const int keeper = ours ? stake.enemy_distance : own_distance;
    // The Baggage Park pays for being entered, and not for being held.
    if (distance == 0 && board_.edition[stake.hex].baggage) distance = Atlas::point;
    double open = std::clamp(0.6 + (keeper - distance) * 0.04, 0.3, 1.0);
    if (keeper == 0) open = 0.2;
    if (distance == 0) open = 1 - 0.3 * atlas_.nearness(keeper);
    if (distance > stake.range) open /= 3;
    return (ours ? stake.worth : -stake.worth) * atlas_.nearness(distance) * open;
}

double Prospects::pull(Place hex) const {
    int distance = Atlas::far;
    for (const Place goal : goals_) distance = std::min(distance, atlas_.march(goal, hex));
    return goals_.empty() ? 0 : -eagerness_ * std::max(distance, Atlas::point + 1);
}

// The enemy is taken to bring the strongest unit that he can to each side of the hex that faces him. One that would
// have to fight a friend as well counts for half.
double Prospects::danger(Piece unit, Place hex, Units beaten) const {
    const Ground& ground = board_.edition[hex];
    const Units friends = sketch_.own - sketch_.routed() - Units(unit);
    Units used = beaten;
    Piece leader;
    int halves = 0;
    int hexside = std::numeric_limits<int>::max();
    unsigned closed = 0;
    for (unsigned direction = 0; direction < hex_directions; ++direction) {
        const Crossing& side = ground.sides[direction];
        if (side.barred) closed |= 1U << direction;
        if (side.barred || raiders_[side.to.index].empty() || friends.has(sketch_.unit_at(side.to))) continue;
        Piece strongest;
        for (const Piece raider : raiders_[side.to.index] - used) {
            const Place from = board_.place_of(raider);
            if (atlas_.march(from, side.to) > atlas_.march(from, hex)) continue;
            if (!strongest || sketch_[raider].attack > sketch_[strongest].attack) strongest = raider;
        }
        if (!strongest) continue;
        used.add(strongest);
        leader = strongest;
        halves += sketch_[strongest].attack * ((sketch_.beside(side.to) & friends).empty() ? 2 : 1);
        hexside = std::min(hexside, side.defence);
        for (const unsigned turn : {5U, 0U, 1U}) closed |= 1U << ((direction + turn) % hex_directions);
    }
    if (!leader) return 0;
    const int differential =
        (halves + 1) / 2 - sketch_[unit].strength - std::max(ground_defence(board_.edition, unit, hex), hexside);
    const bool surrounded = closed == (1U << hex_directions) - 1;
    return std::max(0.0,
                    sketch_.expected(differential, sketch_.fate_of(leader, false), sketch_.fate_of(unit, surrounded)));
}

// For the friends within two hexes, of which two are enough.
double Prospects::company(Piece unit, Place hex) const {
    Units near = sketch_.beside(hex);
    for (const Crossing& side : board_.edition[hex].exits) near = near | sketch_.beside(side.to);
    return friend_worth * std::min(((near & sketch_.own) - sketch_.routed() - Units(unit)).size(), 2);
}

// A garrison keeps to its works, and a routed unit has no business near the enemy.
double Prospects::footing(Piece unit, Place hex, Units beaten) const {
    const Unit& info = board_.edition[unit];
    const double safety = cover_worth * board_.edition[hex].defence - caution_ * danger(unit, hex, beaten);
    if (info.garrison) return safety + (info.home == hex ? 0.5 : 0);
    return safety + company(unit, hex) + pull(hex) * (sketch_.routed().has(unit) ? 0.2 : 1);
}

double Prospects::station(Piece unit, Place hex, Units beaten) const {
    double worth = footing(unit, hex, beaten);
    for (const Stake& stake : stakes_) {
        const int others = stake.nearest == unit ? stake.next_distance : stake.own_distance;
        const int distance = atlas_.march(hex, stake.hex);
        if (distance < others) worth += claim(stake, distance) - claim(stake, others);
    }
    return worth;
}

double Prospects::plunder(Piece unit, Place hex) const {
    if (!board_.edition[hex].baggage || !is_plunderer(board_, sketch_.seat)) return 0;
    return board_.is(Arm::Dummy, unit) ? -1 : baggage_prize() - sketch_.absence(unit) / 2;
}

double Prospects::tenure(Place hex) const {
    double worth = 0;
    for (const Stake& stake : stakes_) worth += stake.hex == hex ? stake.worth / 3 : 0;
    return worth;
}

double Prospects::exit_gain(Piece unit) const {
    return board_.numbers.london * (sketch_.price(sketch_.enemy) + morale_gain(board_, sketch_.seat)) -
           sketch_[unit].worth;
}

double Prospects::total(bool fighting) const {
    double worth = 0;
    for (const Stake& stake : stakes_) worth += claim(stake, stake.own_distance);
    for (const Piece unit : board_.on_map(sketch_.seat))
        worth += footing(unit, sketch_.at(unit), fighting ? sketch_.foes_of(unit) : Units());
    return worth;
}

}  // namespace estafette::napoleonic20
