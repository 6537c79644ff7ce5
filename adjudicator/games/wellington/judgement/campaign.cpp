#include "games/wellington/judgement/campaign.hpp"

#include <bitset>

#include "games/lists.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/judgement/weights.hpp"

namespace estafette::wellington {
namespace {

constexpr int longest_plan = 4;         // In marches.
constexpr double slimmest_hope = 0.25;  // No plan goes on past a battle with less chance of it than this.
constexpr std::size_t tracked_stakes = 64;

// A search outward from a column's duchy, which keeps the best way found to each other.
class Planner {
public:
    Planner(const Column& marching, Seat mover, std::span<const Piece> who, int left, int points)
        : column_(marching),
          survey_(marching.survey),
          side_(marching.side),
          power_(mover),
          leaders_(who),
          left_(left),
          free_(survey_.table.marker(survey_.edition.free_cp, who.front())),
          budget_(points + free_),
          marched_(survey_.table.marker(survey_.edition.leader_marched, who.front())) {}

    void search(std::vector<Plan>& plans) {
        Leg start{.at = column_.origin, .force = column_.force, .standing = column_.standing(column_.origin)};
        start.friendly = survey_.holds(side_, start.at);
        // What it can flag from here is no reason to march.
        for_each_open_stake(start, [](Place) {});
        std::vector<Leg> legs;
        legs.reserve(survey_.edition.map.size());
        legs.push_back(start);
        ById<Place, double> best(survey_.edition.duchies.size(), -weight::victory);
        best[start.at] = weight::victory;
        for (std::size_t next = 0; next < legs.size(); ++next) {
            const Leg from = legs[next];
            for (const Road& road : survey_.edition[from.at].roads) {
                if (road.to == from.before || survey_.is_blocked(road)) continue;
                Leg leg = from;
                if (!march(leg, road)) continue;
                const double net = leg.gain - (survey_.cp_worth * leg.cp);
                if (net <= best[road.to]) continue;
                best[road.to] = net;
                if (leg.gain > 0) plans.push_back({leg.first, leg.gain, leg.cp - free_});
                if (leg.marches < longest_plan && leg.chance >= slimmest_hope && leg.cp < budget_) legs.push_back(leg);
            }
        }
    }

private:
    struct Leg {
        Place at;
        Place before;
        Force force;
        double standing = 0;
        double gain = 0;    // If it stops here.
        double chance = 1;  // Of getting here and being free to go on.
        int cp = 0;
        int marches = 0;
        bool friendly = false;
        std::bitset<tracked_stakes> flagged;
        Order first;
    };

    [[nodiscard]] bool is_open(Place place) const {
        return !survey_.holds(side_, place) && survey_.walls_against(side_, place) == 0 &&
               survey_.force(survey_.enemy_of(side_), place).empty();
    }
    // Whether the place is an objective of the enemy's that the plan has yet to count. It is counted now.
    bool claim(Leg& leg, Place place) const {
        const int index = survey_.atlas.objective_at[place];
        if (index < 0 || survey_.holds(side_, place) || leg.flagged[index % tracked_stakes]) return false;
        leg.flagged[index % tracked_stakes] = true;
        return true;
    }
    template <class Visit>
    void for_each_open_stake(Leg& leg, const Visit& visit) const {
        for (const Road& road : survey_.edition[leg.at].roads) {
            if (survey_.atlas.objective_at[road.to] >= 0 && is_open(road.to) && claim(leg, road.to)) visit(road.to);
        }
    }

    [[nodiscard]] Order order_to(Place to) const {
        if (leaders_.size() == 3) return Order(form::move_three, leaders_[0], leaders_[1], leaders_[2], to);
        if (leaders_.size() == 2) return Order(form::move_two, leaders_[0], leaders_[1], to);
        if (left_ == 0) return Order(form::move, leaders_[0], to);
        return Order(form::move_with, leaders_[0], to, column_.force.strength());
    }

    // Attrition, unless a flag at one end or both costs less. Returns whether the duchy ahead is then friendly.
    bool pay_for_road(Leg& leg, const Road& road) const {
        const double roll = weight::casualty * survey_.soldier_worth * leg.force.pieces() / 6 +
                            (leg.force.strength() == 0 ? survey_.worth_of_leaders(leg.force) / 6 : 0);
        const auto rolls = [&](bool here, bool there) {
            return (!here && !there ? 1 : 0) + (road.terrain == Terrain::Pass && !(here && there) ? 1 : 0);
        };
        bool ahead = survey_.holds(side_, road.to);
        const auto flag = [&](Place place, bool& friendly, int saved) {
            if (friendly || leg.cp >= budget_ || !is_open(place)) return;
            if ((saved * roll) + survey_.prize(place) <= survey_.cp_worth || saved == 0) return;
            friendly = true;
            ++leg.cp;
            if (survey_.stake_at(place) == nullptr) leg.gain += leg.chance * survey_.prize(place);
            if (leg.first.form == nullptr) leg.first = flag_order(survey_, power_, place);
        };
        if (rolls(leg.friendly, ahead) > 0) {
            flag(road.to, ahead, 1);
            flag(leg.at, leg.friendly, rolls(false, ahead) - rolls(true, ahead));
        }
        const int tiring = marched_ + leg.marches >= survey_.edition.forced_march ? 1 : 0;
        leg.gain -= leg.chance * roll * (rolls(leg.friendly, ahead) + tiring);
        return ahead;
    }

    // The worst of what is there already, and that with any one army that can intercept.
    [[nodiscard]] Clash meeting(const Leg& leg, const Road& road) const {
        const Side enemy = survey_.enemy_of(side_);
        const Force& garrison = survey_.force(enemy, road.to);
        const bool counts = road.terrain == Terrain::River || !survey_.holds(side_, road.to);
        const int ground = counts && !garrison.empty() ? road.defence : 0;
        const Clash plain = garrison.empty() ? Clash{0, 1, 1} : survey_.clash(leg.force, garrison, ground);
        Clash worst = plain;
        for (const Survey::Army& army : survey_.armies(enemy)) {
            if (survey_.atlas.distance(road.to, army.place) != 1 || army.place == leg.at) continue;
            const Road& way = *survey_.road(army.place, road.to);
            if (way.terrain == Terrain::River) continue;
            const Force& comer = survey_.force(enemy, army.place);
            const double comes = Odds::of_rolling(survey_.edition.reaction_target - comer.rating - way.reaction -
                                                  (survey_.holds(enemy, road.to) ? 1 : 0));
            const Clash joint = survey_.clash(leg.force, survey_.joined(enemy, garrison, comer), ground, false);
            const auto blend = [&](double Clash::*part) { return plain.*part + (comes * (joint.*part - plain.*part)); };
            if (blend(&Clash::gain) < worst.gain)
                worst = {blend(&Clash::gain), blend(&Clash::wins), blend(&Clash::goes_on)};
        }
        return worst;
    }

    // It takes along the soldiers that it finds, but for a garrison.
    void gather(Leg& leg) const {
        const int slot = survey_.slot_of(power_);
        const Force& there = column_.friends_at(leg.at);
        const int spare = there.soldiers[slot] - there.room[slot];
        if (spare <= 0) return;
        const int kept = survey_.exposure(leg.at) > survey_.soldier_worth && there.pieces() == spare ? 1 : 0;
        const int taken = std::min(spare - kept, leg.force.room[slot] - leg.force.soldiers[slot]);
        if (taken > 0) leg.force = survey_.with_soldiers(side_, leg.force, slot, taken);
    }

    // Returns false if the CP will not stretch to it.
    bool march(Leg& leg, const Road& road) const {
        leg.cp += static_cast<int>(leaders_.size());
        if (leg.cp > budget_) return false;
        ++leg.marches;
        leg.friendly = pay_for_road(leg, road);
        if (leg.first.form == nullptr) leg.first = order_to(road.to);
        const Clash clash = meeting(leg, road);
        leg.before = std::exchange(leg.at, road.to);
        const double standing = column_.standing(leg.force, leg.at);
        double won = standing - std::exchange(leg.standing, standing);
        const bool walled = survey_.walls_against(side_, leg.at) > 0;
        const auto take = [&](Place place) {
            if (leg.cp >= budget_) return;
            ++leg.cp;
            won += survey_.prize(place);
            leg.friendly = leg.friendly || place == leg.at;
        };
        if (!walled && claim(leg, leg.at)) take(leg.at);
        // Its standing has counted a share of that already.
        if (leg.friendly && !survey_.holds(side_, leg.at)) {
            const double counted = survey_.footing(side_, leg.force, leg.at);
            won -= counted;
            leg.standing -= counted;
        }
        for_each_open_stake(leg, take);
        leg.gain += leg.chance * (clash.gain + (clash.wins * won));
        leg.chance *= walled ? 0 : clash.goes_on;
        // The soldiers are counted where they are found, and not again at each duchy after it.
        const int before = leg.force.strength();
        gather(leg);
        leg.standing += survey_.soldier_worth * (leg.force.strength() - before);
        return true;
    }

    const Column& column_;
    const Survey& survey_;
    Side side_;
    Seat power_;
    std::span<const Piece> leaders_;
    int left_;
    int free_;
    int budget_;
    int marched_;
};

void plan_for(const Survey& survey, std::span<const Piece> leaders, int left, int budget, std::vector<Plan>& plans) {
    const Column column(survey, leaders, left);
    Planner(column, survey.edition[leaders.front()].power, leaders, left, budget).search(plans);
}

}  // namespace

Column::Column(const Survey& of, std::span<const Piece> leaders, int left)
    : survey(of), side(of.side_of(leaders.front())), origin(of.place_of(leaders.front())) {
    behind_.soldiers = survey.force(side, origin).soldiers;
    for (const Piece leader : survey.table.pieces_at(origin)) {
        if (survey.side_of(leader) != side) continue;
        Force& part = includes(leaders, leader) ? force : behind_;
        part = survey.joined(side, part, survey.alone(leader));
    }
    for (const Seat power : survey.powers_of(side)) {
        const int slot = survey.slot_of(power);
        const int most = std::min<int>(force.room[slot], survey.ready_soldiers(power, origin));
        const int going = std::max(0, most - (power == survey.edition[leaders.front()].power ? left : 0));
        force = survey.with_soldiers(side, force, slot, going);
        behind_ = survey.with_soldiers(side, behind_, slot, -going);
    }
}

Column::Column(const Survey& of, Side owner, const Force& some) : survey(of), side(owner), force(some) {}

double Column::standing(const Force& comers, Place place) const {
    const Force& before = friends_at(place);
    const Force after = survey.joined(side, before, comers);
    double gain = survey.footing(side, after, place) - survey.footing(side, before, place) -
                  survey.danger(side, after, place) + survey.danger(side, before, place);
    for (const Seat power : survey.powers_of(side))
        gain += survey.worth_of_soldiers(power, after, place) - survey.worth_of_soldiers(power, before, place);
    if (after.leaders == 0) return gain;
    for (const Seat power : survey.powers_of(side)) {
        if (comers.room[survey.slot_of(power)] > 0) gain += survey.hope_of_recruits(power, comers, place);
    }

    // Against the grip that the side has now, with the column where it began.
    const double added = after.might() - before.might();
    const double lifted = origin ? survey.force(side, origin).might() - behind_.might() : 0;
    const std::vector<double>& to = survey.atlas.bearing(place);
    const std::vector<double>& from = survey.atlas.bearing(origin ? origin : place);
    const int own = survey.index_of(side);
    const double might = std::max(0.0, comers.might());
    double ahead = 0;
    for (std::size_t i = 0; i < survey.stakes.size(); ++i) {
        const Survey::Stake& stake = survey.stakes[i];
        const bool held = stake.holder == side;
        const double opposed = stake.might[1 - own] + (held ? 0 : weight::inertia);
        const double now = stake.might[0] + stake.might[1] + weight::inertia;
        const double change = (added * to[i]) - (lifted * from[i]);
        gain += (held ? weight::caution : 1) * stake.grip * opposed * change / (now * (now + change));
        if (!held) ahead = std::max(ahead, stake.grip * to[i] * might / (might + opposed));
    }
    return gain + (weight::ambition * ahead);
}

Order flag_order(const Board& board, Seat power, Place place) {
    const Seat home = board.edition[place].home;
    return Order(form::flag, place, board.side_of(home) == board.side_of(power) ? home : power);
}

void plan_marches(const Survey& survey, Seat power, int budget, std::vector<Plan>& plans) {
    const Side side = survey.side_of(power);
    std::vector<Piece> group;
    for (const Piece leader : survey.edition[power].leaders) {
        const Place place = survey.place_of(leader);
        if (!survey.is_on_map(leader) || survey.is_halted(leader) || survey.is_mired(side, place)) continue;
        group = {leader};
        const int following = survey.following_of(leader);
        const bool garrisons = following > 1 && survey.force(side, place).pieces() == following + 1 &&
                               survey.holds(side, place) && survey.exposure(place) > survey.soldier_worth;
        plan_for(survey, group, garrisons ? 1 : 0, budget, plans);
        for (const Piece other : survey.table.pieces_at(place)) {
            if (survey.side_of(other) == side && survey.outranks(leader, other) && !survey.is_halted(other))
                group.push_back(other);
        }
        std::ranges::sort(group, [&](Piece one, Piece other) { return survey.outranks(one, other); });
        for (std::size_t size = 2; size <= std::min<std::size_t>(group.size(), 3); ++size)
            plan_for(survey, std::span(group).first(size), 0, budget, plans);
    }
}

}  // namespace estafette::wellington
