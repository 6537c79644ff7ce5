#include "games/war_and_peace/movement.hpp"

#include <algorithm>
#include <ranges>

#include "games/lists.hpp"
#include "games/war_and_peace/cards.hpp"
#include "games/war_and_peace/combat.hpp"
#include "games/war_and_peace/march.hpp"

namespace estafette::war_and_peace {
namespace {

// Takes on all the unmoved SP in its hex that it can, the best first.
void fill_column(const Board& board, Column& column) {
    const Edition& edition = board.edition;
    int room = edition.escort * static_cast<int>(column.leaders.size());
    for (const Troop troop : edition.troops[column.seat]) room -= edition[troop].alone ? 0 : column.troops[troop];
    for (const Troop troop : std::views::reverse(edition.troops[column.seat])) {
        const int spare = unmoved(board, troop, column.at) - column.troops[troop];
        const int taken = std::max(edition[troop].alone ? spare : std::min(spare, room), 0);
        column.troops[troop] += taken;
        room -= edition[troop].alone ? 0 : taken;
    }
}

Column whole_stack(const Board& board, Seat seat, Place place) {
    Column column{seat, place, board.leaders_at(seat, place)};
    std::erase_if(column.leaders, [&](Piece leader) { return !may_move(board, leader); });
    fill_column(board, column);
    return column;
}

Column selected(const Board& board, Seat seat, const Order& order) {
    if (order.is(form::select_all)) return whole_stack(board, seat, order.get<Place>(0));
    Column column{.seat = seat, .fills = order.is(form::select)};
    if (order.is(form::select_troops)) {
        column.at = order.get<Place>(2);
        column.troops[order.get<Troop>(1)] = order.get<int>(0);
        return column;
    }
    column.leaders = {order.get<Piece>(0)};
    column.at = board.table.place_of(column.leaders.front());
    if (column.fills) fill_column(board, column);
    return column;
}

bool is_selection(const Order& order) {
    return order.form->pattern.starts_with("select ");
}

// `marching` is a column whose troops have moved but are not yet marked.
void offer_selections(const Board& board, Seat seat, const Column* marching, Choices& choices) {
    std::vector<Place> led;
    for (const Piece leader : board.edition.leaders[seat]) {
        if (!may_move(board, leader)) continue;
        choices.emplace_back(form::select, leader);
        choices.emplace_back(form::select_alone, leader);
        led.push_back(board.table.place_of(leader));
    }
    for (const Place place : board.stacks(seat)) {
        bool any = includes(led, place);
        for (const Troop troop : board.edition.troops[seat]) {
            if (!board.edition[troop].alone) continue;
            const int busy = marching != nullptr && marching->at == place ? marching->troops[troop] : 0;
            for (int count = unmoved(board, troop, place) - busy; count > 0; --count) {
                choices.emplace_back(form::select_troops, count, troop, place);
                any = true;
            }
        }
        if (any) choices.emplace_back(form::select_all, place);
    }
}

void offer_changes(const Board& board, const Column& column, Choices& choices) {
    for (const Piece leader : board.leaders_at(column.seat, column.at)) {
        if (includes(column.leaders, leader)) {
            choices.emplace_back(form::drop_leader, leader);
        } else if (may_move(board, leader)) {
            choices.emplace_back(form::add_leader, leader);
        }
    }
    for (const Troop troop : board.edition.troops[column.seat]) {
        const int spare = unmoved(board, troop, column.at) - column.troops[troop];
        for (int count = 1; count <= spare; ++count) choices.emplace_back(form::add_troops, count, troop);
        for (int count = 1; count <= column.troops[troop]; ++count)
            choices.emplace_back(form::drop_troops, count, troop);
    }
}

void offer_marches(const Board& board, const Column& column, const Reach& reach, Choices& choices) {
    choices.reserve(2 * reach.paths().stops().size() + 100);
    for (const Paths::Stop& stop : reach.paths().stops().subspan(1)) {
        if (!reach.may_stop_in(stop.place)) continue;
        const bool forced = stop.spent > reach.allowance();
        choices.emplace_back(forced ? form::force_march : form::march, stop.place);
        const bool invests = board.is_blocked(column.seat, stop.place) && board.edition[stop.place].shelters > 0;
        if (!forced && !invests) choices.emplace_back(form::march_via, stop.place);
    }
}

void change_column(Game& game, Column& column, const Order& order) {
    if (order.is(form::add_leader)) {
        column.leaders.push_back(order.get<Piece>(0));
        if (column.fills && column.spent == 0) fill_column(game, column);
    } else if (order.is(form::drop_leader)) {
        std::erase(column.leaders, order.get<Piece>(0));
    } else if (order.is(form::add_troops)) {
        column.troops[order.get<Troop>(1)] += order.get<int>(0);
    } else {
        Column dropped{.seat = column.seat, .at = column.at, .spent = column.spent};
        dropped.troops[order.get<Troop>(1)] = order.get<int>(0);
        column.troops[order.get<Troop>(1)] -= order.get<int>(0);
        column.fills = false;
        halt(game, dropped);
    }
}

void offer_posts(const Board& board, Seat seat, Choices& choices) {
    const Edition& edition = board.edition;
    for (const Place place : board.stacks(seat)) {
        if (board.marker(edition.entrenched, place) != 0 || board.is_besieged(seat, place) ||
            !board.has_leader(seat, place))
            continue;
        const Strength troops = board.field_troops(seat, place);
        const auto is_fresh = [&](Troop troop) { return troops[troop] == unmoved(board, troop, place); };
        if (troops.total() > 0 && std::ranges::all_of(edition.troops[seat], is_fresh))
            choices.emplace_back(form::entrench, place);
    }
}

// A nation's forces in a box at sea land together, under its transport or else its first leader.
Column embarked(const Board& board, Piece flag) {
    const Officer& officer = board.edition[flag];
    Column column = board.stack_at(officer.seat, board.table.place_of(flag));
    const Nation power = board.terms[officer.nation].power;
    std::erase_if(column.leaders,
                  [&](Piece leader) { return board.terms[board.edition[leader].nation].power != power; });
    for (const Troop troop : board.edition.troops[officer.seat]) {
        if (board.terms[board.edition[troop].nation].power != power) column.troops[troop] = 0;
    }
    return column;
}

void offer_landings(const Board& board, Seat seat, Choices& choices) {
    if (board.stage() == Stage::Moving && board.track(board.edition.begun) != 0) return;
    for (const Piece piece : board.edition.officers.ids()) {
        const PlaceSet& shore = board.edition[board.table.place_of(piece)].shore;
        if (shore.empty() || board.edition[piece].seat != seat) continue;
        const Column column = embarked(board, piece);
        for (const Place beach : shore) {
            const bool invests = board.can_walk_up_to(column, beach);
            const bool open = !board.is_blocked(seat, beach) || invests;
            if (open && !Frontiers(board, column).bar(beach) && !board.has_rival(column, beach))
                choices.emplace_back(form::land, piece, beach);
        }
    }
}

void come_ashore(Game& game, Piece flag, Place beach) {
    Column column = embarked(game, flag);
    for (const Piece ship : game.edition.transports) {
        const bool own = game.terms[game.edition[ship].nation].power == game.terms[game.edition[flag].nation].power;
        if (own && game.table.place_of(ship) == column.at) game.shift(ship, beach);
    }
    game.referee.tell("{}: landed at {}.", game.told(column), beach);
    game.relocate(column, beach);
}

void dig_in(Game& game, Seat seat, Place place) {
    game.freeze(seat, place);
    game.referee.set(game.edition.entrenched, place, 1);
    game.referee.set(game.edition.fought, place, static_cast<int>(Fought::Yes));
    game.referee.tell("The force in {} entrenches.", place);
}

Order ask_of_column(Game& game, const Column& column, const Reach& reach) {
    Question question{
        .seat = column.seat, .choices = {Order(form::halt)}, .secret_choices = true, .about = {.place = column.at}};
    offer_marches(game, column, reach, question.choices);
    offer_changes(game, column, question.choices);
    offer_selections(game, column.seat, column.spent > 0 ? &column : nullptr, question.choices);
    if (!game.referee.records()) return game.referee.ask(question);
    question.text = is_fit_to_march(game, column)
                        ? game.referee.say("The column in {} is {}, with {} MP. Where does it march?", column.at,
                                           game.told(column), reach.allowance())
                        : game.referee.say("The column in {} is {}. It needs a leader for each {} SP on foot.",
                                           column.at, game.told(column), game.edition.escort);
    question.later = {Order(form::end), Order(form::end_movement)};
    offer_posts(game, column.seat, question.later);
    offer_combat(game, column.seat, question.later);
    return game.referee.ask(question);
}

void lead_column(Game& game, Column column) {
    while (true) {
        const Reach reach(game, column);
        const Order order = ask_of_column(game, column, reach);
        if (is_selection(order)) {
            halt(game, column);
            column = selected(game, column.seat, order);
        } else if (order.is(form::march) || order.is(form::march_via) || order.is(form::force_march)) {
            game.referee.set(game.edition.begun, 1);
            if (!march(game, column, reach, order.get<Place>(0)) || !order.is(form::march_via)) break;
        } else if (order.is(form::halt)) {
            break;
        } else {
            change_column(game, column, order);
        }
    }
    halt(game, column);
}

// A force that must return to supply, and that its player has not moved, goes as near to it as it can.
void recall(Game& game, Seat seat, Place place) {
    const auto is_astray = [&](Troop troop) {
        return game.terms[game.edition[troop].nation].recalled && unmoved(game, troop, place) > 0 &&
               !game.is_supplied(troop, place);
    };
    if (std::ranges::none_of(game.edition.troops[seat], is_astray)) return;
    Column column = whole_stack(game, seat, place);
    for (const Troop troop : game.edition.troops[seat])
        column.troops[troop] = is_astray(troop) ? column.troops[troop] : 0;
    std::erase_if(column.leaders, [&](Piece leader) { return !game.terms[game.edition[leader].nation].recalled; });
    if (column.troops.total() == 0) return;
    const Reach reach(game, column);
    Place best = place;
    for (const Paths::Stop& stop : reach.paths().stops()) {
        const bool open =
            stop.spent <= reach.allowance() && reach.may_stop_in(stop.place) && !game.is_blocked(seat, stop.place);
        if (open &&
            std::pair(reach.gap_at(stop.place), stop.spent) < std::pair(reach.gap_at(best), reach.cost_to(best)))
            best = stop.place;
    }
    if (best == place) return;
    game.referee.tell("The force in {} is out of supply, and must march toward it.", place);
    march(game, column, reach, best);
    halt(game, column);
}

}  // namespace

bool may_move(const Board& board, Piece leader) {
    const Edition& edition = board.edition;
    const Place place = board.table.place_of(leader);
    return edition[place].hex && board.marker(edition.spent, leader) < edition.leader_movement &&
           !board.is_besieged(edition[leader].seat, place) && !board.is_waiting(edition[leader].nation);
}

int unmoved(const Board& board, Troop troop, Place place) {
    const TroopKind& kind = board.edition[troop];
    const int here = board.table.troops(troop, place);
    if (here == 0 || kind.garrison || board.is_besieged(kind.seat, place)) return 0;
    return std::max(here - board.marker(kind.moved, place), 0);
}

void offer_movement(const Board& board, Seat seat, Choices& choices) {
    offer_selections(board, seat, nullptr, choices);
    offer_posts(board, seat, choices);
    offer_landings(board, seat, choices);
    offer_cards(board, seat, When::Moving, choices);
}

void give_movement_order(Game& game, const Order& order) {
    const Seat seat = game.acting();
    if (is_card_play(order)) return play_card(game, seat, {.when = When::Moving, .actor = seat}, order);
    if (order.is(form::land)) return come_ashore(game, order.get<Piece>(0), order.get<Place>(1));
    if (order.is(form::entrench)) return dig_in(game, seat, order.get<Place>(0));
    lead_column(game, selected(game, seat, order));
}

void begin_movement(Game& game) {
    const Seat seat = game.acting();
    game.set_stage(Stage::Moving);
    for (const Piece leader : game.edition.leaders[seat]) {
        if (game.marker(game.edition.mobilising, leader) != 0) game.freeze(seat, game.table.place_of(leader));
    }
    if (seat == french && game.track(game.edition.uprising) == game.month()) game.freeze(seat, game.terms.capital);
}

void end_movement(Game& game) {
    const Seat seat = game.acting();
    for (const Place place : game.stacks(seat)) recall(game, seat, place);
    for (const Place place : game.stacks(seat)) {
        for (const Troop troop : game.edition.troops[seat]) game.referee.set(game.edition[troop].moved, place, 0);
    }
    game.referee.clear(game.edition.spent);
    game.set_stage(Stage::Fighting);
}

}  // namespace estafette::war_and_peace
