// Bringing soldiers and leaders to a Home duchy: from the Force Pool, the Regroup Box or far away.
#include "games/lists.hpp"
#include "games/wellington/battle.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/orders/action.hpp"

namespace estafette::wellington {
namespace {

bool is_own_home(const Board& board, Seat power, Place place) {
    return board.edition[place].home == power && board.controller(place) == power;
}

// Reinforcements arrive in a Home key, or if none is free in the friendly duchies nearest to one.
std::vector<Place> muster_points(const Board& board, Seat power) {
    const Side side = board.side_of(power);
    std::vector<Place> ring;
    for (const Place place : board.edition.keys) {
        if (board.edition[place].home == power) ring.push_back(place);
    }
    std::vector<Place> seen = ring;
    std::vector<Place> own = ring;
    std::erase_if(own, [&](Place key) { return board.controller(key) != power || board.has_enemy(side, key); });
    if (!own.empty()) return own;
    while (!ring.empty()) {
        std::vector<Place> free;
        std::vector<Place> beyond;
        for (const Place place : ring) {
            if (board.is_safe(side, place)) free.push_back(place);
            for (const Road& road : board.edition[place].roads) {
                if (includes(seen, road.to)) continue;
                seen.push_back(road.to);
                beyond.push_back(road.to);
            }
        }
        if (!free.empty()) return free;
        ring = std::move(beyond);
    }
    return {};
}

// Half his command rating, for a leader who was eliminated.
int cost_of_build(const Board& board, const Order& order) {
    const Edition& edition = board.edition;
    if (!order.is(form::rebuild))
        return order.get<int>(0) * (order.is(form::build) ? edition.build_cost : edition.return_cost);
    const auto leader = order.get<Piece>(0);
    return board.place_of(leader) == edition.regroup_box ? edition.return_cost : (edition[leader].command + 1) / 2;
}

Objection object_to_site(const Turn& turn, Place place) {
    const Board& board = turn.board;
    const auto names = [&] { return std::array<std::string_view, 3>{board.name(place), board.name(turn.power)}; };
    if (board.stage() == Stage::Reinforcing) {
        const Place muster(board.track(board.edition.muster) - 1);
        if (muster && muster != place)
            return {"All of this Power's reinforcements arrive in one duchy, which is {0}.", {board.name(muster)}};
        if (muster || includes(muster_points(board, turn.power), place)) return {};
        return {"Reinforcements arrive in a Home key that {1} controls and that is free of the enemy.", names()};
    }
    if (!is_own_home(board, turn.power, place)) return {"{0} is not a Home duchy that {1} controls.", names()};
    if (board.edition[place].in_portugal && board.track(board.edition.unrest) != 0)
        return "Unrest stops all building in Portugal for this turn.";
    if (board.has_enemy(board.side_of(turn.power), place) && board.fortress(place) == 0)
        return {"The enemy is in {0}.", names()};
    return {};
}

Objection object_to_build(const Turn& turn, const Order& order) {
    const Board& board = turn.board;
    const auto place = order.get<Place>(1);
    if (order.is(form::rebuild)) {
        const auto leader = order.get<Piece>(0);
        if (board.edition[leader].power != turn.power) return object_to_leader(turn, leader);
        if (board.is_on_map(leader)) return {"{0} is on the map.", {board.name(leader)}};
        if (board.is_halted(leader))
            return {"{0} cannot come back in the impulse in which he left.", {board.name(leader)}};
        if (!board.edition[place].key || !is_own_home(board, turn.power, place)) {
            return {"A leader comes back in a Home key that {0} controls.", {board.name(turn.power)}};
        }
    } else {
        const Place source = order.is(form::build) ? board.edition.pool : board.edition.regroup_box;
        const int there = board.ready_soldiers(turn.power, source);
        if (order.get<int>(0) < 1) return "That would bring nobody.";
        if (order.get<int>(0) > there)
            return {"{0} has {3} SP in the {1} that it can bring now.",
                    {board.name(turn.power), board.name(source)},
                    there};
    }
    const Objection objection = object_to_site(turn, place);
    return objection ? objection : object_to_cost(turn, cost_of_build(board, order));
}

int most_brought(const Turn& turn, const Form& shape, Place place) {
    int count = 0;
    while (!object_to_build(turn, Order(shape, count + 1, place))) ++count;
    return count;
}

// How many soldiers can be brought does not depend on the site.
void propose_builds(const Turn& turn, Choices& choices) {
    const Board& board = turn.board;
    const Edition& edition = board.edition;
    if (board.cp() == 0) return;
    const bool reinforcing = board.stage() == Stage::Reinforcing;
    const std::vector<Place> musters = reinforcing ? muster_points(board, turn.power) : std::vector<Place>();
    std::vector<Piece> absent = edition[turn.power].leaders;
    std::erase_if(absent, [&](Piece leader) { return board.is_on_map(leader); });
    int built = -1;
    int regrouped = 0;
    for (const Place place : reinforcing ? musters : edition[turn.power].homes) {
        if (!reinforcing && board.controller(place) != turn.power) continue;
        if (object_to_site(turn, place)) continue;
        if (built < 0) {
            built = most_brought(turn, form::build, place);
            regrouped = most_brought(turn, form::regroup, place);
        }
        if (built + regrouped == 0 && absent.empty()) return;
        for (int count = 1; count <= built; ++count) choices.emplace_back(form::build, count, place);
        for (int count = 1; count <= regrouped; ++count) choices.emplace_back(form::regroup, count, place);
        if (!edition[place].key) continue;
        for (const Piece leader : absent) propose(turn, object_to_build, Order(form::rebuild, leader, place), choices);
    }
}

// Pieces that appear in a besieged fortress must fight at once.
void build(Game& game, Seat power, const Order& order) {
    const auto place = order.get<Place>(1);
    game.spend(cost_of_build(game, order));
    if (order.is(form::build)) {
        game.raise(power, order.get<int>(0), place);
    } else if (order.is(form::regroup)) {
        game.move_soldiers(power, order.get<int>(0), game.edition.regroup_box, place);
        game.referee.tell("{} brings {} SP back from the Regroup Box to {}.", power, order.get<int>(0), place);
    } else {
        game.referee.move(order.get<Piece>(0), place);
        game.referee.tell("{} returns to the war in {}.", order.get<Piece>(0), place);
    }
    if (game.stage() == Stage::Reinforcing) game.referee.set(game.edition.muster, place.index + 1);
    engage(game, {game.side_of(power), place});
}

Objection object_to_transfer(const Turn& turn, const Order& order) {
    const Board& board = turn.board;
    const auto leader = order.get<Piece>(0);
    const auto place = order.get<Place>(1);
    if (const Objection objection = object_to_leader(turn, leader)) return objection;
    if (board.place_of(leader) == place) return {"{0} is in {1} already.", {board.name(leader), board.name(place)}};
    if (!board.edition[place].key || !is_own_home(board, turn.power, place) ||
        board.has_enemy(board.side_of(turn.power), place)) {
        return {"A leader is transferred to a Home key that {0} controls and that is free of the enemy.",
                {board.name(turn.power)}};
    }
    return object_to_cost(turn, board.edition.transfer_cost);
}

// Between turns a leader can be sent for from anywhere, without his men.
void propose_transfers(const Turn& turn, Choices& choices) {
    const Board& board = turn.board;
    if (object_to_cost(turn, board.edition.transfer_cost)) return;
    for (const Place place : board.edition.keys) {
        if (!is_own_home(board, turn.power, place)) continue;
        for (const Piece leader : board.edition[turn.power].leaders)
            propose(turn, object_to_transfer, Order(form::transfer, leader, place), choices);
    }
}

void transfer(Game& game, Seat /*power*/, const Order& order) {
    const auto leader = order.get<Piece>(0);
    game.spend(game.edition.transfer_cost);
    game.referee.tell("{} is transferred from {} to {}.", leader, game.place_of(leader), order.get<Place>(1));
    game.referee.move(leader, order.get<Place>(1));
    game.referee.set(game.edition.leader_halted, leader, 1);
}

}  // namespace

Action transfer_action() {
    return {{&form::transfer}, {Stage::Reinforcing}, propose_transfers, object_to_transfer, transfer};
}

Action build_action() {
    return {{&form::build, &form::regroup, &form::rebuild},
            {Stage::Impulse, Stage::Interlude, Stage::Reinforcing},
            propose_builds,
            object_to_build,
            build};
}

}  // namespace estafette::wellington
