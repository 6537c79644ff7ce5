#include "games/wellington/judgement/survey.hpp"

#include "games/wellington/judgement/weights.hpp"

namespace estafette::wellington {
namespace {

constexpr double cards_in_a_turn = 33;
constexpr double closing_cards = 16;  // With fewer to come, what cannot be used at once loses its worth.
constexpr int striking_distance = 4;
constexpr double rallying_distance = 9;
constexpr int smallest_depot = 2;
constexpr int smallest_army = 4;
constexpr int usual_card_cp = 4;

void add_to(std::int16_t& number, int more) {
    number = static_cast<std::int16_t>(number + more);
}

}  // namespace

Survey::Survey(const Edition& rules_edition, const Atlas& pack_atlas, const Table& position)
    : Board(rules_edition, position),
      atlas(pack_atlas),
      spots_(edition.duchies.size()),
      years_left_(std::max(0, edition.last_year - track(edition.year))) {
    int cards = 0;
    for (const Seat power : edition.order_of_play) {
        cards += hand_size(power);
        bonuses_[index_of(side_of(power))][slot_of(power)] = track(edition[power].bonus);
    }
    lateness_ = std::max(0.0, 1 - (cards / cards_in_a_turn));
    time_left = years_left_ > 0 ? 1 : std::min(1.0, cards / closing_cards);
    soldier_worth = weight::soldier * (0.15 + (0.85 * time_left));
    cp_worth = weight::command_point * (0.15 + (0.85 * time_left));
    resource_worth = 0.5 + ((weight::resource - 0.5) * time_left);
    muster_forces();
    find_rallies();
    weigh_stakes();
    bring_might_to_bear();
}

void Survey::muster_forces() {
    const std::span<const int> flags = table.values_of(edition.control);
    const std::span<const int> forts = table.values_of(edition.hasty_fort);
    const std::array troops{edition[edition.britain].soldiers, edition[edition.spain].soldiers,
                            edition[edition.sud].soldiers, edition[edition.nord].soldiers};
    for (const Place place : edition.map) {
        Spot& spot = spots_[place];
        spot.holder = edition.side_of_flag.at(flags[place.index]);
        spot.walls = static_cast<std::int16_t>(std::max(edition[place].fortress, forts[place.index]));
        if (table.troops_at(place) == 0) continue;
        for (std::size_t i = 0; i < troops.size(); ++i)
            add_to(spot.forces[i / 2].soldiers[i % 2], table.troops(troops[i], place));
        spot.forces = {counted(edition.allies, spot.forces[0]), counted(edition.french, spot.forces[1])};
    }
    for (const Piece leader : edition.leaders.ids()) {
        if (!is_on_map(leader)) continue;
        const Side side = side_of(leader);
        Force& there = spots_[place_of(leader)].forces[index_of(side)];
        if (there.leaders == 0)
            armies_[index_of(side)].push_back({place_of(leader), hand_size(edition[leader].power) > 0 ? 1 : 0.3});
        there = joined(side, there, alone(leader));
    }
}

void Survey::find_rallies() {
    for (const Piece leader : edition.leaders.ids()) {
        if (!is_on_map(leader)) continue;
        const Seat power = edition[leader].power;
        const Force& there = force(side_of(power), place_of(leader));
        const bool has_room = there.room[slot_of(power)] > there.soldiers[slot_of(power)];
        rallies_.at(power.index).push_back({place_of(leader), has_room ? weight::rally : weight::crowd});
    }
    for (const Place place : edition.map) {
        if (table.troops_at(place) < smallest_depot) continue;
        for (const Seat power : edition.order_of_play) {
            const Force& there = force(side_of(power), place);
            const int spare = there.soldiers[slot_of(power)] - there.room[slot_of(power)];
            if (spare >= smallest_depot) depots_.at(power.index).push_back({place, 1.0 * spare});
        }
    }
}

Survey::Gains Survey::count_gains() const {
    Gains gains;
    for (const Place place : atlas.objectives) {
        const Duchy& duchy = edition[place];
        if (holds(edition.french, place)) {
            gains.in_spain += duchy.home == edition.spain ? 1 : 0;
            gains.in_portugal += duchy.in_portugal ? 1 : 0;
        } else if (side_of(duchy.home) == edition.french) {
            gains.in_france += duchy.key ? 1 : 0;
            ++gains.breaches[duchy.home];
        }
    }
    return gains;
}

// What the French have from the bonus for their Home duchies, and from the ways to win outright.
double Survey::prospects_of(const Gains& gains, bool in_madrid) const {
    const auto nearness_to = [](int held, int needed) {
        const double share = std::min(1.0, held / std::max(1.0, 1.0 * needed));
        return share * share * share;
    };
    const int modifier = std::min(gains.in_spain - atlas.conquest_keys[0], atlas.conquest_keys[1]);
    double prospects = in_madrid ? weight::conquest * std::clamp(7 + modifier - atlas.conquest_target, 0, 6) / 6 : 0;
    for (const Seat power : powers_of(edition.french)) {
        if (gains.breaches[power] == 0) prospects += atlas.home_bonus * (years_left_ > 0 ? weight::home_bonus : 1);
    }
    return prospects + (weight::sudden_death * (nearness_to(gains.in_portugal, edition.sudden_death_portugal) -
                                                nearness_to(gains.in_france, edition.sudden_death_france)));
}

void Survey::weigh_stakes() {
    const Gains gains = count_gains();
    const bool in_madrid = holds(edition.french, edition.madrid);
    const double prospects = prospects_of(gains, in_madrid);
    const double income = atlas.capital_resources * resource_worth * (1 + (0.5 * years_left_));
    french_lead_ = prospects;
    stakes.reserve(atlas.objectives.size());
    for (const Place place : atlas.objectives) {
        const Duchy& duchy = edition[place];
        const bool french = holds(edition.french, place);
        double to_allies = duchy.key ? 1 : 0;
        double to_french = duchy.home == edition.spain ? atlas.spanish_key_points : to_allies;
        if (place == edition.madrid) to_allies += income;
        if (place == edition.madrid || place == edition.lisbon || place == edition.gibraltar) to_french += income;
        french_lead_ += french ? to_french : -to_allies;

        Gains after = gains;
        const int change = french ? -1 : 1;
        const bool in_france = side_of(duchy.home) == edition.french;
        after.in_spain += change * static_cast<int>(duchy.home == edition.spain);
        after.in_portugal += change * static_cast<int>(duchy.in_portugal);
        after.in_france -= change * static_cast<int>(in_france && duchy.key);
        after.breaches[duchy.home] -= change;
        const double swing = change * (prospects_of(after, in_madrid != (place == edition.madrid)) - prospects);
        // There is one bonus to lose, however many of the Power's duchies could cost it.
        const double contested = to_allies + to_french + (in_france && french ? swing / 3 : swing);
        const double grip = spots_[place].walls > 0 ? weight::fortress_grip : weight::grip;
        stakes.push_back({place, spots_[place].holder, to_allies + to_french + swing, contested * grip * time_left});
    }
}

void Survey::bring_might_to_bear() {
    for (const Side side : {edition.allies, edition.french}) {
        for (const Army& army : armies(side)) {
            const double might = force(side, army.place).might();
            const std::vector<double>& bearing = atlas.bearing(army.place);
            for (std::size_t i = 0; i < stakes.size(); ++i) stakes[i].might[index_of(side)] += might * bearing[i];
        }
    }
}

Force Survey::counted(Side side, Force some) const {
    int bonus = 0;
    for (const int slot : {0, 1}) {
        if (some.soldiers[slot] > 0 && 2 * some.soldiers[slot] >= some.strength())
            bonus = std::max(bonus, bonuses_[index_of(side)][slot]);
    }
    const int juniors = std::max(0, some.leaders - 1) * edition.subordinate_dice;
    some.dice = static_cast<std::int16_t>(some.rating + juniors + some.strength() + bonus);
    return some;
}

Force Survey::alone(Piece leader) const {
    Force some{.leaders = 1};
    add_to(some.room[slot_of(edition[leader].power)], command_rating(leader));
    add_to(some.rating, battle_rating(leader) + (table.marker(edition.light_division, leader) != 0 ? 1 : 0));
    add_to(some.ratings, edition[leader].battle);
    some.dice = some.rating;
    return some;
}

Force Survey::joined(Side side, Force one, const Force& other) const {
    for (const int slot : {0, 1}) {
        add_to(one.soldiers[slot], other.soldiers[slot]);
        add_to(one.room[slot], other.room[slot]);
    }
    add_to(one.leaders, other.leaders);
    add_to(one.ratings, other.ratings);
    one.rating = std::max(one.rating, other.rating);
    return counted(side, one);
}

Force Survey::with_soldiers(Side side, Force some, int slot, int more) const {
    add_to(some.soldiers[slot], more);
    return counted(side, some);
}

double Survey::worth_of_leaders(const Force& some) const {
    return (cp_worth * (some.room[0] + some.room[1]) / 2) + (weight::leader_rating * time_left * some.ratings);
}

double Survey::losses(const Odds::Lot& lot, const Force& some) const {
    return (weight::casualty * soldier_worth * lot.losses_of(some.strength())) +
           (lot.wipes_out(some.pieces()) * worth_of_leaders(some));
}

Clash Survey::clash(const Force& attacker, const Force& defender, int ground, bool may_evade) const {
    const Odds::Lot& attack = atlas.odds.battle(attacker.dice, defender.dice + ground);
    const Odds::Lot& defence = atlas.odds.battle(defender.dice + ground, attacker.dice);
    const auto loot = [&](const Odds::Lot& lot, const Force& loser) {
        return loser.leaders == 0 ? 0 : resource_worth * lot.is_routed * std::min(loser.pieces(), 5) / 7;
    };
    const double overruns = defence.wipes_out(defender.pieces());
    const Clash fought{
        losses(defence, defender) - losses(attack, attacker) + loot(defence, defender) - loot(attack, attacker),
        std::max(attack.wins, overruns) * (1 - attack.wipes_out(attacker.pieces())), overruns};
    if (!may_evade || defender.leaders == 0 || fought.gain <= 0) return fought;
    const double evades = Odds::of_rolling(edition.reaction_target - defender.rating);
    const double stays = 1 - evades;
    return {stays * fought.gain, evades + (stays * fought.wins), evades + (stays * fought.goes_on)};
}

double Survey::danger(Side side, const Force& some, Place place) const {
    if (some.leaders == 0) return 0;
    double worst = 0;
    for (const Army& enemy : armies(enemy_of(side))) {
        const int marches = atlas.distance(place, enemy.place);
        if (marches > striking_distance) continue;
        double chance = weight::danger * enemy.vigour;
        for (int march = 1; march < marches; ++march) chance *= weight::danger_falls;
        worst = std::max(worst, chance * clash(force(enemy_of(side), enemy.place), some, 0).gain);
    }
    return worst;
}

double Survey::prize(Place place) const {
    const Stake* stake = stake_at(place);
    if (stake == nullptr) return weight::duchy * time_left;
    const double might = stake->might[0] + stake->might[1];
    return stake->value - (stake->grip * might / (might + weight::inertia));
}

// One army besieges, however many are there.
Clash Survey::siege(const Force& besieger, Place place) const {
    if (besieger.leaders == 0) return {};
    const int slot = besieger.room[0] == 0 ? 1 : 0;
    const int led = std::min(besieger.soldiers[slot], besieger.room[slot]);
    const int dice = besieger.dice - (besieger.strength() - led) - ((besieger.leaders - 1) * edition.subordinate_dice);
    const Odds::Storm& storm = atlas.odds.siege(dice, spots_[place].walls);
    const double piece = led > 1 ? soldier_worth : soldier_worth + (worth_of_leaders(besieger) / (1 + (2 * led)));
    return {(storm.falls * (prize(place) + (resource_worth / 3))) - (storm.losses * piece), storm.falls};
}

double Survey::exposure(Place place) const {
    const Stake* stake = stake_at(place);
    if (stake == nullptr) return 0;
    if (spots_[place].walls > 0) {
        const bool occupied = stake->holder == edition.french && edition[place].in_spain;
        return occupied ? weight::strike * stake->value * time_left : 0;
    }
    const double threat = stake->might[index_of(enemy_of(stake->holder))];
    double share = weight::raiders * threat / (threat + weight::inertia);
    if (stake->holder == edition.french && (edition[place].in_spain || edition[place].in_portugal))
        share += weight::guerrillas * (0.5 + lateness_);
    return share * stake->value;
}

double Survey::footing(Side side, const Force& some, Place place) const {
    if (some.empty() || stake_at(place) == nullptr) return 0;
    if (holds(side, place)) return exposure(place);
    if (spots_[place].walls == 0) return weight::open_key * prize(place) * time_left;
    const Clash storm = siege(some, place);
    const double tries = 1 / (storm.wins + ((1 - storm.wins) * weight::relief));
    return weight::siege_delay * std::max(0.0, storm.gain) * tries * std::min(1.0, 4 * time_left);
}

double Survey::worth_of_soldiers(Seat power, const Force& some, Place place) const {
    const int slot = slot_of(power);
    const int spare = some.soldiers[slot] - some.room[slot];
    if (spare <= 0) return soldier_worth * some.soldiers[slot];
    double pull = 0;
    for (const Rally& point : rallies_.at(power.index)) {
        const double want = point.place == place ? weight::crowd : point.pull;
        pull = std::max(pull, want * (1 - (atlas.distance(place, point.place) / rallying_distance)));
    }
    return soldier_worth * (some.room[slot] + (spare * (weight::stray + ((1 - weight::stray) * pull))));
}

double Survey::hope_of_recruits(Seat power, const Force& some, Place place) const {
    const int slot = slot_of(power);
    const double room = some.room[slot] - some.soldiers[slot];
    if (room <= 0) return 0;
    double recruits = 0;
    for (const Rally& depot : depots_.at(power.index))
        recruits = std::max(recruits, std::min(room, depot.pull) * atlas.fading(atlas.distance(place, depot.place)));
    const int lack = std::max(0, smallest_army - some.soldiers[slot]);
    return (weight::recruits * soldier_worth * recruits) -
           (weight::refit * time_left * lack * atlas.distance_home(power, place));
}

double Survey::worth_of_card(Card card) const {
    return cp_worth * (edition[card].must_play ? usual_card_cp : edition[card].cp);
}

// What is off the map.
double Survey::assets_of(Seat power) const {
    const Power& own = edition[power];
    const int resources = track(own.resources);
    double assets = resource_worth * std::min<double>(resources, (resources + atlas.resource_cap) / 2.0);
    for (const Card card : table.cards_in(own.hand)) assets += worth_of_card(card);
    double points = track(own.reinforcements) + (power == acting() ? cp() : 0);
    if (power == seat_on(edition.interrupted)) points += track(edition.held_cp);
    points += soldiers(power, edition.regroup_box) * (edition.build_cost - edition.return_cost);
    if (years_left_ > 0) points += 3.5 * track(own.reinforcement_dice);
    if (own.side == edition.french)
        points += (3 * track(edition.french_reaction)) - (years_left_ * track(edition.appeal));
    for (const Piece leader : own.leaders) {
        if (place_of(leader) == edition.regroup_box) assets += worth_of_leaders(alone(leader)) / 2;
        // His free CP, in each impulse that is left.
        if (table.marker(edition.light_division, leader) != 0) points += hand_size(power) / 2.0;
    }
    return assets + (cp_worth * points);
}

double Survey::balance() const {
    std::array<double, 2> worths{0, french_lead_};
    for (const Stake& stake : stakes) {
        const int holder = index_of(stake.holder);
        worths[holder] -= stake.grip * stake.might[1 - holder] / (stake.might[0] + stake.might[1] + weight::inertia);
        worths[holder] -= exposure(stake.place);
    }
    for (const Place place : edition.map) {
        const Spot& spot = spots_[place];
        if (atlas.objective_at[place] < 0) worths[index_of(spot.holder)] += prize(place) / 2;
        for (const Side side : {edition.allies, edition.french}) {
            const Force& there = spot.forces[index_of(side)];
            if (there.empty()) continue;
            double& worth = worths[index_of(side)];
            for (const Seat power : powers_of(side)) worth += worth_of_soldiers(power, there, place);
            worth += worth_of_leaders(there) + footing(side, there, place) - danger(side, there, place);
        }
    }
    for (const Seat power : edition.order_of_play) worths[index_of(side_of(power))] += assets_of(power);
    return worths[0] - worths[1];
}

}  // namespace estafette::wellington
