#include "games/war_and_peace/judgement/appraisal.hpp"

#include <algorithm>
#include <cmath>

#include "games/war_and_peace/force.hpp"

namespace estafette::war_and_peace {
namespace {

// By its distance in hexes, the chance that a force can march up and attack.
constexpr std::array<double, 7> striking_chance{1, 1, 0.95, 0.85, 0.6, 0.3, 0.08};

struct Forecast {
    double chance = 0;  // That the attacker wins.
    double won = 0;     // The balance of losses if he does,
    double lost = 0;    // and if he does not.
};

// A smooth stand-in for the combat tables. `walls` multiplies the defender, and `works` is his modifier.
Forecast forecast(const Edition& edition, const Body& attacker, const Body& defender, int walls, int works) {
    const int attackers = attacker.sp - attacker.immobile;
    const double odds = attackers * attacker.supply / (defender.sp * defender.supply * walls);
    if (odds >= edition.overwhelming) return {1, static_cast<double>(defender.sp), 0};
    if (odds * edition.overwhelming <= 1) return {0, 0, -static_cast<double>(attackers)};
    const auto column = [](double ratio) { return (ratio >= 1.5 ? 1 : 0) + (ratio >= 2 ? 1 : 0); };
    // Morale counts on the dice, and again in how many reverses a force can stand.
    const double edge = column(odds) - column(1 / odds) + attacker.rating - defender.rating - works +
                        (1.4 * (attacker.morale() - defender.morale()));
    const int fives = (std::min(attackers, defender.sp) + 4) / 5;
    const int least = (fives + 1) / 2;
    return {0.5 + (0.5 * edge / std::sqrt((edge * edge) + 5)),
            std::min<double>(fives + 1.8, defender.sp) - (0.8 * least),
            least - std::min<double>(fives + 1.8, attackers) - 0.3};
}

// Where a defender stands, and what else he would lose with it.
struct Ramparts {
    const Ground& ground;
    bool shelters = false;
    double prize = 0;
    int works = 0;
};

// What a siege gains if it is left to itself, and if the city is assaulted.
std::pair<double, double> siege_gains(const Edition& edition, const Body& attacker, Body garrison, double prize,
                                      int siege) {
    garrison.supply = 1;
    const Forecast assault = forecast(edition, attacker, garrison, edition.walls, 0);
    const double spoils = prize + garrison.sp;
    const double waiting =
        attacker.sp < garrison.sp ? 0 : (attacker.supply < 1 ? 0.1 : siege_share(siege + 1)) * spoils;
    return {waiting, (assault.chance * (spoils - 0.5)) + ((1 - assault.chance) * (waiting + assault.lost))};
}

// An assault that must wait for a breach may be forestalled by a relief.
double gain_by_siege(const Edition& edition, const Body& attacker, const Body& garrison, const Ramparts& post,
                     int siege) {
    const auto [waiting, assaulting] = siege_gains(edition, attacker, garrison, post.prize, siege);
    if (!post.ground.major || siege >= edition.breach) return std::max(waiting, assaulting);
    return attacker.supply < 1 ? waiting : std::max(waiting, 0.6 * assaulting);
}

double gain_by_attack(const Edition& edition, const Body& attacker, const Body& defender, const Ramparts& post) {
    const bool shut_in = post.shelters && defender.leaders == 0;
    const Forecast field = forecast(edition, attacker, defender, post.ground.doubles ? 2 : 1, post.works);
    double spoils = field.won + post.prize;
    if (post.shelters) {
        if (attacker.leaders == 0 || attacker.sp < defender.sp) return 0;
        spoils = gain_by_siege(edition, attacker, defender, post, 0);
        if (shut_in || field.chance > 0.55) return spoils;
    }
    return (field.chance * spoils) + ((1 - field.chance) * field.lost);
}

}  // namespace

ById<Place, double> stakes_on(const Board& board, const Atlas& atlas) {
    ById<Place, double> stakes = atlas.stakes;
    const double urgency = 1 + (2.0 / (1 + std::max(board.last_month() - board.month(), 0)));
    for (const Place city : atlas.cities) stakes[city] *= urgency;
    for (const Goal& goal : board.terms.goals) {
        const auto is_lacking = [&](Place city) { return board.controller(city) != goal.seat; };
        const auto others = goal.needed - (goal.some.size() - std::ranges::count_if(goal.some, is_lacking));
        const auto lacking = std::ranges::count_if(goal.all, is_lacking) + std::max<std::ptrdiff_t>(others, 0);
        const auto raise = [&](Place city) {
            if (is_lacking(city))
                stakes[city] += 25.0 / static_cast<double>(std::max<std::ptrdiff_t>(lacking * lacking, 1));
        };
        std::ranges::for_each(goal.all, raise);
        if (others > 0) std::ranges::for_each(goal.some, raise);
    }
    return stakes;
}

double siege_share(int siege_value) {
    return 0.25 + (0.1 * std::min(siege_value, 5));
}

Body Body::with(const Body& other) const {
    return {sp + other.sp,
            immobile + other.immobile,
            foot + other.foot,
            hungry + other.hungry,
            spirit + other.spirit,
            leaders + other.leaders,
            std::max(rating, other.rating),
            denies || other.denies,
            hungry >= other.hungry && nation ? nation : other.nation,
            supply};
}

Body body_of(const Board& board, const Column& column) {
    const Edition& edition = board.edition;
    Body body{.leaders = static_cast<int>(column.leaders.size())};
    for (const Piece leader : column.leaders) body.rating = std::max(body.rating, board.rating(leader));
    int most = 0;
    for (const Troop troop : edition.troops[column.seat]) {
        const int count = column.troops[troop];
        if (count == 0) continue;
        const TroopKind& kind = edition[troop];
        body.sp += count;
        body.immobile += kind.garrison ? count : 0;
        body.foot += kind.alone || kind.garrison ? 0 : count;
        body.hungry += kind.forages ? 0 : count;
        body.spirit += count * board.morale(troop);
        body.denies = body.denies || kind.nation == board.terms.expelled;
        if (count > most) body.nation = kind.nation;
        most = std::max(most, count);
    }
    return body;
}

Appraisal::Appraisal(const Board& position, const Atlas& scenario_atlas, Seat thinker)
    : board(position),
      atlas(scenario_atlas),
      seat(thinker),
      months_left(std::max(position.last_month() - position.month(), 0)),
      stakes_(stakes_on(position, scenario_atlas)) {
    for (const Seat side : both_seats) {
        for (const Place place : board.stacks(side)) {
            Body body = body_at(side, place);
            // Tracing supply is slow, and matters only for an army.
            if (body.hungry > 2 && !board.is_besieged(side, place) && !board.supply_reaches(body.nation, place))
                body.supply = 0.5;
            (side == seat ? own : enemy).push_back({place, body, power_of(body)});
        }
    }
    covered_.resize(enemy.size());
    // Nothing follows the second seat's last turn.
    if (months_left == 0 && seat == coalition) return;
    for (const Stack& stack : enemy) {
        if (stack.body.mobile() == 0 || board.is_besieged(enemy_of(seat), stack.at)) continue;
        Stack& threat = threats_.emplace_back(stack);
        int gathered = 0;
        for (const Stack& other : enemy) {
            const bool helps = &other != &stack && stack.body.leaders > 0 && other.power <= stack.power;
            if (helps && atlas.distance(other.at, stack.at) <= 2) gathered += other.body.mobile();
        }
        threat.body.sp = stack.body.mobile() + (gathered / 2);
        threat.body.immobile = 0;
        threat.body.spirit = static_cast<int>(std::lround(stack.body.morale() * threat.body.sp));
    }
}

Body Appraisal::body_at(Seat side, Place place) const {
    if (board.sp(side, place) == 0 && board.table.pieces_at(place).empty()) return {};
    Column all{side, place, board.leaders_at(side, place)};
    for (const Troop troop : board.edition.troops[side]) all.troops[troop] = board.table.troops(troop, place);
    return body_of(board, all);
}

double Appraisal::power_of(const Body& body) {
    const double quality = 1 + (0.17 * (body.rating + body.morale()));
    return body.sp * (0.5 + (0.5 * body.supply)) * quality * quality;
}

bool Appraisal::scores_in_supply(Place city) const {
    const Terms& terms = board.terms;
    if (terms.scoring == Scoring::Pyrenees) return seat == french ? city == terms.capital : terms.prizes.has(city);
    return terms.scoring == Scoring::Peninsula && seat == french && terms.cities.has(city);
}

double Appraisal::want_of_supply(const Body& body, Place place) const {
    return (0.3 * body.hungry) + (scores_in_supply(place) && !board.is_blocked(seat, place) ? 0.45 * stake(place) : 0);
}

double Appraisal::attack_gain(const Body& body, Place from, const Stack& target) const {
    const Edition& edition = board.edition;
    const Place at = target.at;
    if (body.sp == body.immobile || board.is_impregnable(at)) return 0;
    if (from == at && board.controller(at) != seat) {
        const int siege = std::max(board.marker(edition.siege, at), 1);
        return gain_by_siege(edition, body, target.body, {edition[at], true, stake(at)}, siege);
    }
    if (board.besieges(seat, at)) return 0;
    const bool relief = board.controller(at) == seat;
    const Ramparts post{edition[at], board.can_shelter(enemy_of(seat), at), relief ? 0.5 * stake(at) : stake(at),
                        river_between(board, from, at) + (board.marker(edition.entrenched, at) * edition.entrenchment)};
    return gain_by_attack(edition, body, target.body, post);
}

double Appraisal::assault_gain(const Body& body, const Stack& garrison) const {
    const auto [waiting, assaulting] = siege_gains(board.edition, body, garrison.body, stake(garrison.at),
                                                   board.marker(board.edition.siege, garrison.at));
    return assaulting - waiting;
}

double Appraisal::danger(const Body& body, Place place) const {
    const Edition& edition = board.edition;
    const Ground& ground = edition[place];
    const bool besieges = board.sp(enemy_of(seat), place) > 0 && ground.shelters > 0;
    const bool keeps = board.controller(place) == seat && (seat != french || !board.terms.garrisoned.has(place));
    if (body.sp == 0 && !keeps) return 0;
    if (body.sp > 0 && seat == coalition && !besieges && board.terms.fortresses.has(place)) return 0;
    const Ramparts post{ground, !besieges && body.sp <= ground.shelters, (besieges ? 0.3 : 1) * stake(place),
                        board.marker(edition.entrenched, place) * edition.entrenchment};
    double worst = 0;
    for (const Stack& threat : threats_) {
        const std::size_t range = atlas.distance(threat.at, place);
        if (range >= striking_chance.size() || threat.at == place) continue;
        const double gain = body.sp == 0 ? post.prize : gain_by_attack(edition, threat.body, body, post);
        worst = std::max(worst, gain * striking_chance[range]);
    }
    return worst;
}

void Appraisal::set_aside(Place place) {
    aside_ = place;
    for (std::size_t index = 0; index < enemy.size(); ++index) {
        covered_[index] = 0;
        for (const Stack& stack : own) {
            if (stack.at != place && atlas.distance(stack.at, enemy[index].at) <= 1)
                covered_[index] = std::max(covered_[index], attack_gain(stack.body, stack.at, enemy[index]));
        }
    }
}

double Appraisal::opportunity(const Body& body, Place place) const {
    if (body.sp == 0 || board.in_truce(seat) || board.marker(board.edition.fought, place) != 0) return 0;
    double best = 0;
    for (std::size_t index = 0; index < enemy.size(); ++index) {
        const Stack& target = enemy[index];
        if (atlas.distance(place, target.at) > 1) continue;
        const bool overrun = target.at == place && board.edition[place].shelters == 0;
        best = std::max(best, overrun ? 0.8 * target.body.sp : attack_gain(body, place, target) - covered_[index]);
    }
    return best;
}

double Appraisal::upkeep(const Body& body, Place place, bool supplied) const {
    const Edition& edition = board.edition;
    if (body.hungry == 0 || months_left == 0) return 0;
    const NationTerms& nation = board.terms[body.nation];
    const int next_month = (board.track(edition.month) % 12) + 1;
    const int modifier = (nation.hardy ? edition.hardy : 0) + (nation.home.has(place) ? edition.at_home : 0) +
                         (nation.harsh.has(place) ? edition.harsh : 0) + (supplied ? 0 : edition.unsupplied) +
                         (next_month == 12 || next_month <= 2 ? edition.winter : 0);
    const int stranded =
        body.foot - (edition.escort * body.leaders) - std::clamp(static_cast<int>(stake(place) / 3), 1, 6);
    return (0.6 * atlas.attrition(body.hungry, modifier)) + (0.3 * std::max(stranded, 0));
}

double Appraisal::possession(const Body& body, Place place, bool supplied) const {
    if (board.edition[place].shelters == 0 || board.sp(enemy_of(seat), place) > 0) return 0;
    // One SP makes a sea fortress safe for good, so it is never worth leaving empty.
    const bool needs_garrison = (seat == french ? board.terms.garrisoned : board.terms.fortresses).has(place);
    if (body.sp == 0 && (needs_garrison || board.controller(place) != seat)) return 0;
    double held = stake(place) * (scores_in_supply(place) && !supplied ? 0.55 : 1);
    if (!body.denies) return held;
    for (const PlaceSet& country : board.terms.expelled_from) {
        const auto denies_already = [&](const Stack& stack) {
            return stack.body.denies && stack.at != aside_ && stack.at != place && country.has(stack.at);
        };
        if (country.has(place) && std::ranges::none_of(own, denies_already))
            held += Atlas::point * board.terms.expulsion_points / (1 + months_left);
    }
    return held;
}

double Appraisal::value(Body body, Place place, bool supplied) const {
    body.supply = supplied || body.hungry == 0 ? 1 : 0.5;
    // A good leader belongs with a large army, even on a quiet day.
    const double command = 0.13 * body.rating * std::min(body.hungry, 14);
    return command + possession(body, place, supplied) + opportunity(body, place) - danger(body, place) -
           upkeep(body, place, supplied) - (supplied ? 0 : 0.35 * body.hungry);
}

}  // namespace estafette::war_and_peace
