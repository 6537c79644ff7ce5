#include <algorithm>

#include "games/lists.hpp"
#include "games/war_and_peace/advice.hpp"
#include "games/war_and_peace/arrivals.hpp"
#include "games/war_and_peace/cards.hpp"
#include "games/war_and_peace/combat.hpp"
#include "games/war_and_peace/movement.hpp"
#include "games/wording.hpp"

namespace estafette::war_and_peace {
namespace {

// None for an order that belongs to no one phase.
std::optional<Stage> stage_of(const Order& order) {
    if (is_one_of(order, {&form::place_troops, &form::place_leader, &form::mobilise, &form::end_reinforcements}))
        return Stage::Reinforcing;
    if (is_one_of(order, {&form::attack, &form::attack_with, &form::assault, &form::sally})) return Stage::Fighting;
    if (order.is(form::end) || !includes(form::moves(), order.form)) return std::nullopt;
    return Stage::Moving;
}

std::string against_leader(const Board& board, Seat seat, Piece leader) {
    const Edition& edition = board.edition;
    const std::string& name = board.name(leader);
    const Place place = board.table.place_of(leader);
    if (edition[leader].seat != seat) return name + " is not yours.";
    if (!edition[place].shore.empty()) return fmt::format("{} is at sea, and must first land.", name);
    if (!edition[place].hex) return fmt::format("{} is not on the map.", name);
    if (edition[leader].transport) return "A transport does not march.";
    if (board.is_besieged(seat, place)) return fmt::format("{} is besieged in {}.", name, board.name(place));
    if (board.is_waiting(edition[leader].nation)) return name + " may not move until his country enters the war.";
    if (board.marker(edition.mobilising, leader) != 0) return name + " is mobilising this month.";
    return may_move(board, leader) ? "" : name + " has no movement points left.";
}

std::string against_march(const Board& board, Seat seat, Place place) {
    const std::string& name = board.name(place);
    if (!board.edition[place].hex) return name + " is not on the map.";
    if (board.is_neutral(place)) return name + " is in neutral territory.";
    if (board.in_truce(seat) && board.terms.truce.has(place))
        return fmt::format("You may not enter {} in the first month.", name);
    if (seat == french && board.is_impregnable(place)) return std::string(guarded_by_sea);
    if (board.is_blocked(seat, place) && !board.is_shut_in(enemy_of(seat), place))
        return fmt::format("The enemy holds {}. Unless you can overrun it, march next to it and attack.", name);
    if (board.is_blocked(seat, place))
        return fmt::format("No selected column can reach {} that way. {}", name, too_weak_to_invest);
    bool tethered = false;
    for (const Nation nation : board.terms.nations.ids())
        tethered = tethered || (board.edition.nation_seats[nation] == seat && board.terms[nation].tethered);
    return fmt::format(
        "No selected column can reach {} that way. It may need a forced march, or the way may be barred{}.", name,
        tethered ? " or lead out of supply" : "");
}

std::string against_attack(const Board& board, Seat seat, const Order& order) {
    const auto target = order.get<Place>(0);
    if (!target) return {};
    if (order.is(form::assault) && !board.besieges(seat, target))
        return fmt::format("You do not besiege {}.", board.name(target));
    if (order.is(form::sally) && !board.is_besieged(seat, target))
        return fmt::format("You are not besieged in {}.", board.name(target));
    if (const auto hexes = hexes_of_attack(board, order)) {
        if (!is_one_of(order, {&form::assault, &form::sally}) && hexes->first == target && board.is_contested(target))
            return "Within a siege, the order is to assault or to sally.";
        return std::string(bar_to_attack(board, seat, hexes->first, target));
    }
    if (board.sp(enemy_of(seat), target) == 0) return fmt::format("There is no enemy force in {}.", board.name(target));
    if (board.is_impregnable(target)) return std::string(guarded_by_sea);
    const auto can = [&](Place from) { return bar_to_attack(board, seat, from, target).empty(); };
    if (std::ranges::any_of(board.neighbours(target), can)) return {};
    return fmt::format("No force of yours next to {} can attack it.", board.name(target));
}

std::string against_card(const Board& board, Card card) {
    const CardRule* rule = card ? rule_of(board.edition.pack, card) : nullptr;
    if (rule == nullptr) return {};
    const bool responds = std::ranges::any_of(rule->moments, [](When when) { return when >= When::ForcedMarch; });
    return fmt::format(
        "{} cannot be played so now. {}{}", board.name(card), board.edition.pack[card].text,
        responds ? " You are asked when its moment comes, or can write it after the order that brings that on." : "");
}

std::string against_movement(const Board& board, Seat seat, const Order& order) {
    if (order.slots[0] == Order::open_slot) return {};
    if (is_one_of(order, {&form::select, &form::select_alone, &form::add_leader})) {
        const std::string reason = against_leader(board, seat, order.get<Piece>(0));
        return reason.empty() && order.is(form::add_leader)
                   ? board.name(order.get<Piece>(0)) + " is not in the column's hex."
                   : reason;
    }
    if (is_one_of(order, {&form::march, &form::march_via, &form::force_march}))
        return against_march(board, seat, order.get<Place>(0));
    if (is_one_of(order, {&form::select_all, &form::select_troops}))
        return "Nothing of that kind there can move by itself. Infantry and militia need a leader, and each SP moves "
               "once a turn.";
    if (order.is(form::add_troops))
        return "There are not so many SP of one such kind in the hex that have yet to move. Name each kind.";
    if (order.is(form::drop_troops)) return "The column does not have so many SP of one such kind.";
    if (order.is(form::entrench)) return "To entrench, a force needs a leader, and none of its SP may have moved.";
    return order.is(form::land) ? "Forces land before any march, on a shore of their own box that no enemy army holds."
                                : "";
}

}  // namespace

std::string objection_to(const Board& board, Seat seat, const Order& order) {
    if (is_card_play(order)) return against_card(board, order.get<Card>(0));
    if (board.stage() == Stage::Agreeing) return "The players must first agree what you are asked.";
    const std::optional<Stage> stage = stage_of(order);
    const Stage now = board.stage() == Stage::Deploying ? Stage::Reinforcing : board.stage();
    constexpr std::string_view sequence = "A turn's orders go in this order: reinforcements, moves, attacks, \"end\".";
    if (!stage) return order.is(form::end) ? std::string(sequence) : "";
    if (*stage < now) return fmt::format("That phase is over. {}", sequence);
    std::string reason;
    if (*stage == Stage::Fighting) reason = against_attack(board, seat, order);
    if (*stage == Stage::Moving && (now == Stage::Moving || order.is(form::select)))
        reason = against_movement(board, seat, order);
    if (order.is(form::mobilise)) return "Only a Polish leader in an unbesieged Polish city can mobilise, once a turn.";
    if (*stage == Stage::Reinforcing)
        return arrivals_text(board).empty()
                   ? "You have nothing to place."
                   : "That is not due, or may not go there. You have to place: " + arrivals_text(board) + ".";
    return reason.empty() && *stage > now ? std::string(sequence) : reason;
}

std::string odds_of_order(const Board& board, Seat seat, const Order& order) {
    const auto hexes = hexes_of_attack(board, order);
    if (!hexes) return {};
    const auto [from, target] = *hexes;
    if (from != target && board.is_shut_in(enemy_of(seat), target)) return "it stays behind its walls";
    const Odds odds = odds_of(board, battle_for(board, seat, from, target));
    if (odds.overwhelming) return odds_text(board, odds, seat);
    return fmt::format("{}, dice {:+}", odds_text(board, odds, seat),
                       (odds.larger == seat ? 1 : -1) * odds.modifier.total());
}

}  // namespace estafette::war_and_peace
