#include "games/last_gamble/fighting.hpp"

#include <algorithm>

#include "games/last_gamble/fog.hpp"
#include "games/last_gamble/forms.hpp"
#include "games/last_gamble/losses.hpp"
#include "games/last_gamble/movement.hpp"
#include "games/last_gamble/supply.hpp"

namespace estafette::last_gamble {
namespace {

using Is = Verdict::Is;

constexpr int retirement = 2;

// One fight, as each side's standing orders see it.
struct Sides {
    Sides(Place place, const std::vector<Piece>& ours, const std::vector<Piece>& theirs, int attack, int defence)
        : attackers(ours),
          defenders(theirs),
          attacking{.cues = {&cue::attacking}, .place = place, .pieces = ours, .own = attack, .enemy = defence} {
        attacking.pieces.insert(attacking.pieces.end(), theirs.begin(), theirs.end());
        attacked = {
            .cues = {&cue::attacked}, .place = place, .pieces = attacking.pieces, .own = defence, .enemy = attack};
    }

    std::vector<Piece> attackers;
    std::vector<Piece> defenders;
    Situation attacking;
    Situation attacked;
};

void mark_all(Game& game, Marker marker, const std::vector<Piece>& units) {
    for (const Piece unit : units) game.referee.set(marker, unit, combat_mark(game));
}

void suffer_verdict(Game& game, const Sides& sides, const Verdict& verdict) {
    bool on_attacker = verdict.on_attacker;
    if (verdict.is == Is::Exchange)
        on_attacker = strength_of(game, sides.attackers) < strength_of(game, sides.defenders);
    const std::vector<Piece>& losers = on_attacker ? sides.attackers : sides.defenders;
    const Situation& about = on_attacker ? sides.attacking : sides.attacked;
    const int lost = strength_of(game, losers);
    if (verdict.is == Is::Retreat) retreat(game, losers, verdict.number, about);
    if (verdict.is == Is::Reduced) take_losses(game, losers, 1, about);
    if (verdict.is != Is::Eliminated && verdict.is != Is::Exchange) return;
    for (const Piece unit : losers) eliminate(game, unit);
    if (verdict.is == Is::Eliminated) return;
    take_losses(game, on_attacker ? sides.defenders : sides.attackers, (lost + 1) / 2,
                on_attacker ? sides.attacked : sides.attacking);
}

const Verdict& shock(Game& game, const Battle& battle) {
    const Chart& chart = game.edition.shock;
    const int ours =
        best_initiative(game, battle.attackers) + (battle.attack >= overwhelming_odds * battle.defence ? 1 : 0);
    const int theirs = best_initiative(game, battle.defenders);
    const Verdict& verdict = chart.at(0, chart.column_for(ours - theirs));
    game.referee.tell("Shock, with initiative {} against {}: {}.", ours, theirs, chart.meaning(verdict));
    return verdict;
}

bool comes_to_shock(const Board& board, const Battle& battle, const Verdict& verdict) {
    const auto is_steady = [&](Piece unit) {
        return board.country[board.at(unit)].walled && !board.is_demoralised(unit);
    };
    return is_shock(verdict, battle.shock_terrain, battle.walled && std::ranges::any_of(battle.defenders, is_steady));
}

// Mounted troops need not stand against those on foot. Returns whether they went.
bool retires(Game& game, const Sides& sides, Place target) {
    const std::vector<Piece> units = defenders_in(game, target);
    const auto is_mounted = [&](Piece unit) { return game.edition[unit].mounted; };
    const auto is_cavalry = [&](Piece unit) { return game.edition[unit].kind == Kind::Cavalry; };
    if (!std::ranges::all_of(units, is_mounted) || std::ranges::any_of(sides.attackers, is_cavalry)) return false;
    game.referee.look();
    if (retreats_open(game, with_followers(game, units), retirement).empty()) return false;
    Question question{
        .seat = game.edition[units.front()].seat,
        .kind = Asking::Duty,
        .text = game.referee.say("{} may retire from {} before the attack.", game.told(units), game.told(target)),
        .choices = {Order(form::stand), Order(form::retire)},
        .about = sides.attacked};
    question.about.cues.push_back(&cue::attack);
    question.usual = Order(sides.attacked.own < sides.attacked.enemy ? form::retire : form::stand);
    if (game.ask(question).is(form::stand)) return false;
    mark_all(game, game.edition.fought, units);
    retreat(game, units, retirement, sides.attacked);
    return true;
}

// Those who may follow up, the strongest first.
std::vector<Piece> pursuers_into(const Board& board, Seat seat, const std::vector<Piece>& attackers, Place place) {
    const Command command(board, seat);
    std::vector<Piece> units = attackers;
    std::erase_if(units, [&](Piece unit) {
        const Edge* edge = board.on_map(unit) ? board.country.edge_between(board.at(unit), place) : nullptr;
        return edge == nullptr || board.is_barred(*edge) || board.has_roadblock(*edge) ||
               board.edition[unit].kind == Kind::Artillery || !command.is_commanded(unit) ||
               board.is_demoralised(unit) || !is_supplied(board, unit, board.at(unit));
    });
    std::ranges::stable_sort(units, {}, [&](Piece unit) { return -board.strength(unit); });
    return units;
}

void offer_advance(Game& game, Seat seat, Sides& sides, Place place) {
    if (!game.is_empty(place)) return;
    std::vector<Piece> units = pursuers_into(game, seat, sides.attackers, place);
    if (units.empty()) return;
    Question question{.seat = seat,
                      .kind = Asking::Option,
                      .text = game.referee.say("You may advance into {}.", game.told(place)),
                      .choices = {Order(form::stay), Order(form::advance, place)},
                      .about = sides.attacking};
    question.about.place = place;
    question.about.cues.push_back(&cue::advance);
    for (const Piece unit : units) question.choices.emplace_back(form::advance_one, unit, place);
    const Order order = game.ask(question);
    if (order.is(form::stay)) return;
    if (order.is(form::advance_one)) units = {order.get<Piece>(0)};
    std::vector<Piece> gone;
    for (const Piece unit : units) {
        if (!has_room(game, unit, place)) continue;
        for (const Piece piece : with_followers(game, {unit})) {
            game.move(piece, place);
            gone.push_back(piece);
        }
        std::erase(sides.attackers, unit);
    }
    game.referee.tell("{} {} into {}.", game.told(gone), gone.size() == 1 ? "advances" : "advance", game.told(place));
    game.take_control(seat, place);
}

void clear_lost_roadblocks(Game& game, const std::vector<Place>& fronts, Place target) {
    if (!defenders_in(game, target).empty()) return;
    for (const Place from : fronts) {
        const Edge* edge = game.country.edge_between(from, target);
        if (edge == nullptr || !game.has_roadblock(*edge)) continue;
        game.referee.set(game.edition.roadblock, edge->link, 0);
        game.referee.tell("The roadblock between {} and {} is cleared.", game.told(from), game.told(target));
    }
}

}  // namespace

int best_initiative(const Board& board, const std::vector<Piece>& units) {
    int best = 0;
    for (const Piece unit : units)
        best = std::max(best, board.edition[unit].initiative - (board.is_demoralised(unit) ? 1 : 0));
    return std::min(best, best_shock_initiative);
}

bool is_shock(const Verdict& rolled, bool shock_terrain, bool holds_walls) {
    return rolled.is == Is::Shock || (rolled.starred && shock_terrain) ||
           (rolled.is == Is::Retreat && !rolled.on_attacker && holds_walls);
}

int gunnery_of(const Board& board, Side side) {
    return board.bonus(side, Effect::Bombardment) - (board.weather() == Weather::Mud ? board.numbers.mud_guns : 0);
}

void bombard(Game& game, Seat seat, Place target, const Salvo& salvo) {
    const Edition& edition = game.edition;
    const std::vector<Piece> defenders = defenders_in(game, target);
    const int modifier = gunnery_of(game, edition[seat].side);
    mark_all(game, edition.fought, salvo.guns);
    mark_all(game, edition.shelled, defenders);
    game.referee.tell(Topic::Combat, "{} is bombarded by {}, with a strength of {}{}.", target, game.told(salvo.guns),
                      salvo.strength, modifier == 0 ? "" : game.referee.say(" and {:+} on the die", modifier));
    const int die = game.roll(seat, game.referee.say("the bombardment of {}", game.told(target)));
    const Verdict& verdict = edition.bombardment.at(die + modifier, edition.bombardment.column_for(salvo.strength));
    game.referee.tell("Result: {}.", edition.bombardment.meaning(verdict));
    suffer_verdict(game, {target, salvo.guns, defenders, salvo.strength, strength_of(game, defenders)}, verdict);
    clear_lost_roadblocks(game, game.hexes_of(edition[seat].side), target);
    settle_contacts(game);
}

void charge(Game& game, Seat seat, Place target, const Charge& riders) {
    const Edition& edition = game.edition;
    const std::vector<Piece> defenders = defenders_in(game, target);
    mark_all(game, edition.fought, riders.horse);
    game.referee.tell(Topic::Combat, "{} is charged by {}, at {}.", target, game.told(riders.horse),
                      edition.charge.heading(riders.column));
    const int die = game.roll(seat, game.referee.say("the charge on {}", game.told(target)));
    const Verdict& verdict = edition.charge.at(die - game.bonus(edition[seat].side, Effect::Charge), riders.column);
    game.referee.tell("Result: {}.", edition.charge.meaning(verdict));
    if (verdict.is == Is::Overrun) {
        for (const Piece unit : riders.horse) game.move(unit, riders.beyond);
        game.take_control(seat, riders.beyond);
    }
    if (verdict.is == Is::Eliminated && verdict.number > 0) {
        const int next_move = game.turn() + (seat == edition.french ? 0 : 1);
        for (const Piece unit : defenders)
            game.referee.set(edition.square, unit, 10 * (next_move + 1) + verdict.number - 1);
    }
    suffer_verdict(game,
                   {target, riders.horse, defenders, strength_of(game, riders.horse), strength_of(game, defenders)},
                   verdict);
    settle_contacts(game);
}

void attack(Game& game, Seat seat, const Battle& battle) {
    const Edition& edition = game.edition;
    const Place target = battle.targets.front();
    Sides sides(target, battle.attackers, battle.defenders, battle.attack, battle.defence);
    // Then the attack is off, and its units are free to make another.
    if (std::ranges::any_of(battle.targets, [&](Place place) { return retires(game, sides, place); }))
        return settle_contacts(game);
    mark_all(game, edition.fought, battle.attackers);
    mark_all(game, edition.fought, battle.defenders);
    std::vector<Place> fronts;
    fronts.reserve(battle.attackers.size());
    for (const Piece unit : battle.attackers) fronts.push_back(game.at(unit));
    if (game.referee.records()) {
        game.referee.tell(Topic::Combat, "At {}, {} {} {}; {}.", target, game.told(battle.attackers),
                          battle.attackers.size() == 1 ? "attacks" : "attack", game.told(battle.defenders),
                          odds_text(game, battle));
    }
    const int die = game.roll(seat, game.referee.say("the attack on {}", game.told(target)));
    const Verdict& rolled = edition.combat.at(die, battle.column);
    game.referee.tell("Result: {}.", edition.combat.meaning(rolled));
    const Verdict& verdict = comes_to_shock(game, battle, rolled) ? shock(game, battle) : rolled;
    suffer_verdict(game, sides, verdict);
    for (const Place place : battle.targets) clear_lost_roadblocks(game, fronts, place);
    settle_contacts(game);
    if (verdict.on_attacker) return;
    for (const Place place : battle.targets) offer_advance(game, seat, sides, place);
    settle_contacts(game);
}

}  // namespace estafette::last_gamble
