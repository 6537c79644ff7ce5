// Taking duchies: by a flag, or by siege.
#include "games/lists.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/orders/action.hpp"
#include "games/wellington/siege.hpp"

namespace estafette::wellington {
namespace {

// An army flags its own duchy or the next.
bool can_flag(const Board& board, Piece leader, Place place) {
    const Road* road = board.road(board.place_of(leader), place);
    return board.place_of(leader) == place || (road != nullptr && !board.is_blocked(*road));
}

Piece free_flagger(const Board& board, Seat power, Place place) {
    for (const Piece leader : board.edition[power].leaders) {
        if (board.table.marker(board.edition.free_cp, leader) > 0 && can_flag(board, leader, place)) return leader;
    }
    return {};
}

bool is_in_reach(const Board& board, Seat power, Place place) {
    const auto leader_can = [&](Piece leader) { return can_flag(board, leader, place); };
    const auto headless_army_can = [&](const Road& road) {
        return board.is_headless_army(power, road.to) && !board.is_blocked(road);
    };
    return board.soldiers(power, place) > 0 || std::ranges::any_of(board.edition[power].leaders, leader_can) ||
           std::ranges::any_of(board.edition[place].roads, headless_army_can);
}

Objection object_to_flag(const Turn& turn, const Order& order) {
    const Board& board = turn.board;
    const auto place = order.get<Place>(0);
    const auto owner = order.get<Seat>(1);
    const Side side = board.side_of(turn.power);
    if (!place) return {};
    const std::array<std::string_view, 3> names{board.name(place), board.name(turn.power),
                                                owner ? board.name(owner) : ""};
    if (!board.edition[place].home) return {"The {0} is not a duchy.", names};
    if (board.controls(side, place)) return {"{0} is friendly already.", names};
    if (board.fortress(place) > 0) return {"{0} is a fortress, and must be taken by siege.", names};
    if (board.has_enemy(side, place)) return {"The enemy is in {0}.", names};
    const auto is_next = [&](Piece leader) { return board.road(board.place_of(leader), place) != nullptr; };
    if (!is_in_reach(board, turn.power, place) && std::ranges::any_of(board.edition[turn.power].leaders, is_next))
        return {"The way to {0} is blocked.", names};
    if (!is_in_reach(board, turn.power, place))
        return {"{1} has no soldiers in {0}, and no army in it or next to it.", names};
    if (owner && !includes(Game::flags_for(board, turn.power, place), owner)) {
        return {"{1} cannot flag {0} for {2}.", names};
    }
    if (free_flagger(board, turn.power, place)) return {};
    if (board.cp() > 0 && board.cp() <= board.track(board.edition.staff_cp))
        return "The General Staff's CP are only for moving and building.";
    return object_to_cost(turn, 1);
}

// The enemy's duchies in which the Power has pieces, or next to its armies, in the map's order.
std::vector<Place> duchies_near(const Board& board, Seat power) {
    const Side side = board.side_of(power);
    std::vector<Place> near;
    const auto add = [&](Place place) {
        if (!board.controls(side, place)) near.push_back(place);
    };
    const auto add_around = [&](Place place) {
        for (const Road& road : board.edition[place].roads) add(road.to);
    };
    for (const Piece leader : board.edition[power].leaders) {
        if (!board.is_on_map(leader)) continue;
        add(board.place_of(leader));
        add_around(board.place_of(leader));
    }
    const bool headless = board.table.count(board.edition.headless) > 0;
    board.for_each_garrison(power, [&](Place place) {
        add(place);
        if (headless && board.is_headless_army(power, place)) add_around(place);
    });
    std::ranges::sort(near);
    near.erase(std::ranges::unique(near).begin(), near.end());
    return near;
}

void propose_flags(const Turn& turn, Choices& choices) {
    const Board& board = turn.board;
    const auto has_free_cp = [&](Piece leader) { return board.table.marker(board.edition.free_cp, leader) > 0; };
    if (board.cp() == 0 && std::ranges::none_of(board.edition[turn.power].leaders, has_free_cp)) return;
    for (const Place place : duchies_near(board, turn.power)) {
        if (object_to_flag(turn, Order(form::flag, place))) continue;
        for (const Seat owner : Game::flags_for(board, turn.power, place))
            choices.emplace_back(form::flag, place, owner);
    }
}

void place_flag(Game& game, Seat power, const Order& order) {
    const auto place = order.get<Place>(0);
    if (const Piece leader = free_flagger(game, power, place)) {
        game.referee.set(game.edition.free_cp, leader, 0);
    } else {
        game.referee.add(game.edition.cp, -1);
    }
    game.flag(place, order.get<Seat>(1));
}

// An army that marches up to a fortress is halted, so only one that began there or overran its way in is not.
Objection object_to_siege(const Turn& turn, const Order& order) {
    const Board& board = turn.board;
    const auto place = order.get<Place>(0);
    auto leader = order.get<Piece>(1);
    if (!place) return "No army can lay siege now.";
    if (!board.is_enemy_fortress(board.side_of(turn.power), place))
        return {"{0} is not an enemy fortress.", {board.name(place)}};
    for (const Piece own : board.edition[turn.power].leaders) {
        if (!leader && board.place_of(own) == place) leader = own;
    }
    if (!leader) return {"{0} has no leader at {1}.", {board.name(turn.power), board.name(place)}};
    if (board.place_of(leader) != place) return {"{0} is not at {1}.", {board.name(leader), board.name(place)}};
    if (board.is_halted(leader) || board.table.marker(board.edition.bypassing, leader) != 0) {
        return {"An army lays siege once, and only if it began the impulse there or arrived by overrun. {0} must wait.",
                {board.name(leader)}};
    }
    return object_to_leader(turn, leader);
}

void propose_sieges(const Turn& turn, Choices& choices) {
    for (const Piece leader : turn.board.edition[turn.power].leaders)
        propose(turn, object_to_siege, Order(form::besiege, turn.board.place_of(leader), leader), choices);
}

void lay_siege(Game& game, Seat /*power*/, const Order& order) {
    besiege(game, order.get<Piece>(1));
}

std::string odds_of_siege(const Turn& turn, const Order& order) {
    return odds_of(turn.board, turn.events, siege_by(turn.board, order.get<Piece>(1)));
}

}  // namespace

Action flag_action() {
    return {{&form::flag}, {Stage::Impulse}, propose_flags, object_to_flag, place_flag};
}

Action siege_action() {
    return {{&form::besiege}, {Stage::Impulse}, propose_sieges, object_to_siege, lay_siege, odds_of_siege};
}

}  // namespace estafette::wellington
