// Moving an army, an army group or loose soldiers to the next duchy, and all that may meet them there.
#include "games/lists.hpp"
#include "games/wellington/battle.hpp"
#include "games/wellington/cards/windows.hpp"
#include "games/wellington/fatigue.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/interception.hpp"
#include "games/wellington/orders/action.hpp"

namespace estafette::wellington {
namespace {

constexpr int headless_command = 4;

// A card under which a march is free, and tires nobody.
enum class Licence { None, Turning, Damnation };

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

// Soult keeps to friendly duchies in which he cannot be intercepted, and leaves behind nothing that he has gathered.
bool keeps_to_damnation(const Board& board, const Order& order) {
    const Marker marker = board.edition.damnation;
    const auto soult = order.get<Piece>(0);
    const Side side = board.side_of(soult);
    const Place to = destination_of(order);
    const Formation column = column_of(board, board.edition[soult].power, order);
    for (const Piece leader : board.edition.leaders.ids()) {
        if (board.table.marker(marker, leader) < 0 && !includes(column.leaders, leader)) return false;
    }
    return column.strength.total() >= board.table.marker(marker, soult) - 1 && board.is_safe(side, to) &&
           !could_intercept(board, board.enemy_of(side), to);
}

Licence licence_of(const Board& board, const Order& order) {
    if (leaders_in(order) == 0) return Licence::None;
    const auto commander = order.get<Piece>(0);
    if (leaders_in(order) == 1 && board.table.marker(board.edition.turning, commander) > 0) return Licence::Turning;
    const bool damned = board.table.marker(board.edition.damnation, commander) > 0 && keeps_to_damnation(board, order);
    return damned ? Licence::Damnation : Licence::None;
}

int cost_for_soldiers(const Board& board, Seat power, int count, Place from) {
    const Edition& edition = board.edition;
    const bool headless = board.table.count(edition.headless) > 0 && board.is_headless_army(power, from);
    const bool harassed =
        board.table.count(edition.harassed.on_soldiers) > 0 && board.carries({power, from}, edition.harassed);
    const int room = headless ? headless_command : edition.loose_soldiers;
    return (count + room - 1) / room + (harassed ? 1 : 0);
}

// 1 CP for each army, or for each infantry or cavalry piece that has no leader.
int cost_of_march(const Board& board, Seat power, const Order& order) {
    const Edition& edition = board.edition;
    if (order.is(form::move_soldiers)) return cost_for_soldiers(board, power, order.get<int>(0), order.get<Place>(1));
    int cost = 0;
    int free = 0;
    int harassed = 0;
    for (int i = 0; i < leaders_in(order); ++i) {
        const auto leader = order.get<Piece>(i);
        cost += board.table.marker(edition.scum, leader) != 0 ? 2 : 1;
        free += board.table.marker(edition.free_cp, leader);
        harassed |= board.table.marker(edition.harassed.on_leader, leader);
    }
    return harassed + (licence_of(board, order) == Licence::None ? cost - free : 0);
}

bool may_march_free(const Board& board, Piece leader) {
    const auto has = [&](Marker marker) { return board.table.marker(marker, leader) > 0; };
    return has(board.edition.free_cp) || has(board.edition.turning) || has(board.edition.damnation);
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
        if (!board.will_serve(junior, commander))
            return {"{1}'s Power is insulted, and he will not serve under {0}.", names};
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
    if (!objection) objection = object_to_leaving(turn, from);
    if (objection) return objection;

    const std::array names{led ? board.name(order.get<Piece>(0)) : "Soldiers", board.name(to), board.name(from)};
    const Road* road = board.road(from, to);
    if (from == to) return {"That would leave them in {1}, where they are.", names};
    if (road == nullptr)
        return {"{0} cannot reach {1} from {2} in one move. Name the duchies between with \"via\".", names};
    if (board.is_blocked(*road)) return {"The way from {2} to {1} is blocked.", names};
    return object_to_cost(turn, cost_of_march(board, turn.power, order));
}

// Only under the Duke of Damnation does a march's cost depend on how many go.
void propose_army_marches(const Turn& turn, Piece leader, Choices& choices) {
    const Board& board = turn.board;
    const Place from = board.place_of(leader);
    std::vector<Piece> juniors;
    for (const Piece other : board.table.pieces_at(from)) {
        if (board.side_of(other) == board.side_of(leader) && board.outranks(leader, other)) juniors.push_back(other);
    }
    std::ranges::sort(juniors, [&](Piece one, Piece other) { return board.outranks(one, other); });
    const std::vector<Road>& roads = board.edition[from].roads;
    std::size_t next_open = choices.size();
    for (const Road& road : roads) propose(turn, object_to_march, Order(form::move, leader, road.to), choices);
    const std::size_t last_open = choices.size();
    const bool damned = board.table.marker(board.edition.damnation, leader) > 0;
    const int following = board.following_of(leader);
    for (const Road& road : roads) {
        for (auto second = juniors.begin(); second != juniors.end(); ++second) {
            propose(turn, object_to_march, Order(form::move_two, leader, *second, road.to), choices);
            for (auto third = second + 1; third != juniors.end(); ++third)
                propose(turn, object_to_march, Order(form::move_three, leader, *second, *third, road.to), choices);
        }
        const bool open = next_open < last_open && destination_of(choices[next_open]) == road.to;
        if (open) ++next_open;
        for (int count = 0; count <= following && (open || damned); ++count) {
            const Order order(form::move_with, leader, road.to, count);
            if (!damned || !object_to_march(turn, order)) choices.push_back(order);
        }
    }
}

// What soldiers pay does not depend on the road.
void propose_soldier_marches(const Turn& turn, Place from, Choices& choices) {
    const Board& board = turn.board;
    if (object_to_leaving(turn, from)) return;
    const int ready = board.ready_soldiers(turn.power, from);
    const int cp = board.cp();
    const bool all_open = board.table.count(board.edition.blocked) == 0;
    const std::vector<Road>& roads = board.edition[from].roads;
    for (int count = 1; count <= ready && cost_for_soldiers(board, turn.power, count, from) <= cp; ++count) {
        for (const Road& road : roads) {
            if (all_open || !board.is_blocked(road)) choices.emplace_back(form::move_soldiers, count, from, road.to);
        }
    }
}

void propose_marches(const Turn& turn, Choices& choices) {
    const Board& board = turn.board;
    for (const Piece leader : board.edition[turn.power].leaders) {
        if ((board.cp() > 0 || may_march_free(board, leader)) && !object_to_leader(turn, leader))
            propose_army_marches(turn, leader, choices);
    }
    if (board.cp() == 0) return;
    board.for_each_garrison(turn.power, [&](Place from) { propose_soldier_marches(turn, from, choices); });
}

// Responses may have thinned the column, or left it unable to go.
bool still_marches(Game& game, Seat power, Order& order, const Movement& movement) {
    const Formation& column = movement.formation;
    if (column.empty() || std::ssize(column.leaders) != leaders_in(order)) {
        game.referee.tell("The march is called off, at no cost.");
        return false;
    }
    if (order.is(form::move_soldiers))
        order = Order(form::move_soldiers, column.strength[power], column.at, movement.to);
    if (order.is(form::move_with)) {
        const int following = std::min(column.strength[power], game.following_of(column.commander()));
        order = Order(form::move_with, column.commander(), movement.to, following);
    }
    const Objection objection = object_to_march({game, game.events, power}, order);
    if (objection) game.referee.tell("The march is called off, at no cost. {}", objection.text());
    return !objection;
}

// Soult's own rating limits the whole column. Soldiers who came with him keep their places, and then his own go first.
void fit_to_command(const Board& board, Formation& column) {
    const Edition& edition = board.edition;
    const Seat partner = edition[column.power].partner;
    const int room = board.command_rating(column.commander());
    const int gathered = board.table.marker(edition.damnation, column.commander()) - 1;
    const int guests =
        std::min({column.strength[partner], board.table.marker(edition[partner].marchers, column.at), gathered, room});
    column.strength[column.power] = std::min(column.strength[column.power], room - guests);
    column.strength[partner] = std::min(column.strength[partner], room - column.strength[column.power]);
}

// Pays for the march, and keeps or ends whatever licence its leaders had.
Licence pay_for_march(Game& game, Seat power, const Order& order, Formation& column) {
    const Edition& edition = game.edition;
    const Licence licence = licence_of(game, order);
    game.spend(std::min(game.cp(), cost_of_march(game, power, order)));
    if (licence == Licence::Damnation) fit_to_command(game, column);
    for (const Piece leader : column.leaders) {
        const int gathered = leader == column.commander() ? column.strength.total() + 1 : -1;
        game.referee.set(edition.damnation, leader, licence == Licence::Damnation ? gathered : 0);
        game.referee.set(edition.turning, leader,
                         licence == Licence::Turning ? game.table.marker(edition.turning, leader) - 1 : 0);
        game.referee.set(edition.bypassing, leader, 0);
        if (licence == Licence::None) game.referee.set(edition.free_cp, leader, 0);
    }
    return licence;
}

void tire(Game& game, Movement& movement, int marched) {
    Formation& column = movement.formation;
    const Side side = game.side_of(column);
    if (game.is_hard_pass(side, movement.from, *movement.route.front()))
        suffer_attrition(game, column, {.cause = "after crossing a pass", .entering = true});
    if (!game.controls(side, movement.from) && !game.controls(side, movement.to))
        suffer_attrition(game, column, {.cause = "from ambush in enemy country", .entering = true});
    if (marched >= game.edition.forced_march)
        suffer_attrition(game, column, {.cause = "after a forced march", .entering = true});
}

void march(Game& game, Seat power, const Order& declared) {
    const Side side = game.side_of(power);
    Order order = declared;
    const Road* road = game.road(origin_of(game, order), destination_of(order));
    Movement movement{.formation = column_of(game, power, order), .route = {road}, .to = road->to};
    Formation& column = movement.formation;
    respond(game, {.when = When::Marching, .first = power, .movement = &movement});
    if (movement.stopped) {
        pay_for_march(game, power, order, column);
        game.referee.tell("The march is void, and what it cost is lost.");
        return game.halt(column);
    }
    if (!still_marches(game, power, order, movement)) return;

    column = column_of(game, power, order);
    const Licence licence = pay_for_march(game, power, order, column);
    movement.untiring = licence == Licence::Turning;
    game.referee.tell("{} {} from {} to {}.", game.told(column), Game::verb(column, "marches", "march"), movement.from,
                      movement.to);
    const int marched = advance(game, column, movement.to, licence == Licence::Damnation ? 0 : 1);
    if (licence == Licence::None) tire(game, movement, marched);
    arrive(game, movement);
    if (column.empty()) return;

    const Ending ending = meet_enemy(
        game, {.side = side, .place = movement.to, .from = movement.from, .unavoidable = licence == Licence::Turning});
    if (ending != Ending::Unopposed || !game.is_enemy_fortress(side, movement.to)) return;
    if (!game.carries(column, game.edition.turning)) return game.halt(column);
    game.referee.set(game.edition.bypassing, column.commander(), 1);
}

std::string odds_of_march(const Turn& turn, const Order& order) {
    const Formation column = column_of(turn.board, turn.power, order);
    return battle_odds(turn.board, turn.events, column, column.at, destination_of(order));
}

}  // namespace

Action march_action() {
    return {{&form::move, &form::move_with, &form::move_two, &form::move_three, &form::move_soldiers},
            {Stage::Impulse, Stage::Interlude},
            propose_marches,
            object_to_march,
            march,
            odds_of_march};
}

}  // namespace estafette::wellington
