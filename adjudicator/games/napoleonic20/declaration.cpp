#include "games/napoleonic20/declaration.hpp"

#include "games/napoleonic20/advance.hpp"
#include "games/napoleonic20/battle.hpp"
#include "games/napoleonic20/fog.hpp"
#include "games/napoleonic20/forms.hpp"
#include "games/napoleonic20/front.hpp"
#include "games/napoleonic20/navy.hpp"

namespace estafette::napoleonic20 {
namespace {

void add_planned_advances(const Board& board, const Battle& battle, Choices& choices) {
    const Marker plan = board.edition.advance;
    for (const Piece unit : battle.attackers) {
        if (!may_advance(board, unit) || board.marked(plan, unit)) continue;
        for (const Piece defender : battle.defenders) {
            const Place hex = board.place_of(defender);
            const auto goes_there = [&](Piece other) { return board.table.marker(plan, other) == hex.index + 1; };
            if (battle.attackers.that(goes_there).empty()) choices.emplace_back(form::advance, unit, hex);
        }
        if (board.is(Arm::Cavalry, unit)) choices.emplace_back(form::pursue, unit);
    }
}

void add_plans(const Board& board, const Front& front, Seat seat, Choices& choices) {
    int cost = board.numbers.reserve_cost;
    for (const Units units : front.battles())
        cost += has_planned_reserves(board, battle_of(board, seat, units)) ? board.numbers.reserve_cost : 0;
    for (const Units units : front.battles()) {
        const Battle battle = battle_of(board, seat, units);
        if (!has_planned_reserves(board, battle) && board.can_spend(seat, cost)) {
            for (const Piece defender : battle.defenders) choices.emplace_back(form::commit, board.place_of(defender));
        }
        add_planned_advances(board, battle, choices);
    }
}

std::string declaration_text(const Board& board, const Front& front, Seat seat) {
    std::string text = "Declare your attacks.";
    for (const Units units : front.battles()) {
        const Battle battle = battle_of(board, seat, units);
        text += fmt::format(" {} against {}: {}.", board.names(battle.attackers), board.names(battle.defenders),
                            odds_text(board, battle));
    }
    if (!front.outstanding().empty()) return text + " " + outstanding_text(board, seat, front.outstanding());
    return text + " Add any reserves and advances; \"end\" fights the battles.";
}

void declare_pairing(Game& game, Seat seat, Front::Pairing pairing) {
    const int number = Front(game, seat).battle_for(pairing) + 1;
    game.referee.set(game.edition.battle, pairing.attacker, number);
    game.referee.set(game.edition.battle, pairing.defender, number);
}

// Each melee is settled by itself, which keeps the search small.
std::vector<Front::Pairing> required_pairings(const Front& front) {
    std::vector<Front::Pairing> pairings;
    for (Units left = front.outstanding(); !left.empty();) {
        const Units melee = front.melee_of(left.front());
        for (const Front::Pairing pairing : front.completion(melee).value_or(std::vector<Front::Pairing>()))
            pairings.push_back(pairing);
        left = left - melee;
    }
    return pairings;
}

void obey_declaration(Game& game, Seat seat, const Order& order) {
    const Edition& edition = game.edition;
    if (order.is(form::end)) return game.go_to(Stage::Battles);
    if (order.is(form::commit)) return game.referee.set(edition.reserves, game.unit_at(order.get<Place>(0)), 1);
    if (order.is(form::pursue)) return game.referee.set(edition.advance, order.get<Piece>(0), Edition::pursuit);
    if (order.is(form::advance))
        return game.referee.set(edition.advance, order.get<Piece>(0), order.get<Place>(1).index + 1);
    if (order.is(form::attack))
        return declare_pairing(game, seat, {order.get<Piece>(1), game.unit_at(order.get<Place>(0))});
    const std::vector<Front::Pairing> pairings = required_pairings(Front(game, seat));
    if (pairings.empty()) throw std::logic_error("the declared battles cannot be completed");
    for (const Front::Pairing pairing : pairings) declare_pairing(game, seat, pairing);
}

}  // namespace

std::string outstanding_text(const Board& board, Seat seat, Units outstanding) {
    Words hexes;
    for (const Piece enemy : board.in_map_order(outstanding - board.on_map(seat)))
        hexes.push_back(board.pack[board.place_of(enemy)].name);
    const Units own = outstanding & board.on_map(seat);
    Words parts;
    if (!own.empty()) parts.push_back(board.names(own, seat) + " must attack");
    if (!hexes.empty()) parts.push_back(listed(hexes) + " must be attacked");
    return joined(parts, ", and ") + ".";
}

void begin_combat_phase(Game& game) {
    const Seat seat = game.acting();
    march_on_london(game, seat);
    smash_landing_sites(game, seat);
    unmask_units_in_contact(game);
    game.go_to(Front(game, seat).has_contact() ? Stage::Declaration : Stage::TurnEnd);
}

void continue_declaration(Game& game) {
    const Seat seat = game.acting();
    const Front front(game, seat);
    const bool complete = front.outstanding().empty();
    Question question = turn_question(seat);
    question.choices.emplace_back(complete ? form::end : form::attack_as_required);
    front.add_attacks(question.choices);
    add_plans(game, front, seat, question.choices);
    if (game.records()) question.text = declaration_text(game, front, seat);
    // Where nobody has to attack, the "end" of the movement phase is taken for the whole turn's.
    const bool idle = complete && front.battles().empty() && game.track(game.edition.eager) == 0;
    obey_declaration(game, seat, idle ? game.ask(question, Order(form::end)) : game.ask(question));
}

void fight_next_battle(Game& game) {
    const Edition& edition = game.edition;
    const Units waiting = game.on_map().that([&](Piece unit) { return game.marked(edition.battle, unit); });
    if (waiting.empty()) return game.go_to(Stage::TurnEnd);
    int next = Units::most;
    for (const Piece unit : waiting) next = std::min(next, game.table.marker(edition.battle, unit));
    const Units units = waiting.that([&](Piece unit) { return game.table.marker(edition.battle, unit) <= next; });

    const Battle battle = battle_of(game, game.acting(), units);
    // A ruling may have taken one side away.
    if (!battle.attackers.empty() && !battle.defenders.empty()) {
        game.referee.set(edition.fought, 1);
        fight(game, battle);
    }
    for (const Piece unit : units) {
        for (const Marker marker : {edition.battle, edition.reserves, edition.advance})
            game.referee.set(marker, unit, 0);
    }
}

}  // namespace estafette::napoleonic20
