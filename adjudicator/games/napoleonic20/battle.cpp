#include "games/napoleonic20/battle.hpp"

#include <algorithm>

#include "games/napoleonic20/advance.hpp"
#include "games/napoleonic20/forms.hpp"
#include "games/napoleonic20/retreat.hpp"

namespace estafette::napoleonic20 {
namespace {

struct Shelter {
    int bonus = 0;
    std::string_view name;
};

// A hexside counts only if every attacker comes across one that gives as much.
Shelter shelter_of(const Board& board, Units attackers, Piece defender) {
    const Place hex = board.place_of(defender);
    Shelter best{ground_defence(board.edition, defender, hex), board.pack[board.pack[hex].terrain].name};
    if (board.edition[defender].home == hex) best.name = "its own works";
    std::optional<Crossing> weakest;
    for (const Piece attacker : attackers) {
        const Crossing side = board.edition.crossing(board.place_of(attacker), hex);
        if (!weakest || side.defence < weakest->defence) weakest = side;
    }
    if (weakest && weakest->shelter && weakest->defence > best.bonus)
        best = {weakest->defence, board.pack[weakest->shelter].name};
    return best;
}

int printed_strength(const Board& board, Units units) {
    int total = 0;
    for (const Piece unit : units) total += board.edition[unit].strength;
    return total;
}

Place field_of(const Board& board, const Battle& battle) {
    return board.place_of(battle.defenders.front());
}

std::string_view column_heading(const Board& board, int differential) {
    return board.edition.combat.columns[board.edition.combat.column_for(differential)];
}

// The question is a duty, so that the other side's waiting lines go on whatever the answer.
bool wants_reserves(Game& game, const Battle& battle, Seat seat, int attack, int defence) {
    const bool attacking = seat == battle.attacker;
    if (attacking && has_planned_reserves(game, battle)) return true;
    Question question{seat, Asking::Duty, {}, {Order(form::no_reserves), Order(form::commit, field_of(game, battle))}};
    if (game.records()) {
        question.about = situation_in(game, battle, seat, cue::battle);
        question.about.own = attacking ? attack : defence;
        question.about.enemy = attacking ? defence : attack;
        question.text =
            fmt::format("The attack on {} is {} against {}, column {}. Do you spend {} morale on reserves, for {:+}?",
                        game.hex_name(field_of(game, battle)), attack, defence, column_heading(game, attack - defence),
                        game.numbers.reserve_cost, game.numbers.reserve_bonus);
    }
    return game.ask(question, Order(form::no_reserves)).is(form::commit);
}

void offer_reserves(Game& game, const Battle& battle, Sum& attack, Sum& defence) {
    for (const Seat seat : {battle.attacker, game.enemy_of(battle.attacker)}) {
        if (!game.can_spend(seat, game.numbers.reserve_cost) ||
            !wants_reserves(game, battle, seat, attack.total(), defence.total()))
            continue;
        game.shift_morale(seat, -game.numbers.reserve_cost, "committing reserves");
        (seat == battle.attacker ? attack : defence).add(game.numbers.reserve_bonus, "reserves");
    }
}

// The weakest unit that pays all that is owed, or else the strongest.
Piece usual_loss(const Board& board, Units units, int owed) {
    const std::vector<Piece> pieces = board.in_map_order(units);
    return std::ranges::min(pieces, {}, [&](Piece unit) {
        const int strength = board.edition[unit].strength;
        return std::pair(strength < owed, strength < owed ? -strength : strength);
    });
}

Units attackers_lost_in_exchange(Game& game, const Battle& battle) {
    int owed = printed_strength(game, battle.defenders);
    if (printed_strength(game, battle.attackers) <= owed) return battle.attackers;
    Units lost;
    while (owed > 0) {
        Question question{battle.attacker, Asking::Duty};
        const Order usual(form::lose, usual_loss(game, battle.attackers - lost, owed));
        question.choices.push_back(usual);
        for (const Piece unit : battle.attackers - lost - Units(usual.get<Piece>(0)))
            question.choices.emplace_back(form::lose, unit);
        if (game.records()) {
            question.about = situation_in(game, battle, battle.attacker, cue::exchange);
            question.text = fmt::format("The exchange costs you at least {} more strength. Which unit breaks?", owed);
        }
        const auto unit = game.ask(question, usual).get<Piece>(0);
        lost.add(unit);
        owed -= game.edition[unit].strength;
    }
    return lost;
}

void exchange_losses(Game& game, const Battle& battle) {
    const Units lost = attackers_lost_in_exchange(game, battle);
    for (const Piece unit : battle.defenders | lost) {
        game.referee.tell("{} breaks.", unit);
        game.remove(unit);
    }
    const auto settle = [&](Seat seat, Units own, Units enemy) {
        game.shift_morale(seat, game.numbers.exchange_gain * enemy.size() - game.numbers.break_morale * own.size(),
                          "the exchange");
    };
    settle(game.enemy_of(battle.attacker), battle.defenders, lost);
    settle(battle.attacker, lost, battle.defenders);
    game.check_morale();
}

void suffer_defeat(Game& game, const Battle& battle, CombatResult outcome) {
    const bool repulsed = outcome < CombatResult::Engaged;
    const Units losers = repulsed ? battle.attackers : battle.defenders;
    const bool breaks = outcome == CombatResult::AttackerBreaks || outcome == CombatResult::DefenderBreaks;
    const bool routs = outcome == CombatResult::AttackerRouts || outcome == CombatResult::DefenderRouts;
    std::vector<Trail> trails;
    for (const Piece unit : game.in_map_order(losers))
        trails.push_back(breaks ? Trail{game.place_of(unit)} : fall_back(game, battle, unit, routs));
    if (breaks) game.break_units(losers);
    if (repulsed && !losers.that([&](Piece unit) { return game.edition[unit].guard; }).empty()) {
        game.shift_morale(battle.attacker, -game.numbers.guard_repulse, "the Guard's repulse");
        game.check_morale();
    }
    advance_after(game, battle, repulsed ? battle.defenders : battle.attackers, trails);
}

void announce_battle(Game& game, const Battle& battle) {
    if (!game.records()) return;
    const Place field = field_of(game, battle);
    const std::string& town = game.pack[field].caption;
    game.referee.tell(Topic::Combat, "{} at {}{}: {} against {}.", battle.charge ? "Countercharge" : "Battle", field,
                      town.empty() ? "" : " (" + town + ")", game.names(battle.attackers),
                      game.names(battle.defenders));
}

}  // namespace

Sum attack_of(const Board& board, const Battle& battle, bool explained) {
    Sum sum(explained);
    for (const Piece unit : battle.attackers) {
        const int strength = board.edition[unit].strength;
        const std::string& name = board.pack[unit].name;
        if (battle.charge) {
            sum.add_strength(strength * board.numbers.charge_factor, name, " charging");
        } else if (board.is(Arm::Artillery, unit)) {
            sum.add_strength(strength * board.numbers.artillery_factor, name, " as artillery");
        } else {
            sum.add_strength(strength, name);
        }
    }
    // An event's bonus goes to the first battle declared.
    if (battle.charge || board.table.marker(board.edition.battle, battle.attackers.front()) > 1) return sum;
    for (const Card card : board.table.cards_in(board.edition[battle.attacker].events))
        sum.add(board.edition[card].attack, board.pack[card].name);
    return sum;
}

// Only the single best bonus counts.
Sum defence_of(const Board& board, const Battle& battle, bool explained) {
    Sum sum(explained);
    std::optional<Shelter> best;
    for (const Piece unit : battle.defenders) {
        sum.add_strength(board.edition[unit].strength, board.pack[unit].name);
        const Shelter shelter = shelter_of(board, battle.attackers, unit);
        if (!best || shelter.bonus > best->bonus) best = shelter;
    }
    if (best) sum.add(best->bonus, best->name);
    return sum;
}

bool has_planned_reserves(const Board& board, const Battle& battle) {
    return !battle.defenders.that([&](Piece unit) { return board.marked(board.edition.reserves, unit); }).empty();
}

std::string odds_text(const Board& board, const Battle& battle, bool reserves) {
    const int extra = reserves || has_planned_reserves(board, battle) ? board.numbers.reserve_bonus : 0;
    const int attack = attack_of(board, battle).total() + extra;
    const int defence = defence_of(board, battle).total();
    return fmt::format("{} against {}, column {}", attack, defence, column_heading(board, attack - defence));
}

Situation situation_in(const Board& board, const Battle& battle, Seat seat, const Form& occasion) {
    Situation about{.cues = {&occasion, seat == battle.attacker ? &cue::attacking : &cue::attacked}};
    if (board.morale(seat) > board.morale(board.enemy_of(seat))) about.cues.push_back(&cue::confident);
    for (const Piece unit : battle.attackers | battle.defenders) about.pieces.push_back(unit);
    if (board.on_map().has(battle.defenders.front())) about.place = field_of(board, battle);
    return about;
}

void fight(Game& game, const Battle& battle) {
    announce_battle(game, battle);
    // An attack that cannot be avoided never takes the last point.
    if (!battle.attackers.that([&](Piece unit) { return game.edition[unit].guard; }).empty()) {
        game.shift_morale(battle.attacker, -std::min(game.numbers.guard_cost, game.morale(battle.attacker) - 1),
                          "committing the Guard");
    }
    Sum attack = attack_of(game, battle, game.records());
    Sum defence = defence_of(game, battle, game.records());
    offer_reserves(game, battle, attack, defence);
    const int differential = attack.total() - defence.total();
    game.referee.tell("Attack {}{} against defence {}{}.", attack.total(), attack.aside(), defence.total(),
                      defence.aside());
    const int die = game.roll(battle.attacker, game.referee.say("the attack on {}, column {}", field_of(game, battle),
                                                                column_heading(game, differential)));
    const CombatResult outcome = game.edition.outcome(die, differential);
    constexpr std::array<std::string_view, 8> results{
        "the attacker breaks", "the attacker routs",     "the attacker withdraws", "no effect",
        "an exchange",         "the defender withdraws", "the defender routs",     "the defender breaks"};
    game.referee.tell("Result: {}.", results[static_cast<std::size_t>(outcome)]);
    if (outcome == CombatResult::Exchange) return exchange_losses(game, battle);
    if (outcome != CombatResult::Engaged) suffer_defeat(game, battle, outcome);
}

}  // namespace estafette::napoleonic20
