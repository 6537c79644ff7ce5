#include "games/war_and_peace/combat.hpp"

#include <algorithm>

#include "games/war_and_peace/battle.hpp"
#include "games/war_and_peace/cards.hpp"
#include "games/war_and_peace/revolution.hpp"

namespace estafette::war_and_peace {
namespace {

void press_siege(Game& game, Seat seat, Place city) {
    const Edition& edition = game.edition;
    const Seat garrison = enemy_of(seat);
    if (game.sp(seat, city) < game.sp(garrison, city))
        return game.referee.tell("The besiegers of {} are fewer than its garrison, and make no progress.", city);
    if (!game.is_supplied(game.commonest(seat, game.field_troops(seat, city)), city))
        return game.referee.tell("The besiegers of {} are out of supply, and make no progress.", city);
    const int value = std::clamp(game.marker(edition.siege, city), 1, edition.longest_siege);
    const int die = roll(game, {.seat = seat,
                                .purpose = game.referee.say("the siege of {}, needing {} or less", city, value),
                                .occasion = &cue::siege,
                                .place = city,
                                .worth = [value](int total) { return total <= value ? 1 : 0; }});
    if (die > value) {
        game.referee.set(edition.siege, city, std::min(value + 1, edition.longest_siege));
        return game.referee.tell("{} holds out. The siege now has a value of {}.", city,
                                 game.marker(edition.siege, city));
    }
    const std::vector<Piece> answerable = game.leaders_at(garrison, city);
    const Strength lost = troops_of(game, battle_for(game, seat, city, city), garrison);
    game.referee.tell(Topic::Combat, "{} surrenders, and {} loses {}.", city, garrison, game.told(garrison, lost));
    game.bury(garrison, lost, {&city, 1});
    game.settle(city);
    if (garrison == french) test_loyalty(game, answerable);
}

}  // namespace

bool is_in_contact(const Board& board, Seat seat) {
    return !board.in_truce(seat) && std::ranges::any_of(board.stacks(seat), [&](Place place) {
        return board.is_contested(place) || std::ranges::any_of(board.edition.grid.neighbours(place), [&](Place next) {
                   return next && board.sp(enemy_of(seat), next) > 0;
               });
    });
}

std::string_view bar_to_attack(const Board& board, Seat seat, Place from, Place target) {
    const auto fought = static_cast<Fought>(board.marker(board.edition.fought, from));
    if (board.in_truce(seat)) return "You may not attack in the first month.";
    if (!board.edition[from].hex || board.field_sp(seat, from) == 0) return "You have no force there that can attack.";
    if (board.sp(enemy_of(seat), target) == 0) return "There is no enemy force there.";
    if (board.is_impregnable(target)) return guarded_by_sea;
    if (from != target && !board.edition.grid.adjacent(from, target)) return "A force attacks only a hex next to it.";
    if (fought == Fought::Yes || (fought == Fought::MayAssault && from != target))
        return "That force has already fought or entrenched in this turn.";
    if (from != target && board.is_besieged(seat, from)) return "A besieged force can only sally.";
    if (from != target && board.besieges(seat, target))
        return "You besiege that city already. The besiegers may assault it.";
    if (from == target && board.besieges(seat, target) && board.edition[target].major &&
        board.marker(board.edition.siege, target) < board.edition.breach)
        return "The siege has not yet breached the walls of that major city.";
    if (from != target && board.is_shut_in(enemy_of(seat), target))
        return board.can_invest(board.stack_at(seat, from), target) ? "" : too_weak_to_invest;
    // Only supply, and ground or walls, can worsen the odds.
    if (2 * std::max(board.edition.walls, 2) * board.sp(enemy_of(seat), target) <
        board.edition.overwhelming * board.field_sp(seat, from))
        return {};
    const Odds odds = odds_of(board, battle_for(board, seat, from, target));
    return odds.overwhelming && odds.larger != seat ? "At those odds your force would simply be destroyed." : "";
}

std::optional<std::pair<Place, Place>> hexes_of_attack(const Board& board, const Order& order) {
    const auto target = order.get<Place>(0);
    if (order.is(form::assault) || order.is(form::sally)) return std::pair(target, target);
    if (order.slots[1] == Order::open_slot) return std::nullopt;
    if (order.is(form::attack)) return std::pair(order.get<Place>(1), target);
    if (order.is(form::attack_with)) return std::pair(board.table.place_of(order.get<Piece>(1)), target);
    return std::nullopt;
}

void offer_combat(const Board& board, Seat seat, Choices& choices) {
    for (const Place from : board.stacks(seat)) {
        if (board.is_contested(from) && bar_to_attack(board, seat, from, from).empty())
            choices.emplace_back(board.besieges(seat, from) ? form::assault : form::sally, from);
        for (const Place target : board.edition.grid.neighbours(from)) {
            if (!target || board.sp(enemy_of(seat), target) == 0 || !bar_to_attack(board, seat, from, target).empty())
                continue;
            choices.emplace_back(form::attack, target, from);
            for (const Piece leader : board.leaders_at(seat, from)) {
                if (board.marker(board.edition.mobilising, leader) == 0)
                    choices.emplace_back(form::attack_with, target, leader);
            }
        }
    }
    offer_cards(board, seat, When::Fighting, choices);
}

void give_combat_order(Game& game, const Order& order) {
    const Seat seat = game.acting();
    if (is_card_play(order)) return play_card(game, seat, {.when = When::Fighting, .actor = seat}, order);
    const auto [from, target] = hexes_of_attack(game, order).value();
    game.referee.set(game.edition.begun, 1);
    fight(game, battle_for(game, seat, from, target));
}

void press_sieges(Game& game, Seat seat) {
    for (const Place city : game.stacks(seat)) {
        if (game.besieges(seat, city)) press_siege(game, seat, city);
    }
}

}  // namespace estafette::war_and_peace
