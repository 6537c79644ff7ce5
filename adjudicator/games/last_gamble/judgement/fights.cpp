// The combat phase: what to bombard, charge and attack, and whether to advance.
#include <algorithm>

#include "games/last_gamble/battle.hpp"
#include "games/last_gamble/combat.hpp"
#include "games/last_gamble/fighting.hpp"
#include "games/last_gamble/judgement/ideas.hpp"
#include "games/last_gamble/judgement/prospect.hpp"
#include "games/lists.hpp"

namespace estafette::last_gamble {
namespace {

constexpr double worth_a_fight = 0.05;

double cornered_among(const Board& board, const std::vector<Piece>& units) {
    double strength = 0;
    for (const Piece unit : units) {
        if (ways_out(board, board.edition[unit].side, board.at(unit)) == 0) strength += board.strength(unit);
    }
    return strength;
}

Clash clash_of(const Survey& survey, const Battle& battle) {
    const Board& board = survey.board;
    return {.column = battle.column,
            .attackers = static_cast<double>(strength_of(board, battle.attackers)),
            .defenders = static_cast<double>(strength_of(board, battle.defenders)),
            .attackers_initiative = best_initiative(board, battle.attackers),
            .defenders_initiative = best_initiative(board, battle.defenders),
            .overwhelming = battle.attack >= overwhelming_odds * battle.defence,
            .shock_terrain = battle.shock_terrain,
            .walled = battle.walled,
            .attackers_cornered = cornered_among(board, battle.attackers),
            .defenders_cornered = cornered_among(board, battle.defenders),
            .ground = survey.ground(battle.targets.front(), board.at(battle.attackers.front()))};
}

Battle battle_without(const Survey& survey, Place target, const std::vector<Piece>& spent) {
    return battle_for(survey.board, survey.seat, target, [&](Piece unit) { return !includes(spent, unit); });
}

bool is_owed(const Board& board, const Battle& battle) {
    return std::ranges::any_of(battle.attackers,
                               [&](Piece unit) { return must_strike(board, unit, battle.targets.front()); });
}

// An attack that is optional is made only if it pays.
double gain_from(const Survey& survey, const Battle& battle) {
    if (battle.attackers.empty()) return 0;
    const double prospect = prospect_of(survey.edition, clash_of(survey, battle));
    return is_owed(survey.board, battle) ? prospect : std::max(prospect, 0.0);
}

bool is_in_reach(const Survey& survey, Place target) {
    return std::ranges::any_of(survey.edition.pack.grid.neighbours(target),
                               [&](Place place) { return place && survey.board.has_unit(survey.seat, place); });
}

// What the attacks on these hexes would gain, one after another, without the units that are spent.
double gain_from_all(const Survey& survey, std::vector<Place> targets, std::vector<Piece> spent) {
    double sum = 0;
    while (!targets.empty()) {
        const Battle battle = battle_without(survey, targets.back(), spent);
        targets.pop_back();
        sum += gain_from(survey, battle);
        spent.insert(spent.end(), battle.attackers.begin(), battle.attackers.end());
        for (const Place joined : battle.targets) std::erase(targets, joined);
    }
    return sum;
}

std::vector<Place> targets_within(const Survey& survey, Place centre, int range) {
    std::vector<Place> targets;
    for (const Body& enemy : survey.enemies) {
        if ((!centre || survey.board.country.distance(centre, enemy.place) <= range) &&
            is_in_reach(survey, enemy.place))
            targets.push_back(enemy.place);
    }
    return targets;
}

// Guns that drive a target off take away the attack on it, for better or worse.
double gain_from_salvo(const Survey& survey, Place target) {
    const Board& board = survey.board;
    const Salvo salvo = salvo_at(board, survey.seat, target, {});
    const std::vector<Piece> defenders = defenders_in(board, target);
    const Clash clash{.defenders = static_cast<double>(strength_of(board, defenders)),
                      .defenders_cornered = cornered_among(board, defenders),
                      .ground = 0.5 * survey.ground(target, board.at(salvo.guns.front()))};
    const double attack = gain_from(survey, battle_without(survey, target, {}));
    const Chart& chart = survey.edition.bombardment;
    double sum = 0;
    for (int die = 1; die <= 6; ++die) {
        const Verdict& verdict = chart.at(die + gunnery_of(board, survey.side), chart.column_for(salvo.strength));
        sum += outcome_of(clash, verdict) - (verdict.is == Verdict::Is::Retreat ? attack : 0);
    }
    return sum / 6;
}

// A charge pays by cutting the retreat of a hex that others then attack.
double gain_from_charge(const Survey& survey, Place target, Place from) {
    const Board& board = survey.board;
    const Charge riders = charge_at(board, survey.seat, target, from);
    const Battle battle = battle_without(survey, target, riders.horse);
    const std::optional<int> beyond = direction_of(board.country[target].hex, board.country[riders.beyond].hex);
    const unsigned ways = ways_out(board, Edition::enemy_of(survey.side), target);
    if (battle.attackers.empty() || !beyond || ways == 0 || (ways & ~ways_closed_from(*beyond)) != 0) return 0;
    Clash clash = clash_of(survey, battle);
    const int horse = strength_of(board, riders.horse);
    const double failure = prospect_of(survey.edition, clash) - strength_worth * horse;
    clash.defenders_cornered = strength_of(board, defenders_in(board, target));
    const double success = prospect_of(survey.edition, clash) - survey.peril(riders.beyond, target) * horse;
    double sum = 0;
    for (int die = 1; die <= 6; ++die) {
        const Verdict& verdict =
            survey.edition.charge.at(die - board.bonus(survey.side, Effect::Charge), riders.column);
        sum += verdict.is == Verdict::Is::Overrun ? success : failure;
    }
    return sum / 6 - gain_from(survey, battle_without(survey, target, {}));
}

// The hex that it pays best to attack, of those that must be or are worth it.
Place next_target(const Survey& survey, const Choices& choices) {
    Place next;
    double best = 0;
    for (const Order& order : choices) {
        if (!order.is(form::attack)) continue;
        const Battle battle = battle_in(survey.board, survey.seat, order);
        const double gain = gain_from(survey, battle);
        if ((gain > worth_a_fight || is_owed(survey.board, battle)) && (!next || gain > best))
            std::tie(best, next) = std::pair(gain, order.get<Place>(0));
    }
    return next;
}

// Attacks that share units are judged together, so that one is not starved for another's sake.
void suggest_attacks(const Survey& survey, const Choices& choices, Ideas& ideas) {
    const Place next = next_target(survey, choices);
    if (!next) return;
    const std::vector<Place> near = targets_within(survey, next, 2);
    std::vector<std::pair<Place, std::vector<Piece>>> seen;
    for (const Order& order : choices) {
        if (!order.is(form::attack) && !order.is(form::attack_from)) continue;
        const auto target = order.get<Place>(0);
        if (!includes(near, target)) continue;
        const Battle battle = battle_in(survey.board, survey.seat, order);
        const double prospect = prospect_of(survey.edition, clash_of(survey, battle));
        if ((prospect <= worth_a_fight && !is_owed(survey.board, battle)) ||
            includes(seen, std::pair(target, battle.attackers)))
            continue;
        seen.emplace_back(target, battle.attackers);
        std::vector<Place> rest = near;
        for (const Place joined : battle.targets) std::erase(rest, joined);
        ideas.push_back({order, 1.01 * prospect + gain_from_all(survey, rest, battle.attackers)});
    }
}

}  // namespace

void suggest_fights(const Survey& survey, const Choices& choices, Ideas& ideas) {
    for (const Form* shape : {&form::bombard, &form::charge}) {
        for (const Order& order : choices) {
            if (!order.is(*shape)) continue;
            const auto target = order.get<Place>(0);
            const double gain = order.is(form::bombard) ? gain_from_salvo(survey, target)
                                                        : gain_from_charge(survey, target, order.get<Place>(1));
            if (gain > (ideas.empty() ? worth_a_fight : ideas.front().promise)) ideas = {{order, gain}};
        }
        if (!ideas.empty()) return;
    }
    suggest_attacks(survey, choices, ideas);
}

// The choices are to stay, for all to advance, and for each unit to, the strongest first.
void suggest_advances(const Survey& survey, const Choices& choices, Ideas& ideas) {
    const Board& board = survey.board;
    const auto place = choices.at(1).get<Place>(0);
    const auto strongest = choices.at(2).get<Piece>(0);
    const Place from = board.at(strongest);
    const double gain =
        survey.ground(place, from) - 0.5 - 2 * board.strength(strongest) * (survey.peril(place) - survey.peril(from));
    ideas = {{choices[0], 0}, {choices[1], gain}};
    if (choices.size() > 3) ideas.push_back({choices[2], gain - 0.1});
}

double fights_to_come(const Survey& survey) {
    return gain_from_all(survey, targets_within(survey, {}, 0), {});
}

}  // namespace estafette::last_gamble
