#include "games/last_gamble/combat.hpp"

#include <algorithm>

#include "games/last_gamble/briefing.hpp"
#include "games/last_gamble/fighting.hpp"
#include "games/last_gamble/forms.hpp"
#include "games/lists.hpp"

namespace estafette::last_gamble {
namespace {

enum class Fight { Bombardment, Charge, Attack, None };

Fight fight_in(const Order& order) {
    const auto is = [&](const auto&... forms) { return (order.is(forms) || ...); };
    if (is(form::bombard, form::bombard_with)) return Fight::Bombardment;
    if (is(form::charge)) return Fight::Charge;
    const bool attacks =
        is(form::attack, form::attack_with, form::attack_from, form::attack_from_two, form::attack_from_three);
    return attacks ? Fight::Attack : Fight::None;
}

Salvo salvo_in(const Board& board, Seat seat, const Order& order) {
    return salvo_at(board, seat, order.get<Place>(0), order.get<Piece>(1));
}

Charge charge_in(const Board& board, Seat seat, const Order& order) {
    return charge_at(board, seat, order.get<Place>(0), order.get<Place>(1));
}

// Each enemy hex, with those of the units that are next to it or, if they are guns, in range.
std::map<Place, std::vector<Piece>> units_by_target(const Board& board, Seat seat, const std::vector<Piece>& units) {
    std::map<Place, std::vector<Piece>> near;
    for (const Place target :
         units.empty() ? std::vector<Place>() : board.hexes_of(Edition::enemy_of(board.edition[seat].side))) {
        for (const Piece unit : units) {
            const int range = board.edition[unit].kind == Kind::Artillery ? board.numbers.gun_range + 1 : 1;
            if (board.country.distance(board.at(unit), target) <= range) near[target].push_back(unit);
        }
    }
    return near;
}

std::vector<Place> hexes_beside(const Board& board, Place target, const std::vector<Piece>& units) {
    std::vector<Place> hexes;
    for (const Piece unit : units) {
        const Place from = board.at(unit);
        if (board.country.distance(from, target) == 1) add_once(hexes, from);
    }
    return hexes;
}

void add_joint_attacks(Place target, const std::vector<Place>& hexes, Choices& orders) {
    for (const Place one : hexes) {
        orders.emplace_back(form::attack_from, target, one);
        orders.emplace_back(form::charge, target, one);
        for (const Place two : hexes) {
            if (two == one) continue;
            orders.emplace_back(form::attack_from_two, target, one, two);
            for (const Place three : hexes) {
                if (three != one && three != two) orders.emplace_back(form::attack_from_three, target, one, two, three);
            }
        }
    }
}

Choices legal_among(const Board& board, Seat seat, Choices orders) {
    std::erase_if(orders, [&](const Order& order) { return !why_not_fight(board, seat, order).empty(); });
    return orders;
}

// The hexes that the seat has still to attack.
std::vector<Place> attacks_owed(const Board& board, Seat seat) {
    std::vector<Place> owed;
    for (const auto& [target, units] : units_by_target(board, seat, fresh_units(board, seat))) {
        const Place place = target;
        if (std::ranges::any_of(units, [&](Piece unit) { return must_strike(board, unit, place); }))
            owed.push_back(place);
    }
    return owed;
}

std::string combat_text(const Board& board, Seat seat) {
    std::string text =
        fmt::format("{}. Your combat: bombardments first, then charges, then attacks.", time_and_weather(board));
    Words owed;
    for (const Place place : attacks_owed(board, seat)) owed.push_back(board.edition.pack[place].name);
    if (!owed.empty())
        text += fmt::format(" You must attack {}, and \"end\" makes those attacks for you.", listed(owed));
    return text;
}

}  // namespace

Battle battle_in(const Board& board, Seat seat, const Order& order) {
    std::vector<Place> named;
    for (int slot = 1; !order.is(form::attack_with) && order.get<Place>(slot); ++slot)
        named.push_back(order.get<Place>(slot));
    Battle battle = battle_for(board, seat, order.get<Place>(0), [&](Piece unit) {
        if (order.is(form::attack_with)) return unit == order.get<Piece>(1);
        return named.empty() || includes(named, board.at(unit));
    });
    const auto has_attacker = [&](Place place) {
        return std::ranges::any_of(battle.attackers, [&](Piece unit) { return board.at(unit) == place; });
    };
    return std::ranges::all_of(named, has_attacker) ? battle : Battle();
}

Choices combat_orders(const Board& board, Seat seat) {
    Choices orders{Order(form::end)};
    for (const auto& [target, units] : units_by_target(board, seat, fresh_units(board, seat))) {
        const auto is_gun = [&](Piece unit) { return board.edition[unit].kind == Kind::Artillery; };
        if (std::ranges::any_of(units, is_gun)) orders.emplace_back(form::bombard, target);
        const std::vector<Place> hexes = hexes_beside(board, target, units);
        if (!hexes.empty()) orders.emplace_back(form::attack, target);
        for (const Place from : hexes) {
            orders.emplace_back(form::charge, target, from);
            if (hexes.size() > 1) orders.emplace_back(form::attack_from, target, from);
        }
    }
    return legal_among(board, seat, std::move(orders));
}

Choices combat_orders_of(const Board& board, Seat seat, Piece unit) {
    if (board.edition[unit].seat != seat || !board.on_map(unit)) return {};
    Choices orders;
    for (const auto& [target, units] : units_by_target(board, seat, {unit})) {
        orders.emplace_back(form::bombard_with, target, unit);
        orders.emplace_back(form::attack_with, target, unit);
    }
    return legal_among(board, seat, std::move(orders));
}

Choices foreseeable_combat_orders(const Board& board, Seat seat) {
    std::vector<Piece> own = board.edition[seat].counters;
    std::erase_if(
        own, [&](Piece piece) { return board.is_dark() || !board.edition[piece].fights() || !board.on_map(piece); });
    Choices orders;
    for (const auto& [target, units] : units_by_target(board, seat, own)) {
        const std::vector<Place> hexes = hexes_beside(board, target, units);
        if (!hexes.empty()) orders.emplace_back(form::attack, target);
        add_joint_attacks(target, hexes, orders);
        for (const Piece unit : units) {
            if (board.country.distance(board.at(unit), target) == 1)
                orders.emplace_back(form::attack_with, target, unit);
            if (board.edition[unit].kind != Kind::Artillery) continue;
            orders.emplace_back(form::bombard, target);
            orders.emplace_back(form::bombard_with, target, unit);
        }
    }
    return orders;
}

Why why_not_fight(const Board& board, Seat seat, const Order& order) {
    if (order.is(form::end)) return {};
    const Fight fight = fight_in(order);
    if (fight == Fight::None) return "Movement is over, and this is your combat phase.";
    if (!is_target(board, board.edition[seat].side, order.get<Place>(0)))
        return "That hex has no enemy unit in sight that has yet to be attacked.";
    if (static_cast<int>(fight) < board.track(board.edition.combat_step))
        return "Bombardments come before charges, and charges before attacks.";
    if (fight == Fight::Bombardment) {
        return salvo_in(board, seat, order).guns.empty()
                   ? "No such artillery can fire on it. A gun must be in range and in sight, out of woods and enemy "
                     "zones, and a hex is bombarded once, never if it is woods or a chateau."
                   : "";
    }
    if (fight == Fight::Charge) {
        return charge_in(board, seat, order).horse.empty()
                   ? "A charge needs heavy cavalry at 1 to 4 or better, open and dry ground, a target without cavalry, "
                     "and an empty hex beyond it."
                   : "";
    }
    return battle_in(board, seat, order).attackers.empty()
               ? "No such unit of yours can attack it. It must be next to it and not have fought, with no unbridged "
                 "river between; and cavalry cannot attack through a roadblock."
               : "";
}

std::string odds_of(const Board& board, Seat seat, const Order& order) {
    const Fight fight = fight_in(order);
    if (fight == Fight::None || !why_not_fight(board, seat, order).empty()) return {};
    if (fight == Fight::Bombardment) return fmt::format("strength {}", salvo_in(board, seat, order).strength);
    if (fight == Fight::Charge) return board.edition.charge.heading(charge_in(board, seat, order).column);
    return odds_text(board, battle_in(board, seat, order));
}

void continue_combat(Game& game) {
    const Seat seat = game.acting();
    Question question{.seat = seat, .choices = combat_orders(game, seat), .abridged = true};
    if (question.choices.size() == 1) return game.go_to(Stage::Closing, seat);
    if (game.referee.records()) question.text = combat_text(game, seat);
    const Order order = game.ask(question);
    const Fight fight = fight_in(order);
    if (fight == Fight::None) return game.go_to(Stage::ForcedAttacks, seat);
    game.referee.set(game.edition.combat_step, static_cast<int>(fight));
    const auto target = order.get<Place>(0);
    if (fight == Fight::Bombardment) return bombard(game, seat, target, salvo_in(game, seat, order));
    if (fight == Fight::Charge) return charge(game, seat, target, charge_in(game, seat, order));
    attack(game, seat, battle_in(game, seat, order));
}

void force_attack(Game& game) {
    const Seat seat = game.acting();
    const std::vector<Place> owed = attacks_owed(game, seat);
    if (owed.empty()) return game.go_to(Stage::Closing, seat);
    const Place target = owed.front();
    attack(game, seat, battle_for(game, seat, target, [&](Piece unit) { return must_strike(game, unit, target); }));
}

}  // namespace estafette::last_gamble
