#include "games/war_and_peace/withdrawal.hpp"

#include <algorithm>

#include "games/war_and_peace/battle.hpp"
#include "games/war_and_peace/cards.hpp"

namespace estafette::war_and_peace {
namespace {

// The column's troops that would be gone for good if it fell back to a hex.
Strength stranded_at(const Board& board, const Column& column, Place place) {
    Strength stranded;
    for (const Troop troop : board.edition.troops[column.seat]) {
        const Nation nation = board.edition[troop].nation;
        if (column.troops[troop] > 0 && board.terms[nation].brittle && !board.supply_reaches(nation, place))
            stranded[troop] = column.troops[troop];
    }
    return stranded;
}

// Drops the ways that fail the test, unless all do.
template <class Test>
void narrow_to(std::vector<Place>& ways, const Test& test) {
    if (std::ranges::any_of(ways, test)) std::erase_if(ways, [&](Place way) { return !test(way); });
}

bool is_painless(const Board& board, const Column& column, Place way) {
    return !board.has_rival(column, way) && !board.would_stray(column, way) &&
           stranded_at(board, column, way).total() == 0;
}

void surrender(Game& game, Seat seat, Place place) {
    const Strength troops = game.field_troops(seat, place);
    game.referee.tell("The force in {} has no way out, and {} loses {}.", place, seat, game.told(seat, troops));
    game.bury(seat, troops, {&place, 1});
    game.settle(place);
}

void fall_back(Game& game, Seat seat, Place from, Place to, bool makes_room) {
    Column column = game.stack_at(seat, from);
    const Strength stranded = stranded_at(game, column, to);
    Column rivals = game.stack_at(seat, to);
    const bool crowded =
        makes_room && game.has_rival(column, to) && rivals.troops.total() + std::ssize(rivals.leaders) > 0;
    for (const Troop troop : game.edition.troops[seat]) {
        game.shift(troop, stranded[troop], from, game.edition.out_of_play);
        column.troops[troop] -= stranded[troop];
    }
    if (stranded.total() > 0) game.referee.tell("Cut off from supply, {} leave the war.", game.told(seat, stranded));
    if (crowded) {
        std::vector<Place> ways = ways_back(game, seat, to);
        std::erase(ways, from);
        game.referee.tell("The force in {} must make way for its ally.", to);
        if (ways.empty()) {
            surrender(game, seat, to);
        } else {
            fall_back(game, seat, to,
                      std::ranges::max(ways, {}, [&](Place way) { return safety_of(game, seat, to, way); }), false);
        }
    }
    game.referee.tell(Topic::Retreat, "{}: withdrawn from {} to {}.", game.told(column), from, to);
    game.relocate(column, to);
}

// None if there is no way out.
std::optional<Order> choose_way(Game& game, Seat seat, Place from, const std::vector<Place>& ways, bool may_shelter,
                                const Situation& about) {
    Choices choices;
    if (may_shelter) choices.emplace_back(form::shelter);
    for (const Place way : ways) choices.emplace_back(form::retreat, way);
    if (choices.empty()) return std::nullopt;
    // Only a major city is worth being shut up in.
    const bool shelters = may_shelter && (ways.empty() || game.edition[from].major);
    const Order usual = shelters ? choices.front() : Order(form::retreat, std::ranges::max(ways, {}, [&](Place way) {
                                                               return safety_of(game, seat, from, way);
                                                           }));
    return game.settle_by_default(seat,
                                  game.referee.say("Your force must leave the field at {}. Where does it go?", from),
                                  choices, about, usual);
}

void pursue(Game& game, Battle& battle, Seat seat) {
    const Seat enemy = enemy_of(seat);
    if (game.cavalry_in(enemy, troops_of(game, battle, enemy)) > game.cavalry_in(seat, troops_of(game, battle, seat))) {
        game.referee.tell("{} has more cavalry, and pursues.", enemy);
        suffer(game, battle, seat, 1);
    }
    respond(game, {.when = When::Withdrawal, .actor = seat, .place = battle.field(), .battle = &battle});
}

}  // namespace

std::vector<Place> ways_back(const Board& board, Seat seat, Place from) {
    const Column column = board.stack_at(seat, from);
    const Frontiers frontiers(board, column);
    std::vector<Place> ways = board.neighbours(from);
    std::erase_if(ways, [&](Place way) { return board.is_blocked(seat, way) || frontiers.bar(way); });
    narrow_to(ways, [&](Place way) { return stranded_at(board, column, way).total() == 0; });
    narrow_to(ways, [&](Place way) { return !board.has_rival(column, way); });
    return ways;
}

bool can_choose_to_withdraw(const Board& board, Seat seat, Place from) {
    const Column column = board.stack_at(seat, from);
    return board.can_shelter(seat, from) || std::ranges::any_of(ways_back(board, seat, from), [&](Place way) {
               return is_painless(board, column, way);
           });
}

int safety_of(const Board& board, Seat seat, Place from, Place to) {
    const Nation bulk = board.edition[board.commonest(seat, board.field_troops(seat, from))].nation;
    int threat = 0;
    for (const Place next : board.neighbours(to)) threat += board.sp(enemy_of(seat), next);
    const int ground = (board.edition[to].doubles ? 3 : 0) + (board.holds(seat, to) ? 4 : 0);
    return (board.supply_reaches(bulk, to) ? 20 : 0) + 2 * std::min(board.sp(seat, to), 8) + ground -
           std::min(threat, 15);
}

bool withdraw(Game& game, Battle& battle, Seat seat, bool forced) {
    const Place from = battle.of(seat).at;
    std::vector<Place> ways = ways_back(game, seat, from);
    const bool may_shelter = game.can_shelter(seat, from);
    const Column column = game.stack_at(seat, from);
    if (!forced || may_shelter) std::erase_if(ways, [&](Place way) { return !is_painless(game, column, way); });
    const std::optional<Order> way =
        choose_way(game, seat, from, ways, may_shelter, situation_for(game, battle, seat, cue::retreat));
    if (!way) {
        battle.of(seat).lost += game.field_sp(seat, from);
        surrender(game, seat, from);
        return false;
    }
    if (way->is(form::shelter)) {
        game.referee.tell("The force in {} withdraws into the city.", from);
        return true;
    }
    pursue(game, battle, seat);
    if (game.field_sp(seat, from) > 0 || game.has_leader(seat, from))
        fall_back(game, seat, from, way->get<Place>(0), true);
    return false;
}

void drive_out(Game& game, Seat seat, Place place) {
    const std::optional<Order> way =
        choose_way(game, seat, place, ways_back(game, seat, place), false, game.situation(cue::retreat, place));
    if (way) return fall_back(game, seat, place, way->get<Place>(0), true);
    surrender(game, seat, place);
}

}  // namespace estafette::war_and_peace
