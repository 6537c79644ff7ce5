// Moves that meet no enemy: by convoy, and by deployment between turns.
#include "games/wellington/fatigue.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/orders/action.hpp"

namespace estafette::wellington {
namespace {

// Convoys and deployments are worded alike: soldiers from a place, a leader, or a leader with so many.
struct Passage {
    Piece leader;
    int soldiers = 0;
    Place from;
    Place to;

    [[nodiscard]] int pieces() const { return soldiers + (leader ? 1 : 0); }
};

Passage passage_of(const Board& board, const Order& order) {
    if (order.is(form::convoy) || order.is(form::deploy_soldiers)) {
        return {{}, order.get<int>(0), order.get<Place>(1), order.get<Place>(2)};
    }
    const auto leader = order.get<Piece>(0);
    int soldiers =
        order.is(form::convoy_with) || order.is(form::deploy_with) ? order.get<int>(2) : board.following_of(leader);
    if (order.is(form::convoy_leader)) {
        const int room = board.edition.convoy_limit;
        soldiers = std::clamp((board.stage() == Stage::Impulse ? std::min(room, board.cp()) : room) - 1, 0, soldiers);
    }
    return {leader, soldiers, board.place_of(leader), order.get<Place>(1)};
}

bool is_safe(const Board& board, Seat power, Place place) {
    return board.controls(board.side_of(power), place) && !board.has_enemy(board.side_of(power), place);
}

Objection object_to_passengers(const Turn& turn, const Passage& passage) {
    if (passage.from == passage.to)
        return {"That would leave them in {0}, where they are.", {turn.board.name(passage.to)}};
    if (!passage.leader) return object_to_soldiers(turn, passage.soldiers, passage.from);
    const Objection objection = object_to_leader(turn, passage.leader);
    return objection ? objection : object_to_following(turn, passage.leader, passage.soldiers);
}

Formation carry(Game& game, Seat power, const Passage& passage, std::string_view one, std::string_view many) {
    Formation formation{power, passage.from};
    if (passage.leader) formation.leaders.push_back(passage.leader);
    formation.strength[power] = passage.soldiers;
    game.referee.tell("{} {} from {} to {}.", game.told(formation), Game::verb(formation, one, many), passage.from,
                      passage.to);
    advance(game, formation, passage.to, 0);
    return formation;
}

// `forms` are for soldiers, a leader, and a leader with so many.
void propose_passages(const Turn& turn, Place from, const std::vector<Place>& destinations, int most_soldiers,
                      const std::array<const Form*, 3>& forms, Choices& choices) {
    const Board& board = turn.board;
    for (const Place to : destinations) {
        for (const Piece leader : board.edition[turn.power].leaders) {
            if (board.place_of(leader) != from) continue;
            choices.emplace_back(*forms[1], leader, to);
            for (int count = 0; count <= board.following_of(leader); ++count)
                choices.emplace_back(*forms[2], leader, to, count);
        }
        for (int count = 1; count <= std::min(most_soldiers, board.ready_soldiers(turn.power, from)); ++count) {
            choices.emplace_back(*forms[0], count, from, to);
        }
    }
}

// Between turns, one reinforcement CP buys a whole convoy.
int cost_of_convoy(const Board& board, const Passage& passage) {
    return board.stage() == Stage::Impulse ? passage.pieces() : 1;
}

void propose_convoys(const Turn& turn, Choices& choices) {
    const Board& board = turn.board;
    if (turn.power != board.edition.britain || board.cp() == 0 || board.track(board.edition.convoyed) != 0) return;
    std::vector<Place> ports;
    for (const Place place : board.edition.map) {
        if (board.edition[place].port && is_safe(board, turn.power, place)) ports.push_back(place);
    }
    for (const Place from : ports) {
        if (!board.has_pieces(turn.power, from)) continue;
        propose_passages(turn, from, ports, board.edition.convoy_limit,
                         {&form::convoy, &form::convoy_leader, &form::convoy_with}, choices);
    }
}

Objection object_to_convoy(const Turn& turn, const Order& order) {
    const Board& board = turn.board;
    if (turn.power != board.edition.britain) return "Only Britain may convoy.";
    if (board.track(board.edition.convoyed) != 0) return "Britain has had its one convoy.";
    const Passage passage = passage_of(board, order);
    if (const Objection objection = object_to_passengers(turn, passage)) return objection;
    for (const Place end : {passage.from, passage.to}) {
        if (!board.edition[end].port) return {"{0} is not a port.", {board.name(end)}};
        if (!is_safe(board, turn.power, end))
            return {"{0} must be friendly, and free of the enemy.", {board.name(end)}};
    }
    if (passage.pieces() > board.edition.convoy_limit)
        return {"A convoy carries at most {3} SP and leaders.", {}, board.edition.convoy_limit};
    return object_to_cost(turn, cost_of_convoy(board, passage));
}

void convoy(Game& game, Seat power, const Order& order) {
    const Passage passage = passage_of(game, order);
    game.spend(cost_of_convoy(game, passage));
    if (game.stage() == Stage::Impulse) game.referee.set(game.edition.convoyed, 1);
    carry(game, power, passage, "sails", "sail");
}

// Where a deployment can go from a duchy: a few steps, all through safe country.
std::vector<Place> deployment_reach(const Board& board, Seat power, Place from) {
    std::vector<Place> reached{from};
    std::size_t next = 0;
    for (int steps = board.edition.pack.value("deployment-range"); steps > 0; --steps) {
        for (const std::size_t ring_end = reached.size(); next < ring_end; ++next) {
            for (const Road& road : board.edition[reached[next]].roads) {
                const bool open = !board.is_blocked(road) && is_safe(board, power, road.to);
                if (open && std::ranges::count(reached, road.to) == 0) reached.push_back(road.to);
            }
        }
    }
    return {reached.begin() + 1, reached.end()};
}

int cost_of_deployment(const Board& board) {
    return board.track(board.edition.deployments) > 0 ? 0 : 1;
}

void propose_deployments(const Turn& turn, Choices& choices) {
    const Board& board = turn.board;
    if (cost_of_deployment(board) > board.cp()) return;
    for (const Place from : board.edition.map) {
        if (!board.has_pieces(turn.power, from)) continue;
        propose_passages(turn, from, deployment_reach(board, turn.power, from), board.edition.loose_soldiers,
                         {&form::deploy_soldiers, &form::deploy, &form::deploy_with}, choices);
    }
}

// The route is not checked here, since only those with one are proposed.
Objection object_to_deployment(const Turn& turn, const Order& order) {
    const Passage passage = passage_of(turn.board, order);
    if (const Objection objection = object_to_passengers(turn, passage)) return objection;
    const int most = turn.board.edition.loose_soldiers;
    if (!passage.leader && passage.soldiers > most)
        return {"Without a leader, a deployment moves at most {3} SP.", {}, most};
    return object_to_cost(turn, cost_of_deployment(turn.board));
}

void deploy(Game& game, Seat power, const Order& order) {
    const Passage passage = passage_of(game, order);
    game.referee.add(cost_of_deployment(game) == 0 ? game.edition.deployments : game.edition.cp, -1);
    game.halt(carry(game, power, passage, "deploys", "deploy"));
}

}  // namespace

Action convoy_action() {
    return {{&form::convoy, &form::convoy_leader, &form::convoy_with},
            {Stage::Impulse, Stage::Reinforcing},
            propose_convoys,
            object_to_convoy,
            convoy};
}

Action deploy_action() {
    return {{&form::deploy, &form::deploy_with, &form::deploy_soldiers},
            {Stage::Reinforcing},
            propose_deployments,
            object_to_deployment,
            deploy};
}

}  // namespace estafette::wellington
