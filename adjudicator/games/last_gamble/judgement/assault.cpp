// Moves into contact. An attack is planned whole and made one move at a time: once it is begun, finishing it promises
// more than anything else.
#include <algorithm>
#include <bit>

#include "games/last_gamble/battle.hpp"
#include "games/last_gamble/fighting.hpp"
#include "games/last_gamble/fog.hpp"
#include "games/last_gamble/judgement/ideas.hpp"
#include "games/last_gamble/judgement/prospect.hpp"
#include "games/last_gamble/movement.hpp"
#include "games/lists.hpp"

namespace estafette::last_gamble {
namespace {

// A unit looks this far for something to do.
constexpr int sally_range = 5;
constexpr int most_new_flanks = 3;
constexpr double least_gain = 0.25;
constexpr double cost_of_a_unit = 0.08;
constexpr double finishing_bonus = 10;
constexpr int least_battery = 4;

// A unit that can reach some of the hexes around an enemy.
struct Runner {
    Piece unit;
    unsigned flanks = 0;
};

// The best attack on one hex.
class Assault {
public:
    Assault(const Survey& survey, const Body& target, std::span<const Runner> runners)
        : survey_(survey),
          board_(survey.board),
          target_(target),
          runners_(runners),
          ways_(ways_out(board_, Edition::enemy_of(survey.side), target.place)),
          card_shift_(board_.bonus(survey.side, Effect::Attack)) {
        unsigned reachable = 0;
        for (const Runner& runner : runners) reachable |= runner.flanks;
        for (int direction = 0; direction < hex_directions; ++direction) read_flank(direction, reachable);
        ground_ = survey.ground(target.place, board_.at(runners.front().unit));
        present_worth_ = worth_of(present_);
        const unsigned open = reachable & ~present_.flanks;
        for (unsigned flanks = open;; flanks = (flanks - 1) & open) {
            if (std::popcount(flanks) <= most_new_flanks) consider(flanks);
            if (flanks == 0) break;
        }
    }

    void suggest(const Mover& mover, Ideas& ideas) const {
        if (gain_ < least_gain) return;
        const double promise = gain_ + (begun_ ? finishing_bonus : 0);
        const auto [unit, direction] = best_.moves.front();
        const Place to = flanks_[direction].place;
        if (goes_whole(board_.at(unit), direction) &&
            propose(mover, Order(form::move_stack, board_.at(unit), to), promise, ideas))
            return;
        propose(mover, Order(form::move, unit, to), promise, ideas);
    }

private:
    struct Flank {
        Place place;
        const Edge* edge = nullptr;  // Into the target.
        double peril = 0;
        bool optional = false;
        bool cornered = false;
    };
    // Another enemy hex that an attack from some flanks would have to take on as well.
    struct Neighbour {
        const Body* body;
        unsigned flanks = 0;
    };
    struct Attack {
        static constexpr std::size_t most_moves = 8;
        std::array<std::pair<Piece, int>, most_moves> moves{};
        std::size_t count = 0;
        unsigned flanks = 0;
        unsigned arms = 0;
        double strength = 0;
        double cavalry = 0;
        double cornered = 0;
        double cost = 0;
        int initiative = 0;
    };

    void read_flank(int direction, unsigned reachable) {
        const Place place = board_.country.edge(target_.place, direction).to;
        if (!board_.in_area(place)) return;
        const Edge& edge = board_.country.edge(place, opposite(direction));
        const bool manned = board_.has_unit(survey_.seat, place) && !board_.is_barred(edge);
        if (!manned && (reachable >> direction & 1U) == 0) return;
        flanks_[direction] = {place, &edge, survey_.peril(place, target_.place), is_optional(board_, place, edge),
                              ways_out(board_, survey_.side, place) == 0};
        double share = 1;
        for (int side = 0; side < hex_directions; ++side) {
            const Edge& other = board_.country.edge(place, side);
            if (!other.to || other.to == target_.place || !board_.has_enemy(survey_.side, other.to) ||
                is_optional(board_, place, other))
                continue;
            if (is_engaged_elsewhere(other.to)) {
                share = 0.6;
            } else {
                add_neighbour(other.to, direction);
            }
        }
        for (const Piece piece : board_.stack(place)) {
            if (!manned || board_.edition[piece].seat != survey_.seat || !board_.edition[piece].fights()) continue;
            enlist(present_, piece, direction, share);
            begun_ = true;
        }
    }

    [[nodiscard]] bool is_engaged_elsewhere(Place enemy) const {
        return std::ranges::any_of(board_.edition.pack.grid.neighbours(enemy), [&](Place place) {
            return place && board_.country.distance(place, target_.place) > 1 && board_.has_unit(survey_.seat, place);
        });
    }

    void add_neighbour(Place place, int direction) {
        auto known = std::ranges::find(neighbours_, place, [](const Neighbour& one) { return one.body->place; });
        if (known == neighbours_.end())
            known = neighbours_.insert(known, {&*std::ranges::find(survey_.enemies, place, &Body::place)});
        known->flanks |= 1U << direction;
    }

    void enlist(Attack& attack, Piece piece, int direction, double share) const {
        const Unit& unit = board_.edition[piece];
        const double strength = board_.strength(piece) * share;
        attack.flanks |= 1U << direction;
        attack.arms |= 1U << static_cast<unsigned>(unit.kind);
        attack.strength += strength;
        if (unit.kind == Kind::Cavalry) attack.cavalry += strength;
        if (flanks_[direction].cornered) attack.cornered += strength;
        attack.initiative = std::max(attack.initiative, unit.initiative - (board_.is_demoralised(piece) ? 1 : 0));
    }

    // Sends the strongest unit that is left to one of the flanks. Returns whether any could go.
    bool reinforce(Attack& attack, unsigned flanks) const {
        const std::span<const std::pair<Piece, int>> made(attack.moves.data(), attack.count);
        for (const Runner& runner : attack.count < Attack::most_moves ? runners_ : std::span<const Runner>()) {
            if ((runner.flanks & flanks) == 0 ||
                std::ranges::count(made, runner.unit, &std::pair<Piece, int>::first) > 0)
                continue;
            for (int direction = 0; direction < hex_directions; ++direction) {
                if (((runner.flanks & flanks) >> direction & 1U) == 0) continue;
                std::array<Piece, Attack::most_moves> stack{runner.unit};
                std::size_t height = 1;
                for (const auto& [unit, to] : made) {
                    if (to == direction) stack[height++] = unit;
                }
                if (height > 1 && !has_room(board_, {stack.data(), height}, flanks_[direction].place)) continue;
                attack.moves[attack.count++] = {runner.unit, direction};
                attack.cost += cost_of_a_unit + flanks_[direction].peril * board_.strength(runner.unit);
                enlist(attack, runner.unit, direction, 1);
                return true;
            }
        }
        return false;
    }

    void consider(unsigned flanks) {
        Attack attack = present_;
        for (int direction = 0; direction < hex_directions; ++direction) {
            if ((flanks >> direction & 1U) != 0 && !reinforce(attack, 1U << direction)) return;
        }
        for (bool more = true; more; more = reinforce(attack, attack.flanks)) {
            const double gain = attack.count == 0 ? 0 : worth_of(attack) - attack.cost - present_worth_;
            if (gain <= gain_) continue;
            gain_ = gain;
            best_ = attack;
        }
    }

    [[nodiscard]] double worth_of(const Attack& attack) const {
        if (attack.flanks == 0) return 0;
        const Ground& terrain = board_.country[target_.place];
        int hexside = 1000;
        unsigned ways = ways_;
        bool optional = true;
        bool barricaded = true;
        for (int direction = 0; direction < hex_directions; ++direction) {
            if ((attack.flanks >> direction & 1U) == 0) continue;
            const Flank& flank = flanks_[direction];
            hexside = std::min<int>(hexside, flank.edge->defence);
            ways &= ~ways_closed_from(direction);
            optional = optional && flank.optional;
            barricaded = barricaded && board_.has_roadblock(*flank.edge);
        }
        const bool empty = target_.strength == 0;
        Clash clash{.attackers = attack.strength,
                    .defenders = target_.strength,
                    .attackers_initiative = attack.initiative,
                    .defenders_initiative = target_.initiative,
                    .shock_terrain = terrain.shock,
                    .walled = terrain.walled,
                    .attackers_cornered = attack.cornered,
                    .defenders_cornered = ways == 0 ? target_.strength : 0,
                    .ground = empty ? 0 : ground_};
        double defence = target_.strength * std::max(terrain.defence, hexside) *
                         (barricaded ? board_.numbers.roadblock_defence / 100.0 : 1);
        for (const Neighbour& neighbour : neighbours_) {
            if ((neighbour.flanks & attack.flanks) == 0) continue;
            defence += neighbour.body->strength * board_.country[neighbour.body->place].defence;
            clash.defenders += neighbour.body->strength;
            clash.defenders_initiative = std::max(clash.defenders_initiative, neighbour.body->initiative);
            optional = false;
        }
        const double sweep = empty ? target_.booty + ground_ / 2 : 0;
        if (clash.defenders == 0) return sweep;
        const double force = 100 * (attack.strength - (terrain.halves_cavalry ? attack.cavalry / 2 : 0));
        const Chart& chart = board_.edition.combat;
        const int shift = card_shift_ + (attack.arms == 7 && !terrain.no_combined_arms ? 1 : 0);
        const int plain = std::max(chart.odds_column(static_cast<int>(force), static_cast<int>(defence)), 0);
        clash.column = std::clamp(plain + shift, 0, chart.last_column());
        clash.overwhelming = force >= overwhelming_odds * defence;
        const double prospect = prospect_of(board_.edition, clash);
        return sweep + (optional ? std::max(prospect, 0.0) : prospect);
    }

    // Whether there are several pieces in the hex, and all go to that flank.
    [[nodiscard]] bool goes_whole(Place from, int direction) const {
        int pieces = 0;
        for (const Piece piece : board_.stack(from)) {
            if (!includes(best_.moves, std::pair(piece, direction))) return false;
            ++pieces;
        }
        return pieces > 1;
    }

    const Survey& survey_;
    const Board& board_;
    const Body& target_;
    std::span<const Runner> runners_;
    unsigned ways_;
    int card_shift_;
    std::array<Flank, hex_directions> flanks_;
    std::vector<Neighbour> neighbours_;
    double ground_ = 0;
    bool begun_ = false;
    Attack present_;
    double present_worth_ = 0;
    Attack best_;
    double gain_ = 0;
};

// What each free unit could do in this turn.
class Sallies {
public:
    Sallies(const Survey& survey, const Mover& mover, Ideas& ideas)
        : survey_(survey), board_(survey.board), mover_(mover), ideas_(ideas), runners_(survey.enemies.size()) {}

    void suggest() {
        std::vector<Piece> units = survey_.edition[survey_.seat].counters;
        std::erase_if(units, [&](Piece unit) {
            return !survey_.edition[unit].fights() || !board_.on_map(unit) || board_.stride(unit).spent > 0 ||
                   !has_work_near(board_.at(unit)) || !why_still(board_, mover_.command, unit).empty() ||
                   survey_.is_posted(unit);
        });
        std::ranges::stable_sort(units, {}, [&](Piece unit) { return -board_.strength(unit); });
        for (const Piece unit : units) look_around(unit);
        for (std::size_t i = 0; i < runners_.size(); ++i) {
            if (!runners_[i].empty()) Assault(survey_, survey_.enemies[i], runners_[i]).suggest(mover_, ideas_);
        }
    }

private:
    [[nodiscard]] bool needs_a_unit(const Objective& objective) const {
        return board_.is_empty(objective.place) &&
               (!objective.held ||
                (!objective.later && survey_.enemy_gap(objective.place) <= sally_range + (objective.pays ? 3 : -1)));
    }

    [[nodiscard]] bool has_work_near(Place place) const {
        if (!board_.is_dark() && survey_.enemy_gap(place) <= sally_range) return true;
        return std::ranges::any_of(survey_.objectives, [&](const Objective& objective) {
            return board_.country.distance(place, objective.place) <= sally_range && needs_a_unit(objective);
        });
    }

    void look_around(Piece unit) {
        const Place from = board_.at(unit);
        const Paths& paths = reach(board_, gait_of(board_, unit),
                                   [&](Place place) { return board_.country.distance(from, place) <= sally_range; });
        for (std::size_t i = 0; i < runners_.size() && !board_.is_dark(); ++i) {
            const Place target = survey_.enemies[i].place;
            const unsigned flanks =
                board_.country.distance(from, target) <= sally_range + 1 ? flanks_open(unit, paths, target) : 0;
            if (flanks != 0) runners_[i].push_back({unit, flanks});
        }
        if (survey_.edition[unit].kind == Kind::Artillery) return unlimber(unit, paths);
        for (const Objective& objective : survey_.objectives) {
            if (!paths.reaches(objective.place) || !needs_a_unit(objective) || !has_room(board_, unit, objective.place))
                continue;
            const double gain =
                objective.swing * (objective.held ? 0.2 : 0.5) - survey_.peril(objective.place) * board_.strength(unit);
            if (gain > least_gain && !is_suggested(objective.place))
                ideas_.push_back({Order(form::move, unit, objective.place), gain});
        }
    }

    [[nodiscard]] bool is_suggested(Place place) const {
        return std::ranges::any_of(ideas_, [&](const Idea& idea) { return idea.order.get<Place>(1) == place; });
    }

    [[nodiscard]] unsigned flanks_open(Piece unit, const Paths& paths, Place target) const {
        unsigned flanks = 0;
        for (int direction = 0; direction < hex_directions; ++direction) {
            const Edge& edge = board_.country.edge(target, direction);
            if (!edge.to || !paths.reaches(edge.to) || board_.is_barred(edge)) continue;
            if (edge.to == board_.at(unit)) return 0;
            const bool fenced = survey_.edition[unit].kind == Kind::Cavalry && board_.has_roadblock(edge);
            if (!fenced && has_room(board_, unit, edge.to)) flanks |= 1U << direction;
        }
        return flanks;
    }

    [[nodiscard]] bool has_field_of_fire(Place place) const {
        return !board_.country[place].no_guns && std::ranges::any_of(survey_.enemies, [&](const Body& enemy) {
            const Ground& terrain = board_.country[enemy.place];
            return board_.country.distance(place, enemy.place) <= board_.numbers.gun_range && enemy.strength > 0 &&
                   !terrain.walled && !terrain.no_guns && is_in_sight(board_, place, enemy.place);
        });
    }

    // A battery that no attack needs comes up to fire, from the safest hex.
    void unlimber(Piece gun, const Paths& paths) {
        if (board_.is_dark() || board_.strength(gun) < least_battery || has_field_of_fire(board_.at(gun))) return;
        Place best;
        double least = 0.1;
        for (const Paths::Stop& stop : paths.stops()) {
            if (board_.in_enemy_zone(survey_.side, stop.place) || !has_field_of_fire(stop.place) ||
                !has_room(board_, gun, stop.place))
                continue;
            const double peril = survey_.peril(stop.place) / (board_.is_empty(stop.place) ? 1 : 2);
            if (peril < least) std::tie(least, best) = std::pair(peril, stop.place);
        }
        if (best) ideas_.push_back({Order(form::move, gun, best), -finishing_bonus});
    }

    const Survey& survey_;
    const Board& board_;
    const Mover& mover_;
    Ideas& ideas_;
    std::vector<std::vector<Runner>> runners_;  // For each enemy hex, the strongest first.
};

}  // namespace

void suggest_assaults(const Survey& survey, const Mover& mover, Ideas& ideas) {
    Sallies(survey, mover, ideas).suggest();
}

}  // namespace estafette::last_gamble
