// Moving an army, an army group or loose soldiers to the next duchy, and all that may meet them there.
#include "games/wellington/battle.hpp"
#include "games/wellington/fatigue.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/losses.hpp"
#include "games/wellington/orders/action.hpp"
#include "games/wellington/reactions.hpp"

namespace estafette::wellington {
namespace {

// An order's leaders are its first slots, and its destination the next.
int leaders_in(const Order& order) {
    if (order.is(form::move_soldiers)) return 0;
    if (order.is(form::move_three)) return 3;
    return order.is(form::move_two) ? 2 : 1;
}

Place origin_of(const Board& board, const Order& order) {
    return order.is(form::move_soldiers) ? order.get<Place>(1) : board.place_of(order.get<Piece>(0));
}

Place destination_of(const Order& order) {
    return order.get<Place>(order.is(form::move_soldiers) ? 2 : leaders_in(order));
}

// 1 CP for each army, or for each infantry or cavalry piece that has no leader.
int cost_of_march(const Board& board, const Order& order) {
    if (order.is(form::move_soldiers))
        return (order.get<int>(0) + board.edition.loose_soldiers - 1) / board.edition.loose_soldiers;
    int cost = 0;
    for (int i = 0; i < leaders_in(order); ++i)
        cost += 1 - board.table.marker(board.edition.free_cp, order.get<Piece>(i));
    return cost;
}

void propose_groups(const Turn& turn, Piece leader, Place to, const std::vector<Piece>& juniors, Choices& choices) {
    for (auto second = juniors.begin(); second != juniors.end(); ++second) {
        choices.emplace_back(form::move_two, leader, *second, to);
        for (auto third = second + 1; third != juniors.end(); ++third)
            choices.emplace_back(form::move_three, leader, *second, *third, to);
    }
    for (int count = 0; count <= turn.board.following_of(leader); ++count)
        choices.emplace_back(form::move_with, leader, to, count);
}

void propose_marches(const Turn& turn, Choices& choices) {
    const Board& board = turn.board;
    for (const Piece leader : board.edition[turn.power].leaders) {
        if (board.cp() + board.table.marker(board.edition.free_cp, leader) == 0 || object_to_leader(turn, leader))
            continue;
        std::vector<Piece> juniors = board.force_at(board.side_of(leader), board.place_of(leader)).leaders;
        std::erase_if(juniors, [&](Piece other) { return !board.outranks(leader, other); });
        const std::vector<Road>& roads = board.edition[board.place_of(leader)].roads;
        for (const Road& road : roads) choices.emplace_back(form::move, leader, road.to);
        for (const Road& road : roads) propose_groups(turn, leader, road.to, juniors, choices);
    }
    if (board.cp() == 0) return;
    for (const Place from : board.edition.map) {
        for (int count = 1; count <= board.ready_soldiers(turn.power, from); ++count) {
            for (const Road& road : board.edition[from].roads)
                choices.emplace_back(form::move_soldiers, count, from, road.to);
        }
    }
}

// The senior leader commands a group, and it moves in his Power's impulse.
Objection object_to_group(const Turn& turn, const Order& order) {
    const Board& board = turn.board;
    const auto commander = order.get<Piece>(0);
    for (int i = 1; i < leaders_in(order); ++i) {
        const auto junior = order.get<Piece>(i);
        const std::array<std::string_view, 3> names{board.name(commander), board.name(junior)};
        if (junior == commander || junior == order.get<Piece>(i - 1)) return {"{1} is named twice.", names};
        if (board.place_of(junior) != board.place_of(commander)) return {"{1} is not with {0}.", names};
        if (const Objection objection = object_to_leader({board, turn.events, board.edition[junior].power}, junior))
            return objection;
        if (board.outranks(junior, commander) && board.edition[junior].power != turn.power) {
            return {"{1} is senior to {0}, and the two move together only in his Power's impulse.", names};
        }
    }
    return {};
}

Objection object_to_march(const Turn& turn, const Order& order) {
    const Board& board = turn.board;
    const Place from = origin_of(board, order);
    const Place to = destination_of(order);
    const bool led = leaders_in(order) > 0;
    Objection objection =
        led ? object_to_leader(turn, order.get<Piece>(0)) : object_to_soldiers(turn, order.get<int>(0), from);
    if (!objection) objection = object_to_group(turn, order);
    if (!objection && order.is(form::move_with))
        objection = object_to_following(turn, order.get<Piece>(0), order.get<int>(2));
    if (objection) return objection;

    const std::array names{led ? board.name(order.get<Piece>(0)) : "Soldiers", board.name(to), board.name(from)};
    const Road* road = board.road(from, to);
    if (from == to) return {"That would leave them in {1}, where they are.", names};
    if (road == nullptr)
        return {"{0} cannot reach {1} from {2} in one move. Name the duchies between with \"via\".", names};
    if (board.is_blocked(*road)) return {"The way from {2} to {1} is blocked.", names};
    return object_to_cost(turn, cost_of_march(board, order));
}

Formation column_of(const Board& board, Seat power, const Order& order) {
    if (order.is(form::move_soldiers)) {
        Formation soldiers{power, order.get<Place>(1)};
        soldiers.strength[power] = order.get<int>(0);
        return soldiers;
    }
    std::vector<Piece> leaders(leaders_in(order));
    for (int i = 0; i < leaders_in(order); ++i) leaders[i] = order.get<Piece>(i);
    Formation army = board.army_of(std::move(leaders));
    if (order.is(form::move_with)) army.strength[power] = order.get<int>(2);
    return army;
}

void march(Game& game, Seat power, const Order& order) {
    const Side side = game.side_of(power);
    Formation column = column_of(game, power, order);
    const Place from = column.at;
    const Road& road = *game.road(from, destination_of(order));
    respond(game, {.when = When::Marching, .first = power, .formation = &column, .road = &road},
            game.referee.say("{} {} about to march from {} to {}.", game.told(column), Game::verb(column, "is", "are"),
                             from, road.to));
    if (origin_of(game, order) != from) return game.referee.tell("The march is called off, at no cost.");
    if (const Objection objection = object_to_march({game, game.events, power}, order)) {
        return game.referee.tell("The march is called off, at no cost. {}", objection.text());
    }

    column = column_of(game, power, order);
    game.spend(cost_of_march(game, order));
    for (const Piece leader : column.leaders) game.referee.set(game.edition.free_cp, leader, 0);
    game.referee.tell("{} {} from {} to {}.", game.told(column), Game::verb(column, "marches", "march"), from, road.to);
    const int marched = advance(game, column, road.to, 1);
    if (game.is_hard_pass(side, from, road)) suffer_attrition(game, column, "after crossing a pass");
    if (!game.controls(side, from) && !game.controls(side, road.to))
        suffer_attrition(game, column, "from ambush in enemy country");
    if (marched >= game.edition.forced_march) suffer_attrition(game, column, "after a forced march");
    if (column.empty()) return;

    const bool garrisoned = game.has_enemy(side, road.to);
    const bool intercepted = offer_interceptions(game, game.enemy_of(side), road.to);
    const Ending ending = engage(game, {side, road.to, from, garrisoned, intercepted});
    if (ending == Ending::Unopposed && game.is_enemy_fortress(side, road.to)) game.halt(column);
}

}  // namespace

Action march_action() {
    return {{&form::move, &form::move_with, &form::move_two, &form::move_three, &form::move_soldiers},
            {Stage::Impulse},
            propose_marches,
            object_to_march,
            march};
}

}  // namespace estafette::wellington
