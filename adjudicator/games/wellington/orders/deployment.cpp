// Moving through friendly country between turns.
#include "games/wellington/forms.hpp"
#include "games/wellington/orders/passage.hpp"

namespace estafette::wellington {
namespace {

// Where a deployment can go from a duchy: a few steps, all through safe country.
std::vector<Place> deployment_reach(const Board& board, ById<Place, char> open, Place from) {
    std::vector<Place> reached;
    reached.reserve(board.edition.map.size());
    reached.push_back(from);
    open[from] = 0;
    std::size_t next = 0;
    for (int steps = board.edition.deployment_range; steps > 0 && next < reached.size(); --steps) {
        for (const std::size_t ring_end = reached.size(); next < ring_end; ++next) {
            for (const Road& road : board.edition[reached[next]].roads) {
                if (open[road.to] == 0 || board.is_blocked(road)) continue;
                open[road.to] = 0;
                reached.push_back(road.to);
            }
        }
    }
    reached.erase(reached.begin());
    return reached;
}

int cost_of_deployment(const Board& board) {
    return board.track(board.edition.deployments) > 0 ? 0 : 1;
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

void propose_deployments(const Turn& turn, Choices& choices) {
    const Board& board = turn.board;
    if (cost_of_deployment(board) > board.cp()) return;
    ById<Place, char> safe(board.edition.duchies.size());
    for (const Place place : board.edition.map) safe[place] = board.is_safe(board.side_of(turn.power), place) ? 1 : 0;
    for (const Place from : board.edition.map) {
        if (!board.has_pieces(turn.power, from)) continue;
        propose_passages(turn, object_to_deployment, from, deployment_reach(board, safe, from),
                         {&form::deploy_soldiers, &form::deploy, &form::deploy_with}, choices);
    }
}

void deploy(Game& game, Seat power, const Order& order) {
    const Passage passage = passage_of(game, order);
    game.referee.add(cost_of_deployment(game) == 0 ? game.edition.deployments : game.edition.cp, -1);
    Formation formation = passengers_of(power, passage);
    carry(game, formation, passage.to, "deploys", "deploy");
    game.halt(formation);
}

}  // namespace

Action deploy_action() {
    return {{&form::deploy, &form::deploy_with, &form::deploy_soldiers},
            {Stage::Reinforcing},
            propose_deployments,
            object_to_deployment,
            deploy};
}

}  // namespace estafette::wellington
